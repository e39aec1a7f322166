package main

import (
	"os"
	"path/filepath"
	"testing"
)

// newProjectUser returns a user in the project "first", whose server s lists the tools in the home's file "tools".
func newProjectUser(t *testing.T) user {
	t.Parallel()
	u := newUser(t, nil)
	u.Write("first/.git/HEAD", "")
	u.Dir = filepath.Dir(u.Write("first/.mcpman.json", toJSON(entry{"mcpServers": entry{"s": fake("-tools", u.Write("tools", ""))}})))
	return u
}

func (u user) moveProject(to string) {
	u.t.Helper()
	equal(u.t, "error", os.Rename(u.Dir, u.Path(to)), nil)
	u.Dir = u.Path(to)
}

func (u user) isPinned(flags ...string) bool {
	u.t.Helper()
	return u.mcpman(append([]string{"list", "--json"}, flags...)...).JSON().Get("servers.0.pinned").Bool()
}

func TestAPinFollowsItsProjectUntilItIsEnded(t *testing.T) {
	u := newProjectUser(t)
	u.mcpman("pin", "s", "--project").Want(0)
	u.register(entry{"s": fake()})
	u.mcpman("doctor", "s").Want(0)
	unseen := u.Write("unseen.json", u.Read(registryFile))
	equal(t, "pinned in a copy", u.isPinned("--registry", u.Write("copy.json", u.Read("first/.mcpman.json"))), false)

	u.Write("tools", definition("extra"))
	u.moveProject("second")
	equal(t, "a known server of that name is pinned", u.isPinned(), false)
	u.mcpman("unpin", "s", "--registry", unseen).Want(0) // This takes the pin first, and must not use it up.
	u.Write("second/.mcpman.json", u.Read("second/.mcpman.json")+"\n")
	u.mcpman("call", "s", "extra", "--project").Want(1, "mcpman pin s")
	u.mcpman("list", "--project").Want(0, "its pin was made in "+u.Path("first"), "new: extra")
	u.mcpman("call", "s", "pid", "--project").Want(0)

	u.mcpman("pin", "s", "--project").Want(0, "new: extra")
	u.moveProject("third")
	u.mcpman("call", "s", "extra", "--project").Want(0)
	equal(t, "pinned after a second move", u.isPinned("--project"), true)
	u.mcpman("unpin", "s", "--project").Want(0)
	equal(t, "pinned after unpin", u.isPinned("--project"), false)
}

func TestAPinFollowsAMoveBack(t *testing.T) {
	u := newProjectUser(t)
	u.mcpman("doctor", "s", "--project").Want(0)
	u.moveProject("second")
	u.mcpman("pin", "s", "--project").Want(0)
	u.moveProject("first")
	equal(t, "pinned", u.isPinned("--project"), true)
}

func TestAPinFollowsARegistryThatLeavesALinkBehind(t *testing.T) {
	skipOnWindows(t, "symlinks for everyone")
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.mcpman("pin", "s").Want(0)
	equal(t, "error", os.Rename(u.Path(registryFile), u.Path("moved.json")), nil)
	equal(t, "error", os.Symlink(u.Path("moved.json"), u.Path(registryFile)), nil)
	equal(t, "pinned by the new path", u.isPinned("--registry", "moved.json"), true)
	equal(t, "pinned by the link", u.isPinned(), true)
}

func TestAPinThatCannotGoAlongIsWarnedOf(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(".cursor/mcp.json", toJSON(entry{"mcpServers": entry{"s": fake()}}))
	u.mcpman("adopt", "cursor", "--no-verify").Want(0)
	equal(t, "warnings with no pin", u.mcpman("export", "s").Want(0).Stderr, "")
	u.mcpman("pin", "s").Want(0)
	u.mcpman("export", "s").Want(0, "its pin is not part of the entry")
	u.mcpman("disconnect", "cursor").Want(0, "s is pinned in mcpman")
}
