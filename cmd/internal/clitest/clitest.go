// Package clitest runs the built binaries the way users and hosts do, each test in a throwaway home.
package clitest

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// patience bounds every wait. It is long because it only matters when a test is failing.
const patience = time.Minute

// prebuiltVariable names a folder that holds the programs already, for Wine, which has no Go to build them with.
const prebuiltVariable = "MCPKIT_TEST_BIN"

var binDir, rootDir string

// Main builds the packages, named from the module's root ("./cmd/mcpman"), and runs the tests.
// Under the race detector, the binaries in cmd are built with it too.
func Main(m *testing.M, packages ...string) {
	if err := buildAndRun(m, packages); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M, packages []string) (err error) {
	// The tests mostly wait. The command line is parsed later, and wins.
	if err := flag.Set("test.parallel", "6"); err != nil {
		return err
	}
	if binDir = os.Getenv(prebuiltVariable); binDir == "" {
		if binDir, err = os.MkdirTemp("", "mcpkit-bin"); err != nil {
			return err
		}
		defer os.RemoveAll(binDir)
		if err := build(packages); err != nil {
			return err
		}
	}
	m.Run() // The testing package exits with its result.
	return nil
}

func build(packages []string) error {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return err
	}
	rootDir = filepath.Dir(strings.TrimSpace(string(goMod)))
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	for _, pkg := range packages {
		raceFlag := fmt.Sprint("-race=", race && strings.HasPrefix(pkg, "./cmd/"))
		cmd := exec.Command("go", "build", raceFlag, "-ldflags=-s -w", "-o", Binary(path.Base(pkg)), pkg)
		cmd.Dir = rootDir
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("build %s: %w\n%s", pkg, err, out)
		}
	}
	return nil
}

// noteSources looks at every source file from within a test. Only so does the cache of go test
// know that the results depend on code which the test binary itself does not contain.
var noteSources = sync.OnceFunc(func() {
	for _, dir := range []string{"cmd", "pkg", "scripts", "skills"} {
		_ = filepath.Walk(filepath.Join(rootDir, dir), func(string, os.FileInfo, error) error { return nil })
	}
})

// Binary returns the path of a program that [Main] built.
func Binary(name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return filepath.Join(binDir, name)
}

// Shared returns the path of a real capture in ../shared/data, and skips the test if it is not there.
func Shared(t testing.TB, name string) string {
	t.Helper()
	file := filepath.Join(rootDir, "..", "shared", "data", name)
	if _, err := os.Stat(file); err != nil {
		t.Skipf("needs the real capture ../shared/data/%s, which is not part of the repository", name)
	}
	return file
}

// A User has an empty home directory and an environment with little in it.
type User struct {
	Home  string
	Dir   string   // the working directory; at first, Home
	Env   []string // later entries win
	Stdin string   // for Run
	t     testing.TB
}

// NewUser returns a user whose home is removed when the test ends.
func NewUser(t testing.TB) *User {
	t.Helper()
	noteSources()
	home, err := filepath.EvalSymlinks(tempDir(t))
	if err != nil {
		t.Fatal(err)
	}
	u := &User{Home: home, Dir: home, t: t, Env: []string{
		"HOME=" + home, "USERPROFILE=" + home,
		"APPDATA=" + filepath.Join(home, "AppData", "Roaming"), "LOCALAPPDATA=" + filepath.Join(home, "AppData", "Local"),
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus"), // Else the developer's own keyring is found.
		"GORACE=halt_on_error=1 atexit_sleep_ms=0",
	}}
	for _, name := range []string{"PATH", "PATHEXT", "SYSTEMROOT", "COMSPEC", "TEMP", "TMPDIR"} {
		if value, ok := os.LookupEnv(name); ok {
			u.Env = append(u.Env, name+"="+value)
		}
	}
	return u
}

// tempDir is t.TempDir, except that on Windows, where a file in use cannot be deleted, leftovers fail no test.
func tempDir(t testing.TB) string {
	if runtime.GOOS != "windows" {
		return t.TempDir()
	}
	dir, err := os.MkdirTemp("", "mcpkit home") //nolint:usetesting // See above.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

// Path returns the absolute path of name, which is relative to the home unless it is absolute.
func (u *User) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(u.Home, name)
}

// Write creates a file and its folders, and returns its path.
func (u *User) Write(name, text string) string {
	u.t.Helper()
	file := u.Path(name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
		u.t.Fatal(err)
	}
	return file
}

// Read returns a file's bytes, or "" if it does not exist.
func (u *User) Read(name string) string {
	u.t.Helper()
	data, err := os.ReadFile(u.Path(name))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		u.t.Fatal(err)
	}
	return string(data)
}

// Command prepares a built program to run as this user.
func (u *User) Command(binary string, args ...string) *exec.Cmd {
	cmd := exec.Command(Binary(binary), args...)
	cmd.Dir, cmd.Env = u.Dir, slices.Clone(u.Env)
	return cmd
}

// A Result is what a finished command left behind.
type Result struct {
	Stdout, Stderr string
	Code           int
	command        string
	t              testing.TB
}

// Run runs a built program to its end.
func (u *User) Run(binary string, args ...string) Result {
	u.t.Helper()
	var stdout, stderr strings.Builder
	cmd := u.Command(binary, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(u.Stdin), &stdout, &stderr
	if err := cmd.Start(); err != nil {
		u.t.Fatal(err)
	}
	defer time.AfterFunc(2*patience, func() { _ = cmd.Process.Kill() }).Stop()
	_ = cmd.Wait() // A failure shows in the exit code, which is returned.
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode(), binary + " " + strings.Join(args, " "), u.t}
}

// Want fails the test unless the command exited with code and printed each text, on either stream.
func (r Result) Want(code int, texts ...string) Result {
	r.t.Helper()
	if r.Code != code {
		r.t.Fatalf("%s: exit %d, want %d\n%s%s", r.command, r.Code, code, r.Stdout, r.Stderr)
	}
	Contains(r.t, r.Stdout+r.Stderr, texts...)
	return r
}

// JSON returns stdout, which must be one JSON object.
func (r Result) JSON() gjson.Result {
	r.t.Helper()
	if !gjson.Valid(r.Stdout) || !gjson.Parse(r.Stdout).IsObject() {
		r.t.Fatalf("%s: stdout is not a JSON object:\n%s%s", r.command, r.Stdout, r.Stderr)
	}
	return gjson.Parse(r.Stdout)
}

// Contains fails the test unless got holds each of the texts.
func Contains(t testing.TB, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("missing %q in:\n%.4000s", text, got)
		}
	}
}

// Lacks fails the test if got holds any of the texts.
func Lacks(t testing.TB, got string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(got, text) {
			t.Errorf("unwanted %q in:\n%.4000s", text, got)
		}
	}
}

// Eventually waits until the condition holds, and fails the test if it never does.
func Eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
