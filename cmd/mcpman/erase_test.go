package main

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// filesHolding returns the names of our own files in which a text stands.
func (u user) filesHolding(text string) string {
	var names []string
	_ = filepath.WalkDir(u.Path(".mcpkit"), func(path string, file fs.DirEntry, _ error) error {
		if file.Type().IsRegular() && strings.Contains(u.Read(path), text) {
			names = append(names, file.Name())
		}
		return nil
	})
	return strings.Join(names, " ")
}

func TestOneCommandErasesTheCopiesOfOldTokens(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("add", "typed", "--no-verify", "--env", "API_TOKEN=typed-token", "--env", "ODD=unrecognized", "--", "prog").Want(0)
	u.mcpman("add", "elsewhere", "--registry", "other.json", "--no-verify", "--env", "API_TOKEN=other-token", "--", "prog").Want(0)
	u.Write(".claude.json", "{\"mcpServers\": {\n  \"s\": {\"command\": \"adopted\",\n    \"env\": {\"API_TOKEN\": \"hosts-token\"}}}}\n")
	u.mcpman("adopt", "claude-code", "--no-verify").Want(0)
	u.mcpman("secret", "erase-copies", "--dry-run").Want(0, "Would erase", "undo cannot", "typed has a token in env.API_TOKEN")
	clitest.Contains(t, u.filesHolding("hosts-token"), "entries.json", ".claude.json")

	u.mcpman("remove", "typed").Want(0)
	u.mcpman("secret", "erase-copies").Want(0, "Erased", "disconnect still works")
	equal(t, "the files with the adopted token", u.filesHolding("hosts-token"), "secrets.json")
	equal(t, "the files with the others", u.filesHolding("typed-token")+u.filesHolding("unrecognized")+u.filesHolding("other-token"), "")
	u.mcpman("secret", "erase-copies").Want(0, "no copy")
	u.mcpman("undo").Want(1, "erased")

	u.mcpman("disconnect", "claude-code").Want(0)
	equal(t, "the entry that was given back", u.hostEntry(".claude.json", "s").Raw, `{"command":"adopted","env":{"API_TOKEN":"hosts-token"}}`)

	u.mcpman("remove", "s").Want(0)
	u.mcpman("secret", "erase-copies").Want(0, "1 secret that adopt had stored")
	equal(t, "the files with the token of a removed server", u.filesHolding("hosts-token"), "")
}

func TestAStoredTokenThatMayBeInUseIsNotErased(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.writeServers(claudeFile, entry{"s": entry{"command": "adopted", "env": entry{"API_TOKEN": "hosts-token"}}})
	u.mcpman("adopt", "claude-code", "--no-verify").Want(0)
	u.Write("copy.json", u.Read(registryFile))
	u.mcpman("list", "--registry", "copy.json").Want(0)
	u.mcpman("remove", "s").Want(0)
	for range 2 {
		u.mcpman("secret", "erase-copies").Want(0)
		clitest.Contains(t, u.filesHolding("hosts-token"), "secrets.json")
	}

	u.editInHost(claudeFile, "t", entry{"command": "another", "env": entry{"API_TOKEN": "second-token"}})
	u.mcpman("adopt", "claude-code", "--no-verify").Want(0)
	u.Write(registryFile, "{broken")
	u.mcpman("secret", "erase-copies").Want(0, "mcpman secret remove T_TOKEN_")
	clitest.Contains(t, u.filesHolding("second-token"), "secrets.json")
}

func TestTheCopyThatHostsRunFromIsNotErased(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("add", "s", "--", clitest.Binary("fakeserver")).Want(0)
	u.Write(registryFile, "{broken")
	u.mcpman("secret", "erase-copies").Want(0, "while the registry is broken")
	clitest.Contains(t, strings.Join(u.Serve("mcpman", "serve", "--server", "s").Tools(), " "), "echo")
}
