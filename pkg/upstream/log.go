package upstream

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	maxLogLines     = 500
	maxLogLineBytes = 2000
)

// A logRing keeps the end of what a server printed beside its messages.
// Secrets are masked on the way out, so that a flood costs little.
type logRing struct {
	mu      sync.Mutex
	lines   []string // line n is at n % maxLogLines
	count   int
	start   int // count when the current process started
	secrets []string
}

// Log returns the lines that the server has printed since cursor, as far as they are kept,
// and the cursor for the next ones. The first cursor is 0. Secrets are masked.
func (s *Server) Log(cursor int) (lines []string, next int) { return s.log.since(cursor) }

// Mask returns text without the secrets that the server has been given.
func (s *Server) Mask(text string) string {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	return redact.Values(text, s.log.secrets)
}

func (r *logRing) since(cursor int) (lines []string, next int) {
	r.mu.Lock()
	for n := max(cursor, r.count-len(r.lines)); n < r.count; n++ {
		lines = append(lines, r.lines[n%maxLogLines])
	}
	next, secrets := r.count, r.secrets
	r.mu.Unlock()
	for i, line := range lines {
		lines[i] = redact.Text(line, secrets...)
		if len(lines[i]) > maxLogLineBytes {
			lines[i] = strings.ToValidUTF8(lines[i][:maxLogLineBytes], "") + "…"
		}
	}
	return lines, next
}

func (r *logRing) add(line []byte) {
	text := string(line[:min(len(line), 2*maxLogLineBytes)]) // Room to mask a secret that the cut would split.
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.lines) < maxLogLines {
		r.lines = append(r.lines, text)
	} else {
		r.lines[r.count%maxLogLines] = text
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

// learnSecrets begins the log of a new connection.
func (r *logRing) learnSecrets(endpoint Endpoint) {
	r.addSecrets(endpoint.Secrets...)
	for _, values := range []map[string]string{endpoint.Env, endpoint.Headers} {
		for name, value := range values {
			if redact.IsSecretName(name) {
				r.addSecrets(strings.TrimPrefix(value, "Bearer "))
			}
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.start = r.count
}

func (r *logRing) addSecrets(secrets ...string) {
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

// mask returns err as text that is safe to show.
func (r *logRing) mask(err error) error {
	if err == nil {
		return nil
	}
	r.mu.Lock()
	secrets := r.secrets
	r.mu.Unlock()
	return maskedError{redact.Text(err.Error(), secrets...), err}
}

// A maskedError matches what it hides, without handing it out.
type maskedError struct {
	text  string
	cause error
}

func (e maskedError) Error() string        { return e.text }
func (e maskedError) Is(target error) bool { return errors.Is(e.cause, target) }

// explain returns err and what it broke, led by the server's own last words if it has any.
func (r *logRing) explain(err error, consequence string) error {
	if consequence != "" {
		err = fmt.Errorf("%w: %s", err, consequence)
	}
	r.mu.Lock()
	cursor := max(r.start, r.count-25)
	r.mu.Unlock()
	lines, _ := r.since(cursor)
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) == 0 {
		return err
	}
	tail := lines[max(0, len(lines)-5):]
	cause := strings.TrimSpace(tail[len(tail)-1])
	if !namesError(cause) && (len(lines) > len(tail) || strings.HasPrefix(cause, "at ")) {
		// After a stack trace, the last line is rarely the one that tells.
		for _, line := range lines {
			if namesError(line) {
				cause = strings.TrimSpace(line)
			}
		}
	}
	if len(tail) == 1 {
		return fmt.Errorf("%s (%w)", cause, err)
	}
	return fmt.Errorf("%s (%w)\nIts last output:\n  %s", cause, err, strings.Join(tail, "\n  "))
}

func namesError(line string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc([]string{"error:", "error [", "exception:", "fatal", "panic:"},
		func(sign string) bool { return strings.Contains(line, sign) })
}
