package main

import (
	"cmp"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/standalone"
)

// printEditors lists the running bridges of unitymcp and xcodemcp, if there are any.
func printEditors(editors []standalone.Instance) {
	if len(editors) == 0 {
		return
	}
	var rows [][]string
	for _, editor := range editors {
		rows = append(rows, []string{editor.Name, liveState(editor.Instance), editor.Program, cmp.Or(editor.Dir, "-")})
	}
	app.Printf("\nRunning outside the registry:")
	app.PrintTable([]string{"NAME", "STATE", "PROGRAM", "FOLDER"}, rows)
	for _, editor := range editors {
		if editor.Error != "" {
			app.Printf("%s (bridge %d): %s", editor.Name, editor.PID, editor.Error)
		}
	}
}
