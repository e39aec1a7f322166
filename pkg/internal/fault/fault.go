// Package fault gives an error a cause and a fix as separate fields, so that no package has to
// read another's error text to tell them apart.
package fault

import (
	"errors"
	"fmt"
	"strings"
)

// An Error is what went wrong, and what the user can do about it.
type Error struct {
	Cause error
	// Fix is the next step, as an instruction such as "run: mcpman login docs".
	Fix string
}

// New returns cause with a next step.
func New(cause error, fix string, args ...any) error {
	return &Error{Cause: cause, Fix: fmt.Sprintf(fix, args...)}
}

// WithFix is [New] for a next step that may be empty, in which case it returns cause as it is.
func WithFix(cause error, fix string) error {
	if fix == "" {
		return cause
	}
	return &Error{Cause: cause, Fix: fix}
}

func (e *Error) Error() string { return e.Cause.Error() + e.suffix() }
func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) suffix() string { return "; " + e.Fix }

// Split returns an error's cause and its fix. The fix is empty if it has none.
// Whatever was wrapped around the fault stays part of the cause.
func Split(err error) (cause, fix string) {
	found, ok := errors.AsType[*Error](err)
	if !ok {
		return err.Error(), ""
	}
	return strings.Replace(err.Error(), found.suffix(), "", 1), found.Fix
}
