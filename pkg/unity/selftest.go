package unity

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// announcementWait is how long the test host waits to be told that the tool list has changed.
const announcementWait = 10 * time.Second

// SelfTest starts a bridge to the target, which must use raw names, and drives it with the official SDK's client.
// However that ends, it then puts the Editor's tool set back as it found it.
func SelfTest(ctx context.Context, t Target, bridge upstream.Endpoint) []report.Check {
	found, subject, err := t.chooseSubject(ctx)
	if err != nil {
		return []report.Check{report.Fail("connect", err.Error(), "run: unitymcp check")}
	}
	results := []report.Check{report.OK("connect", fmt.Sprintf("the Editor has %d tools enabled", len(found)))}
	results = append(results, driveBridge(ctx, bridge, found, subject)...)
	if err := t.putBack(context.WithoutCancel(ctx), found, subject); err != nil {
		return append(results, report.Fail("put-back", err.Error(), "in Unity's AI Game Developer window, enable exactly: "+listed(found)))
	}
	return append(results, report.OK("put-back", "the tool set is as it was"))
}

// A step is one call, after which a tool must be listed, or must not be.
type step struct {
	id, tool   string
	arguments  any
	watch      string
	wantListed bool
}

func driveBridge(ctx context.Context, bridge upstream.Endpoint, enabled []string, subject string) (results []report.Check) {
	host, err := startTestHost(ctx, bridge)
	if err != nil {
		return []report.Check{report.Fail("activate", "the bridge did not start: "+err.Error(), "run: unitymcp serve")}
	}
	defer host.session.Close()
	switchSubject := func(on bool) any {
		return map[string]any{"tools": []any{map[string]any{"Name": subject, "Enabled": on}}}
	}
	// Keep the user's enabled tools in the restore, so that they stay enabled even if the test is killed.
	keep := map[string]any{"keep": without(enabled, []string{subject})}
	for _, s := range []step{
		{"activate", catalog.ActivateTool, map[string]any{"tools": []string{switchTool}}, switchTool, true},
		{"disable", switchTool, switchSubject(false), subject, false},
		{"enable", switchTool, switchSubject(true), subject, true},
		{"restore", catalog.RestoreTool, keep, switchTool, false},
	} {
		if err := host.take(ctx, s); err != nil {
			return append(results, report.Fail(s.id, err.Error(), "run: unitymcp check"))
		}
		results = append(results, report.OK(s.id, s.outcome(s.wantListed)))
	}
	return results
}

func (s step) outcome(isListed bool) string {
	if isListed {
		return fmt.Sprintf("after %s, %s is listed", s.tool, s.watch)
	}
	return fmt.Sprintf("after %s, %s is not listed", s.tool, s.watch)
}

// A testHost lists tools again only when the bridge tells it to, as real hosts do.
type testHost struct {
	session *mcp.ClientSession
	changed chan struct{}
	tools   []string
}

func startTestHost(ctx context.Context, bridge upstream.Endpoint) (*testHost, error) {
	h := &testHost{changed: make(chan struct{}, 1)}
	client := mcp.NewClient(&mcp.Implementation{Name: "unitymcp selftest", Version: "1"}, &mcp.ClientOptions{
		ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) {
			select {
			case h.changed <- struct{}{}:
			default:
			}
		},
	})
	command := exec.Command(bridge.Command, bridge.Args...)
	command.Dir, command.Env = bridge.Dir, os.Environ()
	for name, value := range bridge.Env {
		command.Env = append(command.Env, name+"="+value)
	}
	var err error
	if h.session, err = client.Connect(ctx, &mcp.CommandTransport{Command: command}, nil); err != nil {
		return nil, err
	}
	if err := h.list(ctx); err != nil {
		h.session.Close()
		return nil, err
	}
	return h, nil
}

func (h *testHost) list(ctx context.Context) error {
	h.tools = nil
	for tool, err := range h.session.Tools(ctx, nil) {
		if err != nil {
			return err
		}
		h.tools = append(h.tools, tool.Name)
	}
	return nil
}

func (h *testHost) take(ctx context.Context, s step) error {
	result, err := h.session.CallTool(ctx, &mcp.CallToolParams{Name: s.tool, Arguments: s.arguments})
	if err != nil {
		return err
	}
	if result.IsError {
		return errors.New(textOf(result))
	}
	deadline := time.After(announcementWait)
	for slices.Contains(h.tools, s.watch) != s.wantListed {
		select {
		case <-h.changed:
		case <-deadline:
			return errors.New(s.outcome(!s.wantListed))
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		if err := h.list(ctx); err != nil {
			return err
		}
	}
	return nil
}

func textOf(result *mcp.CallToolResult) string {
	for _, item := range result.Content {
		if text, ok := item.(*mcp.TextContent); ok {
			return text.Text
		}
	}
	return "the call failed without a message"
}

// chooseSubject returns the enabled tools, and a tool for the test to switch. It prefers a tool that is off.
func (t Target) chooseSubject(ctx context.Context) (enabled []string, subject string, err error) {
	if err := t.refuseForeign(ctx); err != nil {
		return nil, "", err
	}
	e := t.dial()
	defer e.view.Bridge().Close()
	if err := e.sync(ctx); err != nil {
		return nil, "", err
	}
	all, err := e.allTools(ctx)
	if err != nil {
		return nil, "", err
	}
	enabled = e.enabled()
	candidates := without(slices.Concat(without(all, enabled), enabled), []string{switchTool})
	if len(candidates) == 0 {
		return nil, "", errors.New("the server has no tool to switch")
	}
	return enabled, candidates[0], nil
}

// putBack undoes the test's switches, and lists the tools to verify that nothing else has changed.
func (t Target) putBack(ctx context.Context, enabled []string, subject string) error {
	e := t.dial()
	defer e.view.Bridge().Close()
	states := statesOf([]string{subject, switchTool}, false)
	maps.Copy(states, statesOf(enabled, true))
	if _, err := e.switchTools(ctx, states); err != nil || len(enabled) == 0 { // An empty list is never taken.
		return err
	}
	if now := e.enabled(); len(now) != len(enabled) || len(without(now, enabled)) > 0 {
		return fmt.Errorf("the enabled tools are now %s", listed(now))
	}
	return nil
}
