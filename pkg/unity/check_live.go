package unity

import (
	"context"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/check"
	"github.com/mcpkit/mcpkit/pkg/internal/fault"
)

// liveLinks tries the links that need a running Editor, up to the first that fails.
func (c *checker) liveLinks(ctx context.Context, a address) {
	for _, link := range []func() check.Result{
		func() check.Result { return c.portOpen(a) },
		func() check.Result { return c.editorConnected(a) },
		func() check.Result { return rightProject(a.identify(c.seen)) },
		func() check.Result { return c.activateBridge(ctx) },
	} {
		result := link()
		c.add(result)
		if result.Status == check.StatusFail {
			return
		}
	}
}

func (c *checker) portOpen(a address) check.Result {
	state, host := c.seen.state, a.mcp.Host
	fix := "close that program, or run 'unitymcp check --fix', which moves the project to a free port"
	switch {
	case state.isUnity():
		return check.OK(linkOpen, "Unity's server answers on "+host)
	case state == noPing && a.mayLackPing:
		return check.OK(linkOpen, "a server answers on "+host)
	case state == tokenRefused, state == silent:
		fix = "restart the Unity Editor; if the server is another project's, run: unitymcp check --fix --port FREE-PORT"
	case state == nothingListening && c.project.editorOpen():
		fix = "if Unity is still importing, run 'unitymcp wait'; else restart it, or start the server in its AI Game Developer window"
	case state == nothingListening:
		fix = "open the project in Unity, or run: unitymcp open && unitymcp wait"
	}
	return check.Fail(linkOpen, state.describe(host), fix)
}

func (c *checker) editorConnected(a address) check.Result {
	detail := c.seen.state.describe(a.mcp.Host)
	switch c.seen.state {
	case noEditor:
		return check.Fail(linkEditor, detail, "wait for Unity to finish compiling, or press Connect in its AI Game Developer window")
	case editorBusy:
		return check.Fail(linkEditor, detail, "close any dialog in Unity, or wait for it to finish")
	case noPing:
		return check.Warn(linkEditor, "this version of the plugin cannot be asked", "")
	default:
		return check.OK(linkEditor, detail)
	}
}

func rightProject(who identity) check.Result {
	switch who.verdict {
	case ownEditor:
		return check.OK(linkIdentity, who.reason)
	case foreignEditor:
		return check.Fail(linkIdentity, who.reason, ownPortFix)
	default:
		return check.Warn(linkIdentity, who.doubt(), "see in Unity that this project is the only one open on its port")
	}
}

// activateBridge does what the activate tool does when it is given no tools to enable.
func (c *checker) activateBridge(ctx context.Context) check.Result {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	if err := NewSession(b, Options{Target: Target{Project: c.project.Dir}}).Connect(ctx); err != nil {
		cause, _ := fault.Split(err)
		return check.Fail(linkBridge, cause, "restart the Unity Editor")
	}
	return check.OK(linkBridge, fmt.Sprint("it connects; tools listed: ", len(b.Find("", ""))))
}
