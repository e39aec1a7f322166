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
