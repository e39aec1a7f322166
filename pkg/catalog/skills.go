package catalog

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/skills"
)

// The names of the shipped skills, and of the bridge's tools that they mention.
const (
	ToolsSkill   = "unity-mcp-tools"
	InstallSkill = "unity-mcp-install"
	CheckSkill   = "unity-mcp-check"
	ActivateTool = "unity_mcp_activate"
	RestoreTool  = "unity_tools_restore"
)

const indexHeading = "\n## Index\n\n"

// Invocation says who may start a skill.
type Invocation struct{ Model, User bool }

// Skills describes the skills to write.
type Skills struct {
	// Tools fills the index and the reference pages. Without any, a catalog that is already
	// there stays, and otherwise the shipped index is used.
	Tools []Tool
	// Names replaces any of the shipped names.
	Names map[string]string
	// Catalog is for the tools skill, and Helpers for the other two. Nil leaves them out.
	Catalog, Helpers *Invocation
	// Overwrite also replaces files that somebody else wrote or edited.
	Overwrite bool
}

// A Plan is what it takes to bring a skills root up to date.
type Plan struct {
	Changes []edit.Change
	// Kept lists the files that are left as they are, because somebody else wrote or edited them.
	Kept []string
}

// ShippedIDs returns the ids in the shipped index: the tools of the newest plugin that we know.
func ShippedIDs() []string {
	_, index, _ := strings.Cut(shipped(ToolsSkill+"/SKILL.md"), indexHeading)
	var ids []string
	for i, part := range strings.Split(index, "`") {
		if i%2 == 1 {
			ids = append(ids, part)
		}
	}
	return ids
}

func shipped(path string) string {
	data, _ := fs.ReadFile(skills.FS, path) // It is embedded.
	return string(data)
}

func (s Skills) name(original string) string { return cmp.Or(s.Names[original], original) }

// Validate reports a skill's name that some host would reject.
func (s Skills) Validate() error {
	kebabCase, taken := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`), map[string]bool{}
	for _, skill := range []string{ToolsSkill, InstallSkill, CheckSkill} {
		name := s.name(skill)
		if !kebabCase.MatchString(name) || len(name) > 64 {
			return fmt.Errorf("%q cannot name a skill: use up to 64 lower-case letters, digits and single hyphens", name)
		}
		if taken[name] {
			return fmt.Errorf("two skills cannot both be named %q", name)
		}
		taken[name] = true
	}
	return nil
}

// Plan compares the skills with what is under root. It changes nothing.
func (s Skills) Plan(root string) (Plan, error) {
	var plan Plan
	if err := s.Validate(); err != nil {
		return plan, err
	}
	for _, skill := range []string{ToolsSkill, InstallSkill, CheckSkill} {
		invocation := s.Helpers
		if skill == ToolsSkill {
			invocation = s.Catalog
		}
		if invocation == nil {
			continue
		}
		dir := filepath.Join(root, s.name(skill))
		present, err := readSkill(dir)
		if err != nil {
			return plan, err
		}
		wanted := s.render(skill, *invocation)
		if skill == ToolsSkill {
			s.addCatalog(wanted, present)
		}
		plan.reconcile(dir, wanted, present, s.Overwrite)
	}
	return plan, nil
}

// render returns a skill's files by their paths in its folder.
func (s Skills) render(skill string, invocation Invocation) map[string]string {
	var renames []string
	for _, name := range []string{ToolsSkill, InstallSkill, CheckSkill, ActivateTool, RestoreTool} {
		renames = append(renames, name, s.name(name))
	}
	text := strings.NewReplacer(renames...).Replace(shipped(skill + "/SKILL.md"))
	_, text, _ = strings.Cut(text, "\ndescription: ")
	description, text, _ := strings.Cut(text, "\n")
	_, body, _ := strings.Cut(text, "\n---\n")

	name := s.name(skill)
	if needsQuotes, _ := regexp.MatchString(`^(\d|(true|false|null|yes|no|on|off|y|n)$)`, name); needsQuotes {
		name = `"` + name + `"` // YAML would read another type.
	}
	files := map[string]string{"SKILL.md": fmt.Sprintf(
		"---\nname: %s\ndescription: %s\ndisable-model-invocation: %t\nuser-invocable: %t\n---\n%s",
		name, description, !invocation.Model, invocation.User, body)}
	if !invocation.Model { // Codex ignores the front matter.
		files["agents/openai.yaml"] = shipped(ToolsSkill + "/agents/openai.yaml")
	}
	return files
}

// addCatalog replaces the shipped index by the tools' own, or by the one that an earlier run wrote.
func (s Skills) addCatalog(wanted map[string]string, present map[string]file) {
	workflow, _, _ := strings.Cut(wanted["SKILL.md"], indexHeading)
	if len(s.Tools) > 0 {
		categories := categorize(s.Tools)
		wanted["SKILL.md"] = workflow + indexHeading + renderIndex(categories)
		for _, c := range categories {
			wanted[c.page] = renderPage(c)
		}
		return
	}
	if _, index, _ := strings.Cut(present["SKILL.md"].body, indexHeading); strings.Contains(index, "](reference/") {
		wanted["SKILL.md"] = workflow + indexHeading + index
	}
	for path := range present {
		if strings.HasPrefix(path, "reference/") {
			delete(present, path) // Not stale: there is nothing to compare it with.
		}
	}
}
