package unity

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/check"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// SelfTest starts a bridge to the target, which must use raw names, and drives it as a host would.
// However that ends, it then puts the Editor's tool set back as it found it.
func SelfTest(ctx context.Context, t Target, bridge upstream.Endpoint) []check.Result {
	found, subject, err := t.chooseSubject(ctx)
	if err != nil {
		return []check.Result{check.Fail("connect", err.Error(), "run: unitymcp check")}
	}
	results := []check.Result{check.OK("connect", fmt.Sprintf("the Editor has %d tools enabled", len(found)))}

	host := editor{upstream.New(upstream.Config{
		Name: "bridge", CallTimeout: 3 * probeTimeout,
		Endpoint: func(context.Context) (upstream.Endpoint, error) { return bridge, nil },
	}, nil)}
	switchSubject := func(on bool) any {
		return map[string]any{"tools": []any{map[string]any{"Name": subject, "Enabled": on}}}
	}
	// The restore keeps the user's tools, so that not even a kill could lose them.
	keep := map[string]any{"keep": without(found, []string{subject})}
	for _, step := range []struct {
		id, tool   string
		arguments  any
		watch      string
		wantListed bool
	}{
		{"activate", catalog.ActivateTool, map[string]any{"tools": []string{switchTool}}, switchTool, true},
		{"disable", switchTool, switchSubject(false), subject, false},
		{"enable", switchTool, switchSubject(true), subject, true},
		{"restore", catalog.RestoreTool, keep, switchTool, false},
	} {
		// The host lists again only when the bridge tells it to, as real ones do.
		result, err := host.Call(ctx, step.tool, wire.Marshal(step.arguments))
		isListed := slices.Contains(host.enabled(), step.watch)
		detail := fmt.Sprintf("after %s, %s is %s", step.tool, step.watch, map[bool]string{true: "listed", false: "not listed"}[isListed])
		if isError(result) {
			err = errors.New(resultText(result))
		} else if err == nil && isListed != step.wantListed {
			err = errors.New(detail)
		}
		if err != nil {
			results = append(results, check.Fail(step.id, err.Error(), "run: unitymcp check"))
			break
		}
		results = append(results, check.OK(step.id, detail))
	}
	host.Close()

	if err := t.putBack(context.WithoutCancel(ctx), found, subject); err != nil {
		return append(results, check.Fail("put-back", err.Error(), "in Unity's AI Game Developer window, enable exactly: "+listed(found)))
	}
	return append(results, check.OK("put-back", "the tool set is as it was"))
}

// chooseSubject returns the enabled tools, and one to switch: if possible, one that is off.
func (t Target) chooseSubject(ctx context.Context) (enabled []string, subject string, err error) {
	e := t.dial()
	defer e.Close()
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

// putBack undoes what the test switched, and lists the tools to see that nothing else has changed.
func (t Target) putBack(ctx context.Context, enabled []string, subject string) error {
	e := t.dial()
	defer e.Close()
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
