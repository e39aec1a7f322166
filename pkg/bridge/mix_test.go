package bridge_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Every call in the mix carries a mark, such as "host2-17", which its logs, progress, questions and result repeat.
var markPattern = regexp.MustCompile(`host\d+-\d+`)

// A ledger counts how often each call ran.
type ledger struct {
	mu   sync.Mutex
	runs map[string]int
}

func (l *ledger) add(mark string, runs int) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.runs[mark] += runs
	return l.runs[mark]
}

func (l *ledger) server(isModern bool) *mcptest.Server {
	tools := []string{"work", "ask", "crash"}
	return &mcptest.Server{Modern: isModern, Capabilities: allCapabilities, Tools: tools, Handle: func(r *mcptest.Request) bool {
		if r.Tool == "" {
			return false
		}
		mark := r.Params.Get("arguments.mark").Str
		if answer := r.Params.Get("inputResponses.q"); answer.Exists() {
			r.Text(mark + " got " + answer.Get("content.for").Str)
			return true
		}
		l.add(mark, 1)
		time.Sleep(time.Duration(r.Params.Get("arguments.ms").Int()) * time.Millisecond)
		r.Progress()
		if !isModern { // A modern server on stdio has no way to say whose a log is either, but need not try.
			r.Notify("notifications/message", `{"level":"info","data":"`+mark+`"}`)
		}
		question := `{"message":"` + mark + `"}`
		switch {
		case r.Tool == "crash":
			r.Crash(`{"result":{"content":[{"type":"text","text":"` + mark)
		case r.Tool == "work":
			r.Text(mark + " got " + mark)
		case isModern:
			r.Result(`{"resultType":"input_required","inputRequests":{"q":{"method":"elicitation/create","params":` + question + `}}}`)
		default:
			if answer := r.Ask("elicitation/create", question); answer.Get("result").Exists() {
				r.Text(mark + " got " + answer.Get("result.content.for").Str)
			} else {
				r.Error(-32000, "nobody answered")
			}
		}
		return true
	}}
}

func TestAMixOfHostsGetsOneTrueAnswerEach(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { inBubble(t, func(t *testing.T) { runMix(t, seed) }) })
	}
}

func runMix(t *testing.T, seed uint64) {
	book := &ledger{runs: map[string]int{}}
	b := newBridge(t, bridge.ViewOptions{})
	if seed%2 == 1 {
		b.Intercept(func(call *bridge.Call, next next, reply func(bridge.Answer)) { next(call, reply) })
	}
	configs := []bridge.ServerConfig{configOf("old", book.server(legacy)), configOf("new", book.server(modern))}
	for i := range configs {
		configs[i].CacheKey, configs[i].CallTimeout = "", 150*time.Millisecond
		configs[i] = startingOnCall(configs[i], seed%3 == 2)
		configs[i].Reconnect = upstream.Backoff{InitialDelay: 10 * time.Millisecond, MaxDelay: time.Second, MaxAttempts: -1}
		b.Mount(configs[i])
	}
	b.view.Start()

	var all sync.WaitGroup
	hosts := make([]*host, 4)
	for i := range hosts {
		hosts[i] = join(t, b.view, i%2 == 1, answersAll)
		hosts[i].answerWith(func(_ string, params gjson.Result) string {
			time.Sleep(200 * time.Millisecond)
			return `{"action":"accept","content":{"for":` + params.Get("message").Raw + `}}`
		})
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for n := range 80 {
		time.Sleep(time.Duration(random.ExpFloat64() * float64(seed+1) * float64(20*time.Millisecond)))
		i, config := random.IntN(len(hosts)), configs[random.IntN(len(configs))]
		h, mark, tool := hosts[i], fmt.Sprintf("host%d-%d", i, n), "work"
		switch dice := random.IntN(40); {
		case dice == 0:
			tool = "crash"
		case dice == 1:
			editServer(b, config, random.IntN(3))
		case dice < 12:
			tool = "ask"
		}
		params := fmt.Sprintf(`{"name":"%s__%s","arguments":{"mark":%q,"ms":%d},"_meta":{"progressToken":%[3]q}}`, config.Name, tool, mark, random.IntN(180))
		if cancelAfter := random.IntN(600); cancelAfter < 100 {
			all.Go(func() {
				id := h.begin("tools/call", params)
				time.Sleep(time.Duration(cancelAfter) * time.Millisecond)
				h.notify("notifications/cancelled", fmt.Sprintf(`{"requestId":%d}`, id))
			})
			continue
		}
		all.Go(func() { checkTrue(t, book, mark, h.request("tools/call", params)) })
	}
	all.Wait()
	time.Sleep(time.Hour)

	book.mu.Lock()
	for mark, runs := range book.runs {
		equal(t, "runs of "+mark, runs, 1)
	}
	book.mu.Unlock()
	for i, h := range hosts {
		checkTraffic(t, fmt.Sprintf("host%d-", i), h)
		equal(t, "a last call", h.text("old__work", fmt.Sprintf(`{"mark":"%d"}`, i)), fmt.Sprintf("%d got %[1]d", i))
	}
}

func editServer(b pool, config bridge.ServerConfig, kind int) {
	switch kind {
	case 0:
		b.Unmount(config.Name)
		b.Mount(config)
	case 1:
		b.Mount(config).Restart()
	default:
		config.ExcludeTools = []string{"crash"}
		b.Mount(config)
	}
}

// checkTrue checks that a result is the call's own, and that an error which says that the call did not run is right.
func checkTrue(t *testing.T, book *ledger, mark string, response gjson.Result) {
	text := response.Get("result.content.0.text").Str
	switch {
	case response.Get("result").Exists() && !response.Get("result.isError").Bool():
		equal(t, "result", text, mark+" got "+mark)
	case strings.Contains(response.Raw, "unknown tool"), strings.Contains(text, "not sent") && !strings.Contains(text, "may have run"):
		time.Sleep(time.Minute)
		equal(t, "runs after "+response.Raw, book.add(mark, 0), 0)
		book.add(mark, 1) // Any run from now on is one too many.
	}
}

// checkTraffic checks that a host has had no answer twice, and has seen no mark but its own.
func checkTraffic(t *testing.T, prefix string, h *host) {
	answered := map[string]bool{}
	for _, m := range h.heard("") {
		for _, mark := range markPattern.FindAllString(m.Raw, -1) {
			if !strings.HasPrefix(mark, prefix) {
				t.Errorf("%s saw %s", prefix, m.Raw)
			}
		}
		if id := m.Get("id").Raw; !m.Get("method").Exists() {
			equal(t, "answered before: "+m.Raw, answered[id], false)
			answered[id] = true
		}
	}
}

func TestAMixOfHostsKeepsItsRootsApart(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { inBubble(t, func(t *testing.T) { runMixOfRoots(t, seed) }) })
	}
}

// runMixOfRoots has hosts come, call and leave at random, while their server is stopped and restarted.
func runMixOfRoots(t *testing.T, seed uint64) {
	view, server := forManyHosts(t, &folderServer{asksInCall: seed%2 == 1})
	random := rand.New(rand.NewPCG(seed, 1))
	var all sync.WaitGroup
	var answered atomic.Int64
	for range 20 {
		time.Sleep(time.Duration(random.IntN(400)) * time.Millisecond)
		switch random.IntN(16) {
		case 0:
			server.Restart()
		case 1:
			server.Stop()
		}
		folder, capabilities := fmt.Sprint("file:///", random.IntN(3)), answersAll
		if random.IntN(4) == 0 {
			folder, capabilities = "none", `{}`
		}
		h, ms := join(t, view, random.IntN(2) == 0, capabilities), random.IntN(200)
		h.answerWith(rootsAt(folder))
		all.Go(func() {
			for range 3 {
				h.tools()
				h.request("resources/list", `{}`)
				if result := h.call("folder", fmt.Sprintf(`{"ms":%d}`, ms)).Get("result"); result.Exists() && !result.Get("isError").Bool() {
					equal(t, "the folder of a call", result.Get("content.0.text").Str, folder)
					answered.Add(1)
				}
			}
			lacks(t, strings.ReplaceAll(fmt.Sprint(h.heard("")), folder, ""), "file:")
			equal(t, "error", h.leave(), nil)
		})
	}
	all.Wait()
	if answered.Load() < 45 {
		t.Errorf("only %d of 60 calls were answered", answered.Load())
	}
}
