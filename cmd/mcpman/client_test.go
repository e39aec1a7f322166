package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// eras holds the fake server's flags for each era of the protocol.
var eras = map[string][]string{"legacy": nil, "modern": {"-modern"}}

func inBothEras(t *testing.T, test func(*testing.T, user)) {
	t.Helper()
	for era, flags := range eras {
		t.Run(era, func(t *testing.T) {
			t.Parallel()
			test(t, newUser(t, entry{"s": fake(append(flags, "-journal", "journal")...)}))
		})
	}
}

func TestResourcesAreListedReadAndSaved(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, u user) {
		u.mcpman("resources", "s").Want(0, "fake://doc ", "fake://doc/{page}")
		equal(t, "the lists", u.mcpman("resources", "s", "--json").JSON().Get("[resources.0.uri,resourceTemplates.0.name]").Raw, `["fake://doc","page"]`)
		equal(t, "the text", u.mcpman("resources", "s", "fake://doc").Want(0).Stdout, "from fake\n")
		equal(t, "the URI", u.mcpman("resources", "s", "fake://doc/{page}{?q}", "page=a b", "--json").JSON().Get("contents.0.uri").Str, "fake://doc/a%20b")
		u.mcpman("resources", "s", "fake://doc/{page}").Want(2, "page=")
		u.mcpman("resources", "s", "fake://doc/{page}", "pag=1").Want(2, "did you mean page?")
		u.mcpman("resources", "s", "fake://doc", "--save", "doc.md").Want(0, "saved as doc.md")
		equal(t, "the saved text", u.Read("doc.md"), "from fake")
		u.mcpman("resources", "s", "other://doc").Want(1, "not found")
	})
}

func TestPromptsAreListedAndFilledIn(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, u user) {
		u.mcpman("prompts", "s").Want(0, "greet()")
		clitest.Contains(t, u.mcpman("prompts", "s", "--json").Want(0).Stdout, "1.10")
		u.Write("name", "Ada\n")
		u.mcpman("prompts", "s", "greet", "age=36", "who@=name").Want(0, `"arguments":{"age":"36","who":"Ada\n"}`)
		u.mcpman("prompts", "s", "greet", "who=Grace", "--save", "prompt.md").Want(0, "saved as prompt.md")
		clitest.Contains(t, u.Read("prompt.md"), `"arguments":{"who":"Grace"}`)
	})
}

func TestResourcesAndPromptsAreCompleted(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal")})
	u.mcpman("prompts", "s").Want(0)
	complete := func(words ...string) string {
		return strings.Join(strings.Fields(u.mcpman(append(words, "--generate-shell-completion")...).Want(0).Stdout), " ")
	}
	equal(t, "servers", complete("resources"), "s")
	equal(t, "URIs", complete("resources", "s"), `fake\://doc fake\://doc/`)
	equal(t, "variables", complete("resources", "s", "fake://doc/{page}"), "page=")
	equal(t, "prompts", complete("prompts", "s"), "greet")
	equal(t, "starts", u.journalled("start "), 1)
	complete("prompts", "s", "greet", "age", "=", "36", "who", "=")
	clitest.Contains(t, u.Read("journal"), `"argument":{"name":"who","value":""},"context":{"arguments":{"age":"36"}}`)
}

func TestALinkInAResultCanBeFollowed(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal")})
	linkTo := func(uri string) string {
		return fmt.Sprintf(`result={"content":[{"type":"text","text":"see"},{"type":"resource_link","name":"n","uri":%q}]}`, uri)
	}
	equal(t, "the output", u.mcpman("call", "s", "reply", linkTo("fake://doc"), "--follow-links").Want(0).Stdout, "see\nfrom fake\n")
	equal(t, "starts, since a link may not outlive its session", u.journalled("start "), 1)
	u.mcpman("call", "s", "reply", linkTo("fake://doc")).Want(0, "fake://doc", "--follow-links")
	u.mcpman("call", "s", "reply", linkTo("gone://doc"), "--follow-links").Want(1, "see\n", "did run", "not found")
}

func TestAValueComesFromAFileOrStdin(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools")})
	u.Write("tools", `{"name":"put","inputSchema":{"type":"object","properties":{"text":{"type":"string"},"n":{"type":"integer"},"o":{"type":"object"}}}}`)
	u.Write("a=b.txt", "\ufeff{\"quoted\": 1}\r\n")
	u.Write("object.json", "{\n  \"k\": 9007199254740993\n}\n")
	u.Write("binary", "\xff\xfe")
	u.Stdin = "7\n"
	sent := gjson.Get(u.mcpman("call", "s", "put", "text@=a=b.txt", "n@=-", "o@=object.json", "mail=a@=b").Want(0).Stdout, "arguments|@ugly").Raw
	equal(t, "arguments", sent, `{"text":"{\"quoted\": 1}\r\n","n":7,"o":{"k":9007199254740993},"mail":"a@=b"}`)
	u.mcpman("call", "s", "put", "text@=missing").Want(2, "missing")
	u.mcpman("call", "s", "put", "text@=binary").Want(2, "UTF-8")
	u.mcpman("call", "s", "put", "text@=-", "--args", "-").Want(2, "only one")
	u.mcpman("call", "s", "put", "text@=").Want(2, "names no file")
	u.Stdin = "\ufeff{\"n\": 7}\r\n"
	equal(t, "n", gjson.Get(u.mcpman("call", "s", "put", "--args", "-").Want(0).Stdout, "arguments.n").Int(), 7)
}

func TestAServerOutsideTheRegistryLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	u := user{clitest.NewUser(t), t}
	server := clitest.Binary("fakeserver")
	url := u.Start("fakeserver", "-http", "streamable", "-token", "right-token").FirstLine()
	u.Env = append(u.Env, "MY_TOKEN=right-token")
	const header = "Authorization: Bearer ${MY_TOKEN}"
	u.mcpman("tools", "--", server, "-label", "x").Want(0, "echo(")
	u.mcpman("tools", url, "--header", header).Want(0, "echo(")
	u.mcpman("tools", url).Want(1, "401")
	u.mcpman("call", url, "echo", "n=1", "-H", header).Want(0, `"arguments":{"n":1}`)
	u.mcpman("call", "echo", "n=1", "--", server, "-label", "x").Want(0, `"arguments":{"n":1}`)
	clitest.Lacks(t, u.mcpman("call", "env", "-e", "GIVEN=yes", "--", server).Want(0, "GIVEN=yes").Stdout, "right-token")
	u.mcpman("resources", "x://doc", "--", server, "-label", "x").Want(0, "from x")
	u.mcpman("call", "--", server).Want(2, "missing argument")
	if left, err := os.ReadDir(u.Home); err != nil || len(left) > 0 {
		t.Errorf("the home folder holds %v, %v", left, err)
	}
}

func TestDashesStillEndTheFlagsForARegisteredServer(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"echo": fake("-label", "registered")})
	u.mcpman("call", "echo", "echo", "--", "-n=1").Want(0, `"-n":1`)
	u.mcpman("call", "echo", "--", "pid").Want(0)
	u.mcpman("tools", "--", "echo").Want(0, "echo: 11 tools")
	u.mcpman("call", "echo", "n=1", "--", clitest.Binary("fakeserver")).Want(0, `"n":1`)
	u.mcpman("call", "echo", "echo", "--env", "A=b").Want(2, "mcpman edit")
}

func TestAScriptFailsAtOnceOnAQuestion(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, u user) {
		u.Stdin = "y\ny\n"
		u.mcpman("call", "s", "ask", "method=elicitation/create", `params={"message":"Which colour?"}`).Want(1, "Which colour?", "no terminal")
		clitest.Lacks(t, u.Read("journal"), `"accept"`, `"elicitation":`)
	})
}

func TestTheShellGivesItsRootOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	inBothEras(t, func(t *testing.T, u user) {
		u.Write("my project/.git/HEAD", "")
		u.Write("my project/src/a", "")
		u.Dir = u.Path("my project/src")
		without := u.mcpman("call", "s", "ask", "method=roots/list")
		clitest.Lacks(t, without.Stdout+without.Stderr, "file:")
		u.mcpman("call", "s", "ask", "method=roots/list", "--roots").Want(0, `/my%20project"`)
	})
}

func TestATraceShowsBothDirectionsWithoutSecrets(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("env", entry{"MY_TOKEN": "hunter22"})})
	result := u.mcpman("call", "s", "echo", "note=is hunter22", "password=sword fish", "--trace").Want(0)
	for _, pattern := range []string{`-> .*"initialize"`, `<- .*"serverInfo"`, `-> .*"notifications/initialized"`, `-> .*"tools/call".*"is \*\*\*\*"`, `<- .*"content"`} {
		if !regexp.MustCompile(`(?m)^\d\d:\d\d:\d\d\.\d{3} ` + pattern).MatchString(result.Stderr) {
			t.Errorf("no line matches %s in:\n%s", pattern, result.Stderr)
		}
	}
	clitest.Lacks(t, result.Stderr, "hunter22", "fish")
	clitest.Contains(t, result.Stdout, "is hunter22")
}

func TestAFailedCallShowsWhatTheServerLogged(t *testing.T) {
	t.Parallel()
	for era, flags := range eras {
		u := newUser(t, entry{"s": fake(flags...).with("env", entry{"MY_TOKEN": "hunter22"})})
		const logs = `"stderr":"printed hunter22","before":[{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"error","data":"logged hunter22"}}]`
		for _, outcome := range []string{`"result":{"isError":true,"content":[]}`, `"error":{"code":-1,"message":"no"}`} {
			result := u.mcpman("call", "s", "reply", "--args", "{"+logs+","+outcome+"}").Want(1)
			clitest.Contains(t, result.Stderr, "printed ****", "error: logged ****")
		}
		equal(t, "stderr after a success in the era "+era, u.mcpman("call", "s", "reply", "--args", "{"+logs+"}").Want(0).Stderr, "")
	}
}

func TestAResultThatBreaksItsSchemaGetsAWarning(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-tools", "tools")})
	u.Write("tools", `{"name":"structured","inputSchema":{"type":"object"},"outputSchema":`+
		`{"$schema":"http://json-schema.org/draft-07/schema#","type":"object","properties":{"n":{"type":"integer"}}}}`)
	call := func(result string) clitest.Result { return u.mcpman("call", "s", "structured", "result="+result) }
	call(`{"structuredContent":{"n":"one"}}`).Want(0, "warning: the result breaks", "/properties/n", "integer")
	call(`{"content":[]}`).Want(0, "no structuredContent")
	equal(t, "stderr for a valid result", call(`{"structuredContent":{"n":1}}`).Want(0).Stderr, "")
	clitest.Lacks(t, call(`{"isError":true,"content":[]}`).Want(1).Stderr, "warning")
}
