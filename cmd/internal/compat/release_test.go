//go:build e2e

package compat

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// A release is a commit that users have run.
type release struct {
	commit string
	// build returns the folder of the release's sources, with its binaries built into bin/.
	build func() (string, error)
}

var (
	first    = newRelease("e0d84cc")
	second   = newRelease("2e7bf25") // It added adopt, entries for each server, pins, undo, projects and the history.
	releases = []release{first, second}
)

const repository = "../../.."

func TestMain(m *testing.M) {
	clitest.Main(m, "./cmd/mcpman", "./cmd/unitymcp", "./cmd/xcodemcp", "./scripts/fakeserver", "./scripts/fakeoauth")
}

func newRelease(commit string) release {
	return release{commit, sync.OnceValues(func() (string, error) {
		const script = `mkdir "$1" && git archive "$2" | tar -xC "$1" && cd "$1" && go build -buildvcs=false -ldflags='-s -w' -o bin/ ./cmd/...`
		dir := clitest.Binary(commit)
		cmd := exec.Command("sh", "-c", script, "sh", dir, commit)
		cmd.Dir = repository
		if out, err := cmd.CombinedOutput(); err != nil {
			return "", fmt.Errorf("build the release %s: %w\n%s", commit, err, out)
		}
		return dir, nil
	})}
}

func (r release) sources(t *testing.T) string {
	t.Helper()
	if exec.Command("git", "cat-file", "-e", r.commit).Run() != nil {
		t.Skipf("this copy lacks the git history, from which the release %s is built", r.commit)
	}
	dir, err := r.build()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// binary returns the name under which a [clitest.User] runs one of the release's programs.
func (r release) binary(t *testing.T, name string) string {
	t.Helper()
	r.sources(t)
	return filepath.Join(r.commit, "bin", name)
}

func forEachRelease(t *testing.T, test func(*testing.T, release)) {
	t.Parallel()
	for _, r := range releases {
		t.Run(r.commit, func(t *testing.T) {
			t.Parallel()
			test(t, r)
		})
	}
}

var (
	commandHeading = regexp.MustCompile(`(?m)^#+ ((?:mcpman|unitymcp|xcodemcp)[a-z -]*)$`)
	flagLine       = regexp.MustCompile(`(?m)^\s+(--[a-z-]+)`)
)

func TestEveryCommandHasKeptItsFlags(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		reference, err := os.ReadFile(filepath.Join(r.sources(t), "docs", "commands.md"))
		commands := commandHeading.FindAllStringSubmatch(string(reference), -1)
		if err != nil || len(commands) < 10 {
			t.Fatalf("found %d commands: %v", len(commands), err)
		}
		u := clitest.NewUser(t)
		for _, command := range commands {
			words := append(strings.Fields(command[1]), "--help")
			now := strings.FieldsFunc(u.Run(words[0], words[1:]...).Want(0).Stdout, func(r rune) bool { return r <= ' ' || r == ',' })
			for _, flag := range flagLine.FindAllStringSubmatch(u.Run(r.binary(t, words[0]), words[1:]...).Want(0).Stdout, -1) {
				if !slices.Contains(now, flag[1]) {
					t.Errorf("%s has lost %s", command[1], flag[1])
				}
			}
		}
	})
}

func TestJSONOutputHasKeptItsKeys(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		h := newHome(t, r)
		h.Write("more.json", `{"mcpServers": {"more": {"command": "prog"}}}`)
		commands := [][]string{ // The doctor comes first, since it fills the cache that list reads.
			{"doctor"}, {"list"}, {"tools", "local"}, {"tools", "--query", "echo"}, {"call", "local", "echo"}, {"secret", "list"},
			{"import", "more.json", "--dry-run"}, {"connect", "zed", "--dry-run", "--", "--manage", "all"}, {"disconnect", "codex", "--dry-run"},
		}
		if r.commit != first.commit {
			h.Write(".gemini/settings.json", h.Read("more.json"))
			commands = append(commands, []string{"show", "local"}, []string{"history"}, []string{"history", "--summary"},
				[]string{"pin", "local", "--dry-run"}, []string{"adopt", "gemini", "--dry-run"}, []string{"export"})
		}
		for _, args := range commands {
			if dashes := slices.Index(args, "--"); dashes >= 0 {
				args = slices.Insert(args, dashes, "--json")
			} else {
				args = append(args, "--json")
			}
			wantKeys(t, args[0], h.Run(h.old, args...).JSON(), h.Run("mcpman", args...).JSON())
		}
		// Each release makes these changes in a home of its own.
		changes := [][]string{{"add", "new", "--json", "--no-verify", "--", "prog"}, {"disable", "new", "--json"}, {"enable", "new", "--json"}}
		if r.commit != first.commit {
			changes = append(changes, []string{"edit", "new", "--json", "--read-only"}, []string{"rename", "new", "newer", "--json"}, []string{"undo", "--json"})
		}
		then, now := clitest.NewUser(t), clitest.NewUser(t)
		for _, args := range append(changes, []string{"remove", "new", "--json"}) {
			wantKeys(t, args[0], then.Run(h.old, args...).Want(0).JSON(), now.Run("mcpman", args...).Want(0).JSON())
		}
	})
}

// wantKeys fails the test unless now has each key of before, with the same type. Of a list, it compares the first item.
func wantKeys(t *testing.T, path string, before, now gjson.Result) {
	t.Helper()
	isSwitch := before.IsBool() && now.IsBool()
	switch {
	case before.Type != gjson.Null && before.Type != now.Type && !isSwitch:
		t.Errorf("%s was %s, and is %q", path, before.Raw, now.Raw)
	case before.IsArray():
		wantKeys(t, path+".0", before.Get("0"), now.Get("0"))
	case before.IsObject():
		for key, value := range before.ForEach {
			wantKeys(t, path+"."+key.Str, value, now.Get(gjson.Escape(key.Str)))
		}
	}
}
