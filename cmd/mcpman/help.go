package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// jobs are the groups of the help, with a newcomer's first. A command that none names is listed last.
var jobs = []struct{ title, commands string }{
	{"Get started", "adopt add list doctor ui"},
	{"Change a server", "show edit enable disable rename remove undo"},
	{"Find and install servers", "search install update"},
	{"Use and watch servers", "tools call history logs reload"},
	{"Secrets, logins and pins", "secret login logout pin unpin"},
	{"Hosts", "connect disconnect import export serve"},
}

// groupByJob has the root's help list its commands by [jobs]. The library alone would sort groups by their titles.
func groupByJob(root *cli.Command) {
	var order []string
	var groups strings.Builder
	addGroup := func(title, test string, names []string) {
		fmt.Fprintf(&groups, "\n\n   %s:{{range .VisibleCommands}}{{if %s (eq .Name \"%s\")}}\n     {{.Name}}\t{{.Usage}}{{end}}{{end}}",
			title, test, strings.Join(names, `" "`))
	}
	for _, job := range jobs {
		names := strings.Fields(job.commands)
		addGroup(job.title, "", names)
		order = append(order, names...)
	}
	addGroup("Others", "not", order)
	slices.SortStableFunc(root.Commands, func(a, b *cli.Command) int { return slices.Index(order, a.Name) - slices.Index(order, b.Name) })
	root.CustomRootCommandHelpTemplate = strings.Replace(cli.RootCommandHelpTemplate,
		`{{template "visibleCommandCategoryTemplate" .}}`, strings.TrimPrefix(groups.String(), "\n"), 1)
}
