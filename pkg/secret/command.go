package secret

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// commandTimeout leaves a person time to approve the request in a password manager.
	commandTimeout = 20 * time.Second
	// maxComplaintBytes is how much of the program's stderr an error quotes.
	maxComplaintBytes = 300
)

// run returns what the source's command prints.
func (s source) run(ctx context.Context, name string) (string, error) {
	output, err := s.output(ctx)
	if err == nil {
		output, err = asValue(output)
	}
	if err != nil {
		return "", report.WithFixf(fmt.Errorf("the command for the secret %s, %s, failed: %w", name, s.Command[0], err),
			"check that it works in a shell, or set another with: mcpman secret set %s --command -- COMMAND", name)
	}
	return output, nil
}

func (s source) output(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, commandTimeout, fmt.Errorf("no answer in %v", commandTimeout))
	defer cancel()
	// The environment is not scrubbed, since password managers keep their sessions there.
	program := proc.Program{Command: s.Command[0], Args: s.Command[1:], Dir: s.Dir, InheritEnv: true}
	if s.Path != "" {
		program.Env = map[string]string{"PATH": s.Path}
	}
	if _, err := os.Stat(s.Dir); err != nil {
		program.Dir, _ = os.UserHomeDir() // The store was found there.
	}
	const limit = 2 * MaxBytes
	stdout, stderr, err := program.Output(ctx, limit)
	if err != nil && len(stdout) < limit { // Past the limit it fails because we stop reading, and the size is the fault.
		cause, _ := report.Split(err)
		return "", errors.New(cause + lastStderrLine(stderr, stdout))
	}
	return stdout, nil
}

// lastStderrLine returns the last line of stderr, for appending to an error. Anything that was printed on stdout may be the
// secret, and is masked in that line.
func lastStderrLine(stderr, stdout string) string {
	lines := strings.Split(strings.TrimSpace(stderr), "\n")
	line := redact.Text(lines[len(lines)-1], strings.Fields(stdout)...)
	if line == "" {
		return ""
	}
	return ": " + strings.ToValidUTF8(line[:min(len(line), maxComplaintBytes)], "")
}
