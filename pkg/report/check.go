package report

import "slices"

// Status says how a link fared.
type Status string

// The statuses, as printed by --json.
const (
	StatusOK   Status = "ok"
	StatusWarn Status = "warn"
	StatusFail Status = "fail"
)

// A Check is the result of testing one link in a chain, such as a config file or a connection, and says how to mend it.
type Check struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix"`
}

// OK reports a link that works.
func OK(id, detail string) Check { return Check{id, StatusOK, detail, ""} }

// Warn reports a link that works, though not as recommended, or that could not be tried.
func Warn(id, detail, fix string) Check { return Check{id, StatusWarn, detail, fix} }

// Fail reports a broken link.
func Fail(id, detail, fix string) Check { return Check{id, StatusFail, detail, fix} }

// Healthy reports whether no link failed.
func Healthy(results []Check) bool {
	return !slices.ContainsFunc(results, func(r Check) bool { return r.Status == StatusFail })
}
