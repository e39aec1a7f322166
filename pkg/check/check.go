// Package check holds the result that every diagnosis reports: one link in a chain, and how to mend it.
package check

import "slices"

// Status says how a link fared.
type Status string

// The statuses, as printed by --json.
const (
	StatusOK   Status = "ok"
	StatusWarn Status = "warn"
	StatusFail Status = "fail"
)

// A Result is the state of one link.
type Result struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix"`
}

// OK reports a link that works.
func OK(id, detail string) Result { return Result{id, StatusOK, detail, ""} }

// Warn reports a link that works, though not as recommended, or that could not be tried.
func Warn(id, detail, fix string) Result { return Result{id, StatusWarn, detail, fix} }

// Fail reports a broken link.
func Fail(id, detail, fix string) Result { return Result{id, StatusFail, detail, fix} }

// Healthy reports whether no link failed.
func Healthy(results []Result) bool {
	return !slices.ContainsFunc(results, func(r Result) bool { return r.Status == StatusFail })
}
