package main

import (
	"path/filepath"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestAProjectsConfigGetsNoPathOfThisMachine(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	m.Dir = filepath.Dir(m.Write("App/README.md", ""))
	m.Run("xcodemcp", "connect", "claude-code", "--scope", "project").Want(0, "xcodemcp is not on your PATH")
	config := m.Read("App/.mcp.json")
	want(t, "command", gjson.Get(config, "mcpServers.xcode.command").Str, "xcodemcp")
	clitest.Lacks(t, config, m.Home, filepath.Dir(clitest.Binary("xcodemcp")))
}
