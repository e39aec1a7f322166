package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func (s *Session) activate(ctx context.Context, arguments gjson.Result) (bridge.Result, error) {
	wanted, err := s.toolIDs(arguments, "tools")
	if err != nil {
		return bridge.Result{}, err
	}
	_, project := member(arguments, "project")
	if project.Type != gjson.String && project.Type != gjson.Null {
		return bridge.Result{}, errors.New("project must be the path of a Unity project's folder")
	}
	if err := s.chooseProject(ctx, strings.TrimSpace(project.Str)); err != nil {
		return bridge.Result{}, err
	}
	s.servesHosts.Store(true)
	e, seen, err := s.connect(ctx)
	if err != nil {
		return bridge.Result{}, err
	}

	host, missing := bridge.HostID(ctx), without(wanted, e.enabled())
	if len(wanted) == 0 {
		s.claims.use(host, e.enabled()...) // It means to work with what is there.
	}
	s.claims.use(host, wanted...)
	s.claims.noteSwitched(missing...) // Beforehand, since a call that fails may have run.
	unknown, err := e.switchTools(ctx, statesOf(missing, true))
	if err != nil {
		return bridge.Result{}, err
	}
	s.claims.drop(host, unknown...)

	lines := append([]string{fmt.Sprintf("Unity is active. Enabled: %s.", listed(e.enabled()))}, s.currentAddress().describeProject(seen)...)
	if len(wanted) == 0 || len(unknown) > 0 {
		lines = append(lines, s.otherTools(ctx, e, unknown)...)
	}
	if s.opts.Lazy {
		lines = append(lines, fmt.Sprintf("Get schemas from %s, and call tools through %s.", SearchTool, CallTool))
	}
	lines = append(lines, fmt.Sprintf("When the Unity work is done, call %s.", s.opts.RestoreTool))
	return bridge.Result{Text: strings.Join(lines, "\n")}, nil
}

// chooseProject points the session at the conversation's project, and first leaves any other as it found it.
func (s *Session) chooseProject(ctx context.Context, named string) error {
	if named == "" && s.namedBy[bridge.HostID(ctx)] {
		return nil
	}
	target, err := s.opts.Target.forConversation(ctx, named)
	if err != nil {
		return err
	}
	present := s.currentAddress().project.Dir
	changes := !s.opts.Target.fixed() && present != target.Project && !(Project{Dir: present}).isAt(target.Project)
	if changes && s.claims.hasHostBesides(bridge.HostID(ctx)) {
		return errors.New("another conversation is using this bridge for another Unity project; each project needs a bridge of its own")
	}
	if changes {
		_ = s.Close(ctx) // A former Editor that is gone must not keep the conversation from the new one.
		s.stop()
		s.unrestored = false
		clear(s.namedBy)
	}
	s.namedBy[bridge.HostID(ctx)] = named != ""
	s.mu.Lock()
	defer s.mu.Unlock()
	s.target = target
	return nil
}

// describeProject tells the model whose Editor it has reached.
func (a address) describeProject(seen sighting) (lines []string) {
	if folder := cmp.Or(a.project.Dir, seen.folder); folder != "" {
		lines = append(lines, "Project: "+folder)
	}
	if a.project.Dir != "" {
		if doubt := a.identify(seen).doubt(); doubt != "" {
			lines = append(lines, "Warning: "+doubt+".")
		}
	}
	return lines
}

// otherTools tells the model what it may have meant by the unknown names, and what else it could enable.
func (s *Session) otherTools(ctx context.Context, e editor, unknown []string) (lines []string) {
	all, _ := e.allTools(ctx) // They are only hints.
	for _, name := range unknown {
		lines = append(lines, fmt.Sprintf("Unknown tool %s%s.", name, report.Hint(name, all)))
	}
	if off := without(all, e.enabled()); len(off) > 0 {
		lines = append(lines, fmt.Sprintf("To enable others, call %s with tools from: %s.", s.opts.ActivateTool, listed(off)))
	}
	return lines
}
