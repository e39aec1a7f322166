package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// Linux can make a path read-only only if it exists. So a protected path that is missing gets a placeholder, which
// is an empty folder or a config without servers, for as long as a sandbox needs it. Each such sandbox holds a shared
// lock on the placeholder, and the last one removes it. One that a crash has left behind is removed in the same way.

// lockPlaceholders keeps other sandboxes from making or removing a placeholder until unlock is called.
func lockPlaceholders() (unlock func(), err error) {
	path, err := userfile.StatePath("sandbox", "placeholders")
	if err != nil {
		return nil, err
	}
	return userfile.Lock(context.Background(), path)
}

// holdPlaceholders sees to it that every protected path exists until the server has ended.
func (l *launch) holdPlaceholders() error {
	if len(l.layout.protected) == 0 {
		return nil
	}
	unlock, err := lockPlaceholders()
	if err != nil {
		return err
	}
	defer unlock()
	var held []*os.File
	l.onEnd(func() { release(held) })
	for _, p := range l.layout.protected {
		file, err := p.hold()
		if err != nil {
			return fmt.Errorf("the sandbox cannot keep %s read-only: %w", p.path, err)
		}
		if file != nil {
			held = append(held, file)
		}
	}
	return nil
}

// hold returns the locked placeholder, or nil if the path is a file of the user's.
func (p protectedPath) hold() (*os.File, error) {
	if err := p.create(); err != nil || !isPlaceholder(p.path) {
		return nil, err
	}
	file, err := os.OpenFile(p.path, os.O_RDONLY|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// create makes the placeholder if the path is missing.
func (p protectedPath) create() (err error) {
	switch {
	case exists(p.path):
		return nil
	case p.isDir:
		err = os.Mkdir(p.path, 0o755)
	default:
		var file *os.File
		if file, err = os.OpenFile(p.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644); err == nil {
			_, err = file.WriteString(emptyConfig(filepath.Base(p.path)))
			err = errors.Join(err, file.Close())
		}
	}
	if err != nil {
		return err
	}
	return os.Chtimes(p.path, placeholderTime, placeholderTime)
}

// emptyConfig returns a text that the program which reads a file of this name takes for no settings.
func emptyConfig(name string) string {
	switch {
	case strings.HasSuffix(name, "mcp.json"):
		return `{"mcpServers": {}}` + "\n"
	case strings.HasPrefix(filepath.Ext(name), ".json"):
		return "{}\n"
	case filepath.Ext(name) == ".yml":
		return "[]\n"
	}
	return ""
}

// release removes each placeholder, unless another sandbox holds it or the user has put something in it.
func release(held []*os.File) {
	unlock, err := lockPlaceholders()
	if err == nil {
		defer unlock()
	}
	for _, file := range held {
		if err == nil && syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil && isPlaceholder(file.Name()) {
			os.Remove(file.Name())
		}
		file.Close()
	}
}
