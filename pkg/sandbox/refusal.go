package sandbox

import (
	"regexp"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Kind is a kind of access, named as in the flag that allows it.
type Kind string

// The kinds of access that a sandbox refuses.
const (
	Read    Kind = "read"
	Write   Kind = "write"
	Network Kind = "net"
)

// A Refusal is something that a server probably needed, and that its sandbox does not give it.
type Refusal struct {
	Kind Kind `json:"kind"`
	// Target is a path, or else HOST or HOST:PORT.
	Target string `json:"target"`
}

// MetaKey is the key, in the _meta of a failed tool's result, of the list of refusals.
const MetaKey = "mcpkit/refused"

// A RefusedError is a failure, with what the sandbox has probably refused.
type RefusedError struct {
	Cause    error
	Refusals []Refusal
}

func (e *RefusedError) Error() string { return e.Cause.Error() }
func (e *RefusedError) Unwrap() error { return e.Cause }

// Advice returns a sentence that names the refusals, and gives the command that allows them for a server.
// The edit is the start of that command, such as "mcpman edit files".
func Advice(edit string, refusals []Refusal) string {
	verbs := map[Kind]string{Read: "reading ", Write: "writing to ", Network: "connecting to "}
	var refused []string
	for _, r := range refusals {
		refused = append(refused, verbs[r.Kind]+r.Target)
	}
	return "its sandbox probably refused " + strings.Join(refused, " and ") + adviceJoint + edit + Flags(refusals)
}

const adviceJoint = "; to allow that, run: "

var allowFlag = lazyPattern(` --allow-(read|write|net) ((?:'[^']*'|\\'|[^\s';])+)`)

// RefusalsIn reads the refusals back from a text that holds [Advice]. A failure reaches other processes only as text.
func RefusalsIn(text string) (refusals []Refusal) {
	at := strings.LastIndex(text, adviceJoint)
	if at < 0 {
		return nil
	}
	command, _, _ := strings.Cut(text[at:], "\n")
	for _, match := range allowFlag().FindAllStringSubmatch(command, maxRefusals) {
		refusals = append(refusals, Refusal{Kind(match[1]), strings.NewReplacer(`\'`, "'", "'", "").Replace(match[2])})
	}
	return refusals
}

// Flags returns the flags of add, edit and install that allow what was refused, each after a space.
func Flags(refusals []Refusal) string {
	var flags strings.Builder
	for _, r := range refusals {
		flags.WriteString(" --allow-" + string(r.Kind) + " " + report.ShellWord(r.Target))
	}
	return flags.String()
}

// maxRefusals is how many refusals one failure names.
const maxRefusals = 3

// lazyPattern compiles a pattern at its first use, so that neither a bridge nor the helper pays for it at each start.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
