package userfile

import (
	"context"
	"crypto/sha256"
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
	return lockWith(ctx, path, filepath.Join(dir, "."+name+".lock"))
}

// LockExternal locks path with a lock file under ~/.mcpkit/locks, so that no lock file appears in the user's
// repository. Otherwise it works as [Lock] does.
func LockExternal(ctx context.Context, path string) (unlock func(), err error) {
	path, err = Resolve(path)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256([]byte(Canonical(path)))
	lockPath, err := StatePath("locks", fmt.Sprintf("%x.lock", sum[:8]))
	if err != nil {
		return nil, err
	}
	return lockWith(ctx, path, lockPath)
}

func lockWith(ctx context.Context, path, lockPath string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(lockPath), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, lockTimeout, fmt.Errorf("other processes have kept it locked for %v; try again", lockTimeout))
	defer cancel()
	lock, locked := flock.New(lockPath), make(chan error, 1)
	release := func() { _ = lock.Unlock() }
	go func() { locked <- lock.Lock() }() // It blocks, since many processes that polled would starve the holder.
	select {
	case err = <-locked:
	case <-ctx.Done():
		err = context.Cause(ctx)
		go func() {
			<-locked
			release()
		}()
	}
	if err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	removeLeftovers(path, 0) // Nobody else is writing now.
	return release, nil
}
