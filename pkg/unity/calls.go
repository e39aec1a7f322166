package unity

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
)

var (
	// toolsOffMainThread are the plugin's own tools that answer while Unity's main thread is blocked.
	toolsOffMainThread = []string{"console-get-logs", "gameobject-component-list-all", "script-read", "type-get-json-schema"}
	// toolsThatOutliveReloads tell the server that their answer will come later, so the server does not resend them
	// after a reload.
	toolsThatOutliveReloads = []string{"assets-refresh", "package-add", "package-remove", "script-delete", "script-update-or-create", "tests-run"}
)

// resendDelay is the shortest time after which the server resends a call.
const resendDelay = 50 * time.Millisecond

// intercept delays each call until the project's own Editor is ready for it. Once a call has been sent, a failure does
// not say whether it ran, so neither we nor the model could safely repeat it.
func (s *Session) intercept(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	ctx := call.Context()
	if call.Server != s.opts.Server.Name || isOwnCall(ctx) || s.isWithheld(call.Tool) {
		next(call, reply) // The bridge itself refuses a tool that the limits withhold.
		return
	}
	go func() {
		stopProgress := bridge.KeepInformed(ctx, waitingMessage)
		err := s.checkSwitches(call)
		if err == nil {
			_, err = s.awaitEditor(ctx, need{mainThread: needsMainThread(call)})
		}
		if err != nil {
			stopProgress()
			reply(bridge.Answer{Err: fmt.Errorf("%w\nThe call did not run.", err)})
			return
		}
		s.noteCall(bridge.HostID(ctx), call.Tool, call.Arguments)
		sent, announcements := time.Now(), s.announcements.Load()
		next(call, func(answer bridge.Answer) {
			stopProgress()
			reply(s.explain(call, answer, time.Since(sent), s.announcements.Load() != announcements))
		})
	}()
}

// needsMainThread reports whether a call must wait for the Editor's main thread. We cannot know that for a tool from an
// extension or from the project. Such a tool is sent at once if it is read-only, since running it twice does no harm.
func needsMainThread(call *bridge.Call) bool {
	switch {
	case slices.Contains(toolsOffMainThread, call.Tool):
		return false
	case call.Tool == "reflection-method-call":
		_, onMainThread := member(gjson.ParseBytes(call.Arguments), "executeInMainThread")
		return onMainThread.Type != gjson.False
	}
	return !tooldef.ReadOnly(call.Definition) || slices.Contains(catalog.ShippedIDs(), call.Tool)
}

// explain adds to an answer what Unity's server leaves out: why the Editor was lost, or that the call may have been repeated.
func (s *Session) explain(call *bridge.Call, answer bridge.Answer, took time.Duration, toolsAnnounced bool) bridge.Answer {
	a := s.currentAddress()
	switch {
	case answer.Outcome() == bridge.Cancelled:
	case answer.Err != nil:
		if d, found := a.project.problemInLog(); found && !a.project.editorOpen() {
			answer.Err = fmt.Errorf("%w\n%w", d.withFix(), answer.Err)
		}
	case editorLost(answer.Result):
		var cause string
		if d, found := a.project.problemInLog(); found {
			cause = d.withFix().Error()
		}
		answer.Result = explainLoss(answer.Result, cause)
	case tooldef.ReadOnly(call.Definition) || call.Tool == switchTool || slices.Contains(toolsThatOutliveReloads, call.Tool):
	case toolsAnnounced && took >= resendDelay:
		answer.Result = withWarning(answer.Result, "The Unity Editor seems to have reloaded during this call. Unity's server then sends a call again, "+
			"so it may have run more than once. Check its effect.")
	case a.repeatsAfter > 0 && took > a.repeatsAfter:
		answer.Result = withWarning(answer.Result, "This call took longer than the plugin's timeoutMs. Unity's server then sends a call again, "+
			"so it may have run more than once. Check its effect. `unitymcp check --fix` raises the limit.")
	}
	return answer
}

func waitingMessage(_ context.Context, elapsed time.Duration) string {
	return fmt.Sprintf("Waiting for the Unity Editor (%v)", elapsed)
}

// A toolSwitch is one entry in the arguments of tool-set-enabled-state.
type toolSwitch struct {
	name    string
	enabled bool
}

func switchesIn(arguments json.RawMessage) (switches []toolSwitch) {
	_, entries := member(gjson.ParseBytes(arguments), "tools")
	if entries.Type == gjson.String { // The plugin also accepts an argument that is encoded twice.
		entries = gjson.Parse(entries.Str)
	}
	for _, entry := range entries.Array() {
		if entry.Type == gjson.String {
			entry = gjson.Parse(entry.Str)
		}
		_, name := member(entry, "name")
		_, enabled := member(entry, "enabled")
		switches = append(switches, toolSwitch{name.Str, enabled.Bool()})
	}
	return switches
}

// noteCall records which tools a host is using, and which the model switches by itself.
func (s *Session) noteCall(host, tool string, arguments json.RawMessage) {
	if !s.servesHosts.Load() {
		return
	}
	if tool != switchTool {
		s.claims.use(host, tool)
		return
	}
	for _, wanted := range switchesIn(arguments) {
		if wanted.enabled {
			s.claims.use(host, wanted.name)
			s.claims.noteSwitched(wanted.name)
		} else {
			s.claims.drop(host, wanted.name)
		}
	}
}
