package edit

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// opened returns a change to a new file in a throwaway home.
func opened(t *testing.T, before, after string) Change {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	path := filepath.Join(home, "config.json")
	must(t, os.WriteFile(path, []byte(before), 0o644))
	change, err := Open(path)
	must(t, err)
	change.After = []byte(after)
	return change
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, change Change, reason, kept string) {
	t.Helper()
	if _, err := change.Apply(); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want an error with %q", err, reason)
	}
	if text, _ := os.ReadFile(change.Path); string(text) != kept {
		t.Errorf("the file holds %q, want %q", text, kept)
	}
}

func TestAFileSavedMeanwhileIsLeftAlone(t *testing.T) {
	change := opened(t, "old", "ours")
	must(t, os.WriteFile(change.Path, []byte("the host's"), 0o644))
	wantRefusal(t, change, "changed while", "the host's")
	change.After = nil
	wantRefusal(t, change, "changed while", "the host's")
}

func TestAReadOnlyFileIsLeftAlone(t *testing.T) {
	change := opened(t, "old", "ours")
	must(t, os.Chmod(change.Path, 0o444))
	wantRefusal(t, change, "read-only", "old")
}

func TestAHardLinkIsNotBroken(t *testing.T) {
	change := opened(t, "old", "ours")
	must(t, os.Link(change.Path, change.Path+".link"))
	wantRefusal(t, change, "hard link", "old")
}

func TestOnlyTheNewestBackupsOfAFileAreKept(t *testing.T) {
	change := opened(t, "0", "1")
	other := Change{Path: filepath.Join(t.TempDir(), "config.json"), Before: []byte("other"), After: []byte("changed")}
	must(t, os.WriteFile(other.Path, other.Before, 0o644))
	otherBackup, err := other.Apply()
	must(t, err)
	for i := range maxBackupsOfOneFile + 2 {
		change.Before, change.After = fmt.Append(nil, i), fmt.Append(nil, i+1)
		_, err := change.Apply()
		must(t, err)
	}
	var kept []string
	backups, _ := filepath.Glob(filepath.Join(filepath.Dir(otherBackup), "*"))
	for _, backup := range backups {
		text, _ := os.ReadFile(backup)
		kept = append(kept, string(text))
	}
	if got, want := strings.Join(kept, " "), "other 2 3 4 5 6 7 8 9 10 11"; got != want {
		t.Errorf("kept %s, want %s", got, want)
	}
}

func TestADiffMasksAValueWhoseFlagIsNotShown(t *testing.T) {
	filler := strings.Repeat("filler\n", 100)
	text := filler + "\"--api-key\",\n\"hunter2hunter2\",\n\"a\",\n\"b\",\n%s\n" + filler + "%s\n"
	change := Change{Path: "f", Before: fmt.Appendf(nil, text, "old", "x"), After: fmt.Appendf(nil, text, "new\nlines", "y")}
	want := "--- f\n+++ f\n@@ -102,7 +102,8 @@\n \"****\",\n \"a\",\n \"b\",\n-old\n+new\n+lines\n filler\n filler\n filler\n" +
		"@@ -203,4 +204,4 @@\n filler\n filler\n filler\n-x\n+y\n"
	if got := change.Diff(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func BenchmarkDiffOfALargeFile(b *testing.B) {
	var history strings.Builder
	for i := 0; history.Len() < 28<<20; i++ {
		fmt.Fprintf(&history, "    \"display\": \"what was typed in conversation %d\",\n", i)
	}
	change := Change{Before: []byte("a\n" + history.String() + "b\n"), After: []byte("c\n" + history.String() + "d\n")}
	for b.Loop() {
		change.Diff()
	}
}
