package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/skillfile"
)

const pageIntro = "Types are given for orientation. Once a tool is enabled, its schema has the exact shapes."

// pagesOf returns a reference page for each category of tools, in the order of the pages' paths.
func pagesOf(tools []Tool) []skillfile.Page {
	byPath := map[string]skillfile.Page{}
	for _, tool := range slices.SortedFunc(slices.Values(tools), func(a, b Tool) int { return cmp.Compare(a.ID, b.ID) }) {
		path := skillfile.PagePath(tool.category())
		page := byPath[path]
		page.Title, page.Intro = cmp.Or(page.Title, tool.category()), pageIntro
		page.Tools = append(page.Tools, tool.forPage())
		byPath[path] = page
	}
	var pages []skillfile.Page
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		pages = append(pages, byPath[path])
	}
	return pages
}

// category returns the tool's title up to its first slash, or else the first word of its id.
func (t Tool) category() string {
	if name, _, found := strings.Cut(t.Title, " / "); found && skillfile.OneLine(name) != "" {
		return skillfile.OneLine(name)
	}
	if words := skillfile.Words(t.ID); len(words) > 0 {
		runes := []rune(words[0])
		return strings.ToUpper(string(runes[:1])) + string(runes[1:])
	}
	return "Other"
}

func (t Tool) forPage() skillfile.Tool {
	tool := skillfile.Tool{Name: t.ID, Title: t.Title, Description: t.Description, ReadOnly: t.Hints["readOnlyHint"], Destructive: t.Hints["destructiveHint"]}
	for _, p := range t.Params {
		if p.Default == "null" || p.Default == "default" {
			p.Default = ""
		}
		tool.Params = append(tool.Params, skillfile.Param{Name: p.Name, Type: p.Type, Description: p.Description, Optional: p.Optional, Default: p.Default})
	}
	return tool
}
