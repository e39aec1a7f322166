package userfile

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const lockTimeout = 30 * time.Second

// Lock keeps other processes from editing path until unlock is called. The lock is a separate
// file beside the real one, because a lock on a file does not survive its replacement.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	path, err = Resolve(path)
	if err != nil {
		return nil, err
	}
	dir, name := filepath.Split(path)
	if err := os.MkdirAll(filepath.Clean(dir), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, lockTimeout, fmt.Errorf("other processes have kept it locked for %v; try again", lockTimeout))
	defer cancel()
	lock, locked := flock.New(filepath.Join(dir, "."+name+".lock")), make(chan error, 1)
	unlock = func() { _ = lock.Unlock() }
	go func() { locked <- lock.Lock() }() // Many that polled would starve the one that holds it.
	select {
	case err = <-locked:
	case <-ctx.Done():
		err = context.Cause(ctx)
		go func() {
			<-locked
			unlock()
		}()
	}
	if err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return unlock, nil
}
