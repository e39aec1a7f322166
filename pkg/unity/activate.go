package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/catalog"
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
	e, seen, err := s.connect(ctx, need{projectName: true})
	if err != nil {
		return bridge.Result{}, err
	}
	unknown, withheld, err := s.enable(ctx, e, wanted)
	if err != nil {
		return bridge.Result{}, err
	}

	a := s.currentAddress()
	lines := append([]string{fmt.Sprintf("Unity is active. Enabled: %s.", listed(e.offered()))}, a.describeProject(seen)...)
	if len(withheld) > 0 {
		lines = append(lines, fmt.Sprintf("Withheld by this bridge's limits, which only the user can change: %s.", listed(withheld)))
	}
	if a.mcp != nil && !s.cannotNameProject(a) && a.askForProject(ctx, true, mainThreadTimeout).state == editorBusy {
		lines = append(lines, "Warning: "+a.diagnose(editorBusy).withFix().Error()+".")
	} else if len(wanted) == 0 || len(unknown) > 0 {
		lines = append(lines, s.otherTools(ctx, e, unknown)...)
	}
	if s.opts.Lazy {
		lines = append(lines, fmt.Sprintf("Get schemas from %s, and call tools through %s. The first also calls the tools that only read.", SearchTool, CallTool))
	}
	lines = append(lines, fmt.Sprintf("When the Unity work is done, call %s.", s.opts.RestoreTool))
	return bridge.Result{Text: strings.Join(lines, "\n")}, nil
}

// enable switches on the wanted tools for the calling host. It returns the names that the Editor does not know, and the
// names that the session's tool filters or read-only setting withhold.
func (s *Session) enable(ctx context.Context, e editor, wanted []string) (unknown, withheld []string, err error) {
	host := bridge.HostID(ctx)
	if len(wanted) == 0 {
		s.claims.use(host, e.offered()...) // The host means to work with the tools that are on.
		return nil, nil, nil
	}
	withheld = slices.DeleteFunc(slices.Clone(wanted), s.passesPatterns)
	wanted = without(wanted, withheld)
	missing := without(wanted, e.enabled())
	if len(missing) > 0 {
		if _, err := s.awaitEditor(ctx, need{mainThread: true}); err != nil {
			return nil, nil, err
		}
	}
	s.claims.use(host, wanted...)
	s.claims.noteSwitched(missing...) // This is noted first, since a call that fails may have run.
	if unknown, err = e.switchTools(ctx, statesOf(missing, true)); err != nil {
		return nil, nil, err
	}
	// Unity lists only enabled tools, so we learn whether a tool is read-only only after enabling it.
	writing := without(among(wanted, e.enabled()), e.offered())
	s.claims.drop(host, slices.Concat(unknown, writing)...)
	_, err = e.switchTools(ctx, statesOf(among(writing, missing), false))
	return unknown, append(withheld, writing...), err
}

// chooseProject points the session at the conversation's project. If that differs from the session's previous project,
// it first switches off the tools that the session switched on in the previous one.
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

// describeProject returns the lines that tell the model which project's Editor it is connected to.
func (a address) describeProject(seen observation) (lines []string) {
	if folder := cmp.Or(a.project.Dir, seen.folder); folder != "" {
		lines = append(lines, "Project: "+folder)
	}
	if a.project.Dir != "" {
		if index := catalog.FindProjectIndex(a.project.SkillsRoot()); index != "" {
			lines = append(lines, "Catalog of this project's tools: "+index)
		}
		if doubt := a.identify(seen).doubt(); doubt != "" {
			lines = append(lines, "Warning: "+doubt+".")
		}
	}
	return lines
}

// otherTools tells the model what it may have meant by the unknown names, and what else it could enable.
func (s *Session) otherTools(ctx context.Context, e editor, unknown []string) (lines []string) {
	all, _ := e.allTools(ctx) // The list only serves for hints.
	all = slices.DeleteFunc(all, func(name string) bool { return !s.passesPatterns(name) })
	for _, name := range unknown {
		lines = append(lines, fmt.Sprintf("Unknown tool %s%s.", name, report.Hint(name, all)))
	}
	if off := without(all, e.enabled()); len(off) > 0 {
		lines = append(lines, fmt.Sprintf("To enable others, call %s with tools from: %s.", s.opts.ActivateTool, listed(off)))
		if s.opts.Server.ReadOnly {
			lines = append(lines, "This bridge is read-only, so it enables only the tools that read.")
		}
	}
	return lines
}
