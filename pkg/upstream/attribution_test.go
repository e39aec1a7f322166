package upstream

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

func ask(r *mcptest.Request) {
	answer := r.Ask("elicitation/create", `{"message":"private"}`)
	r.Text(answer.Get("result.from").Str + answer.Get("error.message").Str)
}

func say(r *mcptest.Request) { r.Notify("notifications/message", `{"level":"info","data":"private"}`) }

// after returns a tool that waits, heeding no cancellation, and then takes its steps.
func after(d time.Duration, steps ...func(*mcptest.Request)) func(*mcptest.Request) {
	return func(r *mcptest.Request) {
		time.Sleep(d)
		for _, step := range steps {
			step(r)
		}
	}
}

func done(r *mcptest.Request) { r.Text("done") }

func TestAQuestionDoesNotGoThroughACallThatEndsUnderIt(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"ask": after(time.Millisecond, ask), "other": after(time.Second, done)}), Config{})
		a := &host{name: "a"}
		asking := a.begin(s, "ask")
		a.begin(s, "other", func(r *Request) { r.Caller = fleeting{r.Caller.(*hostCall)} })
		equal(t, "answer", asking.outcome(), "a")
	})
}

// A fleeting call cannot carry a question, and says so when it has ended.
type fleeting struct{ *hostCall }

func (f fleeting) Ask(context.Context, string, wire.Object) (wire.Object, error) {
	<-f.done
	return wire.Object{}, errors.New("the host has gone")
}

func TestAQuestionWaitsUntilItsHostIsKnown(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"ask": after(time.Second, ask), "slow": after(3*time.Second, done), "hang": hang}), Config{})
		a, b := &host{name: "a"}, &host{name: "b"}
		asking := a.begin(s, "ask")
		b.begin(s, "slow")
		equal(t, "answer", asking.outcome(), "a")

		asking = a.begin(s, "ask")
		b.begin(s, "hang")
		contains(t, asking.outcome(), "several hosts")
		equal(t, "what b heard", b.heard(), "")
	})
}

func TestAnAbortedCallStaysACandidate(t *testing.T) {
	for name, abort := range map[string]func(*hostCall){"cancelled": func(c *hostCall) { c.cancel() }, "timed out": func(*hostCall) {}} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				fake := tools(map[string]func(*mcptest.Request){"late": after(5*time.Second, say, ask), "slow": after(8*time.Second, done)})
				s, o := supervise(t, fake, Config{})
				a, b := &host{name: "a"}, &host{name: "b"}
				abort(a.begin(s, "late", func(r *Request) { r.Timeout = time.Second }))
				pass(2 * time.Second)
				equal(t, "b's result", b.begin(s, "slow").outcome(), "done")
				pass(time.Minute)
				equal(t, "what others heard", b.heard()+o.heard(), "")
				equal(t, "refusals", fake.Count("is over"), 1)
				lines := logOf(s)
				contains(t, lines, "private")
			})
		})
	}
}

func TestAnAbortedCallIsClearedByItsAnswerOrByTime(t *testing.T) {
	for tool, wait := range map[string]time.Duration{"slow": 2 * time.Second, "hang": abortGrace + time.Second} {
		t.Run(tool, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"slow": after(time.Second, done), "hang": hang, "ask": ask}), Config{})
				new(host).begin(s, tool).cancel()
				pass(wait)
				equal(t, "answer", (&host{name: "b"}).begin(s, "ask").outcome(), "b")
			})
		})
	}
}

// talker has tools that log or ask during a call, or 200 ms after its answer.
func talker() *mcptest.Server {
	fake := tools(map[string]func(*mcptest.Request){
		"logs": after(0, say, done), "slow": after(2*time.Second, done), "asks slowly": after(200*time.Millisecond, ask),
		"logs late": after(0, done, after(200*time.Millisecond, say)), "logs much later": after(0, done, after(time.Hour, say)),
		"asks late": after(0, done, after(200*time.Millisecond, ask)), "hang": hang,
		"logs seconds later": after(0, done, after(5*time.Second, say)), "asks seconds later": after(0, done, after(1500*time.Millisecond, ask)),
	})
	fake.Capabilities = `{"tools":{},"logging":{}}`
	return fake
}

func wantingLogs(r *Request) { r.LogLevel = "debug" }

func TestALateLogReachesNoOtherHost(t *testing.T) {
	for name, c := range map[string]struct {
		tool   string
		leaves bool
	}{
		"soon": {"logs late", false}, "after its host has left": {"logs late", true},
		"much later": {"logs much later", false}, "long after its host has left": {"logs seconds later", true},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				s, o := supervise(t, talker(), Config{})
				a, b := &host{name: "a"}, &host{name: "b"}
				a.begin(s, c.tool)
				a.left.Store(c.leaves)
				b.begin(s, "hang", wantingLogs)
				pass(2 * time.Hour)
				equal(t, "what b heard", b.heard(), "")
				equal(t, "what the owner heard", o.heard() != "", c.leaves && c.tool == "logs late") // It knows that the only user has left.
				contains(t, logOf(s), "private")
			})
		})
	}
}

func TestAHostThatAsksForLogsGetsThemOnceTheOthersHaveLeft(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, talker(), Config{})
		a, b := &host{name: "a"}, &host{name: "b"}
		a.begin(s, "logs")
		contains(t, a.heard(), "private")
		began := time.Now()
		b.begin(s, "logs", wantingLogs).outcome()
		equal(t, "what b heard beside a, and its wait", [2]any{b.heard(), time.Since(began)}, [2]any{"", time.Duration(0)})

		a.left.Store(true)
		b.begin(s, "logs", wantingLogs).outcome()
		contains(t, b.heard(), "private")
		equal(t, "the wait", time.Since(began), silenceWait)
	})
}

func TestALateQuestionReachesNoOtherHost(t *testing.T) {
	for _, tool := range []string{"asks late", "asks seconds later"} {
		t.Run(tool, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				s, o := supervise(t, talker(), Config{})
				a, b := &host{name: "a"}, &host{name: "b"}
				a.begin(s, tool)
				equal(t, "b's result", b.begin(s, "slow").outcome(), "done")
				pass(time.Minute)
				// The server is now known to ask late, so a call that never ends is no proof either.
				a.begin(s, tool)
				b.begin(s, "hang")
				pass(time.Minute)
				equal(t, "what others heard", b.heard()+o.heard(), "")
			})
		})
	}
}

func TestAHostGetsItsOwnQuestionJustAfterAnothersCall(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, talker(), Config{})
		new(host).begin(s, "echo")
		equal(t, "the answer", (&host{name: "b"}).begin(s, "asks slowly").outcome(), "b")
	})
}

func TestWhatBelongsToNoCallGoesToTheOwner(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, o := supervise(t, tools(map[string]func(*mcptest.Request){"trails": after(0, done, after(time.Millisecond, say, ask))}), Config{})
		new(host).begin(s, "trails")
		pass(time.Second)
		contains(t, o.heard(), "notifications/message", "elicitation/create")
	})
}

func TestNoClockRunsWhileAQuestionIsOpen(t *testing.T) {
	bubble(t, func(t *testing.T) {
		answered := make(chan struct{})
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){
			"ask": func(r *mcptest.Request) {
				time.AfterFunc(100*time.Millisecond, r.Progress)
				answer := r.Ask("elicitation/create", "{}")
				close(answered)
				time.Sleep(time.Second) // It has its whole time again.
				r.Text(answer.Get("result.from").Str)
			},
			"behind": func(r *mcptest.Request) { <-answered; done(r) },
			"hang":   hang,
		}), Config{CallTimeout: 1500 * time.Millisecond})
		a := &host{name: "a", thinks: 2900 * time.Millisecond}
		earlier, asking := a.begin(s, "behind"), a.begin(s, "ask")
		pass(time.Second)
		later, others := a.begin(s, "behind"), new(host).begin(s, "hang")
		equal(t, "outcomes", [3]string{earlier.outcome(), asking.outcome(), later.outcome()}, [3]string{"done", "a", "done"})
		contains(t, others.outcome(), "timed out")
	})
}

func TestASecondQuestionOfAParkedCallReachesNoOtherHost(t *testing.T) {
	bubble(t, func(t *testing.T) {
		giveUpAndAskAgain := func(r *mcptest.Request) {
			go r.Ask("elicitation/create", `{}`)
			after(time.Minute, ask)(r)
		}
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"ask": giveUpAndAskAgain, "hang": hang}), Config{})
		parked, b := (&host{modern: true, thinks: 10 * time.Minute}).begin(s, "ask"), &host{name: "b"}
		b.begin(s, "hang")
		contains(t, parked.outcome(), "several hosts")
		equal(t, "what b heard", b.heard(), "")
	})
}

func TestAQuestionOutwaitsAnotherHostsSlowAnswer(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"ask": ask}), Config{CallTimeout: time.Second})
		first := (&host{name: "a", thinks: time.Minute}).begin(s, "ask")
		second := (&host{name: "b"}).begin(s, "ask")
		equal(t, "answers", first.outcome()+second.outcome(), "ab")
	})
}

func TestACancelledCallsQuestionIsTakenBack(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(map[string]func(*mcptest.Request){"ask": ask, "hang": hang})
		s, _ := supervise(t, fake, Config{CallTimeout: time.Second})
		a := &host{thinks: time.Hour}
		asking := a.begin(s, "ask")
		asking.cancel()
		_, err := asking.wait()
		equal(t, "cancelled, not run", [2]bool{errors.Is(err, ErrCancelled), errors.Is(err, ErrNotRun)}, [2]bool{true, false})
		pass(0)
		equal(t, "refusals and cancellations", [2]int{fake.Count("is over"), fake.Count("notifications/cancelled")}, [2]int{1, 1})
	})
}

// An unwatched context never calls back those that watch it, as if they were slow to be scheduled.
type unwatched struct{ context.Context }

func (unwatched) Value(any) any                       { return nil } // This hides the context within from AfterFunc.
func (unwatched) AfterFunc(func()) (stop func() bool) { return func() bool { return true } }

// A cancellingCaller gives up its call when it is asked a question, as a parked call does when it expires.
type cancellingCaller struct{ *hostCall }

func (c cancellingCaller) Ask(context.Context, string, wire.Object) (wire.Object, error) {
	c.cancel()
	return wire.Object{}, errors.New("the host did not answer")
}

func TestAServerIsToldOfACallThatIsCancelledUnderItsQuestion(t *testing.T) {
	bubble(t, func(t *testing.T) {
		fake := tools(map[string]func(*mcptest.Request){"ask": ask})
		s, _ := supervise(t, fake, Config{})
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		c := &hostCall{host: new(host), cancel: cancel, done: make(chan struct{})}
		s.Send(unwatched{ctx}, Request{Method: "tools/call", Params: wire.Object{}.WithText("name", "ask"), Host: c.host, Caller: cancellingCaller{c}})
		_, err := c.wait()
		equal(t, "cancelled", errors.Is(err, ErrCancelled), true)
		pass(0)
		equal(t, "cancellations", fake.Count("notifications/cancelled"), 1)
	})
}

func TestWeAskForProgressOurselves(t *testing.T) {
	bubble(t, func(t *testing.T) {
		step := after(time.Second, (*mcptest.Request).Progress)
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"long": after(0, step, step, step, step, step, done)}), Config{CallTimeout: 2 * time.Second})
		a := new(host)
		equal(t, "outcome", a.begin(s, "long").outcome(), "done")
		equal(t, "what a host that sent no token heard", a.heard(), "")
	})
}

func TestEachCallHasItsOwnTimeout(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"hang": hang, "slow": after(time.Hour, done)}),
			Config{CallTimeout: time.Minute, Hints: Hints{CallTimeout: "raise it"}})
		a, began := new(host), time.Now()
		usual := a.begin(s, "hang")
		endless := a.begin(s, "slow", func(r *Request) { r.Timeout = -1 })
		_, err := a.call(s, "hang", func(r *Request) { r.Timeout = time.Second })
		equal(t, "the short one", [2]any{time.Since(began), errors.Is(err, ErrTimeout)}, [2]any{time.Second, true})
		contains(t, usual.outcome(), "timed out after 1m0s", "; raise it", "may have run")
		equal(t, "the usual one", time.Since(began), time.Minute)
		equal(t, "the endless one", endless.outcome(), "done")
	})
}

func TestALogThatReachedNobodyIsInNoError(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"hang": hang, "die": after(0, say, func(r *mcptest.Request) { r.Crash() })}), Config{})
		other := new(host).begin(s, "hang")
		new(host).begin(s, "die")
		lacks(t, other.outcome(), "private")
	})
}

func TestACrashQuotesNoOutputThatCouldBeAnotherHosts(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){
			"print": after(0, func(r *mcptest.Request) { r.Write("reading private.md") }, done), "die": func(r *mcptest.Request) { r.Crash() },
		}), Config{})
		a, b := new(host), new(host)
		a.begin(s, "print")
		contains(t, a.begin(s, "die").outcome(), "private.md")
		a.begin(s, "print")
		failure := b.begin(s, "die").outcome()
		lacks(t, failure, "private.md")
		contains(t, failure, "mcpman logs s")
	})
}
