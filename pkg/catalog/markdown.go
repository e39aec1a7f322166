package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A category is the tools of one reference page.
type category struct {
	name, page string
	tools      []Tool
}

func categorize(tools []Tool) []*category {
	byPage := map[string]*category{}
	for _, tool := range slices.SortedFunc(slices.Values(tools), func(a, b Tool) int { return cmp.Compare(a.ID, b.ID) }) {
		name := tool.category()
		page := "reference/" + fileName(name) + ".md"
		if byPage[page] == nil {
			byPage[page] = &category{name: name, page: page}
		}
		byPage[page].tools = append(byPage[page].tools, tool)
	}
	var categories []*category
	for _, page := range slices.Sorted(maps.Keys(byPage)) {
		categories = append(categories, byPage[page])
	}
	return categories
}

// category is the title up to its first slash, or else the id's first word.
func (t Tool) category() string {
	if name, _, found := strings.Cut(t.Title, " / "); found && oneLine(name) != "" {
		return oneLine(name)
	}
	for word := range strings.FieldsFuncSeq(t.ID, isSeparator) {
		runes := []rune(word)
		return strings.ToUpper(string(runes[:1])) + string(runes[1:])
	}
	return "Other"
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// fileName returns a name that is safe on every system, even one that ignores case.
func fileName(category string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(category), "#", "sharp"), isSeparator)
	name := fmt.Sprintf("%.50s", cmp.Or(strings.Join(words, "-"), "other"))
	if isDevice, _ := regexp.MatchString(`^(con|prn|aux|nul|com\d|lpt\d)$`, name); isDevice {
		return name + "-tools"
	}
	return name
}

func renderIndex(categories []*category) string {
	var index strings.Builder
	brackets := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "<", `\<`)
	for _, c := range categories {
		var ids []string
		for _, tool := range c.tools {
			ids = append(ids, code(tool.ID))
		}
		fmt.Fprintf(&index, "- [%s](%s): %s\n", brackets.Replace(c.name), c.page, strings.Join(ids, ", "))
	}
	return index.String()
}

func renderPage(c *category) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\nTypes are given for orientation. Once a tool is enabled, its schema has the exact shapes.\n", c.name)
	for _, tool := range c.tools {
		fmt.Fprintf(&page, "\n## %s\n", code(tool.ID))
		summary := oneLine(tool.Title)
		switch {
		case tool.Hints["destructiveHint"]:
			summary += " (destructive)"
		case tool.Hints["readOnlyHint"]:
			summary += " (read-only)"
		}
		if summary != "" {
			fmt.Fprintf(&page, "\nTitle: %s\n", strings.TrimSpace(summary))
		}
		if description := strings.TrimSpace(tool.Description); description != "" {
			page.WriteString("\n")
			// In a quotation, the text's own headings and fences cannot take over the page.
			for line := range strings.Lines(description) {
				fmt.Fprintln(&page, strings.TrimSpace("> "+oneLine(line)))
			}
		}
		if len(tool.Params) > 0 {
			page.WriteString("\n")
		}
		for _, p := range tool.Params {
			page.WriteString(renderParam(p))
		}
	}
	return page.String()
}

func renderParam(p Param) string {
	need := "required"
	switch {
	case p.Default != "" && p.Default != "null" && p.Default != "default":
		need = "default " + code(p.Default)
	case p.Optional:
		need = "optional"
	}
	line := fmt.Sprintf("- %s (%s, %s): %s", code(p.Name), code(p.Type), need, oneLine(p.Description))
	return strings.TrimSuffix(line, ": ") + "\n"
}

func code(text string) string { return "`" + strings.ReplaceAll(oneLine(text), "`", "'") + "`" }

func oneLine(text string) string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), blank), " ")
}
