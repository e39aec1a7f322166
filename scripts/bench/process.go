package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"
)

// longestLine holds the longest tool list, so that no message is ever copied or grown.
const longestLine = 8 << 20

// A process is a running program, and the wire to it when it serves on stdio.
type process struct {
	cmd         *exec.Cmd
	stdin, pipe *os.File
	stdout      *bufio.Reader
	stderr      bytes.Buffer
	started     time.Time
}

func start(cmd *exec.Cmd) (*process, error) {
	childIn, stdin, errIn := os.Pipe()
	pipe, childOut, errOut := os.Pipe()
	if err := errors.Join(errIn, errOut); err != nil {
		return nil, err
	}
	defer childIn.Close()
	defer childOut.Close()
	// Fd makes a pipe blocking, which keeps the runtime's poller out of what is timed.
	stdin.Fd()
	pipe.Fd()
	p := &process{cmd: cmd, stdin: stdin, pipe: pipe, stdout: bufio.NewReaderSize(pipe, longestLine)}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = childIn, childOut, &p.stderr
	cmd.WaitDelay = time.Second
	p.started = time.Now()
	return p, cmd.Start()
}

func (p *process) send(m message) error {
	_, err := p.stdin.Write(m.body)
	return err
}

func (p *process) receive() ([]byte, error) {
	line, err := p.stdout.ReadSlice('\n')
	if err != nil {
		p.close()
		return nil, fmt.Errorf("read from %s: %w\n%s", p.cmd.Path, err, &p.stderr)
	}
	return line, nil
}

// close ends the program and waits for it, so that it takes no time from the next one.
func (p *process) close() {
	p.stdin.Close()
	_ = p.cmd.Process.Signal(os.Interrupt) // It may have gone already.
	defer time.AfterFunc(5*time.Second, func() { _ = p.cmd.Process.Kill() }).Stop()
	_ = p.cmd.Wait()
	p.pipe.Close()
}

// The fields of /proc/PID/status that hold resident memory.
const (
	currentMemory = "VmRSS:"
	peakMemory    = "VmHWM:"
)

// memory describes the memory of this process alone, without its servers.
func (p *process) memory(field string) string {
	if p == nil { // A peer given by URL.
		return "-"
	}
	mib := mibIn(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid), field)
	if mib == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f MiB", mib)
}

func (p *process) openFiles() string {
	files, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", p.cmd.Process.Pid))
	if err != nil {
		return "-"
	}
	return strconv.Itoa(len(files))
}
