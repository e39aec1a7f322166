package bridge_test

import (
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func TestEachConversationIsToldOfARestartOnce(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*mcptest.Server, *upstream.Server){
		"a crash":          func(fake *mcptest.Server, _ *upstream.Server) { fake.Crash() },
		"the idle timeout": func(*mcptest.Server, *upstream.Server) { time.Sleep(2 * time.Minute) },
		"a stop":           func(_ *mcptest.Server, s *upstream.Server) { s.Stop() },
		"a reload":         func(_ *mcptest.Server, s *upstream.Server) { s.Restart() },
	} {
		t.Run(name, func(t *testing.T) {
			inBothEras(t, func(t *testing.T, era bool) {
				fake := answering(map[string]string{"t": `{"content":[{"type":"text","text":"ran"}]}`}, "t")
				config := configOf("s", fake)
				config.IdleTimeout = time.Minute
				b := newBridge(t, bridge.ViewOptions{})
				server := b.Mount(config)
				b.view.Start()
				first, second, newcomer := join(t, b.view, era, `{}`), join(t, b.view, legacy, `{}`), join(t, b.view, era, `{}`)
				lacks(t, first.call("s__t", `{}`).Raw+second.call("s__t", `{}`).Raw, "restarted")
				end(fake, server)
				settle()
				for _, h := range []*host{first, second} {
					content := h.call("s__t", `{}`).Get("result.content")
					equal(t, "the server's text", content.Get("0.text").Str, "ran")
					contains(t, content.Get("1.text").Str, "the server s has restarted")
					lacks(t, h.call("s__t", `{}`).Raw, "restarted")
				}
				lacks(t, newcomer.call("s__t", `{}`).Raw, "restarted")
			})
		})
	}
}

func TestTheRestartNoticeIsInStructuredContentIfItsSchemaAllows(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		for schema, want := range map[string]bool{
			``: true, `,"outputSchema":{"type":"object","properties":{}}`: true,
			`,"outputSchema":{"type":"object","additionalProperties":false}`: false, `,"outputSchema":{"type":"object","allOf":[{}]}`: false,
		} {
			fake := answering(map[string]string{"t": `{"content":[],"structuredContent":{"n":1.10}}`}, `{"name":"t","inputSchema":{"type":"object"}`+schema+`}`)
			h := join(t, serving(t, fake), legacy, `{}`)
			h.call("s__t", `{}`)
			fake.Crash()
			settle()
			result := h.call("call", `{"server":"s","tool":"t"}`).Get("result")
			contains(t, result.Get("content.0.text").Str, "has restarted")
			equal(t, "the server's member", result.Get("structuredContent.n").Raw, "1.10")
			equal(t, "the notice is a member, with "+schema, result.Get("structuredContent.mcpkitNotice").Exists(), want)
		}
	})
}

func TestARestartIsToldAfterACallThatCrashedOrWasRefused(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		h := join(t, serving(t, &mcptest.Server{Tools: []string{"crash", "refuse", "echo"}, Handle: func(r *mcptest.Request) bool {
			switch r.Tool {
			case "crash":
				r.Crash()
			case "refuse":
				r.Error(-32000, "no")
			default:
				return false
			}
			return true
		}}), legacy, `{}`)
		h.call("s__crash", `{}`)
		settle()
		equal(t, "the server's error", h.call("s__refuse", `{}`).Get("error.message").Str, "no")
		contains(t, h.call("s__echo", `{}`).Raw, "has restarted")
	})
}
