package unity

import (
	"context"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// liveLinks runs the checks that need a running Editor, and stops at the first that fails.
func (c *checker) liveLinks(ctx context.Context, a address) {
	for _, link := range []func() report.Check{
		func() report.Check { return c.portOpen(a) },
		func() report.Check { return c.editorConnected(a) },
		func() report.Check { return rightProject(a.identify(c.seen)) },
		func() report.Check { return c.activateBridge(ctx) },
	} {
		result := link()
		c.add(result)
		if result.Status == report.StatusFail {
			return
		}
	}
}

func (c *checker) portOpen(a address) report.Check {
	state, host := c.seen.state, a.mcp.Host
	fix := "close that program, or run 'unitymcp check --fix', which moves the project to a free port"
	switch {
	case state.isUnity():
		return report.OK(linkOpen, "Unity's server answers on "+host)
	case state == noPing && a.mayLackPing:
		return report.OK(linkOpen, "a server answers on "+host)
	case state == tokenRefused:
		fix = "restart the Unity Editor; if the server is another project's, run: unitymcp check --fix --port FREE-PORT"
	case state.isTransient():
		d := a.diagnose(state)
		return report.Fail(linkOpen, d.cause, d.fix)
	}
	return report.Fail(linkOpen, state.describe(host), fix)
}

func (c *checker) editorConnected(a address) report.Check {
	switch c.seen.state {
	case noEditor, editorBusy:
		d := a.diagnose(c.seen.state)
		return report.Fail(linkEditor, d.cause, d.fix)
	case noPing:
		return report.Warn(linkEditor, "this version of the plugin cannot be asked", "")
	default:
		return report.OK(linkEditor, c.seen.state.describe(a.mcp.Host))
	}
}

func rightProject(who identity) report.Check {
	switch who.owner {
	case ownEditor:
		return report.OK(linkIdentity, who.reason)
	case foreignEditor:
		return report.Fail(linkIdentity, who.reason, ownPortFix)
	default:
		return report.Warn(linkIdentity, who.doubt(), "see in Unity that this project is the only one open on its port")
	}
}

// activateBridge does what the activate tool does when it is given no tools to enable.
func (c *checker) activateBridge(ctx context.Context) report.Check {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	view := b.NewView(bridge.ViewOptions{})
	if err := NewSession(view, Options{Target: Target{Project: c.project.Dir}}).Connect(ctx); err != nil {
		cause, _ := report.Split(err)
		return report.Fail(linkBridge, cause, "restart the Unity Editor")
	}
	return report.OK(linkBridge, fmt.Sprint("it connects; tools listed: ", len(view.Find("", ""))))
}
