package main

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func (u user) entryOf(name string) string {
	return gjson.Get(u.Read(registryFile), "mcpServers."+name+"|@ugly").Raw
}

func TestEditChangesOnlyWhatIsNamed(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	const before = `{"mcpServers": {"s": {"command": "x", "Env": {"A": "1", "API_TOKEN": "hunter2hunter2"}, "disabled": true, "_note": 1, "reconnect": false}}}`
	u.Write(registryFile, before)
	u.mcpman("edit", "s", "--no-verify", "--env", "B=2", "--unset", "env.A", "--disabled=false", "--start-on-call=false",
		"--startup-timeout-ms", "0", "--reconnect-max-attempts", "3", "--exclude-tools", "a,b", "--", "y", "").Want(0, "untried")
	equal(t, "entry", u.entryOf("s"), `{"command":"y","Env":{"API_TOKEN":"hunter2hunter2","B":"2"},"_note":1,"reconnect":{"enabled":false,"maxAttempts":3},`+
		`"args":[""],"excludeTools":["a","b"],"startOnCall":false,"startupTimeoutMs":0}`)
	clitest.Lacks(t, u.mcpman("show", "s").Want(0, `"B": "2"`, "--reveal").Stdout, "hunter2")
	u.mcpman("show", "s", "--reveal", "--json").Want(0, "hunter2")

	u.mcpman("edit", "s", "--unset", "excludeTool").Want(2, "did you mean excludeTools")
	u.mcpman("edit", "s").Want(2, "name what to change")
	u.mcpman("edit", "s", "--", "no-such-program").Want(1, "not saved")
	u.mcpman("undo").Want(0, "changed s")
	equal(t, "registry", u.Read(registryFile), before)
	u.mcpman("undo").Want(1, "nothing to undo")

	u.mcpman("remove", "s").Want(0)
	u.Write(registryFile, u.Read(registryFile)+"// by hand")
	u.mcpman("undo").Want(1, "edited by hand")
}

func TestOnlyAChangedConnectionRestartsAServer(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal"), "z": fake().with("env", entry{"A": "${LATER}"})})
	h := u.serve("--manage", "all")
	pid := callText(h, "s__pid", "{}")
	u.mcpman("edit", "s", "--description", "Needs API key: ask me").Want(0)
	equal(t, "starts", u.journalled("start "), 1)

	u.Write("broken", "no licence")
	clitest.Contains(t, callText(h, "mcp_manage_add", toJSON(fake("-fail-if", "broken").with("env", entry{"B": "${HOME}"}).with("name", "s").with("replace", true))), "not saved")
	u.Stdin = "value"
	u.mcpman("secret", "set", "LATER").Want(0)
	h.AwaitTool("z__pid", true) // The bridge has taken up the secret, and it looks at s first.
	equal(t, "pid", callText(h, "s__pid", "{}"), pid)
}

func TestLinesFromREADMEsAreTakenAsTheyAre(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	const url = "http://127.0.0.1:1/mcp"
	for i, c := range []struct{ line, want string }{
		{"add --no-verify NAME npx -y pkg --json", `{"command":"npx","args":["-y","pkg","--json"]}`},
		{"add --no-verify NAME uvx pkg --read-only", `{"command":"uvx","args":["pkg","--read-only"]}`},
		{"add --no-verify -s user NAME -e A=1 B=2 docker run -i -e A img", `{"command":"docker","args":["run","-i","-e","A","img"],"env":{"A":"1","B":"2"}}`},
		{"claude mcp add --no-verify -t http NAME " + url + " -H X:y", `{"type":"http","url":"` + url + `","headers":{"X":"y"}}`},
		{"add NAME --no-verify --url " + url + " --bearer-token-env-var T", `{"url":"` + url + `","headers":{"Authorization":"Bearer ${T}"}}`},
		{"add NAME --no-verify npx -- -y pkg", `{"command":"npx","args":["-y","pkg"]}`},
		{"add NAME --no-verify npx --registry https://mirror.example pkg", `{"command":"npx","args":["--registry","https://mirror.example","pkg"]}`},
		{"add NAME --no-verify server stdio --env A=1", `{"command":"server","args":["stdio","--env","A=1"]}`},
		{"add NAME ${URL} --no-verify -H X:y", `{"url":"${URL}","headers":{"X":"y"}}`},
	} {
		name := fmt.Sprint("s", i)
		u.mcpman(strings.Fields(strings.Replace(c.line, "NAME", name, 1))...).Want(0)
		equal(t, c.line, u.entryOf(name), c.want)
	}
}

func TestAMuteServerIsGivenItsStartupTimeout(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-mute").with("startupTimeoutMs", 50).with("reconnect", false)})
	u.mcpman("add", "t", "--startup-timeout-ms", "50", "--", clitest.Binary("fakeserver"), "-mute").Want(1, "50ms", "startupTimeoutMs")
	u.mcpman("doctor").Want(1, "50ms", "startupTimeoutMs")
	u.serve()
	u.awaitState("s", "failed")
	u.mcpman("reload", "s").Want(1, "50ms")
}

func TestAReloadFailsIfItsServerStaysMute(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-mute")})
	u.serve()
	u.awaitState("s", "connecting")
	u.mcpman("reload", "s").Want(1, "has not answered")
}

func TestAServersWordsAreNeverOfferedAsOurFix(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-fail-if", "broken")})
	u.Write("broken", "bad config; check the manual")
	result := u.mcpman("doctor", "--json").Want(1).JSON().Get(`checks.#(detail%"*bad config*")`)
	clitest.Contains(t, result.Get("detail").Str, "bad config; check the manual")
	clitest.Lacks(t, result.Get("fix").Str, "manual")
}

func TestTheListFitsTheTerminal(t *testing.T) {
	t.Parallel()
	servers := entry{strings.Repeat("n", 32): fake()}
	for i := range 14 {
		servers[fmt.Sprint("server", i)] = fake("-label", strings.Repeat("x", 200)).with("description", strings.Repeat("word ", 50))
	}
	u := newUser(t, servers)
	for _, columns := range []int{80, 140} {
		u.Env = append(u.Env, fmt.Sprint("COLUMNS=", columns))
		for line := range strings.SplitSeq(u.mcpman("list").Want(0, strings.Repeat("n", 32)).Stdout, "\n") {
			if utf8.RuneCountInString(line) > columns {
				t.Errorf("wider than %d: %s", columns, line)
			}
		}
	}
}

func TestTheHelpLeadsWithANewcomersCommands(t *testing.T) {
	t.Parallel()
	help := newUser(t, nil).mcpman("--help").Want(0, "COMMANDS:\n   Get started:\n").Stdout
	_, others, _ := strings.Cut(help, "Others:\n")
	others, _, _ = strings.Cut(others, "\n\n")
	if strings.Contains(others, "\n") || !strings.Contains(others, "completion") {
		t.Errorf("only completion should be in no group:\n%s", others)
	}
}
