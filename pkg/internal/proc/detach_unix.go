//go:build unix

package proc

import (
	"os"
	"os/exec"
	"syscall"
)

// Detach starts a program that outlives this process and its host. The program's streams must be files or nil.
//
// Hosts kill their servers' process groups, and OpenCode kills every descendant. So the program is started in a new
// session, by a shell that exits at once.
func Detach(cmd *exec.Cmd) error {
	path, err := exec.LookPath(cmd.Path)
	if err != nil {
		return err
	}
	// Unless it is redirected, a shell gives a background job no input.
	shell := exec.Command("/bin/sh", append([]string{"-c", `exec 3<&0; "$@" <&3 3<&- &`, "sh", path}, cmd.Args[1:]...)...)
	shell.Env, shell.Dir = cmd.Env, cmd.Dir
	shell.Stdin, shell.Stdout, shell.Stderr = cmd.Stdin, cmd.Stdout, cmd.Stderr
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return shell.Run()
}

// StartInOwnSession starts a program that outlives us. Unlike [Detach], it keeps the program as our child
// until we exit, so that the caller can learn of an early exit. The program's streams must be files or nil.
func StartInOwnSession(cmd *exec.Cmd) (*os.Process, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	err := cmd.Start()
	return cmd.Process, err
}
