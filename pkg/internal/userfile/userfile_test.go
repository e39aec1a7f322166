package userfile

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestEditKeepsEncoding(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"plain":    {"a", "b"},
		"UTF-8":    {"\xef\xbb\xbfa", "\xef\xbb\xbfb"},
		"UTF-16LE": {"\xff\xfea\x00", "\xff\xfeb\x00"},
		"UTF-16BE": {"\xfe\xff\x00a", "\xfe\xff\x00b"},
	} {
		path := filepath.Join(t.TempDir(), "f")
		must(t, os.WriteFile(path, []byte(c.before), 0o600))
		if text, err := Read(path); string(text) != "a" {
			t.Errorf("%s: read %q, %v", name, text, err)
		}
		must(t, Write(path, []byte("b"), 0o600))
		if got, _ := os.ReadFile(path); string(got) != c.after {
			t.Errorf("%s: wrote %q, want %q", name, got, c.after)
		}
	}
}

func TestWriteFollowsADanglingLink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("symlinks need a privilege on Windows")
	}
	dir := t.TempDir()
	link := filepath.Join(dir, "link")
	must(t, os.Symlink("sub/real", link))
	must(t, Write(link, []byte("x"), 0o600))
	if got, err := os.ReadFile(filepath.Join(dir, "sub", "real")); string(got) != "x" {
		t.Errorf("target holds %q, %v", got, err)
	}
}

func TestReadRefusesPastTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big")
	must(t, os.WriteFile(path, make([]byte, 1<<20+1), 0o600))
	if _, err := ReadLimit(path, 1<<20); err == nil || !strings.Contains(err.Error(), "big is larger than the limit of 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheLastCheckComesAfterTheNewTextIsOnDisk(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	err := WriteIf(path, []byte("new"), 0o600, func() error {
		if copies, _ := filepath.Glob(filepath.Join(filepath.Dir(path), ".f*")); len(copies) != 1 {
			t.Errorf("temporary copies: %v", copies)
		}
		return os.ErrExist
	})
	left, _ := os.ReadDir(filepath.Dir(path))
	if text, _ := Read(path); !errors.Is(err, os.ErrExist) || string(text) != "old" || len(left) != 1 {
		t.Errorf("got %v, the text %q and the files %v", err, text, left)
	}
}

func TestALockClearsAwayTheCopiesOfKilledWriters(t *testing.T) {
	dir := t.TempDir()
	wantKept := map[string]bool{".secrets.json5577006791947779410": false, ".secrets.json2": true, ".secrets.json.backup-of-mine": true}
	for name := range wantKept {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	unlock, err := Lock(t.Context(), filepath.Join(dir, "secrets.json"))
	must(t, err)
	unlock()
	for name, want := range wantKept {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s: kept is %t, want %t", name, err == nil, want)
		}
	}
}

func TestAWaiterThatGaveUpPassesTheLockOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f")
	unlock, err := Lock(t.Context(), path)
	must(t, err)
	impatient, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := Lock(impatient, path); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the second lock gave %v", err)
	}
	unlock()
	time.Sleep(20 * time.Millisecond) // Now the one that gave up gets the lock.
	unlock, err = Lock(t.Context(), path)
	must(t, err)
	unlock()
}
