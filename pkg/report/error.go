package report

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

// WithFixf returns cause with a next step, which is formatted as by [fmt.Sprintf].
func WithFixf(cause error, fix string, args ...any) error {
	return &Error{Cause: cause, Fix: fmt.Sprintf(fix, args...)}
}

// WithFix returns cause with a next step. If fix is empty, it returns cause unchanged.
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
// Whatever was wrapped around the [Error] stays part of the cause.
func Split(err error) (cause, fix string) {
	found, ok := errors.AsType[*Error](err)
	if !ok {
		return err.Error(), ""
	}
	return strings.Replace(err.Error(), found.suffix(), "", 1), found.Fix
}
