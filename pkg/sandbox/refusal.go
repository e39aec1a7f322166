package sandbox

import (
	"cmp"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

const (
	maxRefusals = 3
	// maxSearched is how much of a server's complaint is searched, and maxCandidates how many of the paths in it.
	maxSearched   = 16 << 10
	maxCandidates = 64
)

var (
	pathInText = lazyPattern(`'(/[^'\n]+)'|"(/[^"\n]+)"|(?:^|file://|[\s(=\[,])(/[^\s'"(),\]]+)`)
	// These are the words of Node, Python, Go and the C library.
	writeFailure  = lazyPattern(`(?i)EROFS|read-?only|EACCES|EPERM|not permitted|permission denied`)
	createFailure = lazyPattern(`(?i)mkdir|write|creat|unable to open database`)
	hostFailure   = lazyPattern(`(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH|lookup|dial tcp|resolve host:?|resolve|host name) ['"]?([\w-]+(?:\.[\w-]+)+(?::\d+)?|localhost:\d+)`)
)

// lazyPattern compiles a pattern at its first use, so that neither a bridge nor the helper pays for it at each start.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Refusals guesses what the sandbox has refused, from the text of a failure and from what the proxy has turned away.
// The system does not tell us, so a path counts if the text names it and the server lacks access to it.
// A path that no policy could give is left out.
func (p *Process) Refusals(complaint string) (refusals []Refusal) {
	complaint = complaint[:min(len(complaint), maxSearched)]
	add := func(r Refusal) {
		covers := func(other Refusal) bool { return other.Kind == r.Kind && within(r.Target, other.Target) }
		if r.Target != "" && len(refusals) < maxRefusals && !slices.ContainsFunc(refusals, covers) {
			refusals = append(refusals, r)
		}
	}
	if p.proxy != nil {
		for _, address := range p.proxy.takeRefused() {
			add(Refusal{Network, strings.TrimSuffix(address, ":443")})
		}
		for _, match := range hostFailure().FindAllStringSubmatch(complaint, maxCandidates) {
			host, port, err := net.SplitHostPort(match[1])
			if err != nil {
				host = match[1]
			}
			// Port 53 is that of the resolver, which the server could not reach either.
			if port != "53" && !p.proxy.allows(host, cmp.Or(port, "443")) && CheckHost(match[1]) == nil {
				add(Refusal{Network, match[1]})
			}
		}
	}
	candidates := 0
	for line := range strings.Lines(complaint) {
		for _, match := range pathInText().FindAllStringSubmatch(line, maxCandidates-candidates) {
			candidates++
			if path := cmp.Or(match[1], match[2], strings.TrimRight(match[3], ".:;")); !strings.HasPrefix(strings.TrimSpace(line), "at ") {
				add(p.layout.refusalOf(filepath.Clean(path), line))
			}
		}
	}
	return refusals
}

// refusalOf returns what would have let the server use a path that a line of its complaint names, or the zero Refusal.
func (l *layout) refusalOf(path, line string) Refusal {
	path = realPath(path)
	nearest := path
	for !exists(nearest) {
		nearest = filepath.Dir(nearest)
	}
	info, err := os.Stat(nearest)
	isProtected := slices.ContainsFunc(l.protected, func(p protectedPath) bool { return within(path, p.path) })
	if err != nil || isProtected || l.access(path) == writable || within(path, l.stateDir) || within(path, "/proc") || within(path, "/dev") {
		return Refusal{}
	}
	wantsWrite := writeFailure().MatchString(line) && l.access(path) == readable || strings.Contains(line, "EROFS") ||
		strings.Contains(strings.ToLower(line), "read-only file") || createFailure().MatchString(line) && l.access(path) == hidden
	switch {
	case info.Mode()&os.ModeSocket != 0:
		return Refusal{Write, nearest}
	case nearest == path && l.access(path) == hidden && !wantsWrite:
		if holdsHome(path, l.userHome) && path != l.userHome {
			return Refusal{}
		}
		return Refusal{Read, path}
	case nearest != path && l.access(path) == hidden && filepath.Dir(path) == nearest && strings.Contains(line, "ENOENT") && strings.Contains(line, "open"):
		// Outside the sandbox the folder exists, so the server may have meant to create the file.
	case !wantsWrite:
		return Refusal{}
	}
	// Programs save a file by writing another beside it, so they need its folder.
	if !info.IsDir() {
		nearest = filepath.Dir(nearest)
	}
	if holdsHome(nearest, l.userHome) || nearest == "/tmp" {
		// That would be far too much. The user can create the path, and allow that alone.
		return Refusal{Write, path}
	}
	return Refusal{Write, nearest}
}
