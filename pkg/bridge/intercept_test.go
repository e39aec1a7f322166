package bridge_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

type next = func(*bridge.Call, func(bridge.Answer))

// moodyServer has a tool for each way that a call can end.
func moodyServer() *mcptest.Server {
	return &mcptest.Server{Tools: []string{"echo", "fail", "refuse", "hang", "slow"}, Handle: func(r *mcptest.Request) bool {
		switch r.Tool {
		case "fail":
			r.Result(`{"content":[],"isError":true}`)
		case "refuse":
			r.Error(-31999, "no")
		case "hang":
			<-r.Done()
		case "slow":
			r.Progress()
			time.Sleep(5 * time.Second)
			r.Text("done")
		default:
			return false
		}
		return true
	}}
}

func TestAnInterceptorSeesEveryCallAndItsOutcome(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		config := configOf("s", moodyServer())
		config.CallTimeout = time.Second
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		b.Mount(broken("down"))
		seen := make(chan string, 1)
		b.Intercept(func(call *bridge.Call, next next, reply func(bridge.Answer)) {
			next(call, func(a bridge.Answer) {
				seen <- fmt.Sprintf("%s %s %s %s %s %t", call.Host, call.Server, call.Tool, call.Arguments, a.Outcome(), errors.Is(a.Err, upstream.ErrNotRun))
				reply(a)
			})
		})
		h := join(t, b.view, era, `{}`)
		for tool, want := range map[string]string{
			"s__echo": "s echo {} ok false", "s__fail": "s fail {} error false", "s__refuse": "s refuse {} error false",
			"s__hang": "s hang {} timeout false", "down__any": "down any {} error true",
		} {
			h.call(tool, `{}`)
			equal(t, tool, <-seen, "tester "+want)
		}
		h.call("call", `{"server":"s","tool":"echo","arguments":{"n":1.10}}`)
		equal(t, "through the finder", <-seen, `tester s echo {"n":1.10} ok false`)

		id := h.begin("tools/call", `{"name":"s__hang","arguments":{}}`)
		h.notify("notifications/cancelled", fmt.Sprintf(`{"requestId":%d}`, id))
		equal(t, "cancelled", <-seen, "tester s hang {} cancelled false")

		_, err := b.view.Call(t.Context(), "s", "refuse", nil, bridge.CallOptions{Host: "shell"})
		equal(t, "in process", <-seen, "shell s refuse {} error false")
		equal(t, "its error", string(bridge.Refusal(err)), `{"code":-31999,"message":"no"}`)
	})
}

func TestAnInterceptorCanEditWaitAndTryAgain(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := moodyServer()
		var up atomic.Bool
		config := cached(t, "s", server)
		config.Recovery = upstream.RetryKeepingTools
		config.Endpoint = func(context.Context) (upstream.Endpoint, error) {
			if !up.Load() {
				return upstream.Endpoint{}, errors.New("it is compiling")
			}
			return upstream.Endpoint{Dial: server.Dial}, nil
		}
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		b.Intercept(func(call *bridge.Call, next next, reply func(bridge.Answer)) {
			call.Arguments = json.RawMessage(`{"edited":true}`)
			next(call, func(a bridge.Answer) {
				equal(t, "unsent", errors.Is(a.Err, upstream.ErrNotRun), true)
				go func() {
					bridge.ReportProgress(call.Context(), "waiting")
					up.Store(true)
					next(call, func(a bridge.Answer) {
						bridge.ReportProgress(call.Context(), "finishing")
						a.Result = json.RawMessage(`{"content":[],"was":` + string(a.Result) + `}`)
						reply(a)
					})
				}()
			})
		})
		h := join(t, b.view, legacy, `{}`)
		result := h.request("tools/call", `{"name":"s__slow","_meta":{"progressToken":"mine"}}`)
		equal(t, "result", result.Get("result.was.content.0.text").Str, "done")
		equal(t, "runs", server.Count(`"edited":true`), 1)
		notices, last := h.heard(`"progressToken":"mine"`), 0.0
		equal(t, "notices", len(notices), 3)
		for _, notice := range notices {
			if count := notice.Get("params.progress").Num; count <= last {
				t.Errorf("progress went from %v to %v", last, count)
			} else {
				last = count
			}
		}
	})
}

func TestALocalCallHasProgressATimeoutAndCancellation(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		config := configOf("s", moodyServer())
		config.CallTimeout = time.Second
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		var progress bridge.Progress
		result, err := b.view.Call(t.Context(), "s", "slow", nil, bridge.CallOptions{Timeout: time.Minute, Progress: func(p bridge.Progress) { progress = p }})
		equal(t, "error", err, nil)
		contains(t, string(result), "done")
		equal(t, "progress", progress, bridge.Progress{Progress: 1})

		_, err = b.view.Call(t.Context(), "s", "slow", nil, bridge.CallOptions{})
		equal(t, "timed out", errors.Is(err, upstream.ErrTimeout), true)
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Minute, cancel)
		_, err = b.view.Call(ctx, "s", "hang", nil, bridge.CallOptions{Timeout: -1})
		equal(t, "cancelled", errors.Is(err, context.Canceled), true)
		_, err = b.view.Call(t.Context(), "s", "ecco", nil, bridge.CallOptions{})
		contains(t, fmt.Sprint(err), "the nearest are echo")
	})
}

func TestOnlyWhatIsAllowedMayCallAnUnlistedTool(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		config := configOf("s", moodyServer())
		config.ExcludeTools = []string{"echo"}
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		b.view.AllowUnlisted(func(_, tool string) bool { return tool != "other" })
		h := join(t, b.view, legacy, `{}`)
		contains(t, h.text("s__unlisted", `{}`), `"name":"unlisted"`)
		contains(t, h.text("call", `{"server":"s","tool":"unlisted"}`), `"name":"unlisted"`)
		contains(t, h.call("s__other", `{}`).Raw, "unknown tool")
		contains(t, h.call("s__echo", `{}`).Raw, "filter")
		_, err := b.view.Call(t.Context(), "s", "echo", nil, bridge.CallOptions{})
		contains(t, fmt.Sprint(err), "filter")
		_, err = b.view.Call(t.Context(), "s", "echo", nil, bridge.CallOptions{Unlisted: true})
		equal(t, "error of an unlisted call", err, nil)
	})
}

func TestAResultThatIsNoJSONIsAnError(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.view.AddTools(bridge.Tool{Definition: `{"name":"nan"}`, Run: func(context.Context, json.RawMessage) (bridge.Result, error) {
			return bridge.Result{Structured: math.NaN()}, nil
		}})
		contains(t, join(t, b.view, legacy, `{}`).call("nan", `{}`).Raw, `"isError":true`, "NaN")
	})
}
