package upstream

import (
	"errors"
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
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

var errClosed = errors.New("the server was stopped")

// A markedError has the text of err, and matches both err and mark in [errors.Is].
type markedError struct{ err, mark error }

func marked(err, mark error) error { return markedError{err, mark} }

func (e markedError) Error() string   { return e.err.Error() }
func (e markedError) Unwrap() []error { return []error{e.err, e.mark} }

// A finalError is a failure that a retry would not fix. It names the state in which it leaves the server.
type finalError struct {
	error
	state State
}

func (e finalError) Unwrap() error { return e.error }

// A maskedError is another error without the secrets in its text.
type maskedError struct {
	text  string
	fault *report.Error // masked too; nil if there is no fix
	cause error
}

func mask(err error, secrets []string) error {
	found, hasFix := errors.AsType[*report.Error](err)
	if !hasFix {
		return maskedError{text: redact.Text(err.Error(), secrets...), cause: err}
	}
	// The parts are masked one by one, so that no mask can swallow the start of the fix.
	before, after, _ := strings.Cut(err.Error(), "; "+found.Fix)
	masked := &report.Error{Cause: errors.New(redact.Text(before, secrets...)), Fix: redact.Text(found.Fix, secrets...)}
	return maskedError{masked.Error() + redact.Text(after, secrets...), masked, err}
}

func (e maskedError) Error() string        { return e.text }
func (e maskedError) Is(target error) bool { return errors.Is(e.cause, target) }

func (e maskedError) As(target any) bool {
	switch target := target.(type) {
	case **report.Error:
		*target = e.fault
		return e.fault != nil
	case **wire.Error:
		return false // It answered one of our own requests, and must not pass for the answer to a call.
	}
	return errors.As(e.cause, target)
}
