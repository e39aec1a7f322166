package unity

import (
	"context"
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/check"
)

// liveLinks tries the links that need a running Editor.
func (c *checker) liveLinks(ctx context.Context, a address) {
	state, host := a.probe(ctx), a.mcp.Host
	if state == noPing && !c.config.plugin.before("0.59.0") {
		state = otherProgram
	}
	switch state {
	case nothingListening:
		fix := "open the project in Unity, and wait for it to finish importing"
		if c.project.editorOpen() {
			fix = "restart the Unity Editor, or start the server in its AI Game Developer window"
		}
		c.add(check.Fail(linkOpen, "nothing is listening on "+host, fix))
		return
	case otherProgram:
		c.add(check.Fail(linkOpen, "another program is on "+host+": it does not answer like Unity's server",
			"close that program, or run: unitymcp check --fix --port FREE-PORT"))
		return
	case tokenRefused:
		c.add(check.Fail(linkOpen, "the server on "+host+" refused the project's token",
			"restart the Unity Editor; if the server is another project's, run: unitymcp check --fix --port FREE-PORT"))
		return
	case noPing:
		c.add(check.OK(linkOpen, "a server answers on "+host))
	default:
		c.add(check.OK(linkOpen, "Unity's server answers on "+host))
	}
	switch state {
	case noEditor:
		c.add(check.Fail(linkEditor, "the server is up, but no Editor is connected to it",
			"wait for Unity to finish compiling, or press Connect in its AI Game Developer window"))
		return
	case editorBusy:
		c.add(check.Fail(linkEditor, "the Editor is connected, but too busy to answer", "close any dialog in Unity, or wait for it to finish"))
		return
	case noPing:
		c.add(check.Warn(linkEditor, "this version of the plugin cannot be asked", ""))
	default:
		c.add(check.OK(linkEditor, "the Editor answers"))
	}
	c.add(c.activateBridge(ctx))
}

// activateBridge does what the activate tool does when it is given no tools to enable.
func (c *checker) activateBridge(ctx context.Context) check.Result {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	if err := NewSession(b, Options{Target: Target{Project: c.project.Dir}}).Connect(ctx); err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return check.Fail(linkBridge, cause, "restart the Unity Editor")
	}
	return check.OK(linkBridge, fmt.Sprint("it connects; tools listed: ", len(b.Find("", ""))))
}
