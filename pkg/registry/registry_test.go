package registry_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func server(t *testing.T, entry string) registry.Server {
	t.Helper()
	s := registry.ParseServer("s", []byte(entry))
	if s.Err != nil {
		t.Fatalf("%s: %v", entry, s.Err)
	}
	return s
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("%.200s: got %v, want an error with %q", input, err, want)
	}
}

func TestEveryKeyIsReadAndWritten(t *testing.T) {
	const text = `{"command":"c","args":["a"],"env":{"K":"v"},"cwd":"d","enabled":false,"description":"<x>","onDemand":true,` +
		`"idleTimeoutMs":1,"includeTools":["i"],"excludeTools":["e"],"toolCallTimeoutMs":0,"failOnStartupError":true,` +
		`"reconnect":{"enabled":false,"initialDelayMs":3,"maxDelayMs":4,"maxAttempts":5},"resyncAfterTools":["r"],"resyncIntervalMs":6}`
	const ms = time.Millisecond
	want := registry.Entry{
		Type: "stdio", Command: "c", Args: []string{"a"}, Env: map[string]string{"K": "v"}, Cwd: "d", Description: "<x>",
		OnDemand: true, IdleTimeout: ms, IncludeTools: []string{"i"}, ExcludeTools: []string{"e"}, FailOnStartupError: true,
		Reconnect: registry.Reconnect{InitialDelay: 3 * ms, MaxDelay: 4 * ms, MaxAttempts: 5}, ResyncAfterTools: []string{"r"}, ResyncInterval: 6 * ms,
	}
	if got := server(t, text).Entry; !reflect.DeepEqual(got, want) || string(got.JSON()) != text {
		t.Errorf("got %+v\n%s", got, got.JSON())
	}
}

func TestEntriesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		`{"command":"c","args":[8080,true],"env":{"N":1.50},"cwd":null}`: `{"command":"c","args":["8080","true"],"env":{"N":"1.50"}}`,
		`{"Command":"c","disabled":true,"includeTools":"a*",/* c */}`:    `{"command":"c","enabled":false,"includeTools":["a*"]}`,
		`{"command":"c","args":[],"env":{},"reconnect":false}`:           `{"command":"c","reconnect":{"enabled":false}}`,
		`{"url":" http://h/mcp "}`:                                       `{"type":"http","url":"http://h/mcp"}`,
		`{"url":"http://h/sse?a"}`:                                       `{"type":"sse","url":"http://h/sse?a"}`,
		`{"transport":"Streamable-HTTP","url":"http://h/sse"}`:           `{"type":"http","url":"http://h/sse"}`,
	} {
		if got := server(t, text).Entry.JSON(); string(got) != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	got := server(t, `{"command":"c","arg":[],"_note":1}`).Warnings
	if want := []string{`the key "arg" is not known, and has no effect (did you mean args?)`}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestABadEntryFailsAlone(t *testing.T) {
	for entry, want := range map[string]string{
		`"hunter2"`:                                       "must be an object",
		`{}`:                                              `needs a "command" or a "url"`,
		`{"command":"c","url":"http://h"}`:                "has both",
		`{"command":["c"]}`:                               `"command" must be a string`,
		`{"command":"c","args":"hunter2"}`:                `"args" must be a list`,
		`{"command":"c","env":{"A":{}}}`:                  `"env" must be made of strings`,
		`{"command":"c","env":{"A=hunter2":""}}`:          `holds "="`,
		`{"command":"c","enabled":"no"}`:                  "true or false",
		`{"command":"c","idleTimeoutMs":-1}`:              "a whole number",
		`{"command":"c","COMMAND":"d"}`:                   "only once",
		`{"command":"c","command":"d"}`:                   `line 1: "mcpServers.bad.command" is written again`,
		`{"command":"c"},"bad":{"command":"d"}`:           `"mcpServers.bad" is written again`,
		"{\"command\":\"caf\xe9\"}":                       "not UTF-8",
		`{"type":"ws","url":"ws://h"}`:                    "use stdio, http or sse",
		`{"url":"h/mcp?key=hunter2"}`:                     "http://",
		`{"url":"http://h","headers":{"A: hunter2":""}}`:  "not valid",
		`{"url":"http://h","headers":{"A":"hunter2\nB"}}`: "line break",
	} {
		f, err := registry.Parse("f", []byte(`{"mcpServers":{"bad":`+entry+`,"good":{"command":"c"}}}`))
		if err != nil || len(f.Servers) != 2 || f.Servers[1].Err != nil {
			t.Fatalf("%s: %+v, %v", entry, f, err)
		}
		wantError(t, entry, f.Servers[0].Err, want)
	}
}

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "servers.json")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"{\n \"mcpServers\": {]}":             "servers.json: line 2, column 17",
		`{"version":1,"servers":[]}`:          "another MCP manager",
		`{"version":2,"mcpServers":{}}`:       "upgrade mcpman",
		`{"mcpServers":[]}`:                   "expected",
		`[]`:                                  "expected",
		`{"mcpServers":{},"mcpServers":null}`: "merge the two",
	} {
		path := write(t, text)
		err := edit(t, path, func(f *registry.File) error { return f.Add(false, server(t, `{"command":"c"}`)) })
		wantError(t, text, err, want)
		if read(t, path) != text || errors.Is(err, registry.ErrForeign) != strings.Contains(text, `"servers"`) {
			t.Errorf("%s became %s: %v", text, read(t, path), err)
		}
	}
}

func TestEditsChangeOnlyWhatTheyName(t *testing.T) {
	const text = "\ufeff// mine\r\n{\r\n\t\"mcpServers\": {\r\n\t\t\"s\": {\r\n\t\t\t\"command\": \"\\u0063\", // why\r\n" +
		"\t\t\t\"args\": [\"${A}\" /* first */, \"b\"],\r\n\t\t\t\"x\": 1.0\r\n\t\t},\r\n\t\t\"off\": { \"url\": \"http://h\", \"disabled\": true },\r\n\t},\r\n}"
	path := write(t, text)
	step := func(want string, change func(*registry.File) error) {
		t.Helper()
		if err := edit(t, path, change); err != nil || read(t, path) != want {
			t.Fatalf("got %q, %v\nwant %q", read(t, path), err, want)
		}
	}
	step(strings.Replace(text, "1.0", "1.0,\r\n\t\t\t\"enabled\": false", 1), func(f *registry.File) error { return f.SetEnabled(false, "s", "off") })
	step(strings.Replace(text, "true", "false", 1), func(f *registry.File) error { return f.SetEnabled(true, "s", "off") })
	step(text, func(f *registry.File) error { return f.SetEnabled(false, "off") })
	step(strings.Replace(text, "true },", "true },\r\n\t\t\"n\": {\r\n\t\t\t\"command\": \"n\"\r\n\t\t},", 1), func(f *registry.File) error {
		return f.Add(false, registry.Server{Name: "n", JSON: []byte(`{"command":"n"}`)})
	})
	step(text, func(f *registry.File) error { return f.Remove("n", "n") })
	step(strings.Replace(text, `"b"]`, `"z", "y"]`, 1), func(f *registry.File) error {
		return f.Add(true, server(t, `{"x":1.0,"command":"c","args":["${A}","z","y"]}`))
	})
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestConcurrentEditsLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "servers.json")
	var wg sync.WaitGroup
	for i := range 50 {
		wg.Go(func() {
			s := registry.ParseServer(fmt.Sprint("s", i), []byte(`{"command":"c"}`))
			if err := edit(t, path, func(f *registry.File) error { return f.Add(false, s) }); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	f, err := registry.Load(path)
	if err != nil || len(f.Servers) != 50 {
		t.Fatalf("got %+v, %v", f, err)
	}
	if err := f.Add(false, f.Servers[0]); !errors.Is(err, registry.ErrExists) {
		t.Errorf("adding a name again: %v", err)
	}
	wantError(t, "remove", f.Remove("S49"), "did you mean s49?")
}

func TestServersPastTheLimitAreRefusedByName(t *testing.T) {
	var entries strings.Builder
	for i := range 1001 {
		fmt.Fprintf(&entries, `"s%d":{"command":"c"},`, i)
	}
	f, err := registry.Parse("f", []byte(`{"mcpServers":{`+entries.String()+`}}`))
	if err != nil || f.Servers[999].Err != nil {
		t.Fatal(err, f.Servers[999].Err)
	}
	wantError(t, "the last", f.Servers[1000].Err, "1,000 servers")
	wantError(t, "one more", f.Add(false, server(t, `{"command":"c"}`)), "1,000 servers")
}

func TestSnippets(t *testing.T) {
	const entry = `{"command":"c"}`
	for _, text := range []string{`{"mcpServers":{"s":@}}`, `{"servers":{"s":@}}`, `{"mcp":{"servers":{"s":@}}}`, `{"s":@}`, `"s":@, // c`, `"mcpServers":{"s":@}`, `@`} {
		got, err := registry.ParseSnippet([]byte(strings.Replace(text, "@", entry, 1)), "s")
		if err != nil || !reflect.DeepEqual(got, []registry.Server{server(t, entry)}) {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

func TestExpand(t *testing.T) {
	lookup := func(name string) (string, bool) {
		value, ok := map[string]string{"A": "one", "EMPTY": "", "LOOP": "${A}"}[name]
		return value, ok
	}
	for text, want := range map[string]string{
		"${A}/${A}": "one/one", "${EMPTY:-d}": "d", "${B:-}": "", "${B:-x${C:-${A}}y}z": "xoneyz", "${A:-${B}}": "one",
		"${LOOP}": "${A}", "$A ${} ${1} ${A%x} ${A": "$A ${} ${1} ${A%x} ${A", `{"k":"${B:-{}}"}`: `{"k":"{}"}`,
	} {
		entry := registry.Entry{Type: registry.Stdio, Command: "c", Args: []string{text}}
		if got, _, err := entry.Expand(lookup); err != nil || got.Args[0] != want || entry.Args[0] != text {
			t.Errorf("%s: got %q, %v; want %q", text, got.Args, err, want)
		}
	}
	entry := server(t, `{"url":"http://${A}/${Z}","headers":{"X":"${EMPTY}${D:-d}","Authorization":"Bearer hunter2"}}`).Entry
	_, secrets, err := entry.Expand(lookup)
	wantError(t, "unset", err, "the variables EMPTY, Z are not set")
	if got := fmt.Sprint(secrets, entry.Variables()); got != "[one hunter2] [A D EMPTY Z]" {
		t.Errorf("got %s", got)
	}
}

func TestMasks(t *testing.T) {
	s := server(t, `{"command":"c","args":["--api-key","hunter2a","--token=hunter2b","pg://u:hunter2c@h/db","-v","--api-key","hunter2d"],`+
		`"env":{"PAT":"hunter2e","PIN":1234,"REF":"${A}","DEFAULT":"${A:-hunter2f}"},"oauth":{"clientSecret":"hunter2g"}}`)
	const want = `{"command":"c","args":["--api-key","****","--token=****","pg://u:****@h/db","-v","--api-key","****"],` +
		`"env":{"PAT":"****","PIN":"****","REF":"${A}","DEFAULT":"****"},"oauth":{"clientSecret":"****"}}`
	if got := string(s.Masked()); got != want || strings.Contains(s.Entry.Target(), "hunter2") {
		t.Errorf("got %s\n%s", got, s.Entry.Target())
	}
	move := strings.NewReplacer(`"args":[`, `"args":["new",`, "${A}", "${B}").Replace
	if got := s.Unmask([]byte(move(want))); got.Err != nil || string(got.JSON) != move(string(s.JSON)) {
		t.Errorf("got %s, %v", got.JSON, got.Err)
	}
	wantError(t, "renamed", s.Unmask([]byte(strings.Replace(want, "PAT", "NEW", 1))).Err, `"env.NEW" holds ****`)

	s = server(t, `{"url":"https://hunter2@h/mcp?sig=hunter2&k=${K}","headers":{"A":"Bearer ${T}","B":"hunter2"}}`)
	if got := string(s.Masked()); got != `{"url":"https://****@h/mcp?sig=****&k=${K}","headers":{"A":"Bearer ${T}","B":"****"}}` {
		t.Errorf("got %s", got)
	}
}

func TestUnmaskUndoesMasked(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"--token", "--key=", "****", "${A}", "${A:-b}", "Bearer ", "x", "http://", "u:p@", "?a=", "&", `\"`, `\u00e9`, " "}
	text := func() string {
		return `"` + pieces[r.IntN(len(pieces))] + strings.Repeat(pieces[r.IntN(len(pieces))], r.IntN(2)) + strings.Repeat(pieces[r.IntN(len(pieces))], r.IntN(2)) + `"`
	}
	for range 2000 {
		s := server(t, fmt.Sprintf(`{"command":"c","args":[%s,%s,%s,%s],"env":{"A":%s},"more":[{"key":%s}]}`, text(), text(), text(), text(), text(), text()))
		if got := s.Unmask(s.Masked()); got.Err != nil || string(got.JSON) != string(s.JSON) {
			t.Fatalf("%s\n%s\n%s, %v", s.JSON, s.Masked(), got.JSON, got.Err)
		}
	}
}

func ExampleParse() {
	f, _ := registry.Parse("servers.json", []byte(`{
  "mcpServers": {
    "files": { "command": "npx", "args": ["-y", "server-filesystem"] } // for the docs
  }
}`))
	_ = f.SetEnabled(false, "files")
	fmt.Printf("%s\n", f.Text())
	// Output:
	// {
	//   "mcpServers": {
	//     "files": { "command": "npx", "args": ["-y", "server-filesystem"], "enabled": false } // for the docs
	//   }
	// }
}

func TestQuotedNumbersAndSwitches(t *testing.T) {
	quoted := registry.ParseServer("s", []byte(`{"command":"x","enabled":"False","toolCallTimeoutMs":"5000","reconnect":"false"}`))
	if e := quoted.Entry; quoted.Err != nil || e.Enabled || e.ToolCallTimeout != 5*time.Second || e.Reconnect.Enabled {
		t.Errorf("got %+v, %v", e, quoted.Err)
	}
}
