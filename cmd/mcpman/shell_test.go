package main

import (
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const paintTool = `{"name":"paint","description":"Paints a wall.","inputSchema":{"type":"object","required":["wall"],` +
	`"properties":{"wall":{"type":"string","description":"Which wall"},"colour":{"enum":["red","blue"],"default":"red"}}}}` + "\n" +
	`{"name":"$(touch x)","inputSchema":{"type":"object"}}` + "\n"

func TestAFailureIsJSONToo(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	for command, code := range map[string]int{"tools nosuch --json": 1, "call a nosuch --json": 1, "list --nosuch --json": 2} {
		clitest.Contains(t, u.Run("mcpman", strings.Fields(command)...).Want(code).JSON().Get("error").Str, "nosuch")
	}
	failed := u.Run("mcpman", "call", "a", "reply", "--json", `result={"isError":true,"content":[]}`).Want(1).JSON()
	if !failed.Get("isError").Bool() {
		t.Errorf("got %s", failed.Raw)
	}
	if got := u.Run("mcpman", "secret", "set", "A=b", "--", "--json").Want(2).Stdout; got != "" {
		t.Errorf("another program's --json gave %s", got)
	}
}

func TestJSONCannotSteerATerminal(t *testing.T) {
	t.Parallel()
	const text = "a\u009b2Jb\u202ec"
	u := newUser(t, entry{"a": fake().with("description", text)})
	for path, args := range map[string][]string{
		"servers.0.description": {"list", "--json"},
		"content.0.text":        {"call", "a", "reply", "--json", `result={"content":[{"type":"text","text":"` + text + `"}]}`},
	} {
		result := u.Run("mcpman", args...).Want(0)
		clitest.Lacks(t, result.Stdout, "\u009b", "\u202e")
		if got := result.JSON().Get(path).Str; got != text {
			t.Errorf("%s reads back as %q", path, got)
		}
	}
}

func TestCompletionAndToolHelpComeFromTheCache(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake("-tools", "tools", "-journal", "received")})
	u.Write("tools", paintTool)
	complete := func(typed string) string {
		return strings.Join(strings.Fields(u.Run("mcpman", append(strings.Fields(typed), "--generate-shell-completion")...).Want(0).Stdout), " ")
	}
	if got := complete("call a") + u.Read("received"); got != "" {
		t.Errorf("with no cached list, completion gave or started: %s", got)
	}
	u.Run("mcpman", "tools", "a").Want(0)
	received := u.Read("received")
	for typed, want := range map[string]string{
		"call":                  "a",
		"call a paint":          "wall= colour= colour=red colour=blue",
		"call a paint colour=x": "wall=",
		"call a paint colour =": "red blue",
		"call a paint --save":   "",
		"serve --names":         "full short raw",
		"serve --server":        "a",
	} {
		if got := complete(typed); got != want {
			t.Errorf("%s is completed with %q, want %q", typed, got, want)
		}
	}
	clitest.Contains(t, complete("call a"), "echo", "paint")
	clitest.Lacks(t, complete("call a"), "touch")
	u.Run("mcpman", "call", "a", "paint", "--help").Want(0, "mcpman call a paint wall=…", "Paints a wall.", "string, required", "Which wall", "one of red|blue, default red")
	u.Run("mcpman", "call", "a", "--help").Want(0, "--timeout-ms")
	if u.Read("received") != received {
		t.Error("the server was started")
	}
	u.Run("mcpman", "call", "a", "pain", "--help").Want(1, "paint")
}

func TestCallShowsProgressAndSavesImages(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake("-journal", "received")})
	const image = `{"type":"image","mimeType":"image/png","data":"aGk="}`
	const arguments = `{"before":[{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":"$token","progress":1,"total":2,"message":"half\u001b"}}],` +
		`"result":{"content":[` + image + `,` + image + `]}}`
	u.Run("mcpman", "call", "a", "reply", "--save", "nosuch/shot.png").Want(2, "no folder")
	clitest.Lacks(t, u.Read("received"), "tools/call")

	u.Write("shot-2.png", "mine")
	result := u.Run("mcpman", "call", "a", "reply", "--args", arguments, "--save", "shot.png").Want(0, "saved as shot.png")
	clitest.Contains(t, result.Stderr, `1/2 half\u001b`)
	u.Run("mcpman", "call", "a", "reply", "--args", arguments, "--save", ".", "--json").Want(0).JSON()
	if got := u.Read("shot.png") + u.Read("shot-2.png") + u.Read("shot-3.png") + u.Read("reply.png"); got != "himinehihi" {
		t.Errorf("the files hold %q", got)
	}
}

func TestAToolsNameIsNeitherAPatternNorCodeInTheSummary(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake("-tools", "tools")})
	u.Write("tools", `{"name":"*","inputSchema":{"type":"object"}}`+"\n"+`{"name":"a;b","inputSchema":{"type":"object"}}`+"\n")
	u.Run("mcpman", "call", "a", "echo").Want(0)
	clitest.Lacks(t, u.Run("mcpman", "history", "--summary", "--json").JSON().Get("unused.0.command").Str, "*", " a;b")
}
