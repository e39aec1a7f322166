package upstream

import (
	"errors"
	"fmt"
)

// These classify the errors of requests and connections, for [errors.Is]. One error can match several.
var (
	// ErrNotRun marks a request that provably did not run. Without this mark, one that failed may have.
	ErrNotRun = errors.New("the request did not run")
	// ErrTimeout marks a request or a start that took longer than its limit.
	ErrTimeout = errors.New("timed out")
	// ErrCancelled marks a request whose caller gave up.
	ErrCancelled = errors.New("cancelled")
	// ErrListing marks a connection that got through the handshake, and failed to list the tools.
	ErrListing = errors.New("listing its tools failed")
)

// An HTTPError is the status of a response that failed, for [errors.As].
type HTTPError struct{ Code int }

func (e *HTTPError) Error() string { return fmt.Sprint("HTTP ", e.Code) }

// An ExitError is how a server's process ended, for [errors.As].
type ExitError struct {
	// Code is its exit code, or -1 if a signal ended it.
	Code int
	// Output is the last that it printed beside its messages, with secrets masked.
	Output string
}

func (e *ExitError) Error() string { return fmt.Sprint("the server exited with code ", e.Code) }
