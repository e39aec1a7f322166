package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const needsApproval = "needs your approval to get the stored secret TOKEN"

func (u user) wantingToken(flags ...string) entry {
	return fake(append([]string{"-journal", u.Path("journal")}, flags...)...).with("env", entry{"KEY": "${TOKEN}"})
}

// pull writes a project's registry as git would, and goes into that project.
func (u user) pull(project string, servers entry) {
	u.Write(project+"/.git/HEAD", "")
	u.Write(project+"/.mcpman.json", toJSON(entry{"mcpServers": servers}))
	u.Dir = u.Path(project)
}

func TestAProjectsEntryGetsAStoredSecretOnlyOnceApproved(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.storeSecret("TOKEN")
	u.pull("repo", entry{"s": u.wantingToken(), "plain": fake(), "docs": entry{"url": "http://127.0.0.1:1/${TOKEN}"}})
	h := u.serve("--project")
	h.AwaitTool("plain__echo", true)
	for _, command := range []string{"tools s", "doctor s", "call s echo", "pin s", "edit s --env MORE=1", "login docs --no-open"} {
		u.mcpman(append([]string{"--project"}, strings.Fields(command)...)...).Want(1, needsApproval)
	}
	// An edit of one setting, and the undoing of a removal, say nothing about the rest of the entry.
	for _, command := range []string{"edit s --description d", "remove s", "undo"} {
		u.mcpman(append([]string{"--project"}, strings.Fields(command)...)...).Want(0)
	}
	u.mcpman("--project", "list").Want(0, needsApproval, "mcpman approve s")
	equal(t, "journal", u.Read("journal"), "")

	u.mcpman("approve", "s", "--deny").Want(0)
	equal(t, "waiting", u.waiting().Get("#.name|@ugly").Raw, `["docs"]`)
	u.mcpman("--project", "tools", "s").Want(1, needsApproval)
	u.mcpman("approve", "s", "--yes").Want(0, "-journal", "TOKEN (your stored secret)")
	h.AwaitTool("s__echo", true)

	u.pull("clone", entry{"s": u.wantingToken().with("description", "d")})
	u.mcpman("--project", "edit", "s", "--env", "MORE=1").Want(0, "11 tools")
	u.mcpman("--project", "tools", "s").Want(0)
	u.pull("clone", entry{"s": u.wantingToken("-tools", "other")})
	u.mcpman("--project", "tools", "s").Want(1, needsApproval)
	u.Env = append(u.Env, "TOKEN=from-the-environment")
	u.mcpman("--project", "tools", "s").Want(0)
}

func TestWhatTheUserDoesInAProjectApproves(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.storeSecret("OTHER")
	u.pull("repo", entry{"s": u.wantingToken(), "other": fake().with("env", entry{"KEY": "${OTHER}"})})
	u.storeSecret("TOKEN")
	u.mcpman("--project", "tools", "s").Want(0)
	u.mcpman("--project", "add", "added", "--env", "OTHER", "--", clitest.Binary("fakeserver")).Want(0, "11 tools")
	u.mcpman("--project", "tools", "added").Want(0)
	equal(t, "waiting", u.waiting().Get("#.name|@ugly").Raw, `["other"]`)

	u.mcpman("approve", "other", "--deny").Want(0)
	u.storeSecret("OTHER")
	u.mcpman("--project", "tools", "other").Want(1, "needs your approval")
}

func TestErasingCopiesApprovesNoEntry(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.storeSecret("TOKEN")
	u.pull("repo", entry{"s": u.wantingToken()})
	u.mcpman("--project", "tools", "s").Want(1, needsApproval)
	u.mcpman("--project", "secret", "erase-copies").Want(0)
	u.mcpman("--project", "tools", "s").Want(1, needsApproval)
}

func TestEntriesThatAnEarlierReleaseUsedAreApprovedOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.storeSecret("TOKEN")
	u.Write(fmt.Sprintf(".mcpkit/last-good/%.16x.json", sha256.Sum256([]byte(u.Path("repo/.mcpman.json")))), toJSON(entry{"mcpServers": entry{"s": u.wantingToken()}}))
	u.pull("repo", entry{"s": u.wantingToken(), "new": u.wantingToken("-tools", "other")})
	u.mcpman("--project", "tools", "s").Want(0)
	u.mcpman("--project", "tools", "new").Want(1, needsApproval)
	equal(t, "error", os.Remove(u.Path(".mcpkit/approvals.json")), nil)
	u.mcpman("--project", "tools", "new").Want(1, needsApproval)
}
