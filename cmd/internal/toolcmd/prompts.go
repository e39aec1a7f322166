package toolcmd

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// ListPrompts prints a server's prompts with their arguments.
func (t Target) ListPrompts(ctx context.Context, cmd *cli.Command) error {
	if err := t.connect(ctx); err != nil {
		return err
	}
	prompts := t.list(ctx, promptList)
	t.warnOfLists(promptList)
	if cmd.Bool("json") {
		return app.PrintJSON(map[string]any{promptList.key: prompts})
	}
	var rows [][]string
	for _, raw := range prompts {
		prompt := gjson.ParseBytes(raw)
		var arguments []string
		for _, argument := range prompt.Get("arguments").ForEach {
			name := argument.Get("name").Str
			if !argument.Get("required").Bool() {
				name += "?"
			}
			arguments = append(arguments, name)
		}
		rows = append(rows, []string{prompt.Get("name").Str + "(" + strings.Join(arguments, ", ") + ")", prompt.Get("description").Str})
	}
	if len(rows) == 0 {
		app.Printf("No prompts.")
		return nil
	}
	app.PrintTable([]string{"PROMPT", "DESCRIPTION"}, rows)
	return nil
}

// GetPrompt prints a prompt's messages, filled in with the key=value pairs.
func (t Target) GetPrompt(ctx context.Context, cmd *cli.Command, name string, words []string) error {
	pairs, err := readPairs(cmd, words)
	if err == nil {
		err = checkSavePath(cmd)
	}
	if err == nil {
		err = t.connect(ctx)
	}
	if err != nil {
		return err
	}
	arguments := map[string]string{} // A prompt's arguments are always strings.
	for _, pair := range pairs {
		arguments[pair.Key] = pair.Text
	}
	prompts := t.list(ctx, promptList)
	prompt := findNamed(prompts, name)
	if err := checkPromptArguments(cmd, prompt, arguments); err != nil {
		return err
	}
	result, err := t.request(ctx, cmd, "prompts/get", map[string]any{"name": name, "arguments": arguments})
	if err != nil && !prompt.Exists() {
		return fmt.Errorf("%w%s", err, report.Hint(name, valuesOf(prompts, "name")))
	} else if err != nil {
		return err
	}
	items := messageItems(gjson.GetBytes(result, "messages").Array())
	if cmd.String("save") != "" && !slices.ContainsFunc(items, isBinary) {
		return printItems(cmd, name, result, []gjson.Result{asTextResource(items)}, true)
	}
	return printItems(cmd, name, result, items, false)
}

func isBinary(item gjson.Result) bool {
	_, _, is := binaryOf(item)
	return is
}

// asTextResource returns one embedded resource with the text of all the items, so that --save writes one file.
func asTextResource(items []gjson.Result) gjson.Result {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = itemText(item, "")
	}
	return gjson.Parse(`{"type":"prompt","resource":{"text":` + string(gjson.AppendJSONString(nil, strings.Join(lines, "\n"))) + `}}`)
}

// checkPromptArguments refuses a missing argument, and warns of a likely typo. A prompt that is not listed passes.
func checkPromptArguments(cmd *cli.Command, prompt gjson.Result, given map[string]string) error {
	known := stringsOf(prompt.Get("arguments.#.name"))
	for key := range given {
		if len(known) > 0 && !slices.Contains(known, key) {
			app.Warn("the prompt has no argument " + key + report.Hint(key, known))
		}
	}
	for _, name := range stringsOf(prompt.Get("arguments.#(required==true)#.name")) {
		if _, isGiven := given[name]; !isGiven {
			return app.Usagef(cmd, "the prompt needs a value: add %s=…", name)
		}
	}
	return nil
}

// messageItems returns the content of a prompt's messages. Unless all are the user's, a line with its role goes before each.
func messageItems(messages []gjson.Result) (items []gjson.Result) {
	showRoles := slices.ContainsFunc(messages, func(m gjson.Result) bool { return m.Get("role").Str != "user" })
	for _, message := range messages {
		if showRoles {
			role := gjson.AppendJSONString(nil, "["+message.Get("role").Str+"]")
			items = append(items, gjson.Parse(`{"type":"text","text":`+string(role)+`}`))
		}
		items = append(items, message.Get("content"))
	}
	return items
}

func findNamed(items []json.RawMessage, name string) gjson.Result {
	if i := slices.Index(valuesOf(items, "name"), name); i >= 0 {
		return gjson.ParseBytes(items[i])
	}
	return gjson.Result{}
}

// valuesOf returns one string member of each item.
func valuesOf(items []json.RawMessage, key string) (values []string) {
	for _, item := range items {
		values = append(values, gjson.GetBytes(item, key).Str)
	}
	return values
}

func stringsOf(array gjson.Result) (texts []string) {
	for _, item := range array.Array() {
		texts = append(texts, item.Str)
	}
	return texts
}
