package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func (u user) changes() gjson.Result {
	u.t.Helper()
	return gjson.Get(u.mcpman("history", "--changes", "--json").Want(0).Stdout, "changes")
}

func TestUndoGoesBackOneChangeAtATimeAndHistorySaysWhoMadeEach(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake().with("env", entry{"API_TOKEN": "literal-token-of-a"}), "b": fake(), "c": fake()})
	original := u.Read(registryFile)
	h := u.serve("--manage", "all", "--host", "dsh", "--start-on-call")
	callText(h, "mcp_manage_remove", `{"name":"a"}`)
	callText(h, "mcp_manage_remove", `{"name":"b"}`)
	u.mcpman("disable", "c").Want(0)
	equal(t, "changes", u.changes().Get("#.[by,host,summary]|@ugly").Raw, `[["agent","dsh","removed a"],["agent","dsh","removed b"],["shell","disabled c"]]`)

	for _, undone := range []string{"disabled c", "removed b", "removed a"} {
		u.mcpman("undo").Want(0, undone)
	}
	equal(t, "registry", u.Read(registryFile), original)
	u.mcpman("undo").Want(1, "nothing to undo")
	listed := u.mcpman("history", "--changes").Want(0, "agent in dsh", "removed a (undone)", "undid 1: added a")
	equal(t, "a token is shown", strings.Contains(listed.Stdout, "literal-token"), false)
}

func TestSimultaneousChangesCanAllBeUndone(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	original := u.Read(registryFile)
	const count = 8
	var all sync.WaitGroup
	for i := range count {
		all.Go(func() { u.mcpman("add", fmt.Sprint("s", i), "--no-verify", "--", "program") })
	}
	all.Wait()
	for range count {
		u.mcpman("undo").Want(0, "added s")
	}
	equal(t, "registry", u.Read(registryFile), original)
}

func TestADamagedChangeLogIsNamedAndNothingIsLost(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake(), "b": fake()})
	u.mcpman("disable", "a").Want(0)
	logs, _ := filepath.Glob(u.Path(".mcpkit/changes/*/log.json"))
	const damaged = `{"changes": [`
	if len(logs) != 1 || os.WriteFile(logs[0], []byte(damaged), 0o600) != nil {
		t.Fatalf("the logs are %v", logs)
	}
	u.mcpman("remove", "b").Want(1, "log.json is damaged")
	u.mcpman("show", "b").Want(0)
	u.mcpman("add", "c", "--no-verify", "--", "program").Want(0, "cannot be undone")
	text, _ := os.ReadFile(logs[0])
	equal(t, "log", string(text), damaged)
}

func TestTheOneUndoRecordOfAnEarlierReleaseIsTheFirstChange(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	const before = `{"mcpServers": {"a": {"command": "x"}, "gone": {"command": "y"}}}`
	digest := func(text string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(text))) }
	path, _ := filepath.EvalSymlinks(u.Path(registryFile))
	u.Write(".mcpkit/undo/"+digest(path)+".json", toJSON(entry{"summary": "removed gone", "before": []byte(before), "after": digest(u.Read(registryFile))}))
	u.mcpman("disable", "a").Want(0)
	u.mcpman("undo").Want(0, "disabled a")
	u.mcpman("undo").Want(0, "removed gone")
	equal(t, "registry", u.Read(registryFile), before)
	u.mcpman("undo").Want(1, "nothing to undo")
}

func TestARenamedServerKeepsItsKnownTools(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	u.mcpman("tools", "a").Want(0)
	u.mcpman("rename", "a", "b").Want(0)
	equal(t, "its tools are known", gjson.Get(u.mcpman("list", "--json").Want(0).Stdout, "servers.0.tools").Int() > 0, true)
}

func TestEveryWayInHasTheSameChecks(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": entry{"command": "x"}})
	for value, complaint := range map[string]string{"****": "env.API_TOKEN holds ****", "<YOUR_TOKEN>": "env.API_TOKEN holds the placeholder"} {
		u.mcpman("add", "n", "--no-verify", "--env", "API_TOKEN="+value, "--", "y").Want(1, complaint)
		u.mcpman("edit", "s", "--no-verify", "--env", "API_TOKEN="+value).Want(1, "env.API_TOKEN")
		u.Write("pasted.json", toJSON(entry{"mcpServers": entry{"n": entry{"command": "y", "env": entry{"API_TOKEN": value}}}}))
		imported := u.mcpman("import", u.Path("pasted.json"))
		equal(t, "import names the key", strings.Contains(imported.Stdout+imported.Stderr, complaint), true)
		equal(t, "it was saved", strings.Contains(u.Read(registryFile), "API_TOKEN"), false)
	}
	u.Write(".git/HEAD", "")
	u.Write("pasted.json", `{"mcpServers": {"n": {"command": "y", "env": {"API_TOKEN": "a-real-looking-token"}}}}`)
	u.mcpman("--project", "import", u.Path("pasted.json")).Want(0, "holds a token")
}

func TestRemovingAPinnedServerIsReportedToTheAgent(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.mcpman("pin", "s").Want(0)
	clitest.Contains(t, callText(u.serve("--manage", "all"), "mcp_manage_remove", `{"name":"s"}`), "lifted a limit of s (its pin)")
}

func TestAChangeThatNeverReachedTheHostsIsFinishedByTheNext(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"gone": fake(), "kept": fake("-journal", "journal")})
	u.mcpman("connect", "cursor", "--each").Want(0)
	links := u.Read(".mcpkit/entries.json")
	u.Write(".mcpkit/entries.json", "{damaged")
	u.mcpman("remove", "gone").Want(0, "entries.json")
	u.Write(".mcpkit/entries.json", links)
	clitest.Contains(t, u.Read(".cursor/mcp.json"), `"gone"`)
	u.mcpman("edit", "kept", "--description", "d").Want(0)
	clitest.Lacks(t, u.Read(".cursor/mcp.json"), `"gone"`)
}

func TestARenameMovesOnlyItsOwnServersLogin(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	_, endpoint := startAuthority(u.User)
	u.mcpman("add", "docs", endpoint).Want(0)
	approveLogin(t, u.User, 0, "docs")
	for _, docs := range []entry{fake(), {"url": "http://127.0.0.1:1/mcp"}, {"url": endpoint}} {
		u.pull("repo", entry{"docs": docs})
		u.mcpman("--project", "rename", "docs", "manual").Want(0)
		u.mcpman("call", "docs", "whoami").Want(0, "a logged-in user")
	}
	u.mcpman("--project", "call", "manual", "whoami").Want(0, "a logged-in user")
}

func TestALoginFollowsARenameThatIsMadeWhileItWaits(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	_, endpoint := startAuthority(u.User)
	u.mcpman("add", "docs", endpoint).Want(0)
	login := u.Start("mcpman", "login", "--no-open", "docs")
	address := login.FirstLine()
	u.mcpman("rename", "docs", "manual").Want(0)
	fetch(t, "GET", address, "")
	equal(t, "exit code", login.Wait(), 0)
	u.mcpman("call", "manual", "whoami").Want(0, "a logged-in user")
}

func TestANewRegistryDoesNotEraseTheLastCopyOfADeletedOne(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake(), "b": fake()})
	original := u.Read(registryFile)
	u.mcpman("list").Want(0)
	equal(t, "error", os.Remove(u.Path(registryFile)), nil)
	warned := u.mcpman("add", "n", "--no-verify", "--", "program").Want(0, "had 2 servers").Stderr
	_, kept, _ := strings.Cut(warned, "is kept in ")
	equal(t, "the copy", u.Read(strings.TrimSpace(kept)), original)
}

func TestUndoSaysWhichChangeItTookBackAndWhenThatWasMade(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"a": fake()})
	u.mcpman("disable", "a").Want(0)
	u.mcpman("connect", "cursor").Want(0)
	made := u.changes().Get("0.time").Time()
	said := u.mcpman("undo").Want(0, "last change to the registry, which disabled a", "by the shell", "does not take back connect")
	clock := regexp.MustCompile(`made on \d{4}-\d\d-\d\d at \d\d:\d\d:(\d\d)`).FindStringSubmatch(said.Stdout)
	if clock == nil || clock[1] != made.Format("05") {
		t.Errorf("the change was made at %v, but undo says: %s", made, said.Stdout)
	}

	u.mcpman("disable", "a").Want(0)
	equal(t, "time", u.mcpman("undo", "--json").Want(0).JSON().Get("time").Str, u.changes().Get("2.time").Str)
}
