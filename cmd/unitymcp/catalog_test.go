package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
	"github.com/mcpkit/mcpkit/skills"
)

const toolsSkill = "Game/.agents/skills/unity-mcp-tools/"

func TestCatalogFollowsTheSources(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.fetchPlugin()
	d.Write("Game/Packages/terrain/package.json", `{"name":"com.ivanmurzak.unity.mcp.terrain"}`)
	d.Write("Game/Packages/terrain/T.cs", toolClass("Terrain", "terrain-create", "Create a terrain"))
	d.Write("Game/Assets/Tests/Mine.cs", toolClass("Mine", "my-tool", "../Con / Mine"))
	d.Write(toolsSkill+"reference/notes.md", "mine")

	equal(t, d.run("catalog", "--json").Want(0).JSON().Get("tools.#.id|@ugly").Raw,
		`["gameobject-find","my-tool","reflection-method-call","terrain-create","tool-set-enabled-state"]`)
	d.run("catalog", "--check").Want(1, "Out of date", "SKILL.md")
	equal(t, d.Read(toolsSkill+"SKILL.md"), "")

	d.run("catalog").Want(0, "lists 5 tools")
	clitest.Contains(t, d.Read(toolsSkill+"SKILL.md"), "- [Method C#](reference/method-csharp.md): `reflection-method-call`", "[Terrain](reference/terrain.md)")
	clitest.Contains(t, d.Read(toolsSkill+"reference/con-tools.md"), "## `my-tool`", "> Does it.", "- `count` (`int`, default `1`): How many.")
	d.Write(toolsSkill+"SKILL.md", strings.ReplaceAll(d.Read(toolsSkill+"SKILL.md"), "\n", "\r\n")) // as Git checks it out on Windows
	d.run("catalog", "--check").Want(0, "up to date")

	d.Write("Game/Assets/Tests/Mine.cs", "")
	d.run("catalog", "--check").Want(1, "con-tools.md")
	d.run("catalog").Want(0, "Removed")
	equal(t, d.Read(toolsSkill+"reference/con-tools.md"), "")
	equal(t, d.Read(toolsSkill+"reference/notes.md"), "mine")

	// As in CI, there is no Library.
	if err := os.Rename(d.Path(pluginDir), d.Path("checkout")); err != nil {
		t.Fatal(err)
	}
	equal(t, d.run("catalog", "--check", "--source", "../checkout").Want(0).Stderr, "")
	full := d.Read(toolsSkill + "SKILL.md")
	d.run("skills").Want(0)
	equal(t, d.Read(toolsSkill+"SKILL.md"), full)
	clitest.Contains(t, d.Read(toolsSkill+"reference/terrain.md"), "terrain-create")
}

func TestCatalogSaysWhatItLacks(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	d.fetchPlugin()
	d.Write(manifestFile, `{"dependencies":{"com.ivanmurzak.unity.mcp.splines":"1.0.0"}}`)
	d.Write("Game/Assets/Odd.cs", "[AiToolType] class Odd {\n[AiTool(Lib.Id)] void F() {} }")
	d.run("catalog").Want(0, "lists 3 tools", "Odd.cs:2: cannot evaluate", "has not fetched com.ivanmurzak.unity.mcp.splines")
	d.run("catalog", "--source", "nowhere").Want(1, "nowhere")
}

func TestCatalogFromARunningEditor(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.startUnity("--token", "sesame-1234")
	d.pointAt(unity.url, `"authOption":"token","token":"sesame-1234",`)
	d.run("catalog").Want(0, "running Editor", "lists 9 tools")
	clitest.Contains(t, d.Read(toolsSkill+"reference/gameobject.md"), "- `name` (`string`, required)", "- `paths` (`array`, optional): Paths.")
	unity.steer("editor/off")
	d.run("catalog").Want(1, "no Editor", "--source")
}

func TestSkillsAreTheShippedOnes(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	d.run("skills").Want(0)
	count := 0
	err := fs.WalkDir(skills.FS, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			count++
			want, _ := fs.ReadFile(skills.FS, path)
			clitest.Contains(t, d.Read("Game/.agents/skills/"+path), string(want))
		}
		return err
	})
	equal(t, err, nil)
	equal(t, count, 18)
	d.run("skills").Want(0, "Nothing to write")

	edited := d.Read(toolsSkill+"SKILL.md") + "My own rule.\n"
	d.Write(toolsSkill+"SKILL.md", edited)
	d.run("skills").Want(0, "was edited")
	equal(t, d.Read(toolsSkill+"SKILL.md"), edited)
}

func TestSkillFlags(t *testing.T) {
	t.Parallel()
	u := clitest.NewUser(t)
	u.Run("unitymcp", "skills").Want(1, "--out")
	u.Run("unitymcp", "skills", "--out", "s", "--skill-name", "../Up").Want(2, "cannot name a skill")
	u.Run("unitymcp", "skills", "--out", "s", "--skill-name", "2024", "--no-helpers").Want(0)
	clitest.Contains(t, u.Read("s/2024/agents/openai.yaml"), "allow_implicit_invocation: false")
	equal(t, u.Read("s/unity-mcp-check/SKILL.md"), "")

	u.Run("unitymcp", "skills", "--out", "s", "--skill-name", "2024", "--skill-model-invocable", "--check-skill-name", "doctor",
		"--helper-skills-user-invocable=false", "--activate-tool-name", "wake").Want(0)
	equal(t, u.Read("s/2024/agents/openai.yaml"), "")
	clitest.Contains(t, u.Read("s/unity-mcp-install/SKILL.md"), "`doctor` skill")
	for name, user := range map[string]bool{"2024": true, "doctor": false} {
		text := u.Read("s/" + name + "/SKILL.md")
		clitest.Contains(t, text, "`wake`")
		var front map[string]any
		equal(t, yaml.Unmarshal([]byte(strings.Split(text, "---\n")[1]), &front), nil)
		equal[any](t, front["name"], name)
		equal[any](t, front["disable-model-invocation"], false)
		equal[any](t, front["user-invocable"], user)
		equal(t, len(front["description"].(string)) <= 500, true)
	}
}
