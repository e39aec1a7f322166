//go:build e2e

package compat

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// release is the commit whose API, commands and stored files must keep working.
const release = "e0d84cc"

const (
	module  = "github.com/mcpkit/mcpkit"
	apidiff = "golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5"
)

var binaries = []string{"mcpman", "unitymcp", "xcodemcp"}

func TestMain(m *testing.M) {
	clitest.Main(m, "./cmd/mcpman", "./cmd/unitymcp", "./cmd/xcodemcp", "./scripts/fakeserver", "./scripts/fakeoauth")
}

func run(dir string, args ...string) (string, error) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	return string(out), nil
}

// unpackRelease returns the folder of the release's sources, with its binaries built into bin/.
var unpackRelease = sync.OnceValues(func() (string, error) {
	dir := clitest.Binary("released")
	_, err := run("../../..", "sh", "-c",
		`mkdir "$1" && git archive "$2" | tar -xC "$1" && cd "$1" && go build -buildvcs=false -o bin/ ./cmd/...`, "sh", dir, release)
	return dir, err
})

func releaseSources(t *testing.T) string {
	t.Helper()
	if _, err := run("../../..", "git", "cat-file", "-e", release); err != nil {
		t.Skipf("this copy lacks the git history, from which the release %s is built", release)
	}
	sources, err := unpackRelease()
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

// released returns the name under which a user runs the release's binary.
func released(t *testing.T, binary string) string {
	t.Helper()
	releaseSources(t)
	return filepath.Join("released", "bin", binary)
}

func TestTheGoAPIHasOnlyGrown(t *testing.T) {
	t.Parallel()
	sources := releaseSources(t)
	api := filepath.Join(t.TempDir(), "api")
	if _, err := run(sources, "go", "run", apidiff, "-m", "-w", api, module); err != nil {
		t.Fatal(err)
	}
	if breaks, err := run("../../..", "go", "run", apidiff, "-m", "-incompatible", api, module); err != nil || breaks != "" {
		t.Errorf("apidiff: %v\n%s", err, breaks)
	}
}

var (
	commandHeading = regexp.MustCompile(`(?m)^#+ ((?:mcpman|unitymcp|xcodemcp)[a-z -]*)$`)
	flagLine       = regexp.MustCompile(`(?m)^\s+(--[a-z-]+)`)
)

func TestEveryCommandHasKeptItsFlags(t *testing.T) {
	t.Parallel()
	sources := releaseSources(t)
	reference, err := os.ReadFile(filepath.Join(sources, "docs", "commands.md"))
	commands := commandHeading.FindAllStringSubmatch(string(reference), -1)
	if err != nil || len(commands) <= len(binaries) {
		t.Fatalf("found %d commands: %v", len(commands), err)
	}
	u := clitest.NewUser(t)
	for _, command := range commands {
		words := append(strings.Fields(command[1]), "--help")
		now := strings.FieldsFunc(u.Run(words[0], words[1:]...).Want(0).Stdout, func(r rune) bool { return r <= ' ' || r == ',' })
		for _, flag := range flagLine.FindAllStringSubmatch(u.Run(released(t, words[0]), words[1:]...).Want(0).Stdout, -1) {
			if !slices.Contains(now, flag[1]) {
				t.Errorf("%s has lost %s", command[1], flag[1])
			}
		}
	}
}
