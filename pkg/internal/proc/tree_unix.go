//go:build unix

package proc

import (
	"errors"
	"fmt"
	"os/exec"
	"syscall"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A tree is a process group. The child stays in our session, where macOS can ask the user for consent.
type tree struct {
	group        int // the child's process id
	dismissGuard func()
}

func startTree(cmd *exec.Cmd) (tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	endWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return tree{}, err
	}
	group := cmd.Process.Pid
	return tree{group, startGuard(group)}, nil
}

// guardScript waits for its input to end, which happens when we die, and then ends its own process group.
const guardScript = "trap '' HUP TERM; read _; kill -TERM 0; sleep 1; kill -KILL 0"

// startGuard starts a shell in the process group, which kills the group if this process is killed. Claude Code does that
// 0.6 s after asking us to stop. If there is no shell, the group has no guard.
func startGuard(group int) (dismiss func()) {
	guard := exec.Command("/bin/sh", "-c", guardScript, "mcpkit-guard")
	guard.Env, guard.Dir = []string{"PATH=/usr/bin:/bin"}, "/"
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if _, err := guard.StdinPipe(); err != nil || guard.Start() != nil {
		return func() {}
	}
	return func() {
		_ = guard.Process.Kill() // It may have gone with its group.
		_ = guard.Wait()
	}
}

var errWantsTerminal = report.WithFixf(errors.New("it asked for input on the terminal, where a server cannot be answered"),
	"run its command once yourself, and give it what it asks for in a way that needs no prompt, such as ssh-agent")

// wait returns how the child ended. Unlike [exec.Cmd.Wait], it notices when the system suspends the group for using the
// terminal, which would otherwise look like a server that does not answer.
func (t tree) wait() error {
	var prompted error
	for {
		var status syscall.WaitStatus
		_, err := syscall.Wait4(t.group, &status, syscall.WUNTRACED, nil)
		switch {
		case errors.Is(err, syscall.EINTR):
		case err != nil:
			return err
		case status.Exited():
			return exit{status.ExitStatus(), fmt.Sprint("exit status ", status.ExitStatus())}
		case status.Signaled() && prompted != nil:
			return prompted
		case status.Signaled():
			return exit{-1, fmt.Sprint("signal: ", status.Signal())}
		case status.StopSignal() == syscall.SIGTTIN || status.StopSignal() == syscall.SIGTTOU:
			prompted = errWantsTerminal
			t.kill()
		}
	}
}

func (t tree) signal(s syscall.Signal) (delivered bool) { return syscall.Kill(-t.group, s) == nil }

func (t tree) terminate() { t.signal(syscall.SIGTERM) }

func (t tree) kill() { t.signal(syscall.SIGKILL) }

// sweep ends what the child left behind.
func (t tree) sweep() {
	t.terminate()
	t.dismissGuard()
	deadline := time.Now().Add(shortGrace / 2)
	for t.signal(0) {
		if time.Now().After(deadline) {
			t.kill()
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}
