package registry_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func edit(t *testing.T, path string, change func(*registry.File) error) error {
	unlock, err := registry.Lock(t.Context(), path)
	if err != nil {
		return err
	}
	defer unlock()
	return registry.Edit(path, change)
}

func wantServers(t *testing.T, path string, want ...string) {
	t.Helper()
	f, err := registry.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, s := range f.Servers {
		names = append(names, s.Name)
	}
	if !slices.Equal(names, want) {
		t.Errorf("the registry has %v, want %v", names, want)
	}
}

const twoServers = `{"mcpServers": {"a": {"command": "a"}, "b": {"command": "b"}}}`

func TestAnEditorsSaveBetweenReadAndWriteSurvives(t *testing.T) {
	path := filepath.Join(t.TempDir(), "servers.json")
	_ = os.WriteFile(path, []byte(`{"mcpServers": {"a": {"command": "a"}}}`), 0o600)
	attempts := 0
	err := edit(t, path, func(f *registry.File) error {
		if attempts++; attempts == 1 {
			_ = os.WriteFile(path, []byte(twoServers), 0o600)
		}
		return f.Add(false, registry.ParseServer("n", []byte(`{"command":"n"}`)))
	})
	if err != nil {
		t.Fatal(err)
	}
	wantServers(t, path, "a", "b", "n")
}

func TestAFileThatIsBeingSavedIsNotAnEmptyRegistry(t *testing.T) {
	for name, begin := range map[string]func(string) error{
		"moved away": os.Remove,
		"emptied":    func(path string) error { return os.Truncate(path, 0) },
	} {
		path := filepath.Join(t.TempDir(), "servers.json")
		_ = os.WriteFile(path, []byte(twoServers), 0o600)
		f, _ := registry.Load(path)
		f.KeepAsLastGood()
		if err := begin(path); err != nil {
			t.Fatal(name, err)
		}
		time.AfterFunc(300*time.Millisecond, func() { _ = os.WriteFile(path, []byte(twoServers), 0o600) })
		if err := edit(t, path, func(f *registry.File) error { return f.Remove("a") }); err != nil {
			t.Fatal(name, err)
		}
		wantServers(t, path, "b")
	}
}

func TestABlankFileNeverReplacesTheLastGoodCopy(t *testing.T) {
	path := filepath.Join(t.TempDir(), "servers.json")
	for _, text := range []string{twoServers, ""} {
		f, _ := registry.Parse(path, []byte(text))
		f.KeepAsLastGood()
	}
	if last, err := registry.LoadLastGood(path); err != nil || len(last.Servers) != 2 {
		t.Errorf("got %v, %v", last, err)
	}
}

// TestMain gives the tests a home of their own, since a save keeps a copy there.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "home")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	os.Setenv("HOME", home)
	os.Setenv("USERPROFILE", home)
	m.Run()
}
