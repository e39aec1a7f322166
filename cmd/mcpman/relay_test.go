package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// inEveryPairing runs a test for hosts of both eras, with a server "s" of each era and transport.
func inEveryPairing(t *testing.T, test func(t *testing.T, u user, h *clitest.Host)) {
	t.Parallel()
	for _, flags := range []string{"", "-modern", "-http streamable", "-modern -http streamable", "-http sse"} {
		for _, modernHost := range []bool{false, true} {
			t.Run(fmt.Sprintf("server %s, modern host %t", flags, modernHost), func(t *testing.T) {
				t.Parallel()
				u := newUser(t, nil)
				args := append(strings.Fields(flags), "-journal", "journal", "-tools", "tools")
				server := fake(args...)
				if strings.Contains(flags, "-http") {
					server = entry{"url": u.Start("fakeserver", args...).FirstLine()}
				}
				u.Write("tools", oddTool)
				u.register(entry{"s": server})
				test(t, u, u.serveEra(modernHost))
			})
		}
	}
}

const (
	oddValue = `{"z":9007199254740993,"a":1.10,"e":1E400,"s":"\u00e9\ud83d\ude00 <&>"}`
	oddTool  = `{"name":"odd","x-new":` + oddValue + `,"inputSchema":{"type":"object","$defs":{"n":{"maximum":9007199254740993}},` +
		`"properties":{"z":{"$ref":"#/$defs/n"},"a":{}}},"execution":{"taskSupport":"optional"}}`
)

func TestPayloadsPassUnchanged(t *testing.T) {
	inEveryPairing(t, func(t *testing.T, _ user, h *clitest.Host) {
		listed := h.Request("tools/list", "{}").Get(`result.tools.#(name=="s__odd")`).Raw
		equal(t, "definition", listed, strings.Replace(oddTool, `"odd"`, `"s__odd"`, 1))

		sent := h.Request("tools/call", `{"name":"s__echo","x-new":1.0,"arguments":`+oddValue+`,"_meta":{"mine":`+oddValue+`}}`)
		params := gjson.Parse(clitest.Text(sent.Get("result")))
		equal(t, "params", params.Get("[name,x-new,arguments,_meta.mine]").Raw, `["echo",1.0,`+oddValue+","+oddValue+"]")

		result := `{"x-new":[],"content":[{"type":"hologram"},{"type":"image","data":"YQ"}],"structuredContent":` + oddValue + `}`
		got := h.Call("s__reply", `{"result":`+result+`}`).Raw
		if h.Meta != "" {
			result = strings.TrimSuffix(result, "}") + `,"resultType":"complete"}`
		}
		equal(t, "result", got, result)

		refusal := `{"data":` + oddValue + `,"code":-31999,"message":"no"}`
		equal(t, "error", h.Answer(beginCall(h, "s__reply", `{"error":`+refusal+`}`)).Get("error").Raw, refusal)
	})
}

func TestProgressAndLogsComeInOrderBeforeTheResult(t *testing.T) {
	inEveryPairing(t, func(t *testing.T, _ user, h *clitest.Host) {
		var before, want []string
		for i := range 50 {
			before = append(before, fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":"$token","progress":%d}}`, i))
			want = append(want, fmt.Sprintf(`{"progressToken":"mine","progress":%d}`, i))
		}
		const log = `{"level":"error","data":` + oddValue + `}`
		before, want = append(before, `{"jsonrpc":"2.0","method":"notifications/message","params":`+log+`}`), append(want, log, "")
		h.Tools()
		seen := len(h.Received())
		h.Request("tools/call", `{"name":"s__reply","_meta":{"progressToken":"mine","io.modelcontextprotocol/logLevel":"info"},`+
			`"arguments":{"before":[`+strings.Join(before, ",")+`]}}`)
		var got []string
		for _, message := range h.Received()[seen:] {
			if !strings.HasSuffix(message.Get("method").Str, "list_changed") {
				got = append(got, message.Get("params").Raw)
			}
		}
		equal(t, "messages", strings.Join(got, "\n"), strings.Join(want, "\n"))
	})
}

func TestQuestionsReachTheHost(t *testing.T) {
	inEveryPairing(t, func(t *testing.T, _ user, h *clitest.Host) {
		for _, method := range []string{"elicitation/create", "sampling/createMessage", "roots/list"} {
			call := `{"name":"s__ask","arguments":{"method":"` + method + `","params":` + oddValue + `}`
			id := h.Begin("tools/call", call+"}")
			var question gjson.Result
			if h.Meta == "" {
				question = h.Await(method)
				h.Send(`{"jsonrpc":"2.0","id":` + question.Get("id").Raw + `,"result":{"answer":` + oddValue + `}}`)
			} else {
				required := h.Answer(id).Get("result")
				key := required.Get("inputRequests.@keys.0")
				question = required.Get("inputRequests." + key.Str)
				id = h.Begin("tools/call", call+`,"requestState":`+required.Get("requestState").Raw+`,"inputResponses":{`+key.Raw+`:{"answer":`+oddValue+`}}}`)
			}
			equal(t, "question", question.Get("[method,params]").Raw, `["`+method+`",`+oddValue+"]")
			equal(t, "answer", clitest.Text(h.Answer(id).Get("result")), `{"answer":`+oddValue+"}")
		}
	})
}

func TestAChangedListIsInPlaceBeforeTheResultThatChangedIt(t *testing.T) {
	inEveryPairing(t, func(t *testing.T, u user, h *clitest.Host) {
		if h.Meta != "" {
			h.Begin("subscriptions/listen", `{"notifications":{"toolsListChanged":true}}`)
			h.Await("notifications/subscriptions/acknowledged")
		}
		h.AwaitTool("s__odd", true)
		u.Write("tools", definition("new"))
		seen := len(h.Received())
		h.Call("s__reply", listChanged)
		clitest.Contains(t, fmt.Sprint(h.Received()[seen:]), "notifications/tools/list_changed")
		if tools := h.Tools(); !slices.Contains(tools, "s__new") || slices.Contains(tools, "s__odd") {
			t.Errorf("listed %v", tools)
		}
	})
}

// The next two run alone: under the race detector, their megabytes keep a processor busy.

func TestLargeMessages(t *testing.T) {
	h := newUser(t, entry{"s": fake()}).serve()
	equal(t, "size of the result", len(h.Call("s__big", `{"bytes":20971520}`).Get("content.0.text").Raw), 20<<20+2)
	arguments := `{"text":"` + strings.Repeat("y", 5<<20) + `"}`
	equal(t, "arguments", gjson.Get(callText(h, "s__echo", arguments), "arguments").Raw, arguments)
}

func TestAMessagePastALimitFailsAlone(t *testing.T) {
	h := newUser(t, entry{"s": fake()}).serve("--max-result-bytes", "1000")
	pid := callText(h, "s__pid", "{}")
	clitest.Contains(t, h.Call("s__big", `{"bytes":1000}`).Raw, "limit of 1000", "did run")
	clitest.Contains(t, h.Call("s__big", `{"bytes":67108864}`).Raw, `"isError":true`, "64 MiB")
	clitest.Contains(t, h.Answer(beginCall(h, "s__echo", strings.Repeat("[", 1001)+strings.Repeat("]", 1001))).Raw, "1,000")
	clitest.Contains(t, h.Request("tools/call", `{"name":"s__pid","name":"s__crash"}`).Raw, "twice")
	h.Send("not json")
	equal(t, "pid", callText(h, "s__pid", "{}"), pid)
}

func TestCancellationReachesTheServer(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal")})
	h := u.serve()
	id := beginCall(h, "s__hang", "{}")
	u.awaitJournalled(`"hang"`, 1)
	h.Send(fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d,"reason":"bored"}}`, id))
	u.awaitJournalled("bored", 1)
	journal := "[" + strings.ReplaceAll(strings.TrimSpace(strings.SplitN(u.Read("journal"), "\n", 2)[1]), "\n", ",") + "]"
	equal(t, "cancelled id", gjson.Get(journal, `#(params.reason=="bored").params.requestId`).Raw, gjson.Get(journal, `#(params.name=="hang").id`).Raw)
	h.Call("s__echo", "{}")
	if slices.ContainsFunc(h.Received(), func(m gjson.Result) bool { return m.Get("id").Int() == int64(id) }) {
		t.Error("the cancelled request was answered")
	}
}

func TestPromptsResourcesAndInstructions(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake("-label", "a"), "b": fake("-label", "b", "-modern")})
	u.mcpman("tools").Want(0) // A handshake does not wait long for instructions that are not cached.
	for _, modern := range []bool{false, true} {
		h := u.serveEra(modern)
		clitest.Contains(t, h.Received()[0].Get("result.instructions").Str, "How to use a.", "How to use b.")
		equal(t, "prompts", h.Request("prompts/list", "{}").Get("result.prompts").Raw, `[{"name":"a__greet","x-unknown":1.10},{"name":"b__greet","x-unknown":1.10}]`)
		equal(t, "resources", h.Request("resources/list", "{}").Get("result.resources.#.uri").Raw, `["a://doc","b://doc"]`)
		for _, name := range []string{"a", "b"} {
			prompt := h.Request("prompts/get", `{"name":"`+name+`__greet","arguments":{"who":"me"}}`).Get("result.messages.0.content.text").Str
			clitest.Contains(t, prompt, name+" {", `"name":"greet","arguments":{"who":"me"}`)
			for _, path := range []string{"doc", "doc/7", "never-listed"} {
				clitest.Contains(t, h.Request("resources/read", `{"uri":"`+name+"://"+path+`"}`).Raw, "from "+name)
			}
			clitest.Contains(t, h.Request("completion/complete", `{"ref":{"type":"ref/prompt","name":"`+name+`__greet"}}`).Raw, name+" greet")
		}
		equal(t, "code of a missing resource", h.Request("resources/read", `{"uri":"c://doc"}`).Get("error.code").Int(), map[bool]int64{false: -32002, true: -32602}[modern])
	}
}

func TestASubscriptionOutlivesACrash(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal")})
	h := u.serve()
	h.Request("logging/setLevel", `{"level":"warning"}`)
	equal(t, "answer", h.Request("resources/subscribe", `{"uri":"fake://doc"}`).Get("result").Raw, "{}")
	h.Call("s__crash", "{}")
	levels := u.journalled("logging/setLevel")
	h.Call("s__reply", `{"before":[{"jsonrpc":"2.0","method":"notifications/resources/updated","params":{"uri":"fake://doc"}}]}`)
	h.Await("notifications/resources/updated")
	u.awaitJournalled("resources/subscribe", 2)
	u.awaitJournalled("logging/setLevel", levels+1)
}

func TestABridgeEndsThoughNobodyReadsItsOutput(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools")})
	var tools strings.Builder
	for i := range 900 { // Each is repaired, with a warning.
		fmt.Fprintf(&tools, `{"name":"t%d"}`+"\n", i)
	}
	u.Write("tools", tools.String())
	cmd := u.Command("mcpman", "serve", "--names", "short")
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	_, _ = cmd.StderrPipe()
	equal(t, "error", cmd.Start(), nil)
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	fmt.Fprintln(stdin, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"s__big","arguments":{"bytes":2000000}}}`)
	_, err := io.ReadFull(stdout, make([]byte, 1000))
	equal(t, "error", err, nil)
	fmt.Fprintln(stdin, `{"jsonrpc":"2.0","id":2,"method":"ping"}`)
	stdin.Close()
	equal(t, "error", cmd.Wait(), nil)
}

func TestNameStyles(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("n", 60)
	u := newUser(t, entry{"s": fake("-tools", "tools")})
	u.Write("tools", definition("a.b")+definition(long))
	for style, want := range map[string][]string{
		"full":  {"mcp__s__echo", "mcp__s__a_b_", "mcp__s__nnn"},
		"short": {"s__echo", "s__a_b_", "s__nnn"},
		"raw":   {"echo", "a.b", long},
	} {
		h := u.Serve("mcpman", "serve", "--names", style, "--manage", "off")
		tools := h.Tools()
		for i, name := range []string{tools[2], tools[len(tools)-2], tools[len(tools)-1]} {
			if !strings.HasPrefix(name, want[i]) || len(name) > map[string]int{"full": 64, "short": 51, "raw": 60}[style] {
				t.Errorf("%s: listed %s, want %s", style, name, want[i])
			}
			equal(t, "name sent", gjson.Get(callText(h, name, "{}"), "name").Str, []string{"echo", "a.b", long}[i])
		}
	}
}

func TestFullNamesAreThoseOfDeepSeekHarness(t *testing.T) {
	t.Parallel()
	cases, err := os.ReadFile(clitest.Shared(t, "dsh/names.json"))
	if err != nil {
		t.Fatal(err)
	}
	byServer := map[string][]gjson.Result{} // Apart, because two of the names clash.
	for _, c := range gjson.ParseBytes(cases).Array() {
		byServer[c.Get("server").Str] = append(byServer[c.Get("server").Str], c)
	}
	for server, cases := range byServer {
		u := newUser(t, entry{server: fake("-tools", "tools")})
		for _, c := range cases {
			u.Write("tools", u.Read("tools")+definition(c.Get("tool").Str))
		}
		h := u.Serve("mcpman", "serve")
		for _, c := range cases {
			equal(t, "tool behind "+c.Get("name").Str, gjson.Get(callText(h, c.Get("name").Str, "{}"), "name").Str, c.Get("tool").Str)
		}
	}
}

func BenchmarkRelayedCall(b *testing.B) {
	h := newUser(b, entry{"s": fake()}).serve()
	for _, size := range []int{100, 1 << 20} {
		b.Run(fmt.Sprint(size, "B"), func(b *testing.B) {
			b.SetBytes(int64(size))
			for b.Loop() {
				h.Call("s__big", fmt.Sprintf(`{"bytes":%d}`, size))
				h.Forget()
			}
		})
	}
}
