package upstream

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

var usualBackoff = Backoff{InitialDelay: 500 * time.Millisecond, MaxDelay: 30 * time.Second, MaxAttempts: 10}

func withLogin(e *Endpoint) {
	e.Token, e.LoginHint = func(context.Context, string) (string, error) { return "", nil }, "log in"
}

func TestAnErrorAboutOneRequestSaysNothingOfTheServer(t *testing.T) {
	for name, test := range map[string]struct {
		answer     func(*visit) bool
		cause, fix string
		notRun     bool
	}{
		"firewall": {func(v *visit) bool { return v.reply(403, "<html><style>p{}</style><p>Blocked by\npolicy</p>") }, "(HTTP 403 Forbidden): Blocked by policy", "", true},
		"scope": {func(v *visit) bool {
			return v.reply(403, "", "WWW-Authenticate", `Bearer error="insufficient_scope", scope="a b"`)
		}, `scope "a b"`, "run: log in", true},
		"login":            {func(v *visit) bool { return v.reply(401, "", "WWW-Authenticate", `Bearer resource_metadata="x"`) }, "wants a login", "run: log in", true},
		"404 with our id":  {func(v *visit) bool { return v.reply(404, errorFor(v.id, "no such row")) }, "no such row", "", false},
		"400 with our id":  {func(v *visit) bool { return v.reply(400, errorFor(v.id, "bad session id")) }, "bad session id", "", false},
		"404 with no body": {func(v *visit) bool { return v.reply(404, "") }, "HTTP 404", "", false},
		"502":              {func(v *visit) bool { return v.reply(502, "oops") }, "HTTP 502 Bad Gateway: oops", "", false},
		"429":              {func(v *visit) bool { return v.reply(429, "", "Retry-After", "300") }, "HTTP 429", "try again in 5m0s", true},
		"dropped":          {func(*visit) bool { panic(http.ErrAbortHandler) }, "ended before the server's answer\nThe request to s may have run", "", false},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				site := newSite(t, func(v *visit) bool { return v.tool == "bad" && test.answer(v) })
				s := site.supervise(t, Config{}, withLogin, func(e *Endpoint) { e.Headers = map[string]string{"Idempotency-Key": "k"} })
				_, err := new(host).call(s, "bad")
				cause, fix := report.Split(err)
				contains(t, cause, test.cause)
				contains(t, fix, test.fix)
				equal(t, "not run", errors.Is(err, ErrNotRun), test.notRun)
				pass(time.Minute)
				equal(t, "state", s.Status().State, Connected)
				works(t, s)
				equal(t, "runs and handshakes", [2]int{site.count("bad"), site.count("POST initialize")}, [2]int{1, 1})
			})
		})
	}
}

func TestASessionThatOnlyGivesErrorsIsReplaced(t *testing.T) {
	for name, test := range map[string]struct {
		answer func(*visit) bool
		resent bool
	}{
		"404":             {func(v *visit) bool { return v.reply(404, "") }, true},
		"400":             {func(v *visit) bool { return v.reply(400, errorFor("null", "Server not initialized")) }, true},
		"410":             {func(v *visit) bool { return v.reply(410, "quién eres") }, true},
		"401":             {func(v *visit) bool { return v.reply(401, "Unauthorized: session not found") }, true},
		"500":             {func(v *visit) bool { return v.reply(500, "no transport") }, false},
		"404 with our id": {func(v *visit) bool { return v.reply(404, errorFor(v.id, "Session not found")) }, true},
		"400 with our id": {func(v *visit) bool { return v.reply(400, errorFor(v.id, "gone")) }, false},
		"200":             {func(v *visit) bool { return v.reply(200, errorFor(v.id, "Invalid request parameters")) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				site := newSite(t, func(v *visit) bool {
					return !v.inSession && v.Request.Header.Get("Mcp-Session-Id") != "" && test.answer(v)
				})
				s := site.supervise(t, Config{})
				works(t, s)
				site.forgetSession()
				a := new(host)
				for _, c := range []*hostCall{a.send(s, "first"), a.send(s, "second")} {
					if _, err := c.wait(); test.resent {
						must(t, err)
					}
				}
				works(t, s)
				equal(t, "handshakes", site.count("POST initialize"), 2)
				if !test.resent {
					equal(t, "sendings", site.count("first"), 1)
				}
			})
		})
	}
}

func TestALoginThatLapsesIsAskedForAndAUseRevives(t *testing.T) {
	bubble(t, func(t *testing.T) {
		var lapsed atomic.Bool
		var challenges atomic.Int32
		site := newSite(t, func(v *visit) bool {
			return lapsed.Load() && v.reply(401, "", "WWW-Authenticate", `Bearer resource_metadata="x"`)
		})
		s := site.supervise(t, Config{Reconnect: usualBackoff}, withLogin, func(e *Endpoint) { e.OnChallenge = func([]string) { challenges.Add(1) } })
		works(t, s)
		lapsed.Store(true)
		_, err := new(host).call(s, "echo")
		contains(t, err, "run: log in")
		pass(time.Hour)
		status := s.Status()
		equal(t, "status", [4]any{status.State, status.Fix, status.Tools, challenges.Load() > 0}, [4]any{NeedsLogin, "run: log in", 0, true})
		code, _ := errors.AsType[*HTTPError](s.Err())
		equal(t, "code", *code, HTTPError{401})
		lapsed.Store(false)
		works(t, s)
	})
}

func TestAUseRevivesAServerWhoseBudgetIsSpent(t *testing.T) {
	bubble(t, func(t *testing.T) {
		site := newSite(t, nil)
		s := site.supervise(t, Config{Reconnect: usualBackoff})
		works(t, s)
		site.goDown()
		contains(t, s.Check(t.Context()), "connection refused")
		equal(t, "state after a look", s.Status().State, Retrying)
		pass(160 * time.Second)
		equal(t, "state and tools", [2]any{s.Status().State, s.Status().Tools}, [2]any{Failed, 0})

		_, err := new(host).call(s, "echo")
		equal(t, "not run, and no new budget", [2]any{errors.Is(err, ErrNotRun), s.Status().State}, [2]any{true, Failed})
		site.down.Store(false)
		works(t, s)
		equal(t, "tools", s.Status().Tools, 1)
	})
}

func TestRetryAfterIsKept(t *testing.T) {
	bubble(t, func(t *testing.T) {
		began := time.Now()
		site := newSite(t, func(v *visit) bool { return time.Since(began) < time.Second && v.reply(429, "", "Retry-After", "300") })
		s := site.supervise(t, Config{Reconnect: usualBackoff})
		for range 3 {
			_, err := new(host).call(s, "echo")
			contains(t, err, "HTTP 429", "5m0s")
			pass(99 * time.Second)
		}
		equal(t, "requests", site.count(""), 1)
		pass(4 * time.Second)
		equal(t, "state", s.Status().State, Connected)
	})
}

func TestASilentServerIsReplacedAndABusyOneIsNot(t *testing.T) {
	for name, test := range map[string]struct {
		silentOn []string
		config   Config
		dials    int
	}{
		"unresponsive":       {[]string{"tools/list", "ping"}, Config{}, 2},
		"only the call":      {nil, Config{}, 1},
		"answers only pings": {[]string{"tools/list"}, Config{}, 1},
		"ignores pings":      {[]string{"ping"}, Config{}, 1},
		"may take any time":  {[]string{"tools/list", "ping"}, Config{StartTimeout: -1}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				var fake *mcptest.Server
				fake = &mcptest.Server{Handle: func(r *mcptest.Request) bool {
					return r.Tool == "hang" || fake.Count("hang") > 0 && fake.Dials() == 1 && slices.Contains(test.silentOn, r.Method)
				}}
				test.config.CallTimeout, test.config.Reconnect = time.Second, usualBackoff
				s, _ := supervise(t, fake, test.config)
				contains(t, new(host).begin(s, "hang").outcome(), "timed out")
				pass(time.Minute)
				equal(t, "connections", fake.Dials(), test.dials)
				works(t, s)
			})
		})
	}
}

func TestAServerThatIsWorkingOnAnEarlierCallIsLeftAlone(t *testing.T) {
	bubble(t, func(t *testing.T) {
		var fake *mcptest.Server
		fake = &mcptest.Server{Handle: func(r *mcptest.Request) bool {
			if r.Tool == "long" {
				after(time.Hour, done)(r)
			}
			return fake.Count("long") > 0
		}}
		s, _ := supervise(t, fake, Config{})
		long := new(host).begin(s, "long")
		contains(t, new(host).begin(s, "echo", func(r *Request) { r.Timeout = time.Second }).outcome(), "timed out")
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		must(t, s.Check(ctx))
		equal(t, "outcome", long.outcome(), "done")
	})
}

func TestADeafProcessGetsAsLongAgainAsItsCallHad(t *testing.T) {
	bubble(t, func(t *testing.T) {
		began := time.Now()
		var fake *mcptest.Server
		fake = &mcptest.Server{Handle: func(*mcptest.Request) bool {
			if fake.Count("blocks") > 0 {
				time.Sleep(110*time.Second - time.Since(began))
			}
			return false
		}}
		s, _ := supervise(t, fake, Config{CallTimeout: time.Minute})
		contains(t, new(host).begin(s, "blocks").outcome(), "timed out")
		works(t, s)
		equal(t, "processes", fake.Dials(), 1)
	})
}

func TestCheckSaysThatAServerIsSilent(t *testing.T) {
	bubble(t, func(t *testing.T) {
		var silent atomic.Bool
		fake := &mcptest.Server{Handle: func(*mcptest.Request) bool { return silent.Load() }}
		s, _ := supervise(t, fake, Config{})
		must(t, s.Check(t.Context()))
		equal(t, "connections made by a look", fake.Dials(), 0)
		works(t, s)
		must(t, s.Check(t.Context()))
		silent.Store(true)
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		contains(t, s.Check(ctx), "does not answer")
	})
}

func TestAServersErrorIsPassedOnAsItsOwn(t *testing.T) {
	bubble(t, func(t *testing.T) {
		site := newSite(t, func(v *visit) bool { return v.tool == "bad" && v.reply(500, errorFor(v.id, "disk full")) })
		_, err := new(host).call(site.supervise(t, Config{}), "bad")
		_, isServers := errors.AsType[*wire.Error](err)
		equal(t, "the server's own", isServers, true)
	})
}

func TestACallThatRanAndGot404IsNotSentAgainThoughItsSessionIsLost(t *testing.T) {
	for name, lost := range map[string]func(*visit) bool{
		"with no id": func(v *visit) bool { return v.reply(404, "") },
		"with another code": func(v *visit) bool {
			return v.reply(404, `{"jsonrpc":"2.0","id":`+v.id+`,"error":{"code":7,"message":"gone"}}`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				var s *site
				s = newSite(t, func(v *visit) bool {
					if v.tool == "logout" {
						s.forgetSession()
						return v.reply(404, errorFor(v.id, "no such user"))
					}
					return !v.inSession && v.Request.Header.Get("Mcp-Session-Id") != "" && lost(v)
				})
				contains(t, new(host).send(s.supervise(t, Config{}), "logout").outcome(), "no such user")
				equal(t, "sendings", s.count("logout"), 1)
			})
		})
	}
}

func TestATaskRequestNamesItsTaskInAHeader(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s := newSite(t, func(v *visit) bool {
			if strings.HasPrefix(v.method, "tasks/") {
				return v.result(`{"content":[{"type":"text","text":"` + v.Request.Header.Get("Mcp-Name") + `"}]}`)
			}
			return v.result(`{"supportedVersions":["2026-07-28"],"capabilities":{}}`)
		}).supervise(t, Config{})
		for _, method := range []string{"tasks/get", "tasks/update", "tasks/cancel"} {
			poll := new(host).send(s, "", func(r *Request) { r.Method, r.Params = method, wire.Object{}.WithText("taskId", "t-1") })
			equal(t, method, poll.outcome(), "t-1")
		}
	})
}
