//go:build unix

package secret

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestACommandThatHangsIsEnded(t *testing.T) {
	dir := t.TempDir()
	ctx, cancel := context.WithCancelCause(t.Context())
	pid := 0
	go func() {
		for pid == 0 && ctx.Err() == nil {
			time.Sleep(5 * time.Millisecond)
			text, _ := os.ReadFile(filepath.Join(dir, "pid"))
			pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
		}
		cancel(errors.New("out of time"))
	}()
	_, err := source{Command: []string{"sh", "-c", "echo half; echo $$ >pid; sleep 600"}, Dir: dir}.run(ctx, "TOKEN")
	if err == nil || !strings.Contains(err.Error(), "TOKEN") || !strings.Contains(err.Error(), "out of time") {
		t.Fatalf("got %v", err)
	}
	if syscall.Kill(pid, 0) == nil {
		t.Error("it still runs")
	}
}
