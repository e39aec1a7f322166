package main

import (
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestAServerMayBeNamedLikeTheHelpCommand(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	for _, name := range []string{"h", "help"} {
		u.mcpman("add", name, "--", clitest.Binary("fakeserver"), "-label", name).Want(0, "11 tools")
		u.mcpman("call", name, "echo", "text=hello").Want(0, "hello")
	}
	u.mcpman("help", "add").Want(0, "--no-verify")
	u.mcpman("secret", "help").Want(0, "erase-copies")
}
