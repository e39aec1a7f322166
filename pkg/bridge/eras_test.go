package bridge_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
)

const urlQuestion = `{"mode":"url","message":"Log in","url":"https://example.test/login"}`

func accept(string, gjson.Result) string { return `{"action":"accept"}` }

// asker's tool asks the question that it is given, and returns the whole answer.
func asker() *mcptest.Server {
	return &mcptest.Server{Tools: []string{"ask", "hang", "late"}, Handle: func(r *mcptest.Request) bool {
		switch r.Tool {
		case "ask":
			r.Text(r.Ask("elicitation/create", r.Params.Get("arguments").Raw).Raw)
		case "hang":
			if r.Params.Get("arguments.asking").Bool() {
				go r.Ask("elicitation/create", `{}`)
			}
			<-r.Done()
		case "late":
			r.Text("done")
			time.Sleep(time.Duration(r.Params.Get("arguments.ms").Int()) * time.Millisecond)
			r.Notify("notifications/message", `{"level":"info","data":"afterthought"}`)
		}
		return r.Tool != ""
	}}
}

func serving(t *testing.T, server *mcptest.Server) *bridge.View {
	b := newBridge(t, bridge.ViewOptions{})
	b.Mount(configOf("s", server))
	b.view.Start()
	return b.view
}

func TestAHostIsAskedOnlyWhatItCanAnswer(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		view := serving(t, asker())
		for capabilities, question := range map[string]string{`{}`: `{"message":"Sure?"}`, `{"elicitation":{"form":{}}}`: urlQuestion} {
			h := join(t, view, era, capabilities)
			h.answerWith(accept)
			contains(t, h.text("s__ask", question), "does not support")
			equal(t, "questions", len(h.heard(`"method":"elicitation/create"`)), 0)
			settle()
		}
	})
}

func TestAModernServerIsTranslatedForALegacyHost(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		const schema = `{"type":"array"}`
		tools := []string{`{"name":"rows","inputSchema":{"type":"object"},"outputSchema":` + schema + `}`}
		view := serving(t, &mcptest.Server{Modern: true, Tools: tools, Handle: func(r *mcptest.Request) bool {
			if r.Params.Get("inputResponses").Exists() {
				r.Result(`{"content":[],"structuredContent":[1.10]}`)
			} else if r.Tool != "" {
				r.Result(`{"resultType":"input_required","inputRequests":{"q":{"method":"elicitation/create","params":` + urlQuestion + `}}}`)
			}
			return r.Tool != ""
		}})
		for era, want := range map[bool][2]string{legacy: {"", `{"result":[1.10]}`}, modern: {schema, `[1.10]`}} {
			h := join(t, view, era, answersAll)
			h.answerWith(accept)
			equal(t, "outputSchema", h.request("tools/list", `{}`).Get(`result.tools.#(name=="s__rows").outputSchema`).Raw, want[0])
			equal(t, "structuredContent", h.call("s__rows", `{}`).Get("result.structuredContent").Raw, want[1])
			equal(t, "question has an id", len(h.heard(`"elicitationId":"`)) == 1, era == legacy)
		}
	})
}

func TestARequiredURLBecomesAQuestionForAModernHost(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		var loggedIn atomic.Bool
		server := &mcptest.Server{Tools: []string{"t"}, Handle: func(r *mcptest.Request) bool {
			if r.Tool == "" || loggedIn.Load() {
				return false
			}
			r.Write(`{"jsonrpc":"2.0","id":` + r.ID + `,"error":{"code":-32042,"message":"needs a login","data":{"elicitations":[` + urlQuestion + `]}}}`)
			return true
		}}
		view := serving(t, server)
		equal(t, "code for a legacy host", join(t, view, legacy, answersAll).call("s__t", `{}`).Get("error.code").Int(), -32042)
		contains(t, join(t, view, modern, `{}`).text("s__t", `{}`), "needs a login", "https://example.test/login")
		h := join(t, view, modern, answersAll)
		h.answerWith(func(string, gjson.Result) string { return `{"action":"decline"}` })
		contains(t, h.text("s__t", `{}`), "did not open")
		h.answerWith(func(string, gjson.Result) string {
			loggedIn.Store(true)
			return `{"action":"accept"}`
		})
		equal(t, "params of the second try", h.text("s__t", `{"n":1}`), `{"name":"t","arguments":{"n":1}}`)
	})
}

func TestAParkedCallExpires(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := asker()
		view := serving(t, server)
		absent := join(t, view, modern, answersAll)
		state := absent.call("s__ask", `{"message":"first"}`).Get("result.requestState").Raw
		other := join(t, view, legacy, answersAll)
		other.answerWith(accept)
		contains(t, other.text("s__ask", `{"message":"second"}`), "several hosts") // It could be the parked call's.
		equal(t, "the other host's call that asks nothing", other.text("s__late", `{}`), "done")

		time.Sleep(11 * time.Minute)
		equal(t, "cancellations", server.Count("notifications/cancelled"), 1)
		contains(t, absent.request("tools/call", `{"name":"s__ask","requestState":`+state+`}`).Raw, "expired")
	})
}

func TestADepartedHostsCallsAreCancelled(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		server := asker()
		h := join(t, serving(t, server), era, answersAll)
		h.begin("tools/call", `{"name":"s__hang"}`)
		h.begin("tools/call", `{"name":"s__hang","arguments":{"asking":true}}`) // This parks a modern host's call.
		settle()
		equal(t, "error", h.leave(), nil)
		settle()
		equal(t, "cancellations", server.Count(`"reason":"the host has gone"`), 2)
	})
}

func TestALateLogReachesNoOtherHost(t *testing.T) {
	for _, ms := range []int{20, 600_000} {
		t.Run(fmt.Sprint(ms, " ms"), func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				view := serving(t, asker())
				caller, bystander := join(t, view, legacy, `{}`), join(t, view, legacy, `{}`)
				caller.call("s__late", fmt.Sprintf(`{"ms":%d}`, ms))
				time.Sleep(time.Hour)
				equal(t, "logs for the caller", len(caller.heard("afterthought")), 1)
				equal(t, "logs for the bystander", len(bystander.heard("afterthought")), 0)
			})
		})
	}
}

func TestOnlyAHostOfItsRevisionMaySendABatch(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		const batch = `[{"jsonrpc":"2.0","id":"a","method":"tools/call","params":{"name":"s__late","arguments":{"ms":1}}},` +
			`{"jsonrpc":"2.0","method":"notifications/initialized"},7,{"jsonrpc":"2.0","id":"b","method":"ping"}]`
		view := serving(t, asker())
		h := open(t, view)
		h.request("initialize", `{"protocolVersion":"2025-03-26"}`)
		h.send(batch)
		var ids []string
		for _, answer := range h.await(patience, gjson.Result.IsArray).Array() {
			ids = append(ids, answer.Get("id").Raw)
		}
		slices.Sort(ids) // A batch's answers may come in any order.
		equal(t, "ids", strings.Join(ids, " "), `"a" "b" null`)
		h = join(t, view, legacy, `{}`)
		h.send(batch)
		settle()
		equal(t, "refusals", len(h.heard("batches are not supported")), 1)
	})
}
