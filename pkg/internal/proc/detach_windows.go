package proc

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// Detach starts a program that outlives this process. It also outlives the host, unless the host has put us in a job
// object that forbids breakaway. The program's streams must be files or nil.
func Detach(cmd *exec.Cmd) error {
	process, err := StartInOwnSession(cmd)
	if err != nil {
		return err
	}
	return process.Release()
}

// StartInOwnSession starts a program that outlives us. Unlike [Detach], it returns the process,
// so that the caller can learn of an early exit. The program's streams must be files or nil.
func StartInOwnSession(cmd *exec.Cmd) (*os.Process, error) {
	process, err := startDetached(cmd, windows.CREATE_BREAKAWAY_FROM_JOB)
	if errors.Is(err, windows.ERROR_ACCESS_DENIED) {
		return startDetached(cmd, 0)
	}
	return process, err
}

func startDetached(cmd *exec.Cmd, flags uint32) (*os.Process, error) {
	attempt := exec.Command(cmd.Path, cmd.Args[1:]...)
	attempt.Env, attempt.Dir = cmd.Env, cmd.Dir
	attempt.Stdin, attempt.Stdout, attempt.Stderr = cmd.Stdin, cmd.Stdout, cmd.Stderr
	attempt.SysProcAttr = &syscall.SysProcAttr{CreationFlags: flags | windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
	err := attempt.Start()
	return attempt.Process, err
}
