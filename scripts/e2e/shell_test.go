//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

func TestTheShellIsAWholeClientOfServerEverything(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	contains(t, u.run("mcpman", "call", "get-sum", "a=1", "b=2", "--trace", "--", "mcp-server-everything"), "is 3", `-> {"jsonrpc"`, `<- {"result"`)
	u.run("mcpman", "add", "e", "--", "mcp-server-everything")

	const template = "demo://resource/dynamic/text/{resourceId}"
	contains(t, u.run("mcpman", "resources", "e"), "demo://resource/static/document/architecture.md", template)
	contains(t, u.run("mcpman", "resources", "e", template, "resourceId=7"), "Resource 7")
	u.run("mcpman", "resources", "e", "demo://resource/dynamic/blob/2", "--save", u.home+"/blob")
	contains(t, u.read("blob"), "Resource 2")

	contains(t, u.run("mcpman", "prompts", "e"), "args-prompt(city, state?)")
	u.write("city", "Lisbon")
	contains(t, u.run("mcpman", "prompts", "e", "args-prompt", "city@="+u.home+"/city"), "Lisbon")
	contains(t, u.run("mcpman", "prompts", "e", "completable-prompt", "department=", "--generate-shell-completion"), "department=Engineering")

	// This link is to a resource that ends with the session.
	contains(t, u.run("mcpman", "call", "e", "gzip-file-as-resource", "data=data:text/plain,hello", "--follow-links"), "application/gzip")
	contains(t, u.run("mcpman", "call", "e", "get-roots-list", "--roots"), "file://")
	if out := u.run("mcpman", "call", "e", "get-structured-content", "location=Chicago"); strings.Contains(out, "warning") {
		t.Errorf("a valid result got a warning:\n%s", out)
	}

	out, err := u.command("mcpman", "call", "e", "trigger-elicitation-request").CombinedOutput()
	if err == nil {
		t.Error("a script's call that asks a question succeeded")
	}
	contains(t, string(out), "Please provide inputs", "no terminal")

	// The program script, of util-linux, runs the command on a terminal.
	form := u.command("script", "-qec", "mcpman call e trigger-elicitation-request", "/dev/null")
	form.Stdin = strings.NewReader("Ada\n" + strings.Repeat("\n", 13))
	out, err = form.CombinedOutput()
	if err != nil {
		t.Error(err)
	}
	contains(t, string(out), "Name: Ada", "Favorite Integer: 42")
}
