// Package shared lets several processes use one MCP server, with no service to set up.
//
// The first user starts a keeper: a detached process that runs the server and serves a private socket,
// on which each connection is a host of its own. A connection opens with a line of JSON each way, and
// then carries MCP. The two ends may be of different releases, so those lines may only gain fields.
package shared

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// The wait between two looks for a keeper doubles, from the first of these to the second.
const (
	firstPause = 5 * time.Millisecond
	lastPause  = 250 * time.Millisecond
)

// A User is a process that is connected to a shared server.
type User struct {
	PID int `json:"pid"`
	// Host is the name of the host that it works for, if it knows one.
	Host string `json:"host,omitempty"`
}

// A greeting is a user's first line.
type greeting struct {
	User
	// Program is the version of the program that the user would start as a keeper.
	Program programVersion `json:"program"`
}

// A verdict is a keeper's first line, to a user and also on its stdout. It is empty if all is well.
type verdict struct {
	Cause string `json:"cause,omitempty"`
	Fix   string `json:"fix,omitempty"`
}

func sendVerdict(w io.Writer, err error) error {
	var v verdict
	if err != nil {
		v.Cause, v.Fix = report.Split(err)
	}
	return json.NewEncoder(w).Encode(v)
}

// errNoKeeper means that none was there, or that it was leaving. A new one is to be started.
var errNoKeeper = errors.New("the process that shares the server has gone")

func readVerdict(r io.Reader) error {
	var v verdict
	switch {
	case readLine(r, &v) != nil:
		return errNoKeeper
	case v.Fix != "":
		return report.WithFixf(errors.New(v.Cause), "%s", v.Fix)
	case v.Cause != "":
		return errors.New(v.Cause)
	}
	return nil
}

// readLine decodes one line. It may read ahead, since neither end says more until it has been answered.
func readLine(r io.Reader, v any) error {
	line, err := bufio.NewReader(r).ReadBytes('\n')
	if err != nil {
		return err
	}
	return json.Unmarshal(line, v)
}

func socketName(key string) string { return "shared-" + key }

// Dial connects to the server that is shared under key, once that has started. If nobody keeps
// it yet, Dial starts the command, which is to call [Keeper.Run].
func Dial(ctx context.Context, key, host string, command *exec.Cmd) (io.ReadWriteCloser, error) {
	hello := greeting{User{os.Getpid(), host}, versionOf(command.Path)}
	for pause := time.Duration(0); ; pause = min(max(2*pause, firstPause), lastPause) {
		conn, err := greet(ctx, key, hello)
		if !errors.Is(err, errNoKeeper) {
			return conn, err
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(pause):
		}
		if err := startKeeper(ctx, command); err != nil {
			return nil, err
		}
	}
}

// Kept reports whether a keeper serves key now.
func Kept(ctx context.Context, key string) bool {
	conn, err := control.Dial(ctx, socketName(key))
	if err == nil {
		conn.Close()
	}
	return err == nil
}

func greet(ctx context.Context, key string, hello greeting) (net.Conn, error) {
	conn, err := control.Dial(ctx, socketName(key))
	if err != nil {
		return nil, errNoKeeper
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	_ = json.NewEncoder(conn).Encode(hello) // If this fails, so does the read.
	if err := readVerdict(conn); err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// startKeeper returns once the new process listens, or has found that another is the keeper.
func startKeeper(ctx context.Context, command *exec.Cmd) error {
	report, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	defer report.Close()
	command.Stdout = stdout
	err = proc.Detach(command)
	stdout.Close()
	if err != nil {
		return fmt.Errorf("start the process that shares the server: %w", err)
	}
	defer context.AfterFunc(ctx, func() { report.Close() })()
	return readVerdict(report)
}
