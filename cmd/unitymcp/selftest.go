package main

import (
	"context"
	"os"
	"strconv"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/unity"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func selftestCommand() *cli.Command {
	return &cli.Command{
		Name:      "selftest",
		Usage:     "Drive the real bridge against a running Editor, then put its tool set back",
		ArgsUsage: "[-- COMMAND...]",
		Description: `It activates, switches one tool off and on, sees the list follow, and restores. It calls none of the Editor's other tools.

Examples:
  unitymcp selftest
  unitymcp selftest --url http://localhost:20001/mcp`,
		Flags:  append(targetFlags(), app.JSONFlag()),
		Action: selftest,
	}
}

func selftest(ctx context.Context, cmd *cli.Command) error {
	target, _, _, err := serverFromFlags(cmd, 0, 0)
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	args := []string{"serve", "--names", "raw", "--project", target.Project, "--cwd", target.Dir}
	for _, flag := range []string{"tool-call-timeout-ms", "editor-wait-ms"} {
		args = append(args, "--"+flag, strconv.Itoa(cmd.Int(flag)))
	}
	for _, flag := range []string{"header", "env"} {
		for _, value := range cmd.StringSlice(flag) {
			args = append(args, "--"+flag, value)
		}
	}
	if len(target.Command) > 0 {
		args = append(append(args, "--"), target.Command...)
	}
	bridge := upstream.Endpoint{Command: self, Args: args, Env: map[string]string{urlVariable: target.URL}}
	return app.ReportChecks(cmd, unity.SelfTest(ctx, target, bridge))
}
