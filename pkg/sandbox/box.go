package sandbox

import (
	"context"
	"fmt"
	"os"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Box is the sandbox of one server.
type Box struct {
	// Policy must have absolute paths.
	Policy Policy
	// Project is the folder that is being worked in. The server can read it if [IsProject] holds
	// and the policy names no project of its own.
	Project string
	// Home is the server's private home. It is created if it is missing.
	Home      string
	Protected Protected
	// Tools are further readable paths that mcpkit itself has chosen, such as a package manager's config.
	// Unlike the policy's paths, they may lie in ~/.mcpkit.
	Tools []string
}

// Protected names the files that say what programs to run outside the sandbox, such as hosts' configs and registries.
// They stay read-only in a writable folder. Git's hooks and config, and shells' start-up files, need not be named.
type Protected struct {
	// Paths are absolute.
	Paths []string
	// InProjects are relative to any project's folder.
	InProjects []string
}

// A Process is a server that runs in a sandbox. The sandbox's proxy ends with it.
type Process struct {
	*proc.Process
	// Refusals guesses what the sandbox has refused, from the text of a failure and from what the proxy has turned away.
	Refusals func(complaint string) []Refusal
}

// Start runs a program in the box, and fails unless the confinement has been shown to hold.
// The program gets its Env and a few harmless variables of ours. Its InheritEnv is ignored.
func (b Box) Start(ctx context.Context, p proc.Program) (*Process, error) { return b.start(ctx, p) }

// Check returns nil if servers can be sandboxed on this machine, and otherwise the cause and the cure.
// It starts a sandbox to find out, which takes some milliseconds.
func Check(ctx context.Context) error {
	homes, err := userfile.StatePath("sandbox")
	if err == nil {
		err = os.MkdirAll(homes, 0o700)
	}
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp(homes, ".check")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	process, err := Box{Policy: Policy{Enabled: true}, Home: home}.Start(ctx, proc.Program{Command: "/bin/sh", Args: []string{"-c", ":"}})
	if err != nil {
		return err
	}
	_, _, err = process.Output(ctx, 0)
	return err
}

// An UnavailableError says that no server can be confined on this machine as it is set up.
type UnavailableError struct{ cause string }

func (e *UnavailableError) Error() string { return e.cause }

func unavailable(fix, cause string, args ...any) error {
	return report.WithFix(&UnavailableError{fmt.Sprintf(cause, args...)}, fix)
}
