//go:build unix

package userfile

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAFileKeepsItsOwnerUnderSudo(t *testing.T) {
	const someone = 4321
	path := filepath.Join(t.TempDir(), "f")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	if os.Chown(path, someone, someone) != nil {
		t.Skip("only root can give a file away")
	}
	must(t, Write(path, []byte("new"), 0o600))
	var stat syscall.Stat_t
	must(t, syscall.Stat(path, &stat))
	if stat.Uid != someone || stat.Gid != someone {
		t.Errorf("it belongs to %d:%d", stat.Uid, stat.Gid)
	}
}

func TestASaveBetweenTheLastCheckAndTheRenameIsKept(t *testing.T) {
	for name, save := range map[string]func(path string) error{
		"in place":  func(path string) error { return os.WriteFile(path, []byte("the editor's"), 0o600) },
		"by rename": func(path string) error { return Write(path, []byte("the editor's"), 0o600) },
	} {
		path := filepath.Join(t.TempDir(), "f")
		must(t, os.WriteFile(path, []byte("old"), 0o600))
		err := WriteIf(path, []byte("ours"), 0o600, func() error {
			if text, _ := Read(path); string(text) != "old" {
				return os.ErrExist
			}
			return save(path)
		})
		left, _ := os.ReadDir(filepath.Dir(path))
		if text, _ := Read(path); !os.IsExist(err) || string(text) != "the editor's" || len(left) != 1 {
			t.Errorf("%s: got %v, the text %q and the files %v", name, err, text, left)
		}
	}
}
