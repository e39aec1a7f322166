// Package app holds what the three binaries have in common: start-up, exit codes and output.
package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/fatih/color"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// version is set by the linker in release builds.
var version string

// Version returns the release's version, or the module version that go install recorded.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return "0.1.0-dev" // Built without version control information.
}

// ErrReported makes the process exit 1 without a message, when the output already shows the fault.
var ErrReported = errors.New("already reported")

// UnknownFlagHint is a key in a command's Metadata. Its value is the hint to show when an unknown flag does not look
// like a typo of a known one.
const UnknownFlagHint = "unknown flag"

// OwnHelpAfter is a key in a command's Metadata. Its value is a number of arguments. When at least that many are given,
// --help runs the command's action instead of printing the usual help, and the action must describe what the arguments
// name.
const OwnHelpAfter = "own help after"

type usageError struct{ message, command string }

func (e usageError) Error() string {
	return fmt.Sprintf("%s\nRun '%s --help' for usage.", e.message, e.command)
}

// Usagef returns an error that makes the process exit 2 and points to the command's help.
func Usagef(cmd *cli.Command, format string, args ...any) error {
	return usageError{fmt.Sprintf(format, args...), cmd.FullName()}
}

// Args returns the positional arguments, or a usage error unless there are least to most of them.
// A negative most means no limit.
func Args(cmd *cli.Command, least, most int) ([]string, error) {
	args := cmd.Args().Slice()
	switch {
	case len(args) < least:
		return nil, Usagef(cmd, "missing argument: %s %s", cmd.FullName(), cmd.ArgsUsage)
	case most >= 0 && len(args) > most:
		return nil, Usagef(cmd, "unexpected argument %q", args[most])
	}
	return args, nil
}

// Main runs the command tree and exits: 0 when done, 1 when the operation failed, 2 for wrong usage.
// The context of each action ends on Ctrl-C or SIGTERM.
func Main(root *cli.Command) {
	prepare(root)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop) // A second Ctrl-C kills at once.
	// Catch SIGPIPE, so that a closed output pipe cannot kill this process before it has stopped its servers.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	err := root.Run(ctx, os.Args)
	if err == nil {
		return
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	} else if strings.HasPrefix(err.Error(), "No help topic") {
		err = Usagef(root, "%v", err)
	}
	if !errors.Is(err, ErrReported) && !readerHasGone(err) {
		fmt.Fprintln(color.Error, paintStderr(color.FgRed, root.Name+":"), Plain(err.Error()))
		printJSONError(err)
	}
	if _, misused := errors.AsType[usageError](err); misused {
		os.Exit(2)
	}
	os.Exit(1)
}

// printJSONError prints the error as a JSON object if --json was given and no object has been printed yet. It searches
// os.Args for the flag, since the error may be that the command line could not be parsed.
func printJSONError(err error) {
	args := os.Args[1:]
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	asked := slices.ContainsFunc(args, func(arg string) bool { return arg == "--json" || arg == "-json" || arg == "--json=true" })
	if !asked || printedJSON.Load() {
		return
	}
	message := err.Error()
	if usage, ok := errors.AsType[usageError](err); ok {
		message = usage.message
	}
	_ = PrintJSON(map[string]string{"error": message}) // The exit code tells of the failure in any case.
}

// readerHasGone reports whether our output went into a pipe that was closed, as by head.
func readerHasGone(err error) bool {
	failure, ok := errors.AsType[*os.PathError](err)
	return ok && failure.Path == os.Stdout.Name() && errors.Is(err, syscall.EPIPE)
}

func prepare(root *cli.Command) {
	cli.FlagStringer = brief(cli.FlagStringer)
	root.Version = Version()
	root.Writer, root.ErrWriter = color.Output, color.Error
	root.EnableShellCompletion = true
	root.ConfigureShellCompletionCommand = func(c *cli.Command) { c.Hidden, c.Action = false, needCommand }
	root.ExitErrHandler = func(context.Context, *cli.Command, error) {}
	root.OnUsageError = explainUsage
	cli.ShowCommandHelp = showHelp
	_ = root.Walk(func(cmd *cli.Command) error {
		cmd.DisableSliceFlagSeparator = true         // Commas belong to headers, variables and patterns.
		cmd.HideHelpCommand = len(cmd.Commands) == 0 // An argument named h or help is not a request for help.
		if cmd.Action == nil {
			cmd.Action = needCommand
		}
		cmd.ShellComplete = withFlagValues(cmd.ShellComplete)
		return nil
	})
}

func explainUsage(_ context.Context, cmd *cli.Command, err error, _ bool) error {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: ")
	if !unknown {
		return Usagef(cmd, "%v", err)
	}
	name = strings.TrimLeft(name, "-")
	var known []string
	for _, flag := range append(cmd.VisibleFlags(), cmd.Root().VisibleFlags()...) {
		known = append(known, "--"+flag.Names()[0])
	}
	hint := report.Hint("--"+name, known)
	if own, ok := cmd.Metadata[UnknownFlagHint]; ok && hint == "" {
		hint = fmt.Sprint("; ", own)
	}
	return Usagef(cmd, "unknown flag --%s%s", name, hint)
}

// showHelp prints a command's help, or leaves that to its action: see [OwnHelpAfter].
func showHelp(ctx context.Context, parent *cli.Command, name string) error {
	cmd := parent.Command(name)
	if cmd == nil || cmd.Args() == nil {
		return cli.DefaultShowCommandHelp(ctx, parent, name)
	}
	if least, ok := cmd.Metadata[OwnHelpAfter].(int); !ok || cmd.NArg() < least {
		return cli.DefaultShowCommandHelp(ctx, parent, name)
	}
	for _, flag := range cmd.Flags {
		if err := flag.PostParse(); err != nil { // This reads the flag's variable, which help would skip.
			return err
		}
	}
	return cmd.Action(ctx, cmd)
}

func needCommand(_ context.Context, cmd *cli.Command) error {
	var known []string
	for _, sub := range cmd.VisibleCommands() {
		known = append(known, sub.Name)
	}
	if name := cmd.Args().First(); name != "" {
		return Usagef(cmd, "unknown command %q%s", name, report.Hint(name, known))
	}
	return Usagef(cmd, "name a command: %s", strings.Join(known, ", "))
}
