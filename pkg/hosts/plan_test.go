package hosts

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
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
			place, file, candidates, b := prepareAdoption(t, original)
			path := place.Path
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

func TestAnEntryThatChangesDuringItsTrialIsNotReplaced(t *testing.T) {
	place, file, candidates, b := prepareAdoption(t, `{"mcpServers": {"a": {"command": "prog"}}}`)
	if err := os.WriteFile(place.Path, []byte(`{"mcpServers": {"a": {"command": "newer"}}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := ConnectEach(place, b, file, candidates...); err == nil || !strings.Contains(err.Error(), "while it was being tried") {
		t.Errorf("got the error %v", err)
	}
}

// prepareAdoption writes a config in a new home, and admits its server "a" to a registry.
func prepareAdoption(t *testing.T, config string) (Place, *registry.File, []Candidate, Bridge) {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	path := filepath.Join(home, "config.json")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	place, file := must(FilePlace(nil, path)), must(registry.Parse(filepath.Join(home, "servers.json"), nil))
	candidates := must(Candidates(must(ReadPlace(place)), file, "a"))
	if err := Admit(file, candidates); err != nil {
		t.Fatal(err)
	}
	return place, file, candidates, Bridge{Program: dialect.Mcpman, Name: dialect.Mcpman, Command: []string{dialect.Mcpman, "serve", "--host", "other", "--registry", file.Path}}
}
