package main

import (
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const skillsDir = ".claude/skills/"

func (m *mac) connect(args ...string) clitest.Result {
	m.t.Helper()
	return m.Run("xcodemcp", append(append([]string{"connect", "claude-code"}, args...), "--", "--bridge-path", clitest.Binary("fakexcrun"))...)
}

func TestConnectInstallsOurSkillAndApples(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"xcode": "27.0"})
	m.connect("--dry-run").Want(0, "device-interaction")
	m.connect("--no-skills").Want(0)
	want(t, "skills", m.Read(skillsDir+"xcode-mcp/SKILL.md")+m.Read(skillsDir+"translation/SKILL.md"), "")

	m.Write(skillsDir+"device-interaction/SKILL.md", "mine")
	m.connect().Want(0, "device-interaction as it is")
	clitest.Contains(t, m.Read(skillsDir+"xcode-mcp/SKILL.md"), "name: xcode-mcp", "RenderPreview")
	want(t, "Apple's", m.Read(skillsDir+"translation/SKILL.md"), "---\nname: translation\ndescription: A stand-in from Xcode 27.0.\n---\n")
	m.connect().Want(0, "already connected")

	m.set(state{"xcode": "27.2"})
	m.connect().Want(0)
	clitest.Contains(t, m.Read(skillsDir+"translation/references/27.2.md"), "27.2")
	want(t, "the old page", m.Read(skillsDir+"translation/references/27.0.md"), "")

	m.Write(skillsDir+"xcode-mcp/SKILL.md", "edited")
	m.Write(skillsDir+"cloned/.xcodemcp.json", `{"../../../empty":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}`)
	outside := m.Write("empty", "")
	m.Run("xcodemcp", "disconnect", "claude-code").Want(0, "xcode-mcp as it is")
	want(t, "Apple's", m.Read(skillsDir+"translation/SKILL.md")+m.Read(skillsDir+"translation/.xcodemcp.json"), "")
	want(t, "the user's", m.Read(skillsDir+"device-interaction/SKILL.md")+m.Read(skillsDir+"xcode-mcp/SKILL.md"), "mineedited")
	readFile(t, outside)
}

func TestConnectGoesOnWithoutApplesSkills(t *testing.T) {
	t.Parallel()
	for says, s := range map[string]state{"no skills to export": {"xcode": "26.5"}, "could not be exported": {"skillsFail": true}} {
		m := newMac(t, s)
		m.connect().Want(0, "Connected", says)
		clitest.Contains(t, m.Read(skillsDir+"xcode-mcp/SKILL.md"), "BuildProject")
	}
}

func TestConnectWarnsOfAProjectEntryThatHidesOurs(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	file := m.Write("App/.mcp.json", `{"mcpServers":{"xcode":{"command":"xcrun","args":["mcpbridge"]}}}`)
	m.Dir = m.Path("App")
	clitest.Contains(t, m.connect("--no-skills").Want(0).Stderr, file)
}
