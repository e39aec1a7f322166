//go:build unix

package proc

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"
)

// stubborn is a server behind a shell that ignores the end of its input and SIGTERM.
const stubborn = `sh -c 'trap "" TERM; echo ready; exec sleep 100'; exit`

// TestMain lets the test binary stand in for a bridge that can be killed.
func TestMain(m *testing.M) {
	if os.Getenv("PROC_TEST_BRIDGE") == "" {
		os.Exit(m.Run())
	}
	child := exec.Command("sh", "-c", stubborn)
	child.Stdout = os.Stdout
	if _, err := startTree(child); err != nil {
		fmt.Println(err)
	}
	fmt.Println("ready")
	time.Sleep(100 * time.Second)
}

func shell(t *testing.T, script string) *Process {
	t.Helper()
	t.Parallel()
	p, err := Program{Command: "sh", Args: []string{"-c", script}}.Start()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAChildHasTimeToSave(t *testing.T) {
	p := shell(t, "cat; sleep 2; exit 7")
	if got := p.End(nil).Error(); got != "exit status 7" {
		t.Error(got)
	}
}

func TestAHurryCutsThatTimeShort(t *testing.T) {
	p := shell(t, "cat; sleep 4; exit 7")
	hurry := make(chan struct{})
	close(hurry)
	if got := p.End(hurry).Error(); got != "signal: terminated" {
		t.Error(got)
	}
}

func TestAPromptOnTheTerminalIsNamed(t *testing.T) {
	p := shell(t, "kill -TTIN 0") // As the system does to a background group that reads the terminal.
	select {
	case <-p.Exited():
	case <-time.After(20 * time.Second):
	}
	if err := p.End(nil); !errors.Is(err, errWantsTerminal) {
		t.Error(err)
	}
}

func TestNothingOutlivesAKilledBridge(t *testing.T) {
	t.Parallel()
	output, input, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	bridge := exec.Command(os.Args[0])
	bridge.Env, bridge.Stdout = append(os.Environ(), "PROC_TEST_BRIDGE=1"), input
	if err := errors.Join(bridge.Start(), input.Close(), output.SetDeadline(time.Now().Add(30*time.Second))); err != nil {
		t.Fatal(err)
	}
	for lines, ready := bufio.NewScanner(output), 0; ready < 2; ready++ {
		if !lines.Scan() || lines.Text() != "ready" {
			t.Fatalf("got %q", lines.Text())
		}
	}
	_ = bridge.Process.Kill()
	_ = bridge.Wait()
	// The pipe ends when the last process that holds it has gone.
	if _, err := io.ReadAll(output); err != nil {
		t.Errorf("the server lives on: %v", err)
	}
}
