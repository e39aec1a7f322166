package bridge_test

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
)

func TestANameConflictIsOnlyInTheViewThatHasBothServers(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{Names: bridge.RawName})
		other := b.NewView(bridge.ViewOptions{Names: bridge.RawName})
		other.Hide(func(server string) bool { return server == "first" })
		b.Mount(cached(t, "first", &mcptest.Server{Tools: []string{"same"}}))
		b.Mount(cached(t, "second", &mcptest.Server{Tools: []string{"same", "more"}}))
		both, one := join(t, b.view, legacy, `{}`), join(t, other, legacy, `{}`)
		equal(t, "tools of the view with both", both.tools(), "same")
		equal(t, "tools of the view with one", one.tools(), "same more")

		b.Unmount("first")
		settle()
		equal(t, "tools once the name is free", both.tools(), "same more")
	})
}

func TestAViewThatIsMadeLaterKeepsItsOwnTools(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{Names: bridge.RawName})
		b.Mount(cached(t, "s", &mcptest.Server{Tools: []string{"status"}}))
		later := b.NewView(bridge.ViewOptions{Names: bridge.RawName})
		later.AddTools(bridge.Tool{Definition: `{"name":"status"}`, Run: func(context.Context, json.RawMessage) (bridge.Result, error) {
			return bridge.Result{Text: "ours"}, nil
		}})
		h := join(t, later, legacy, `{}`)
		equal(t, "tools", h.tools(), "status")
		equal(t, "result", h.text("status", `{}`), "ours")
		contains(t, join(t, b.view, legacy, `{}`).text("status", `{}`), `"status"`)
	})
}

func TestADirectViewHidesWhatItsMergedViewHides(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(cached(t, "s", &mcptest.Server{Tools: []string{"a"}}))
		direct, err := b.view.Direct("s")
		equal(t, "error", err, nil)
		h := join(t, direct, legacy, `{}`)
		equal(t, "tools", h.tools(), "a")
		b.view.Hide(func(string) bool { return true })
		contains(t, h.call("a", `{}`).Raw, "no enabled server")
		if _, err := b.view.Direct("s"); err == nil {
			t.Error("a hidden server has a direct view")
		}
	})
}
