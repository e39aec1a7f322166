package xcode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// A prober runs Apple's tools through xcrun. All of them only read.
type prober struct {
	xcrun   string
	timeout time.Duration
}

// An answer is what a probe printed, which can be of use even if it failed.
type answer struct {
	stdout, stderr string
	err            error
}

var errNoAnswer = errors.New("did not answer")

func (p prober) run(ctx context.Context, args ...string) answer {
	ctx, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, p.xcrun, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.WaitDelay = 200 * time.Millisecond // A child of the probe may hold its pipes.
	err := cmd.Run()
	a := answer{stdout: strings.TrimSpace(stdout.String()), stderr: strings.TrimSpace(stderr.String())}
	switch command := "xcrun " + strings.Join(args, " "); {
	case err == nil, errors.Is(err, exec.ErrWaitDelay):
	case ctx.Err() != nil:
		a.err = fmt.Errorf("`%s` %w within %v", command, errNoAnswer, p.timeout)
	default:
		a.err = fmt.Errorf("`%s` failed: %s", command, cmp.Or(a.stderr[strings.LastIndexByte(a.stderr, '\n')+1:], err.Error()))
	}
	return a
}

// start runs a probe in the background, and returns the function that waits for it.
func (p prober) start(ctx context.Context, args ...string) func() answer {
	done := make(chan answer, 1)
	go func() { done <- p.run(ctx, args...) }()
	return func() answer { return <-done }
}

// field returns the rest of the line that starts with the label, or "".
func field(output, label string) string {
	for line := range strings.Lines(output) {
		if rest, ok := strings.CutPrefix(line, label); ok {
			return strings.TrimSpace(rest)
		}
	}
	return ""
}
