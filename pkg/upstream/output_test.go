package upstream

import (
	"strings"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
)

func TestOddOutputIsReadOrNamed(t *testing.T) {
	const good = `{"jsonrpc":"2.0","id":ID,"result":` + doneResult + "}"
	for output, want := range map[string]string{
		"[info] {starting} " + good:                "done",
		`{"level":"info"}` + good:                  "done",
		`{"id":1,"msg":"x"} ` + good:               "done",
		"\ufeff" + good:                            "done",
		"[" + good + "]":                           "done",
		"{\n  \"a\": 1\n" + good:                   "done",
		`{"id":ID,"error":"logged"}` + "\n" + good: "done",
		`{"jsonrpc":"2.0","id":null,"error":{"code":1,"message":"stray"}}` + "\n" + good:    "done",
		"{\n  \"jsonrpc\": \"2.0\",\n  \"id\": ID,\n  \"result\": {}\n}\n" + good:           "done",
		`{"jsonrpc":"2.0","id":ID,"error":false,"result":` + doneResult + "}":               "done",
		`{"jsonrpc":"2.0","id":ID,"error":"disk full"}`:                                     "disk full",
		`{"jsonrpc":"2.0","id":ID,"result":null,"error":{"text":"disk full"}}`:              "disk full",
		`{"jsonrpc":"2.0","id":null,"error":{"code":1,"message":"disk full"}}`:              "disk full",
		`{"jsonrpc":"2.0","id":ID,"result":null}`:                                           "not an object: null",
		`{"jsonrpc":"2.0","id":ID}`:                                                         "no method, result or error",
		`{"jsonrpc":"2.0","id":ID,"result":{"x":NaN}}`:                                      "not valid JSON",
		"{\n  \"jsonrpc\": \"2.0\",\n  \"id\": ID,\n  \"result\": {\n    \"a\": {}\n  }\n}": "over several lines",
	} {
		t.Run(want, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				s, _ := supervise(t, tools(map[string]func(*mcptest.Request){
					"odd": func(r *mcptest.Request) { r.Write(strings.ReplaceAll(output, "ID", r.ID)) },
				}), Config{CallTimeout: 2 * time.Second})
				if got := new(host).begin(s, "odd").outcome(); !strings.Contains(got, want) {
					t.Errorf("%q gave %q", output, got)
				}
				works(t, s)
			})
		})
	}
}

func TestAnErrorForANotificationFailsNoRequest(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"tools/list": func(r *mcptest.Request) {
			r.Write(`{"jsonrpc":"2.0","id":null,"error":{"code":-32601,"message":"no notifications/initialized"}}`)
			time.Sleep(5 * time.Second)
			r.Result(`{"tools":[]}`)
		}}), Config{})
		works(t, s)
	})
}

func TestContentLengthFramingIsNamed(t *testing.T) {
	bubble(t, func(t *testing.T) {
		s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"initialize": func(r *mcptest.Request) { r.Write("Content-Length: 9\r\n\r") }}), Config{})
		contains(t, s.Connect(t.Context()), "puts a Content-Length header")
	})
}

func TestHalfAResultIsInNoErrorOrLog(t *testing.T) {
	for _, half := range []string{
		`{"result":{"content":[{"text":"private`, `noise {"jsonrpc":"2.0","id":4,"result":{"private`, "{\n  \"result\": {\n    \"private",
		`{"result":{"private":{"jsonrpc":"2.0","id":3,"result":{}}`,
	} {
		t.Run("", func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				s, _ := supervise(t, tools(map[string]func(*mcptest.Request){"hang": hang, "die": func(r *mcptest.Request) { r.Crash(half) }}), Config{})
				for _, c := range []*hostCall{new(host).begin(s, "hang"), new(host).begin(s, "die")} {
					contains(t, c.outcome(), "closed the connection")
					lacks(t, c.outcome(), "private")
				}
				lines := logOf(s)
				lacks(t, lines, "private")
			})
		})
	}
}

func TestOnlyFreshOutputLeadsACrashsCause(t *testing.T) {
	for tool, want := range map[string]string{"quiet": "the server closed", "loud": `out of cheese: {"error":1} :(`} {
		t.Run(tool, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				s, _ := supervise(t, tools(map[string]func(*mcptest.Request){
					"banner": func(r *mcptest.Request) { r.Write("\x1b[1mWelcome\x1b[0m"); done(r) },
					"quiet":  func(r *mcptest.Request) { r.Crash() },
					"loud":   func(r *mcptest.Request) { r.Crash(`out of cheese: {"error":1} :(` + "\n") },
				}), Config{})
				began := time.Now()
				a := new(host)
				a.begin(s, "banner")
				pass(time.Minute)
				if got := a.begin(s, tool).outcome(); !strings.HasPrefix(got, want) {
					t.Errorf("got %q", got)
				}
				lines, _ := s.LogLines(0)
				equal(t, "first line", lines[0], LogLine{began, "Welcome"})
			})
		})
	}
}

func TestTextThatIsNotUnicodeIsMended(t *testing.T) {
	for _, flaw := range []string{"\xe9", `\ud83d`} {
		t.Run("", func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				fake := tools(map[string]func(*mcptest.Request){"echo": func(r *mcptest.Request) { r.Result(`{"z":1.10,"text":"caf` + flaw + `"}`) }})
				fake.Tools = []string{`{"name":"echo","description":"caf` + flaw + `","inputSchema":{"type":"object"}}`}
				s, _ := supervise(t, fake, Config{})
				result, err := ownCall(t, s, "echo")
				must(t, err)
				mended := strings.NewReplacer(`\ufffd`, "\ufffd")
				equal(t, "result", mended.Replace(string(result)), "{\"z\":1.10,\"text\":\"caf\ufffd\"}")
				contains(t, mended.Replace(string(s.AllTools()[0].Definition)), "caf\ufffd")
				contains(t, s.Status().Warnings, "tool echo was repaired: it had text that is not valid Unicode", "(tools/call)")
			})
		})
	}
}

func TestAServerThatDeclaresNothingIsAskedForItsTools(t *testing.T) {
	ignoringLists := func(r *mcptest.Request) bool { return r.Method == "tools/list" }
	for name, test := range map[string]struct {
		fake *mcptest.Server
		want string
	}{
		"it forgot to":     {&mcptest.Server{Capabilities: `{}`, Tools: []string{"echo"}}, "echo"},
		"it has none":      {&mcptest.Server{Capabilities: `{}`, Handle: ignoringLists}, ""},
		"it has something": {&mcptest.Server{Capabilities: `{"prompts":{}}`, Tools: []string{"echo"}}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			bubble(t, func(t *testing.T) {
				s, _ := supervise(t, test.fake, Config{})
				must(t, s.Connect(t.Context()))
				equal(t, "tools", names(s.AllTools()), test.want)
			})
		})
	}
}
