package proc

import (
	"errors"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// Detach starts a program that outlives us, and our host too unless that keeps us in a job which
// nothing may leave. Its streams must be files or nil.
func Detach(cmd *exec.Cmd) error {
	err := startDetached(cmd, windows.CREATE_BREAKAWAY_FROM_JOB)
	if errors.Is(err, windows.ERROR_ACCESS_DENIED) {
		return startDetached(cmd, 0)
	}
	return err
}

func startDetached(cmd *exec.Cmd, flags uint32) error {
	attempt := exec.Command(cmd.Path, cmd.Args[1:]...)
	attempt.Env, attempt.Dir = cmd.Env, cmd.Dir
	attempt.Stdin, attempt.Stdout, attempt.Stderr = cmd.Stdin, cmd.Stdout, cmd.Stderr
	attempt.SysProcAttr = &syscall.SysProcAttr{CreationFlags: flags | windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
	if err := attempt.Start(); err != nil {
		return err
	}
	return attempt.Process.Release()
}
