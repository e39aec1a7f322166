package upstream

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
		config := Config{CacheKey: newKey(), StartOnCall: true, CallTimeout: time.Second, IdleTimeout: time.Minute, Reconnect: usualBackoff}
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
		next, _ := superviseWith(t, config, &owner{})
		contains(t, prompts(t, next), "new1")
	})
}

func TestAFailedStartOnCallKeepsTheToolsAndIsNotRetried(t *testing.T) {
	bubble(t, func(t *testing.T) {
		config := Config{CacheKey: newKey(), StartOnCall: true, Reconnect: usualBackoff}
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
		config := Config{CacheKey: newKey(), StartOnCall: true, Withhold: func(tool Tool) string { return gjson.GetBytes(tool.Definition, "description").Str }}
		fill(t, fake, config, "")
		fake.SetTools(`{"name":"echo","description":"it has changed"}`)
		s, _ := supervise(t, fake, config)
		contains(t, new(host).begin(s, "echo").outcome(), "it has changed")
		equal(t, "calls", fake.Count("tools/call"), 0)
	})
}

func TestTheNearestCachedListIsServed(t *testing.T) {
	bubble(t, func(t *testing.T) {
		const asks, asksAndSamples = `{"elicitation":{}}`, `{"sampling":{},"elicitation":{}}`
		key := newKey()
		for _, seen := range [][3]string{{"/a", "", "plain"}, {"/a", asks, "asking"}, {"/b", asksAndSamples, "other"}} {
			fill(t, &mcptest.Server{Tools: seen[2:]}, Config{CacheKey: key, CacheScope: seen[0]}, seen[1])
		}
		for _, want := range [][3]string{{"/a", "", "plain"}, {"/a", asksAndSamples, "asking"}, {"/b", "", "other"}, {"/c", asks, "asking"}} {
			s, o := superviseWith(t, Config{CacheKey: key, CacheScope: want[0]}, &owner{})
			o.capabilities = want[1]
			s.PickCache()
			equal(t, want[0]+want[1], o.published(), want[2])
		}
	})
}

func TestTheCacheSuitsTheFirstRelease(t *testing.T) {
	bubble(t, func(t *testing.T) {
		config := Config{CacheKey: newKey()}
		path := cachePath(config.CacheKey)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(`{"hello":{"capabilities":{"prompts":{}},"instructions":"Hi"},"tools":[{"name":"old"}]}`), 0o600))
		s, o := superviseWith(t, config, &owner{})
		equal(t, "its file", [3]any{o.published(), s.Hello().Instructions, s.FullyListed()}, [3]any{"old", "Hi", false})

		for i := range 10 {
			config.CacheScope = fmt.Sprint(i)
			fill(t, &mcptest.Server{Tools: []string{config.CacheScope}}, config, "")
		}
		data, err := os.ReadFile(path)
		must(t, err)
		equal(t, "our file", gjson.GetBytes(data, "[hello.protocolVersion,tools.0.name,older.#]").Raw, `["2025-11-25","9",3]`)
	})
}

func TestEditsDoNotGrowTheCache(t *testing.T) {
	dir := t.TempDir()
	write := func(name string, size int64, age time.Duration) string {
		path := filepath.Join(dir, name)
		must(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, size), os.Chtimes(path, time.Time{}, time.Now().Add(-age))))
		return path
	}
	write("unused.json", maxCacheBytes/2+1, 2*time.Hour)
	write("used.json", maxCacheBytes/2+1, time.Hour)
	for i := range 10 {
		pruneCache(write(fmt.Sprint(i, ".json"), 1, 0), "server")
	}
	left, _ := filepath.Glob(filepath.Join(dir, "*.json"))
	equal(t, "files", strings.ReplaceAll(strings.Join(left, " "), dir+string(filepath.Separator), ""), "2.json 3.json 4.json 5.json 6.json 7.json 8.json 9.json used.json")
}
