package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

// printPastChanges prints history --changes. Of the query, only the time and the limit apply.
func printPastChanges(cmd *cli.Command, m *manager.Manager, query history.Query) error {
	if err := refuseWith(cmd, "--changes", "failed", "follow", "summary"); err != nil {
		return err
	}
	if query.Server != "" {
		return app.Usagef(cmd, "--changes is about the whole registry, so it takes no name")
	}
	changes, err := m.PastChanges()
	if err != nil {
		return err
	}
	changes = slices.DeleteFunc(changes, func(change manager.PastChange) bool { return change.Time.Before(query.Since) })
	if cmd.Int("limit") > 0 {
		changes = changes[max(0, len(changes)-query.Limit):]
	}
	if cmd.Bool("json") {
		return app.PrintJSON(map[string]any{"registry": m.Path(), "changes": changes})
	}
	if len(changes) == 0 {
		app.Printf("No changes to %s are recorded.", m.Path())
		return nil
	}
	var rows [][]string
	for _, change := range changes {
		by, what := change.By, change.Summary
		if change.Host != "" {
			by += " in " + change.Host
		}
		switch {
		case change.Undoes != 0:
			what = fmt.Sprintf("undid %d: %s", change.Undoes, what)
		case change.Undone:
			what += " (undone)"
		}
		rows = append(rows, []string{fmt.Sprint(change.ID), change.Time.Local().Format(time.DateTime), by, what})
	}
	app.PrintTable([]string{"#", "TIME", "BY", "CHANGE"}, rows)
	return nil
}
