package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// savedLogs returns the files in which logs are kept.
func (u user) savedLogs() []string {
	files, _ := filepath.Glob(u.Path(".mcpkit/logs/*/*.json")) // The pattern is valid.
	return files
}

func TestALogOutlivesItsConversation(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("env", entry{"MY_TOKEN": "hunter22"}), "quiet": fake()})
	h := u.serve()
	callText(h, "s__log", `{"text":"first with $MY_TOKEN"}`)
	clitest.Eventually(t, "the log is saved", func() bool { return len(u.savedLogs()) == 1 })
	equal(t, "a running bridge's log", u.mcpman("logs", "s").Want(0).Stdout, "first with ****\n")
	follower := u.Start("mcpman", "logs", "s", "--follow")
	follower.FirstLine()
	h.Call("s__crash", "{}")
	h.Close()

	equal(t, "the log", u.mcpman("logs", "s").Want(0, "has ended").Stdout, "first with ****\nfatal: out of cheese\n")
	clitest.Eventually(t, "the follower has the last line", func() bool { return strings.Contains(follower.Stdout(), "cheese") })
	equal(t, "what was followed", follower.Stdout(), "first with ****\nfatal: out of cheese\n")
	equal(t, "another server's log", u.mcpman("logs", "quiet").Want(0).Stdout, "")
	other := u.Write("other.json", toJSON(entry{"mcpServers": entry{"s": fake()}}))
	equal(t, "another registry's log", u.mcpman("--registry", other, "logs", "s").Want(0).Stdout, "")
	file := u.savedLogs()[0]
	clitest.Lacks(t, u.Read(file), "hunter22")
	if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v, %v", info, err)
	}
}

func TestSavedLogsAreBounded(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-noisy")})
	old := u.Write(".mcpkit/logs/removed/1.json", "{}")
	if err := os.Chtimes(old, time.Time{}, time.Now().AddDate(0, 0, -8)); err != nil {
		t.Fatal(err)
	}
	u.mcpman("call", "s", "pid").Want(0)
	equal(t, "the log of a week ago", u.Read(old), "")
	for i := range 12 {
		u.Write(filepath.Join(filepath.Dir(u.savedLogs()[0]), fmt.Sprint("0", i, ".json")), "{}")
	}
	u.mcpman("call", "s", "pid").Want(0)
	equal(t, "files", len(u.savedLogs()), 10)
	for _, file := range u.savedLogs() {
		if size := len(u.Read(file)); size > 160<<10 {
			t.Errorf("%s has %d bytes", file, size)
		}
	}
}

func TestALogThatCannotBeSavedFailsNoCall(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.Write(".mcpkit/logs", "a file in the folder's place")
	u.mcpman("call", "s", "log", "text=hello").Want(0, "logged")
}
