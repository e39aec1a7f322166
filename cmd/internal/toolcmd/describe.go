package toolcmd

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

// describe prints a tool's help. It starts the server only if the tool is in none of the cached lists.
func describe(ctx context.Context, cmd *cli.Command, view *bridge.View, server, name string) error {
	done := app.Spin("Listing tools")
	tool, err := view.Lookup(ctx, server, name)
	done()
	if err != nil {
		return err
	}
	if cmd.Bool("json") {
		return app.PrintRawJSON(tool.Definition)
	}
	definition := gjson.ParseBytes(tool.Definition)
	parameters := toolargs.Parameters(inputSchema(tool.Definition))
	typed := cmd.Args().Slice()
	usage := append([]string{cmd.FullName()}, typed[:slices.Index(typed, name)+1]...)
	for _, parameter := range parameters {
		if parameter.Required {
			usage = append(usage, parameter.Name+"=…")
		}
	}
	if slices.ContainsFunc(parameters, func(p toolargs.Parameter) bool { return !p.Required }) {
		usage = append(usage, "[key=value...]")
	}
	app.Printf("USAGE:\n%s", indent(strings.Join(usage, " "), 1))
	if description := strings.TrimSpace(definition.Get("description").Str); description != "" {
		app.Printf("\nDESCRIPTION:\n%s", indent(description, 1))
	}
	if definition.Get("annotations.readOnlyHint").Bool() {
		app.Printf("\n%s", indent("The server says that it only reads.", 1))
	} else if definition.Get("annotations.destructiveHint").Bool() {
		app.Printf("\n%s", indent("The server says that it may destroy data.", 1))
	}
	if len(parameters) > 0 {
		app.Printf("\nPARAMETERS:")
	}
	for _, parameter := range parameters {
		app.Printf("%s", indent(parameter.Name+"  "+strings.Join(traits(parameter), ", "), 1))
		if description := strings.TrimSpace(parameter.Description); description != "" {
			app.Printf("%s", indent(description, 2))
		}
	}
	app.Printf("\nAdd --json for the whole schema. '%s --help' shows the options.", cmd.FullName())
	return nil
}

func traits(p toolargs.Parameter) []string {
	traits := []string{cmp.Or(strings.Join(p.Types, " or "), "any value")}
	if p.Required {
		traits = append(traits, "required")
	}
	if len(p.Choices) > 0 && !slices.Contains(p.Types, "boolean") {
		traits = append(traits, "one of "+strings.Join(p.Choices, "|"))
	}
	if p.Default != "" {
		traits = append(traits, "default "+p.Default)
	}
	return traits
}

func indent(text string, levels int) string {
	margin := strings.Repeat("   ", levels)
	return margin + strings.ReplaceAll(text, "\n", "\n"+margin)
}

// Completions returns the words that can follow the typed arguments, which start at the tool's name. These are tool
// names, parameters that have no value yet, or a parameter's values.
func Completions(tools []bridge.Match, typed []string) (words []string) {
	for _, tool := range tools {
		if len(typed) == 0 {
			words = append(words, tool.Name)
		} else if tool.Name == typed[0] {
			return completePairs(toolargs.Parameters(inputSchema(tool.Definition)), typed[1:])
		}
	}
	return words
}

func completePairs(parameters []toolargs.Parameter, typed []string) (words []string) {
	last := len(typed) - 1
	for _, p := range parameters {
		if last >= 1 && typed[last] == "=" && typed[last-1] == p.Name { // Bash splits key=value into three words.
			return p.Choices
		}
		given := slices.ContainsFunc(typed, func(word string) bool { return word == p.Name || strings.HasPrefix(word, p.Name+"=") })
		if given && !slices.Contains(p.Types, "array") {
			continue
		}
		words = append(words, p.Name+"=")
		for _, choice := range p.Choices {
			words = append(words, p.Name+"="+choice)
		}
	}
	if last >= 0 && typed[last] == "=" {
		return nil
	}
	return words
}
