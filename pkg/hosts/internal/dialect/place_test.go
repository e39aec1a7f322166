package dialect

import (
	"os"
	"path/filepath"
	"testing"
)

func TestUserConfigsOnEachSystem(t *testing.T) {
	for _, name := range []string{"XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"} {
		t.Setenv(name, "")
	}
	home := t.TempDir()
	const mac, roaming = "Library/Application Support/", "AppData/Roaming/"
	for host, paths := range map[*Host][3]string{
		claudeDesktop: {".config/Claude/claude_desktop_config.json", mac + "Claude/claude_desktop_config.json", roaming + "Claude/claude_desktop_config.json"},
		vscode:        {".config/Code/User/mcp.json", mac + "Code/User/mcp.json", roaming + "Code/User/mcp.json"},
		zed:           {".config/zed/settings.json", ".config/zed/settings.json", roaming + "Zed/settings.json"},
		opencode:      {".config/opencode/opencode.json", ".config/opencode/opencode.json", ".config/opencode/opencode.json"},
	} {
		for i, system := range []string{"linux", "darwin", "windows"} {
			place, err := host.PlaceIn(newDirs(system, home, home), User, "")
			if want := filepath.Join(home, paths[i]); err != nil || place.Path != want {
				t.Errorf("%s on %s: got %s, %v; want %s", host.Name, system, place.Path, err, want)
			}
		}
	}
}

func TestTheConfigInUseWins(t *testing.T) {
	t.Setenv("LOCALAPPDATA", "")
	home := t.TempDir()
	store := filepath.Join(home, "AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude")
	if err := os.MkdirAll(store, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("APPDATA", "")
	place, err := claudeDesktop.PlaceIn(newDirs("windows", home, home), User, "")
	if err != nil || filepath.Dir(place.Path) != store {
		t.Errorf("got %s, %v; want a file in %s", place.Path, err, store)
	}
}
