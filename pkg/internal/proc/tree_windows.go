package proc

import (
	"errors"
	"io"
	"os/exec"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A tree is a job object, which ends its processes when it is closed, by us or by our death.
type tree struct {
	cmd      *exec.Cmd
	closeJob func()
}

func startTree(cmd *exec.Cmd) (tree, error) {
	// Suspended, so that it starts nothing before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	endWithParent(cmd.SysProcAttr)
	if err := wrapBatchFile(cmd); err != nil {
		return tree{}, err
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return tree{}, err
	}
	t := tree{cmd, sync.OnceFunc(func() { _ = windows.CloseHandle(job) })}
	if err = cmd.Start(); err == nil {
		if err = adopt(job, uint32(cmd.Process.Pid)); err != nil {
			err = errors.Join(err, cmd.Process.Kill(), cmd.Wait())
		}
	}
	if err != nil {
		t.closeJob()
	}
	return t, err
}

func adopt(job windows.Handle, pid uint32) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// Let a program leave the job if it asks to, as an Editor that we open for the user does.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_BREAKAWAY_OK
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, pid)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return err
	}
	return resume(pid)
}

// resume starts the only thread of a suspended process, whose handle os/exec does not keep.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(threads) }()
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(threads, &entry); err == nil && entry.OwnerProcessID != pid; {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	_, err = windows.ResumeThread(thread)
	return errors.Join(err, windows.CloseHandle(thread))
}

// wait returns how the child ended.
func (t tree) wait() error {
	if err := t.cmd.Wait(); t.cmd.ProcessState == nil {
		return err
	}
	return exit{t.cmd.ProcessState.ExitCode(), t.cmd.ProcessState.String()}
}

func (t tree) terminate() { t.closeJob() }

func (t tree) kill() { t.closeJob() }

func (t tree) sweep() { t.closeJob() }

// nonBlockingWrite returns a function that writes nothing, since an anonymous pipe on Windows cannot be written without
// blocking.
func nonBlockingWrite(io.Writer) func([]byte) (int, error) { return writeNothing }
