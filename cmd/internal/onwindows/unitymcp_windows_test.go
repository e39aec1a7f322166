package onwindows

import (
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestAUnityProjectOnAPathWithSpaces(t *testing.T) {
	const (
		project = "Unity Projects/My Game/"
		plugin  = project + "Library/PackageCache/com.ivanmurzak.unity.mcp@5307b203acea/"
	)
	u := clitest.NewUser(t)
	u.Write(project+"ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.3.1f1\r\n")
	u.Write(project+"Packages/manifest.json", "{\r\n  \"dependencies\": {}\r\n}\r\n")
	u.Dir = u.Path(project)
	u.Run("unitymcp", "install", "--plugin-version", "0.89.0").Want(0)
	clitest.Contains(t, u.Read(project+"Packages/manifest.json"), "\"com.ivanmurzak.unity.mcp\": \"0.89.0\"\r\n")

	u.Write(plugin+"package.json", `{"name":"com.ivanmurzak.unity.mcp","version":"0.89.0"}`)
	u.Write(plugin+"Editor/Tools.cs", `[AiToolType] class Core { [AiTool("scene-save", Title = "Scene / Save")] void Save() {} }`)
	u.Run("unitymcp", "check", "--fix", "--port", "20555")
	clitest.Contains(t, u.Read(project+"UserSettings/AI-Game-Developer-Config.json"), ":20555")

	u.Run("unitymcp", "catalog", "--out", u.Path("my skills")).Want(0, "1 tool")
	u.Run("unitymcp", "catalog", "--out", u.Path("my skills"), "--check").Want(0)
}
