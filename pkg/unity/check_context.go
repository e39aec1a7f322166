package unity

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// The checks in this file find text that the plugin adds to a model's context without going through the bridge.

// skillRoots are where the plugin writes a skill for each tool, depending on the agent chosen in its window.
var skillRoots = []string{
	".agent/skills", ".agents/skills", ".claude/skills", ".cline/skills", ".cursor/skills", ".gemini/skills",
	".github/skills", ".junie/skills", ".kilocode/skills", ".opencode/skills", ".roo/skills",
}

func (c *checker) pluginSkills() report.Check {
	roots := slices.Clone(skillRoots)
	if chosen := path.Clean(strings.ReplaceAll(c.config.get("skillsPath").Str, `\`, "/")); chosen != "." && !slices.Contains(roots, chosen) {
		roots = append(roots, chosen)
	}
	var found []string
	for _, root := range roots {
		dir := root
		if !filepath.IsAbs(dir) {
			dir = c.project.path(root)
		}
		if count, size := generatedSkills(dir); count > 0 {
			found = append(found, fmt.Sprintf("%d in %s add %.1f KB to every request", count, root, float64(size)/1000))
		}
	}
	if len(found) == 0 {
		return report.OK(linkSkills, "the plugin has generated none")
	}
	return report.Warn(linkSkills, "of the skills that the plugin has generated, "+strings.Join(found, ", and "),
		"delete the folders there that are named after Unity's tools; 'unitymcp catalog' writes one skill in their place")
}

// generatedSkills counts the plugin's skills under a root, and the bytes of their front matter, which hosts always send.
func generatedSkills(root string) (count, size int) {
	tools := catalog.ShippedIDs()
	files, _ := fs.Glob(os.DirFS(root), "*/SKILL.md") // The pattern is sound.
	for _, file := range files {
		data, _ := userfile.Read(filepath.Join(root, file)) // What cannot be read costs nothing.
		text := string(data)
		callsATool := strings.Contains(text, "## How to Call") && (strings.Contains(text, "unity-mcp-cli run-") || strings.Contains(text, "/api/tools/"))
		if callsATool || slices.Contains(tools, path.Dir(file)) {
			frontMatter, _, _ := strings.Cut(strings.TrimPrefix(text, "---"), "\n---")
			count, size = count+1, size+len(frontMatter)
		}
	}
	return count, size
}

func (c *checker) autoSkills() report.Check {
	var settings []string
	agents := c.config.get("skillAutoGenerate").Map()
	for _, agent := range slices.Sorted(maps.Keys(agents)) {
		if agents[agent].Bool() {
			settings = append(settings, "skillAutoGenerate is on for "+agent)
		}
	}
	if c.config.get("generateSkillFiles").Bool() {
		settings = append(settings, "generateSkillFiles is on")
	}
	if len(settings) == 0 {
		return report.OK(linkAutoSkills, "the plugin writes no skills by itself")
	}
	return report.Warn(linkAutoSkills, strings.Join(settings, ", ")+": at each reload the plugin writes a skill for each tool, up to 19 KB in every request",
		"switch off the generation of skills in Unity's AI Game Developer window, or set that to false in "+configFile(c.config.plugin)+" with Unity closed")
}

func (c *checker) pluginEntry() report.Check {
	entries := c.project.pluginEntries()
	if len(entries) == 0 {
		return report.OK(linkEntry, "no client has an entry of the plugin's own")
	}
	return report.Warn(linkEntry, strings.Join(entries, "; ")+": beside the bridge, it lists every enabled tool a second time in every request, and calls through it can reach another project",
		"remove that entry, and use: unitymcp connect HOST")
}
