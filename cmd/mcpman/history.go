package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

// screenful is how many calls a terminal is shown unless --limit says otherwise.
const screenful = 40

func historyCommand() *cli.Command {
	return &cli.Command{
		Name:      "history",
		Usage:     "Show the tool calls of every host, the shell and the page",
		ArgsUsage: "[SERVER]",
		Description: `Arguments and results are kept only for a server with recordPayloads, and shown by --json.

Examples:
  mcpman history --failed --since 2h
  mcpman history github --follow
  mcpman history --summary
  mcpman history --changes`,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "failed", Usage: "show only the calls that failed, timed out or were cancelled"},
			&cli.StringFlag{Name: "since", Usage: "show only the calls of the last `DURATION`, such as 90s, 2h or 7d"},
			&cli.IntFlag{Name: "limit", Aliases: []string{"n"}, Usage: "show only the newest `N`; 0 is all", DefaultText: "40 on a terminal, else all", Validator: app.NotNegative},
			&cli.BoolFlag{Name: "follow", Aliases: []string{"f"}, Usage: "go on showing calls as they end; with --json, one object a line"},
			&cli.BoolFlag{Name: "summary", Usage: "set each tool's use beside its cost in context, and say how to hide the unused"},
			&cli.BoolFlag{Name: "changes", Usage: "show who changed the registry, and what, in place of the calls"},
			app.JSONFlag(),
			&cli.StringFlag{Name: "record", Usage: "switch recording for every bridge: `STATE` is on or off", Validator: app.OneOf("on", "off")},
			&cli.BoolFlag{Name: "clear", Usage: "delete the whole history"},
		},
		ShellComplete: completeServers,
		Action:        managed(0, 1, runHistory),
	}
}

func runHistory(ctx context.Context, cmd *cli.Command, m *manager.Manager, _ []string) error {
	if cmd.IsSet("record") || cmd.Bool("clear") {
		return changeHistory(cmd)
	}
	query, err := historyQuery(cmd)
	if err != nil {
		return err
	}
	if cmd.Bool("changes") {
		return printPastChanges(cmd, m, query)
	}
	if err := checkHistoryServer(m, query.Server); err != nil {
		return err
	}
	if !history.Recording() {
		app.Warn("recording is off; switch it on with: mcpman history --record on")
	}
	switch {
	case cmd.Bool("summary"):
		return summarize(cmd, m, query)
	case cmd.Bool("follow"):
		return followHistory(ctx, cmd, query)
	}
	calls, err := history.Read(query)
	switch {
	case err != nil:
		return err
	case cmd.Bool("json"):
		return printCallsJSON(calls)
	case len(calls) == 0:
		app.Printf("No calls.")
		return nil
	}
	rows := make([][]string, len(calls))
	for i, call := range calls {
		rows[i] = callRow(call)
	}
	app.PrintTable([]string{"TIME", "HOST", "SERVER", "TOOL", "TOOK", "OUTCOME"}, rows)
	if len(calls) == query.Limit && !cmd.IsSet("limit") {
		app.Printf("These are the newest %d; --limit 0 shows all.", screenful)
	}
	return nil
}

// printCallsJSON prints the calls as one JSON object, with each call on one line. Indenting a full history would take
// longer than the rest of the command.
func printCallsJSON(calls []history.Call) error {
	var text bytes.Buffer
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	text.WriteString("{\"calls\": [\n")
	for i := range calls {
		if i > 0 {
			text.Truncate(text.Len() - len("\n"))
			text.WriteString(",\n")
		}
		if err := enc.Encode(&calls[i]); err != nil {
			return err
		}
	}
	text.WriteString("]}")
	return app.PrintRawJSON(text.Bytes())
}

func historyQuery(cmd *cli.Command) (history.Query, error) {
	query := history.Query{Server: cmd.Args().First(), Failed: cmd.Bool("failed"), Limit: cmd.Int("limit")}
	if !cmd.IsSet("limit") && !cmd.Bool("json") && app.IsTerminal(os.Stdout) {
		query.Limit = screenful
	}
	if cmd.IsSet("since") {
		age, ok := parseAge(cmd.String("since"))
		if !ok {
			return query, app.Usagef(cmd, "--since takes a duration such as 90s, 2h or 7d, not %q", cmd.String("since"))
		}
		query.Since = time.Now().Add(-age)
	}
	return query, nil
}

// parseAge reads a Go duration that may begin with days, as 1d12h does.
func parseAge(text string) (age time.Duration, ok bool) {
	if days, rest, hasDays := strings.Cut(text, "d"); hasDays {
		count, err := strconv.ParseFloat(days, 64)
		if err != nil {
			return 0, false
		}
		text = strconv.FormatFloat(24*count, 'f', -1, 64) + "h" + rest
	}
	age, err := time.ParseDuration(text)
	return age, err == nil && age >= 0
}

// checkHistoryServer refuses a name that neither the registry nor the history has, so that a typo does not read as "No calls".
func checkHistoryServer(m *manager.Manager, name string) error {
	file, err := m.Registry()
	if name == "" || err != nil {
		return nil //nolint:nilerr // The history is still worth reading when the registry is broken.
	}
	_, unknown := file.Find(name)
	if unknown == nil {
		return nil
	}
	if calls, err := history.Read(history.Query{Server: name, Limit: 1}); err != nil || len(calls) > 0 {
		return err
	}
	return unknown
}

func followHistory(ctx context.Context, cmd *cli.Command, query history.Query) error {
	err := history.Follow(ctx, query, func(calls []history.Call) error {
		for _, call := range calls {
			var err error
			if cmd.Bool("json") {
				err = app.PrintJSONLine(call)
			} else {
				row := callRow(call)
				_, err = fmt.Println(app.Plain(fmt.Sprintf("%s  %-12s  %-12s  %-24s  %-6s  %s", row[0], row[1], row[2], row[3], row[4], row[5])))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, context.Canceled) {
		return nil // Ctrl-C is how following ends.
	}
	return err
}

func callRow(call history.Call) []string {
	outcome := call.Outcome
	if call.Error != "" {
		outcome += ": " + call.Error
	}
	oneLine := func(name string) string { return strings.Join(strings.Fields(name), " ") }
	return []string{call.Time.Local().Format(time.DateTime), oneLine(call.Host), call.Server, oneLine(call.Tool), took(call.Millis), outcome}
}

func took(millis int64) string {
	if millis < 1000 {
		return fmt.Sprintf("%dms", millis)
	}
	return (time.Duration(millis) * time.Millisecond).Round(100 * time.Millisecond).String()
}

// changeHistory handles --record and --clear, which act on the whole history and so accept no filter.
func changeHistory(cmd *cli.Command) error {
	if err := refuseWith(cmd, "--record and --clear", "failed", "since", "limit", "follow", "summary", "changes", "json"); err != nil {
		return err
	}
	if cmd.Args().Present() {
		return app.Usagef(cmd, "--record and --clear are for all servers, so they take no name")
	}
	if cmd.IsSet("record") {
		if err := history.SetRecording(cmd.String("record") == "on"); err != nil {
			return err
		}
		app.Printf("Recording is %s.", cmd.String("record"))
	}
	if cmd.Bool("clear") {
		if err := history.Clear(); err != nil {
			return err
		}
		app.Printf("The history is empty.")
	}
	return nil
}

// refuseWith returns a usage error if any of the flags is set. The error says that the flag cannot be combined with
// what.
func refuseWith(cmd *cli.Command, what string, flags ...string) error {
	for _, flag := range flags {
		if cmd.IsSet(flag) {
			return app.Usagef(cmd, "%s cannot be combined with --%s", what, flag)
		}
	}
	return nil
}
