package unity

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/caller"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/phrase"
)

// The tools that a lazy [Session] adds.
const (
	SearchTool = "unity_mcp_tools"
	CallTool   = "unity_mcp_call"
)

// hooks returns the two tools of a dormant bridge. Every request of every conversation pays for their text.
func (s *Session) hooks() []bridge.Tool {
	const idList = `%q:{"type":"array","items":{"type":"string"},"description":%q}`
	activation := fmt.Sprintf(idList, "tools", "Tool ids to enable too")
	if !s.opts.Target.fixed() {
		activation += `,"project":{"type":"string","description":"Its folder, if there are several"}`
	}
	return []bridge.Tool{
		s.hook(s.opts.ActivateTool, "Connect to the Unity Editor and list its enabled tools. Only for Unity work that the user asks for.", activation, s.activate),
		s.hook(s.opts.RestoreTool, "When the Unity work is done: disable its tools again, to free context.",
			fmt.Sprintf(idList, "keep", "Tool ids to leave enabled"), s.restore),
	}
}

// hook returns a tool that runs in its turn, and tells the host that it is waiting meanwhile.
func (s *Session) hook(name, description, properties string, run func(context.Context, gjson.Result) (bridge.Result, error)) bridge.Tool {
	return bridge.Tool{
		Definition: fmt.Sprintf(`{"name":%s,"description":%q,"inputSchema":{"type":"object","properties":{%s}}}`, wire.Quote(name), description, properties),
		Run: func(ctx context.Context, arguments json.RawMessage) (bridge.Result, error) {
			stopProgress := caller.KeepInformed(ctx, waitingMessage)
			defer stopProgress()
			s.turn.Lock()
			defer s.turn.Unlock()
			return run(ctx, gjson.ParseBytes(arguments))
		},
	}
}

// toolIDs reads a list of ids as models write it: also as one string, and with the prefix that they see.
func (s *Session) toolIDs(arguments gjson.Result, name string) (ids []string, err error) {
	_, list := member(arguments, name)
	for _, item := range list.Array() {
		if item.Type != gjson.String {
			return nil, fmt.Errorf(`%s must be a list of tool ids, such as ["gameobject-find"]`, name)
		}
		for id := range strings.FieldsFuncSeq(item.Str, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,[]"`, r) }) {
			ids = append(ids, strings.TrimPrefix(id, "mcp__"+s.opts.Server.Name+"__"))
		}
	}
	return ids, nil
}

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
		lines = append(lines, fmt.Sprintf("Unknown tool %s%s.", name, phrase.Hint(name, all)))
	}
	if off := without(all, e.enabled()); len(off) > 0 {
		lines = append(lines, fmt.Sprintf("To enable others, call %s with tools from: %s.", s.opts.ActivateTool, listed(off)))
	}
	return lines
}

func (s *Session) restore(ctx context.Context, arguments gjson.Result) (bridge.Result, error) {
	keep, err := s.toolIDs(arguments, "keep")
	if err != nil {
		return bridge.Result{}, err
	}
	host := bridge.HostID(ctx)
	delete(s.namedBy, host)
	if _, active := s.editor(); !active && !s.unrestored {
		return bridge.Result{Text: "The Unity bridge is dormant, so there is nothing to restore."}, nil
	}
	s.claims.leave(host)
	report, err := s.disableAllBut(ctx, slices.Concat([]string{switchTool}, s.opts.Keep, keep))
	s.unrestored = err != nil
	if s.unrestored {
		report = fmt.Sprintf("%v\nUnity's tools may still be enabled: call %s again later.", err, s.opts.RestoreTool)
	}
	if !s.opts.StayActive && !s.claims.hasHostBesides(host) {
		s.stop()
		report += "\nThe bridge is dormant again."
	}
	return bridge.Result{Text: report, IsError: s.unrestored}, nil
}

// disableAllBut also spares the tools that other agents are using.
func (s *Session) disableAllBut(ctx context.Context, keep []string) (report string, err error) {
	e, _, err := s.connect(ctx)
	if err != nil {
		return "", err
	}
	on := e.enabled()
	lent := among(without(on, keep), s.claims.inUseAnywhere())
	disable, keptButOff := without(on, slices.Concat(keep, lent)), without(keep, on)
	// Switching off a tool that is off changes nothing, and tells whether it exists.
	states := statesOf(slices.Concat(disable, without(keptButOff, []string{switchTool})), false)
	states[switchTool] = true
	unknown, err := e.switchTools(ctx, states)
	if err != nil {
		return "", err
	}
	kept := append(without(among(on, keep), []string{switchTool}), switchTool)
	s.claims.noteRestored(kept, lent)

	report = fmt.Sprintf("Disabled: %s.\nLeft enabled: %s.", listed(disable), listed(kept))
	if len(lent) > 0 {
		report += fmt.Sprintf("\nLeft enabled for another agent: %s.", listed(lent))
	}
	if off := without(keptButOff, append(unknown, switchTool)); len(off) > 0 {
		report += fmt.Sprintf("\nAlready off, and left so: %s.", listed(off))
	}
	if len(unknown) > 0 {
		report += fmt.Sprintf("\nUnknown: %s.", listed(unknown))
	}
	return report, nil
}

func listed(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
