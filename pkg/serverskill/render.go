package serverskill

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/skillfile"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// maxDescription keeps what a host sends in every request near 100 tokens.
	maxDescription = 320
	maxSummary     = 80
	notesPage      = "reference/_instructions.md" // No tool's page starts with an underscore.
)

// usage starts the body of SKILL.md. It takes the server's name, and the flags of its commands.
const usage = `
# %[1]s

The tools of the MCP server %[1]s are called from a shell. This skill is written by ` + "`mcpman skill %[1]s%[2]s`" + `.

1. Pick a tool from the index below, and read its page. Read only the pages that you need.
2. Run the page's command, with your own values in place of its placeholders. Add other arguments as ` + "`key=value`" + `.
   Values are typed by the tool's schema, and a list or an object is given as JSON. ` + "`key@=FILE`" + ` takes a long value from a file.
   The command exits 1 if the tool fails. Add ` + "`--json`" + ` for the whole result, or ` + "`--save PATH`" + ` to keep an image or a file.
`

// serverOf returns the server that one of our skills was written for, and whether that is in a project's registry.
func serverOf(folder skillfile.Folder) (server string, project bool) {
	main := folder.Files[skillfile.Main]
	if !main.Ours {
		return "", false
	}
	_, rest, _ := strings.Cut(main.Body, "`mcpman skill ")
	arguments, _, _ := strings.Cut(rest, "`")
	return strings.CutSuffix(arguments, projectFlag)
}

const projectFlag = " --project"

// render returns the files of the server's skill by their paths in its folder, and how many tools they describe.
func (s Server) render(name string, o Options) (files map[string]string, tools int, warnings []string) {
	var flags string
	if o.Project {
		flags = projectFlag
	}
	files = map[string]string{}
	var index strings.Builder
	var names []string
	for _, tool := range s.Tools {
		if strings.HasPrefix(tool.Name, "-") || strings.ContainsFunc(tool.Name, func(r rune) bool { return !unicode.IsPrint(r) }) {
			warnings = append(warnings, fmt.Sprintf("%s: the tool %q is left out, because its name cannot be typed in a command", s.Name, tool.Name))
			continue
		}
		schema := json.RawMessage(gjson.GetBytes(tool.Definition, "inputSchema").Raw)
		arguments := toolargs.Example(schema)
		if validate, err := toolargs.Validator(schema); err == nil && validate(arguments) != nil {
			warnings = append(warnings, fmt.Sprintf("%s: found no example that the schema of %s accepts", s.Name, tool.Name))
		}
		path := skillfile.PagePath(tool.Name)
		if _, taken := files[path]; taken {
			path = fmt.Sprintf("%s-%08x.md", strings.TrimSuffix(path, ".md"), crc32.ChecksumIEEE([]byte(tool.Name)))
		}
		words := slices.Concat([]string{"mcpman", "call", s.Name, tool.Name}, argumentWords(arguments, schema))
		files[path] = toolPage(tool, schema, shellLine(words)+flags)
		line := fmt.Sprintf("- %s: %s", skillfile.Link(tool.Name, path), summaryOf(tool))
		index.WriteString(strings.TrimSuffix(line, ": ") + "\n")
		names = append(names, tool.Name)
	}
	if len(names) == 0 {
		warnings = append(warnings, s.Name+": it offers no tools, so its skill is empty")
	}

	main := skillfile.FrontMatter(name, strconv.Quote(s.describe(names)), skillfile.Invocation{Model: true, User: true}) +
		fmt.Sprintf(usage, s.Name, flags) + "\n" + s.stateNote(o.Project) + "\n"
	if strings.TrimSpace(s.Instructions) != "" {
		files[notesPage] = "# What the server says of itself\n\n" + skillfile.Quotation(s.Instructions)
		main += "\nBefore the first call, read " + skillfile.Link("the server's instructions", notesPage) + ".\n"
	}
	files[skillfile.Main] = main + "\n## Index\n\n" + index.String()
	if s.LosesState() {
		warnings = append(warnings, lostStateWarning(s.Name, o.Project))
	}
	return files, len(names), warnings
}

// describe returns the skill's description, by which a model decides to read it.
func (s Server) describe(tools []string) string {
	text := fmt.Sprintf("Use the %s MCP server from a shell.", s.Name)
	if own := strings.TrimRight(skillfile.Inert(s.Description), "."); own != "" {
		text += " " + shorten(own, maxDescription/2) + "."
	}
	return shorten(skillfile.Inert(text+" Its tools: "+cmp.Or(strings.Join(tools, ", "), "none")), maxDescription)
}

// stateNote tells the agent whether the server remembers anything from one call to the next.
func (s Server) stateNote(project bool) string {
	share := "`" + ShareCommand(s.Name, project) + "`"
	switch {
	case s.Shared:
		return "The server is shared: one process takes every call, so its state lasts from one call to the next, and other conversations see it too. " +
			"If your shell is confined, and a call fails because it cannot write in ~/.mcpkit, ask the user to make one call from their own shell."
	case s.LosesState():
		return "**This server seems to hold state, and each call starts it afresh.** A page that one call opens, for instance, is gone at the next. " +
			"Before any task of several steps, ask the user to run " + share + ", which keeps one process for all calls."
	}
	return "Each call starts a new session, so nothing that the server holds only in memory lasts until the next. " +
		"If a task needs that, ask the user to run " + share + "."
}

func summaryOf(tool upstream.Tool) string {
	description := strings.TrimSpace(gjson.GetBytes(tool.Definition, "description").Str)
	firstLine, _, _ := strings.Cut(description, "\n")
	sentence, _, _ := strings.Cut(firstLine, ". ")
	brackets := strings.NewReplacer("[", "(", "]", ")") // These would let the text make a link.
	return shorten(skillfile.Inert(brackets.Replace(sentence)), maxSummary)
}

// shorten cuts a text to at most limit characters, after a whole word if it has one.
func shorten(text string, limit int) string {
	runes := []rune(text)
	if len(runes) <= limit {
		return text
	}
	text = string(runes[:limit-1])
	if space := strings.LastIndexByte(text, ' '); space > 0 {
		text = text[:space]
	}
	return text + "…"
}

// toolPage describes one tool. It adds the schema where the list of parameters cannot show the shape of a value.
func toolPage(tool upstream.Tool, schema json.RawMessage, command string) string {
	definition := gjson.ParseBytes(tool.Definition)
	section := skillfile.Tool{
		Name: tool.Name, Title: cmp.Or(definition.Get("title").Str, definition.Get("annotations.title").Str),
		Description: definition.Get("description").Str, Example: command, ReadOnly: tooldef.ReadOnly(tool.Definition),
	}
	section.Destructive = !section.ReadOnly && definition.Get("annotations.destructiveHint").Bool()
	nested := false
	for _, p := range toolargs.Parameters(schema) {
		kind := cmp.Or(strings.Join(p.Types, " or "), "any")
		if len(p.ItemTypes) > 0 {
			kind += " of " + strings.Join(p.ItemTypes, " or ")
		}
		if len(p.Choices) > 0 && !slices.Contains(p.Types, "boolean") {
			kind += ": " + strings.Join(p.Choices, " | ")
		}
		nested = nested || strings.Contains(kind, "object") || slices.Contains(p.Types, "array")
		section.Params = append(section.Params, skillfile.Param{Name: p.Name, Type: kind, Description: p.Description, Optional: !p.Required, Default: p.Default})
	}
	page := strings.TrimPrefix(section.Markdown(), "\n#")
	if nested {
		page += fmt.Sprintf("\nThe whole schema of its arguments:\n\n```json\n%s\n```\n", canonical(schema))
	}
	return page
}

// canonical returns JSON on one line, with sorted keys.
func canonical(text json.RawMessage) string {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // The text is part of a definition, which has been validated.
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return strings.TrimSpace(line.String())
}

// argumentWords returns arguments as key=value words if "mcpman call" reads those back as the same JSON, and else as --args.
func argumentWords(arguments, schema json.RawMessage) []string {
	plainKey := regexp.MustCompile(`^\w[\w.-]*$`)
	var pairs []toolargs.Pair
	var words []string
	for key, value := range gjson.ParseBytes(arguments).ForEach {
		text := value.Str
		if value.Type != gjson.String {
			text = canonical(json.RawMessage(value.Raw))
		}
		if plainKey.MatchString(key.Str) && !strings.ContainsFunc(text, unicode.IsControl) {
			pairs, words = append(pairs, toolargs.Pair{Key: key.Str, Text: text}), append(words, key.Str+"="+text)
		}
	}
	if typed, err := toolargs.Set(nil, schema, pairs...); err != nil || canonical(typed) != canonical(arguments) {
		return []string{"--args", canonical(arguments)}
	}
	return words
}

func shellLine(words []string) string {
	for i, word := range words {
		words[i] = report.ShellWord(word)
	}
	return strings.Join(words, " ")
}
