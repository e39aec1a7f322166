package hosts

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAStoppedDisconnectLosesNothing(t *testing.T) {
	const original = `{"mcpServers": {"mcpman": {"command": "theirs"},   "a": {"args": ["x"], "command": "prog"}}}`
	for name, stop := range map[string]func(...edit.Change) error{
		"failed": func(...edit.Change) error { return errors.New("no space left on device") },
		"killed": func(...edit.Change) error { panic("killed") },
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			t.Setenv("HOME", home)
			t.Setenv("USERPROFILE", home)
			path := filepath.Join(home, "config.json")
			if err := os.WriteFile(path, []byte(original), 0o600); err != nil {
				t.Fatal(err)
			}
			place, file := must(FilePlace(nil, path)), must(registry.Parse(filepath.Join(home, "servers.json"), nil))
			candidates := must(must(ReadPlace(place)).Candidates(file, "a"))
			b := Bridge{Program: mcpman, Name: mcpman, Command: []string{mcpman, "serve", "--host", "other", "--registry", file.Path}}
			if err := Admit(file, candidates); err != nil {
				t.Fatal(err)
			}
			plan, _, err := ConnectEach(place, b, file, candidates...)
			if err := errors.Join(err, plan.Commit(applyAll)); err != nil {
				t.Fatal(err)
			}
			if text := string(must(os.ReadFile(path))); strings.Contains(text, "theirs") || strings.Contains(text, `"prog"`) {
				t.Fatalf("the entries are still there: %s", text)
			}

			func() {
				defer func() { _ = recover() }()
				_ = must(Disconnect(place, b)).Commit(stop)
			}()
			if err := must(Disconnect(place, b)).Commit(applyAll); err != nil {
				t.Fatal(err)
			}
			if text := string(must(os.ReadFile(path))); text != original {
				t.Errorf("got %s, want %s", text, original)
			}
		})
	}
}
