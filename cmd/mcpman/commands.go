package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"
)

// A job is a group of commands in the help.
type job struct {
	title    string
	commands []*cli.Command
}

// jobs returns the groups of commands that the help lists, starting with the commands that a new user needs.
func jobs() []job {
	group := func(title string, commands ...*cli.Command) job { return job{title, commands} }
	return []job{
		group("Get started", adoptCommand(), addCommand(), listCommand(), doctorCommand(), uiCommand()),
		group("Change a server", showCommand(), editCommand(), enableCommand(), disableCommand(), renameCommand(), removeCommand(), undoCommand()),
		group("Find and install servers", searchCommand(), installCommand(), lockCommand(), updateCommand()),
		group("Use and watch servers", toolsCommand(), callCommand(), resourcesCommand(), promptsCommand(), skillCommand(), historyCommand(), logsCommand(), reloadCommand(), stopCommand()),
		group("Approvals, secrets, logins and pins", approveCommand(), secretCommand(), loginCommand(), logoutCommand(), pinCommand(), unpinCommand()),
		group("Hosts", connectCommand(), disconnectCommand(), importCommand(), exportCommand(), serveCommand()),
	}
}

// setCommands adds the commands to root, and makes the help list them by group, followed by the CLI library's built-in
// commands. It needs a custom template, since the library would sort the groups by title.
func setCommands(root *cli.Command, jobs []job) {
	var ours []string
	var groups strings.Builder
	addGroup := func(title, test string, names []string) {
		fmt.Fprintf(&groups, "\n\n   %s:{{range .VisibleCommands}}{{if %s (eq .Name \"%s\")}}\n     {{.Name}}\t{{.Usage}}{{end}}{{end}}",
			title, test, strings.Join(names, `" "`))
	}
	for _, job := range jobs {
		var names []string
		for _, command := range job.commands {
			names = append(names, command.Name)
		}
		addGroup(job.title, "", names)
		ours, root.Commands = append(ours, names...), append(root.Commands, job.commands...)
	}
	addGroup("Others", "not", ours)
	root.CustomRootCommandHelpTemplate = strings.Replace(cli.RootCommandHelpTemplate,
		`{{template "visibleCommandCategoryTemplate" .}}`, strings.TrimPrefix(groups.String(), "\n"), 1)
}
