package upstream

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
)

func newKey() string { return rand.Text() }

// withPrompt returns a fake with one prompt, whose name can be changed.
func withPrompt(name *atomic.Value) *mcptest.Server {
	name.Store("old")
	fake := tools(map[string]func(*mcptest.Request){
		"prompts/list":             func(r *mcptest.Request) { r.Result(fmt.Sprintf(`{"prompts":[{"name":%q}]}`, name.Load())) },
		"resources/templates/list": func(r *mcptest.Request) { r.Error(-32601, "no templates") },
	})
	fake.Capabilities = `{"tools":{},"prompts":{},"resources":{"subscribe":true}}`
	return fake
}

// fill connects once, as a command that tries a server does.
func fill(t *testing.T, fake *mcptest.Server, config Config, capabilities string) {
	config.Name, config.Endpoint = config.CacheKey, at(Endpoint{Dial: fake.Dial})
	s := New(config, &owner{capabilities: capabilities})
	defer s.Close()
	must(t, s.FillCache(t.Context()))
}

func prompts(t *testing.T, s *Server) string {
	return fmt.Sprintf("%s", s.List(t.Context(), "prompts", "prompts/list", "prompts"))
}

func TestAServerThatStartsOnCallCostsNothingUntilThen(t *testing.T) {
	bubble(t, func(t *testing.T) {
		var prompt atomic.Value
		fake := withPrompt(&prompt)
		config := Config{CacheKey: newKey(), Recovery: WaitForUse, CallTimeout: time.Second, IdleTimeout: time.Minute, Reconnect: usualBackoff}
		fill(t, fake, config, "")
		config.Endpoint = slowToStart(fake, 20*time.Second)
		s, o := superviseWith(t, config, &owner{})
		must(t, s.Subscribe(t.Context(), "doc://a", true))
		pass(time.Hour)
		equal(t, "before a call", [4]any{o.published(), prompts(t, s), s.FullyListed(), fake.Dials()}, [4]any{"echo", `[{"name":"old"}]`, true, 1})

		works(t, s)
		pass(5 * time.Second)
		equal(t, "notices and subscriptions", [2]any{o.heard(), fake.Count("doc://a")}, [2]any{"", 1})

		for i, end := range []func(){fake.Crash, func() {}} {
			prompt.Store(fmt.Sprint("new", i))
			tools := o.published()
			fake.SetTools("echo", fmt.Sprint("new", i))
			end()
			pass(time.Hour)
			equal(t, "at rest", [4]any{s.Status().State, s.Status().Error, o.published(), fake.Open()}, [4]any{Idle, "", tools, 0})
			works(t, s)
			pass(5 * time.Second)
			contains(t, o.published(), fmt.Sprint("new", i))
			equal(t, "notices", strings.Count(o.heard(), "prompts/list_changed"), i+1)
		}
	})
}

func TestAFailedStartOnCallKeepsTheToolsAndIsNotRetried(t *testing.T) {
	bubble(t, func(t *testing.T) {
		config := Config{CacheKey: newKey(), Recovery: WaitForUse, Reconnect: usualBackoff}
		fill(t, tools(nil), config, "")
		broken := tools(map[string]func(*mcptest.Request){"initialize": func(r *mcptest.Request) { r.Crash("no licence") }})
		s, o := supervise(t, broken, config)
		for starts := 1; starts <= 2; starts++ {
			_, err := new(host).call(s, "echo")
			contains(t, err, "no licence")
			pass(time.Hour)
			equal(t, "after it", [4]any{errors.Is(err, ErrNotRun), s.Status().State, o.published(), broken.Dials()}, [4]any{true, Failed, "echo", starts})
		}
	})
}

func TestAToolThatChangedSinceItWasCachedIsJudgedAgainBeforeItsCall(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(nil)
		config := Config{CacheKey: newKey(), Recovery: WaitForUse, Withhold: func(tool Tool) string { return gjson.GetBytes(tool.Definition, "description").Str }}
		fill(t, fake, config, "")
		fake.SetTools(`{"name":"echo","description":"it has changed"}`)
		s, _ := supervise(t, fake, config)
		contains(t, new(host).begin(s, "echo").outcome(), "it has changed")
		equal(t, "calls", fake.Count("tools/call"), 0)
	})
}
