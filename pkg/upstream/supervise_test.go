package upstream

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// slowToStart returns an endpoint that takes this long to open.
func slowToStart(fake *mcptest.Server, d time.Duration) func(context.Context) (Endpoint, error) {
	return at(Endpoint{Dial: func(ctx context.Context) (io.ReadWriteCloser, error) {
		if !sleep(ctx, d) {
			return nil, context.Cause(ctx)
		}
		return fake.Dial(ctx)
	}})
}

func TestCallsThatWaitKeepTheirOrder(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(nil)
		s, _ := superviseWith(t, Config{Endpoint: slowToStart(fake, time.Second)}, &owner{})
		a := new(host)
		a.begin(s, "0", func(r *Request) { r.Before = func(context.Context) bool { time.Sleep(time.Second); return true } })
		a.begin(s, "1")
		pass(1500 * time.Millisecond)
		a.begin(s, "2")
		pass(time.Second)
		equal(t, "calls", fake.Count("tools/call"), 3)
		for i, line := range fake.Received("tools/call") {
			contains(t, line, fmt.Sprintf(`"name":"%d"`, i))
		}
	})
}

func TestManyCallsKeepTheirOrder(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := &mcptest.Server{Handle: func(r *mcptest.Request) bool { return r.Tool != "" && r.Tool != "echo" }}
		s, _ := supervise(t, fake, Config{})
		a := new(host)
		a.begin(s, "echo")
		for i := range 100 {
			a.send(s, fmt.Sprint("n", i))
		}
		pass(0)
		equal(t, "calls", fake.Count(`"name":"n`), 100)
		for i, line := range fake.Received(`"name":"n`) {
			contains(t, line, fmt.Sprint(`"name":"n`, i))
		}
	})
}

// A slowToEnd stream takes a while to close, as a process takes a while to exit.
type slowToEnd struct{ io.ReadWriteCloser }

func (s slowToEnd) Close() error {
	time.Sleep(3 * time.Second)
	return s.ReadWriteCloser.Close()
}

func TestTheOldProcessIsGoneBeforeTheNew(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(nil)
		s, _ := superviseWith(t, Config{Endpoint: at(Endpoint{Dial: func(ctx context.Context) (io.ReadWriteCloser, error) {
			time.Sleep(time.Millisecond)
			equal(t, "open at a start", fake.Open(), 0)
			stream, err := fake.Dial(ctx)
			return slowToEnd{stream}, err
		}})}, &owner{})
		works(t, s)
		s.Restart()
		works(t, s)
		equal(t, "starts", fake.Dials(), 2)
	})
}

func TestAUseThatIsAlreadyCancelledStartsNothing(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(nil)
		s, _ := supervise(t, fake, Config{})
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		equal(t, "cancelled", errors.Is(s.Connect(ctx), context.Canceled), true)
		pass(time.Second)
		equal(t, "starts", fake.Dials(), 0)
	})
}

func TestStartTimeout(t *testing.T) {
	bubble(t, func(t *testing.T) {
		config := Config{Endpoint: slowToStart(tools(nil), 70*time.Second), Hints: Hints{StartTimeout: "allow more"}}
		s, _ := superviseWith(t, config, &owner{})
		err := s.Connect(t.Context())
		equal(t, "failure", [3]any{errors.Is(err, ErrTimeout), s.Status().Cause, s.Status().Fix}, [3]any{true, "no answer in 1m0s", "allow more"})
		config.StartTimeout = 2 * time.Minute
		s, _ = superviseWith(t, config, &owner{})
		must(t, s.Connect(t.Context()))
	})
}

func TestAnEndpointsErrorKeepsItsIdentityAndFixButNoSecret(t *testing.T) {
	bubble(t, func(t *testing.T) {
		cause := errors.New("refused token=hunter22")
		s, _ := superviseWith(t, Config{Endpoint: func(context.Context) (Endpoint, error) { return Endpoint{}, report.WithFixf(cause, "set it") }}, &owner{})
		_, err := ownCall(t, s, "echo")
		text, fix := report.Split(err)
		equal(t, "identity and fix", [3]any{errors.Is(err, cause), errors.Is(err, ErrNotRun), fix}, [3]any{true, true, "set it"})
		lacks(t, text+err.Error()+fmt.Sprint(s.Status()), "hunter22")
	})
}

func TestAServersWordsAreNoFix(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"tools/list": func(r *mcptest.Request) { r.Crash("bad config; check the manual") }}), Config{})
		equal(t, "in the list", errors.Is(s.Connect(t.Context()), ErrListing), true)
		contains(t, s.Status().Cause, "bad config; check the manual")
		equal(t, "fix", s.Status().Fix, "")
	})
}

func TestANewEndpointWithNoCacheKeyRestarts(t *testing.T) {
	bubble(t, func(t *testing.T) {
		first, second := newSite(t, nil), newSite(t, nil)
		s := first.supervise(t, Config{})
		for _, site := range []*site{first, first, second} {
			s.Configure(Config{Endpoint: at(Endpoint{URL: site.URL})})
			works(t, s)
		}
		equal(t, "handshakes", [2]int{first.count("POST initialize"), second.count("POST initialize")}, [2]int{1, 1})
	})
}

func TestAnEditKeepsAnIdleServersTools(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(nil)
		s, o := supervise(t, fake, Config{CacheKey: newKey(), IdleTimeout: time.Minute})
		works(t, s)
		pass(2 * time.Minute)
		config := s.Config()
		config.CacheKey = newKey()
		s.Configure(config)
		_, known := s.Tools()
		equal(t, "tools, known, open", [3]any{o.published(), known, fake.Open()}, [3]any{"echo", false, 0})
	})
}

func TestAListThatWasRefusedIsWarnedOfUntilOneIsTaken(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(nil)
		s, _ := supervise(t, fake, Config{})
		works(t, s)
		fake.SetTools("twice", "twice")
		contains(t, s.Refresh(t.Context()), "lists twice twice")
		s.Configure(s.Config())
		contains(t, s.Status().Warnings, "the previous tools stay listed")
		fake.SetTools("echo")
		must(t, s.Refresh(t.Context()))
		equal(t, "warnings", len(s.Status().Warnings), 0)
	})
}

func TestAWithheldToolCannotBeCalled(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := &mcptest.Server{Tools: []string{"echo", "filtered", "held", `{"name":"broken","inputSchema":{"type":"string"}}`}}
		s, o := supervise(t, fake, Config{ExcludeTools: []string{"filter*"}, Withhold: func(tool Tool) string {
			return map[bool]string{true: "it writes"}[strings.HasPrefix(tool.Name, "held")]
		}})
		for tool, want := range map[string]string{"filtered": "filters", "filter-unlisted": "filters", "held": "it writes", "held-unlisted": "it writes", "broken": "inputSchema"} {
			_, err := new(host).call(s, tool)
			contains(t, err, want)
			contains(t, s.Withheld(tool), want)
			equal(t, "not run", errors.Is(err, ErrNotRun), true)
		}
		_, err := ownCall(t, s, "held")
		contains(t, err, "it writes")
		equal(t, "tools and calls", [2]any{o.published(), fake.Count("tools/call")}, [2]any{"echo", 0})
		_, err = ownCall(t, s, "filtered")
		must(t, err)

		config := s.Config()
		config.Withhold = nil
		s.Configure(config)
		equal(t, "tools and starts", [2]any{o.published(), fake.Dials()}, [2]any{"echo held", 1})
	})
}

func TestOneProcessServesBothEras(t *testing.T) {
	for oneProcess, want := range map[bool]int{false: 2, true: 1} {
		t.Run(fmt.Sprint(oneProcess), func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				fake := &mcptest.Server{Handle: func(r *mcptest.Request) bool {
					modern := strings.Contains(r.Params.Raw, "2026-07-28")
					if modern {
						r.Result(`{"resultType":"complete","supportedVersions":["2026-07-28"],"capabilities":{},"tools":[]}`)
					}
					return modern
				}}
				s, _ := supervise(t, fake, Config{OneProcess: oneProcess})
				works(t, s)
				_, err := (&host{modern: true}).call(s, "echo")
				must(t, err)
				equal(t, "processes", fake.Dials(), want)
			})
		})
	}
}

func TestEndlessPagesAreRefusedByName(t *testing.T) {
	for name, test := range map[string]struct {
		item  string
		pause time.Duration
		want  string
	}{
		"large": {`{"name":"` + strings.Repeat("x", 4<<20) + `"}`, 0, "32 MiB"},
		"many":  {strings.Repeat("{},", 30_000) + "{}", 0, "100000 prompts"},
		"slow":  {"{}", 10 * time.Millisecond, "had not ended"},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				var page atomic.Int32
				fake := tools(map[string]func(*mcptest.Request){"prompts/list": after(test.pause, func(r *mcptest.Request) {
					r.Result(fmt.Sprintf(`{"prompts":[%s],"nextCursor":"%d"}`, test.item, page.Add(1)))
				})})
				fake.Capabilities = `{"prompts":{}}`
				s, _ := supervise(t, fake, Config{})
				must(t, s.FillCache(t.Context()))
				contains(t, s.Status().Warnings, "list of prompts was refused", test.want)
				pass(time.Second)
			})
		})
	}
}

func TestAServerThatEndsAsSoonAsItIsReadyIsNotStartedForEver(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(nil)
		crashWhileListed := func(Tool) string {
			if fake.Dials() < 10 {
				fake.Crash()
				time.Sleep(time.Millisecond)
			}
			return ""
		}
		s, _ := supervise(t, fake, Config{Withhold: crashWhileListed})
		contains(t, s.Connect(t.Context()), "closed the connection")
		equal(t, "starts", fake.Dials(), maxStartsForUse)
	})
}

func TestAHandshakesErrorDoesNotPassForACallsAnswer(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"initialize": func(r *mcptest.Request) { r.Error(1, "no") }}), Config{})
		_, err := new(host).call(s, "echo")
		_, isAnswer := errors.AsType[*wire.Error](err)
		equal(t, "an answer, not run", [2]bool{isAnswer, errors.Is(err, ErrNotRun)}, [2]bool{false, true})
	})
}

func TestAnExitHasItsCodeAndOutput(t *testing.T) {
	t.Parallel()
	s, _ := superviseWith(t, Config{Endpoint: at(Endpoint{Command: os.Args[0], Env: map[string]string{lastWordsVariable: "no licence"}})}, &owner{})
	exit, ok := errors.AsType[*ExitError](s.Connect(t.Context()))
	if !ok || *exit != (ExitError{3, "no licence"}) {
		t.Errorf("got %+v from %v", exit, s.Err())
	}
}

func TestNpmsFailureIsLedByItsCause(t *testing.T) {
	t.Parallel()
	const cause = "npm error 404 Not Found - GET http://127.0.0.1/nope"
	const output = "npm error code E404\n" + cause + "\nnpm error 404\nnpm error A complete log of this run can be found in: /log"
	s, _ := superviseWith(t, Config{Endpoint: at(Endpoint{Command: os.Args[0], Env: map[string]string{lastWordsVariable: output}})}, &owner{})
	if err := s.Connect(t.Context()); err == nil || !strings.HasPrefix(err.Error(), cause) {
		t.Errorf("got %v", err)
	}
}

// A watched call is its own context, and counts those who wait for that to end.
type watched struct {
	context.Context
	nobody
	never    chan struct{}
	watchers atomic.Int32
	atReply  chan int32
}

func (w *watched) Done() <-chan struct{}    { return w.never }
func (w *watched) Reply(wire.Object, error) { w.atReply <- w.watchers.Load() }

func (w *watched) AfterFunc(func()) (stop func() bool) {
	w.watchers.Add(1)
	return func() bool { return w.watchers.Add(-1) == 0 }
}

func TestEndingACallsContextInItsReplyStartsNoGoroutine(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"slow": after(time.Second, done)}), Config{})
		works(t, s)
		w := &watched{Context: context.Background(), never: make(chan struct{}), atReply: make(chan int32)}
		s.Send(w, Request{Method: "tools/call", Params: wire.Object{}.WithText("name", "slow"), Caller: w})
		pass(0)
		equal(t, "watchers before the reply", w.watchers.Load(), 1)
		equal(t, "watchers at the reply", <-w.atReply, 0)
	})
}
