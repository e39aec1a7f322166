//go:build e2e

package e2e

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// programs are built once, and are on every user's PATH under the last element of their names.
var programs = []string{
	"../../cmd/...",
	"../...",
	"github.com/modelcontextprotocol/go-sdk/conformance/everything-server",
	"github.com/modelcontextprotocol/go-sdk/examples/server/hello",
}

// binVariable names the folder of built programs. It is set only inside the sandbox.
const binVariable = "MCPKIT_E2E_BIN"

var (
	binDir      = os.Getenv(binVariable)
	toolsDir, _ = filepath.Abs("../../.tools")
	nodeModules = filepath.Join(toolsDir, "node_modules")
)

func TestMain(m *testing.M) {
	step := buildAndEnterSandbox
	if binDir != "" {
		step = onlyLoopback
	}
	if err := step(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	if binDir != "" {
		m.Run()
	}
}

// buildAndEnterSandbox runs this test binary again in new namespaces: there is no network but loopback,
// and no process outlives the run.
func buildAndEnterSandbox() error {
	if _, err := os.Stat(nodeModules); err != nil {
		return fmt.Errorf("%w\nRun scripts/e2e/install.sh first.", err)
	}
	dir, err := os.MkdirTemp("", "mcpkit-e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	build := exec.Command("go", append([]string{"build", "-ldflags=-s -w", "-o", dir}, programs...)...)
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, out)
	}
	sandbox := exec.Command("unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child",
		"sh", "-c", `PATH=$PATH:/usr/sbin:/sbin ip link set lo up && "$@"; exit`, "sh")
	sandbox.Args = append(sandbox.Args, os.Args...)
	sandbox.Env = append(os.Environ(), binVariable+"="+dir)
	sandbox.Stdout, sandbox.Stderr = os.Stdout, os.Stderr
	return sandbox.Run()
}

func onlyLoopback() error {
	interfaces, err := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 {
			err = errors.Join(err, fmt.Errorf("the sandbox has a way out: %s", i.Name))
		}
	}
	return err
}
