package wire

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"
)

// An Error is a JSON-RPC error object, kept as the bytes that its author wrote.
type Error struct{ raw []byte }

// Errorf returns an error of our own.
func Errorf(code int, format string, args ...any) *Error {
	return &Error{Object{}.With("code", Number(int64(code))).WithText("message", fmt.Sprintf(format, args...)).Bytes()}
}

// readError copies a peer's error. One that lacks a code or a message, which strict hosts refuse, is given them.
func readError(value []byte) *Error {
	failure := Split(bytes.Clone(value))
	if !failure.IsObject() {
		return Errorf(CodeInternalError, "%s", cmp.Or(Unquote(value), string(value)))
	}
	if gjson.ParseBytes(failure.Get("message")).Type != gjson.String {
		failure = failure.WithText("message", string(value))
	}
	if gjson.ParseBytes(failure.Get("code")).Type != gjson.Number {
		failure = failure.With("code", Number(int64(CodeInternalError)))
	}
	return &Error{failure.Bytes()}
}

// AsError returns the JSON-RPC error in err's chain, or else an internal error with its text.
func AsError(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return Errorf(CodeInternalError, "%v", err)
}

// With returns the error with one member replaced.
func (e *Error) With(name string, value []byte) *Error {
	return &Error{Split(e.raw).With(name, value).Bytes()}
}

// Code returns the error's code.
func (e *Error) Code() int { return int(gjson.GetBytes(e.raw, "code").Int()) }

// Message returns the error's own words.
func (e *Error) Message() string { return gjson.GetBytes(e.raw, "message").String() }

// Data returns the error's data.
func (e *Error) Data() Object { return Split(e.raw).Child("data") }

// Size returns the length of the encoded error.
func (e *Error) Size() int { return len(e.raw) }

func (e *Error) Error() string {
	return fmt.Sprintf("%s (error %d)", e.Message(), e.Code())
}
