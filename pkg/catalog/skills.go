package catalog

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/skillfile"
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

// Author is the name in the stamp of each file of these skills.
const Author skillfile.Author = "unitymcp"

const indexHeading = "\n## Index\n\n"

// Skills describes the skills to write.
type Skills struct {
	// Tools are a project's tools, for the index and the reference pages. Without any, a project's catalog that is
	// already there stays. Otherwise the shipped index and pages are used, which point to the project's catalog.
	Tools []Tool
	// ForAnyProject writes the shipped index and pages whatever is there, for a folder that several projects share.
	ForAnyProject bool
	// Names replaces any of the shipped names.
	Names map[string]string
	// Catalog is for the tools skill, and Helpers for the other two. Nil leaves them out.
	Catalog, Helpers *skillfile.Invocation
	// Overwrite also replaces files that somebody else wrote or edited.
	Overwrite bool
}

// ShippedIDs returns the ids in the shipped index: the tools of the newest plugin that we know.
func ShippedIDs() []string {
	_, index, _ := strings.Cut(shipped(ToolsSkill+"/SKILL.md"), "\n- [")
	var ids []string
	for i, part := range strings.Split(index, "`") {
		if i%2 == 1 {
			ids = append(ids, part)
		}
	}
	return ids
}

// FindProjectIndex returns the path of the SKILL.md under root that lists a project's own tools, or "" if there is none.
func FindProjectIndex(root string) (path string) {
	folders, _ := Author.Skills(root) // A root that cannot be read has no catalog to offer.
	for _, folder := range folders {
		if projectIndexIn(folder) != "" && (path == "" || filepath.Base(folder.Dir()) == ToolsSkill) {
			path = filepath.Join(folder.Dir(), skillfile.Main)
		}
	}
	return path
}

// projectIndexIn returns a skill's index if that was made from a project's tools. The shipped index starts with a paragraph.
func projectIndexIn(folder skillfile.Folder) string {
	if _, index, _ := strings.Cut(folder.Files[skillfile.Main].Body, indexHeading); strings.HasPrefix(index, "- [") {
		return index
	}
	return ""
}

func shipped(path string) string {
	data, _ := fs.ReadFile(skills.FS, path) // The file is embedded.
	return string(data)
}

func (s Skills) name(original string) string { return cmp.Or(s.Names[original], original) }

// Validate reports a skill's name that some host would reject.
func (s Skills) Validate() error {
	taken := map[string]bool{}
	for _, skill := range []string{ToolsSkill, InstallSkill, CheckSkill} {
		name := s.name(skill)
		if err := skillfile.ValidateName(name); err != nil {
			return err
		}
		if taken[name] {
			return fmt.Errorf("two skills cannot both be named %q", name)
		}
		taken[name] = true
	}
	return nil
}

// Plan compares the skills with what is under root. It changes nothing.
func (s Skills) Plan(root string) (skillfile.Plan, error) {
	var plan skillfile.Plan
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
		folder, err := Author.Read(filepath.Join(root, s.name(skill)))
		if err != nil {
			return plan, err
		}
		wanted := s.render(skill, *invocation)
		if skill == ToolsSkill {
			s.addCatalog(wanted, folder)
		}
		plan.Reconcile(folder, wanted, s.Overwrite)
	}
	return plan, nil
}

// render returns a skill's files by their paths in its folder.
func (s Skills) render(skill string, invocation skillfile.Invocation) map[string]string {
	// The path of a project's catalog is not renamed, since catalog writes there whatever this skill is called.
	const projectCatalog = ".agents/skills/" + ToolsSkill
	renames := []string{projectCatalog, projectCatalog}
	for _, name := range []string{ToolsSkill, InstallSkill, CheckSkill, ActivateTool, RestoreTool} {
		renames = append(renames, name, s.name(name))
	}
	text := strings.NewReplacer(renames...).Replace(shipped(skill + "/SKILL.md"))
	_, text, _ = strings.Cut(text, "\ndescription: ")
	description, text, _ := strings.Cut(text, "\n")
	_, body, _ := strings.Cut(text, "\n---\n")

	files := map[string]string{skillfile.Main: skillfile.FrontMatter(s.name(skill), description, invocation) + body}
	if !invocation.Model { // Codex ignores the front matter.
		files["agents/openai.yaml"] = shipped(ToolsSkill + "/agents/openai.yaml")
	}
	return files
}

// addCatalog completes the tools skill with an index and reference pages, as the fields of s say.
func (s Skills) addCatalog(wanted map[string]string, folder skillfile.Folder) {
	workflow, _, _ := strings.Cut(wanted[skillfile.Main], indexHeading)
	switch earlier := projectIndexIn(folder); {
	case !s.ForAnyProject && len(s.Tools) > 0:
		pages := pagesOf(s.Tools)
		wanted[skillfile.Main] = workflow + indexHeading + skillfile.Index(pages)
		for _, page := range pages {
			wanted[skillfile.PagePath(page.Title)] = page.Markdown()
		}
	case !s.ForAnyProject && earlier != "":
		wanted[skillfile.Main] = workflow + indexHeading + earlier
		// The pages are left out of the comparison, so that they stay.
		maps.DeleteFunc(folder.Files, func(path string, _ skillfile.File) bool { return strings.HasPrefix(path, "reference/") })
	default:
		pages, _ := fs.Glob(skills.FS, ToolsSkill+"/reference/*.md") // The pattern is valid.
		for _, path := range pages {
			wanted[strings.TrimPrefix(path, ToolsSkill+"/")] = shipped(path)
		}
	}
}
