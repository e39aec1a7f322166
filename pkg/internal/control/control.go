// Package control lets a command reach the running processes of a group, each on a Unix socket in a private folder. A
// connection carries one JSON request and one JSON response. The answering process first sends a space, at once, to
// show that it is not suspended.
package control

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// livenessWait is how long to wait for the space that precedes a response. It distinguishes a suspended process, such as
// one whose host got Ctrl-Z, from a process that is still working on its answer.
const livenessWait = 2 * time.Second

// lastResponseWait is how long a process that ends waits for its responses to go out.
const lastResponseWait = 500 * time.Millisecond

func locate(group string) (dir, prefix string, err error) {
	sum := sha256.Sum256([]byte(group))
	dir, err = userfile.StatePath("run")
	return dir, fmt.Sprintf("%x-", sum[:4]), err
}

func ownName(prefix string) string { return fmt.Sprintf("%s%d.sock", prefix, os.Getpid()) }

// Serve answers requests for this process until stop is called. Stop waits a moment for the
// responses that are under way, so that a process which was asked to end can say that it has.
func Serve[Request, Response any](group string, handle func(context.Context, Request) Response) (stop func(), err error) {
	dir, prefix, err := locate(group)
	if err != nil {
		return nil, err
	}
	var answering atomic.Int64
	stopListening, err := keepListening(filepath.Join(dir, ownName(prefix)), func(ctx context.Context, conn net.Conn) {
		defer conn.Close()
		var request Request
		if _, err := io.WriteString(conn, " "); err == nil && json.NewDecoder(conn).Decode(&request) == nil {
			answering.Add(1)
			defer answering.Add(-1)
			_ = json.NewEncoder(conn).Encode(handle(ctx, request)) // The asker may have given up.
		}
	})
	if err != nil {
		return nil, err
	}
	return func() {
		stopListening()
		for began := time.Now(); answering.Load() > 0 && time.Since(began) < lastResponseWait; {
			time.Sleep(time.Millisecond)
		}
	}, nil
}

// AskOthers sends a request to every other process of the group, and returns the responses that arrive before ctx ends.
// It removes the sockets of dead processes.
func AskOthers[Response any](ctx context.Context, group string, request any) []Response {
	dir, prefix, err := locate(group)
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // With no folder, none has ever run.
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
		return !strings.HasPrefix(e.Name(), prefix) || e.Name() == ownName(prefix)
	})
	answers := make([]*Response, len(entries))
	var all sync.WaitGroup
	for i, entry := range entries {
		all.Go(func() { answers[i] = ask[Response](ctx, filepath.Join(dir, entry.Name()), request) })
	}
	all.Wait()
	var responses []Response
	for _, answer := range answers {
		if answer != nil {
			responses = append(responses, *answer)
		}
	}
	return responses
}

func ask[Response any](ctx context.Context, path string, request any) *Response {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", target(path))
	if err != nil {
		const refusedOnWindows = syscall.Errno(10061)
		if errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, refusedOnWindows) || errors.Is(err, os.ErrNotExist) {
			discard(path)
		}
		return nil
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	silence := time.AfterFunc(livenessWait, func() { conn.Close() })
	_, err = conn.Read(make([]byte, 1))
	silence.Stop()
	var response Response
	if err != nil || json.NewEncoder(conn).Encode(request) != nil || json.NewDecoder(conn).Decode(&response) != nil {
		return nil
	}
	return &response
}
