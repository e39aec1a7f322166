package dialect

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

func TestWhatAnAdministratorDecidesIsLeftAlone(t *testing.T) {
	t.Setenv("CLAUDE_CONFIG_DIR", "")
	t.Setenv("CODEX_HOME", "")
	for _, test := range []struct {
		host               *Host
		file, text, reason string
	}{
		{claudeCode, "claude-code/managed-settings.d/1.json", `{"allowedMcpServers": [{"serverCommand": ["prog"]}]}`, "allows it by its command"},
		{claudeCode, "claude-code/managed-settings.json", `{"allowedMcpServers": [{"serverName": "s"}, {"serverCommand": ["prog"]}]}`, "allows it by its command"},
		{claudeCode, "claude-code/managed-mcp.json", `{"mcpServers": {}}`, "runs only the servers in"},
		{claudeCode, "claude-code/managed-settings.json", `{"allowedMcpServers": [{"serverName": "s"}]}`, ""},
		{codex, "codex/requirements.toml", "[mcp_servers.s.identity]\ncommand = 'prog'\n", "requirements.toml"},
	} {
		home := t.TempDir()
		d := newDirs("linux", home, home)
		d.root = home
		for name, text := range map[string]string{
			".claude.json": `{"mcpServers": {"s": {"command": "prog"}}}`, ".codex/config.toml": "[mcp_servers.s]\ncommand = 'prog'\n", "etc/" + test.file: test.text,
		} {
			path := filepath.Join(home, name)
			if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
				t.Fatalf("cannot write %s", path)
			}
		}
		place, _ := test.host.PlaceIn(d, User, "")
		source, err := Reader{Files: new(config.Files)}.ReadPlace(d, place)
		if err != nil {
			t.Fatal(err)
		}
		if got := source.Adopt(source.Entries[0], "s", map[string]string{}).Reason; !strings.Contains(got, test.reason) || (got == "") != (test.reason == "") {
			t.Errorf("with %s, the reason is %q, want %q", test.text, got, test.reason)
		}
	}
}
