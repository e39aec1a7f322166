package upstream

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	maxLogLines     = 500
	maxLogLineBytes = 2000
	// tailLines is how much of the log goes with a failure.
	tailLines = 25
	// lastWordsAge is how long before a failure a line may have been printed to pass for its cause.
	lastWordsAge = 2 * time.Second
)

// A LogLine is a line that a server printed, and when.
type LogLine struct {
	Time time.Time `json:"time"`
	Text string    `json:"text"`
}

type logEntry struct {
	LogLine
	// isNotice is set for a message that may be one host's, and so is never quoted in another's error.
	isNotice bool
}

// A logRing keeps the end of what a server printed beside its messages.
// Secrets are masked on the way out, so that a flood costs little.
type logRing struct {
	// alsoTo, if set, gets each line too. It is the log of the server of which this one is a copy.
	alsoTo *logRing
	// onLine, if set, is called after each line has been added.
	onLine atomic.Pointer[func()]

	mu      sync.Mutex
	lines   []logEntry // line n is at n % maxLogLines
	count   int
	start   int       // count when the current connection began
	readyAt time.Time // when it was established; zero until then
	secrets []string
}

// LogLines returns the lines that the server has printed since cursor, as far as they are kept, and the
// cursor for the next ones. The first cursor is 0. Secrets are masked, and terminal codes are removed.
func (s *Server) LogLines(cursor int) (lines []LogLine, next int) {
	entries, next := s.log.since(cursor)
	for _, entry := range entries {
		lines = append(lines, entry.LogLine)
	}
	return lines, next
}

// OnLog has a function called whenever the server's log has gained a line. The function must not block.
func (s *Server) OnLog(logged func(*Server)) { s.log.onLine.Store(new(func() { logged(s) })) }

// Mask returns text without the secrets that the server has been given.
func (s *Server) Mask(text string) string { return redact.Values(text, s.log.knownSecrets()) }

// terminalCodes matches what a program prints to steer a terminal: control sequences such as colours and
// ESC[2K, strings such as a window's title or a link, and the short escapes.
var terminalCodes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(\x07|\x1b\\)?|[ -/]*[0-~])?`)
})

// plainText returns a line without terminal codes and secrets. A carriage return, with which a progress bar is redrawn, becomes a space.
func plainText(line string, secrets []string) string {
	if strings.ContainsAny(line, "\x1b\r") {
		// The codes go first, since they can hide a secret's shape.
		line = strings.ReplaceAll(strings.Trim(terminalCodes().ReplaceAllString(redact.Values(line, secrets), ""), "\r"), "\r", " ")
	}
	return redact.Text(line, secrets...)
}

func (r *logRing) since(cursor int) (entries []logEntry, next int) {
	r.mu.Lock()
	for n := max(cursor, r.count-len(r.lines)); n < r.count; n++ {
		entries = append(entries, r.lines[n%maxLogLines])
	}
	next, secrets := r.count, r.secrets
	r.mu.Unlock()
	for i, entry := range entries {
		text := plainText(entry.Text, secrets)
		if len(text) > maxLogLineBytes {
			text = strings.ToValidUTF8(text[:maxLogLineBytes], "") + "…"
		}
		entries[i].Text = strings.ToValidUTF8(text, "\ufffd")
	}
	return entries, next
}

func (r *logRing) add(line []byte)       { r.put(line, false) }
func (r *logRing) addNotice(line []byte) { r.put(line, true) }

func (r *logRing) put(line []byte, isNotice bool) {
	if r.alsoTo != nil {
		r.alsoTo.addNotice(line)
	}
	text := string(line[:min(len(line), 2*maxLogLineBytes)]) // This leaves room to mask a secret that the cut would split.
	entry := logEntry{LogLine{time.Now(), text}, isNotice}
	if onLine := r.onLine.Load(); onLine != nil {
		defer (*onLine)()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.lines) < maxLogLines {
		r.lines = append(r.lines, entry)
	} else {
		r.lines[r.count%maxLogLines] = entry
	}
	r.count++
}

func (r *logRing) copyFrom(stderr io.Reader) {
	for lines := wire.NewReader(stderr); ; {
		line, err := lines.Line()
		if _, tooLong := errors.AsType[*wire.BadMessage](err); err != nil && !tooLong {
			return
		}
		r.add(line)
	}
}

// begin starts the log of a new connection, and learns its secrets.
func (r *logRing) begin(endpoint Endpoint) {
	r.addSecrets(endpoint.Secrets...)
	if endpoint.Command != "" {
		r.addSecrets(inheritedSecrets()...)
	}
	for _, values := range []map[string]string{endpoint.Env, endpoint.Headers} {
		for name, value := range values {
			for _, secret := range redact.InValue(name, value) {
				r.addSecrets(value[secret.Start:secret.End])
			}
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.start, r.readyAt = r.count, time.Time{}
}

func (r *logRing) noteReady() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.readyAt = time.Now()
}

func (r *logRing) addSecrets(secrets ...string) {
	if r.alsoTo != nil {
		r.alsoTo.addSecrets(secrets...)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, secret := range secrets {
		for line := range strings.Lines(secret) { // The log is masked line by line.
			if line = strings.TrimSpace(line); !slices.Contains(r.secrets, line) {
				r.secrets = append(r.secrets, line)
			}
		}
	}
}

func (r *logRing) knownSecrets() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.secrets
}

// mask returns err with a text that is safe to show.
func (r *logRing) mask(err error) error {
	if err == nil {
		return nil
	}
	return mask(err, r.knownSecrets())
}

// tail returns the last lines of the current connection, of those printed after a time.
func (r *logRing) tail(after time.Time, limit int) (lines []string) {
	r.mu.Lock()
	cursor := max(r.start, r.count-limit)
	r.mu.Unlock()
	entries, _ := r.since(cursor)
	for _, entry := range entries {
		if !entry.isNotice && !entry.Time.Before(after) && strings.TrimSpace(entry.Text) != "" {
			lines = append(lines, entry.Text)
		}
	}
	return lines
}

// lastWords returns the line that best tells why the server failed, or "". Once it has been
// working, only what it has just printed counts: a banner is no cause.
func (r *logRing) lastWords() string {
	r.mu.Lock()
	after := r.readyAt
	r.mu.Unlock()
	if recently := time.Now().Add(-lastWordsAge); !after.IsZero() && recently.After(after) {
		after = recently
	}
	lines := r.tail(after, maxLogLines)
	if len(lines) == 0 {
		return ""
	}
	last := strings.TrimSpace(lines[len(lines)-1])
	if cause := npmCause(lines); cause != "" {
		return cause
	}
	// After a page of usage or a stack trace, the last line is rarely the one that names the cause.
	usage := slices.IndexFunc(lines, beginsUsage)
	switch endsInError := namesError(last) && last == strings.TrimRight(lines[len(lines)-1], " \t\r"); {
	case usage > 0 && !endsInError: // An indented line is part of the usage, whatever it says.
		return cmp.Or(lastError(lines[:usage]), strings.TrimSpace(lines[usage-1]))
	case len(lines) <= shownLines && !strings.HasPrefix(last, "at "):
		return last
	}
	return cmp.Or(lastError(lines), last)
}

// npmCause returns the cause from npm's report of a failure, or "" if the lines do not end with one.
// Such a report begins with codes, goes on with the cause and advice, and ends with the path of npm's log.
func npmCause(lines []string) (cause string) {
	for _, line := range slices.Backward(lines) {
		words := strings.Fields(line)
		if len(words) < 2 || words[0] != "npm" || words[1] != "error" && words[1] != "ERR!" {
			break
		}
		if len(words) > 4 { // A shorter line holds only a code or a path.
			cause = strings.TrimSpace(line)
		}
	}
	return cause
}

func beginsUsage(line string) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(line)), "usage")
}

// lastError returns the last of the lines that names an error, or "".
func lastError(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if namesError(line) {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// shownLines is how much of the log an error quotes.
const shownLines = 5

// explain returns err, led by the server's own last words and followed by its last output, if it has any.
func (r *logRing) explain(err error) error {
	lines, words := r.tail(time.Time{}, tailLines), r.lastWords()
	if len(lines) == 0 {
		return err
	}
	text, fix := report.Split(err)
	if words != "" {
		text = fmt.Sprintf("%s (%s)", words, text)
	}
	err = report.WithFix(marked(errors.New(text), err), fix)
	if words != "" && len(lines) == 1 {
		return err
	}
	return fmt.Errorf("%w\nIts last output:\n  %s", err, strings.Join(lines[max(0, len(lines)-shownLines):], "\n  "))
}

func namesError(line string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc([]string{"error:", "error [", "exception:", "fatal", "panic:"},
		func(sign string) bool { return strings.Contains(line, sign) })
}
