//go:build e2e

package e2e

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience bounds each program's run. It is long because it only matters when a test is failing.
const patience = 6 * time.Minute

// A user has an empty home, and an environment that holds nothing of ours but the PATH.
type user struct {
	home string
	dir  string   // the working directory: an empty project in the home
	env  []string // later entries win
	t    *testing.T
}

func newUser(t *testing.T) *user {
	t.Helper()
	home := t.TempDir()
	u := &user{home: home, dir: filepath.Join(home, "project"), t: t, env: []string{
		"HOME=" + home,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + home + "/no-bus", // So that no test reaches the developer's keyring.
		"PATH=" + binDir + ":" + nodeModules + "/.bin:" + os.Getenv("PATH"),
	}}
	if err := os.Mkdir(u.dir, 0o755); err != nil {
		t.Fatal(err)
	}
	return u
}

// write creates a file under the home.
func (u *user) write(name, text string) {
	u.t.Helper()
	file := filepath.Join(u.home, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
		u.t.Fatal(err)
	}
}

// read returns a file under the home, or "" if there is none.
func (u *user) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(u.home, name))
	return string(text)
}

// script copies a JavaScript file of this folder to where it can import the pinned packages, and returns its path.
func (u *user) script(name string) string {
	u.t.Helper()
	dir := u.t.TempDir()
	file := filepath.Join(dir, name)
	source, err := os.ReadFile(name)
	if err := errors.Join(err, os.WriteFile(file, source, 0o644), os.Symlink(nodeModules, dir+"/node_modules")); err != nil {
		u.t.Fatal(err)
	}
	return file
}

// command prepares a program on the user's PATH. It is interrupted when the test ends, or runs out of patience.
func (u *user) command(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.t.Context(), patience)
	u.t.Cleanup(cancel)
	return u.commandUntil(ctx, args...)
}

func (u *user) commandUntil(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "env", args...) // env searches the user's PATH, and exec would search ours.
	cmd.Dir, cmd.Env = u.dir, u.env
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	return cmd
}

// run runs a program, which must succeed, and returns its stdout and stderr together.
func (u *user) run(args ...string) string {
	u.t.Helper()
	out, err := u.command(args...).CombinedOutput()
	if err != nil {
		u.t.Fatalf("%s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

// serve starts a program that runs until the test ends, and returns the first line that it prints: its address.
func (u *user) serve(args ...string) string {
	u.t.Helper()
	var stderr strings.Builder
	cmd := u.commandUntil(u.t.Context(), args...) // Parallel subtests may wait any time for their turn.
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		u.t.Fatal(err)
	}
	u.t.Cleanup(func() {
		_ = cmd.Wait() // It was interrupted.
		if u.t.Failed() {
			u.t.Logf("stderr of %s:\n%.4000s", args[0], &stderr)
		}
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		u.t.Fatalf("%s printed no address: %v", args[0], err)
	}
	return strings.TrimSpace(line)
}

// contains fails the test unless got holds each of the texts.
func contains(t *testing.T, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("missing %q in:\n%.4000s", text, got)
		}
	}
}
