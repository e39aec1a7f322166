package hosts_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/hosts"
)

func TestSetURLEditsTheLayerThatWins(t *testing.T) {
	const inserted = "- insert:\n    - id: unity-mcp\n      config: {serverName: unity, url: 'http://localhost:1'}\n"
	const override = "# mine\r\n- id: unity-mcp\r\n  config:\r\n    url: \"http://localhost:2\" # drifted\r\n    token: !!js process.env.T ?? ''"
	home := t.TempDir()
	t.Setenv("DSH_HOME", home)
	for path, text := range map[string]string{"profiles/web": inserted, "profiles/headless": "[]", ".": override} {
		dir := filepath.Join(home, path)
		if err := os.MkdirAll(dir, 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, "cordis.patch.yml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, profile := range []string{"", "web"} {
		rows, err := hosts.FindDSHRows(profile, "unity-mcp")
		if err != nil || len(rows) != 1 || rows[0].URL != "http://localhost:2" || rows[0].Line != 4 {
			t.Fatalf("profile %q: rows %+v, error %v", profile, rows, err)
		}
		change, err := rows[0].SetURL("http://localhost:20000/mcp")
		if want := strings.Replace(override, ":2", ":20000/mcp", 1); err != nil || string(change.After) != want {
			t.Errorf("got %q, %v; want %q", change.After, err, want)
		}
	}
	if _, err := hosts.FindDSHRows("wbe", "unity-mcp"); err == nil || !strings.Contains(err.Error(), "did you mean web?") {
		t.Errorf("a mistyped profile gave %v", err)
	}
}
