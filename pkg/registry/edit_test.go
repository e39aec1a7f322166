package registry_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func TestArgumentsKeepTheirCommentsThroughAnEdit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	args := []string{"-label", "", "two\nlines", "x", "y"}
	var lines []string
	for i, arg := range args {
		lines = append(lines, fmt.Sprintf("    %q, // note %d\n", arg, i))
	}
	for range 200 {
		edited, kept := []string{"first"}[:random.IntN(2)], []string{}
		for i, arg := range args {
			if random.IntN(4) > 0 {
				edited, kept = append(edited, arg), append(kept, strings.Replace(lines[i], ", //", " //", 1))
			}
			if random.IntN(4) == 0 {
				edited = append(edited, fmt.Sprint("new", i))
			}
		}
		file, _ := registry.Parse("f", []byte(`{"mcpServers": {"s": {"command": "c", "args": [`+"\n"+strings.Join(lines, "")+"]}}}"))
		list, _ := json.Marshal(edited)
		err := file.Add(true, server(t, `{"command":"c","args":`+string(list)+`}`))
		saved, readErr := registry.Parse("f", file.Text())
		if err != nil || readErr != nil || !slices.Equal(saved.Servers[0].Entry.Args, edited) {
			t.Fatalf("want %q, got %v, %v:\n%s", edited, err, readErr, file.Text())
		}
		for _, line := range kept {
			if !strings.Contains(strings.ReplaceAll(string(file.Text()), ", //", " //"), line) {
				t.Fatalf("%q lost its comment in:\n%s", line, file.Text())
			}
		}
	}
}

func TestARenamedServerKeepsItsPlaceAndComments(t *testing.T) {
	const text = "{\"mcpServers\": {\r\n  // about a\r\n  \"a\" /* here */ : {\"command\": \"x\"},\r\n  \"b\": {\"command\": \"y\"}}}"
	file, _ := registry.Parse("f", []byte(text))
	wantError(t, "a taken name", file.Rename("a", "b"), "already exists")
	wantError(t, "a bad name", file.Rename("a", "a b"), "not a valid server name")
	if err := file.Rename("a", "c"); err != nil || string(file.Text()) != strings.Replace(text, `"a"`, `"c"`, 1) {
		t.Errorf("got %v:\n%s", err, file.Text())
	}
}

func TestRenamingANameThatIsWrittenTwiceKeepsBothEntries(t *testing.T) {
	file, _ := registry.Parse("f", []byte(`{"mcpServers": {"a": {"command": "x"}, "a": {"command": "y"}}}`))
	err := file.Rename("a", "b")
	if want := `{"mcpServers": {"a": {"command": "x"}, "b": {"command": "y"}}}`; err != nil || string(file.Text()) != want || len(file.Servers) != 2 {
		t.Errorf("got %v and %d servers: %s", err, len(file.Servers), file.Text())
	}
}

func TestTheLaterKeysAreReadAndWritten(t *testing.T) {
	const text = `{"command":"c","inheritEnv":true,"caFile":"ca.pem","startOnCall":false,"shared":true,` +
		`"includeTools":[""],"excludeTools":["a","b"],"readOnly":true,"recordPayloads":true,"startupTimeoutMs":0}`
	e := server(t, strings.Replace(text, `["a","b"]`, `"a, b"`, 1)).Entry
	if string(e.JSON()) != text || e.StartupTimeout >= 0 {
		t.Errorf("got %+v\n%s", e, e.JSON())
	}
}

func TestLacksNamesOnlyTheVariablesThatAreKeptBack(t *testing.T) {
	e := server(t, `{"command":"docker","env":{"GIVEN_TOKEN":"x"},"args":["run","-e","FORGE_TOKEN","--env=API_KEY",`+
		`"-e","GIVEN_TOKEN","-e","OWN_KEY=1","-e","COLOUR","sh","-c","serve $DB_PASSWORD ${EXPANDED_KEY}"]}`).Entry
	if got := e.Lacks(); !slices.Equal(got, []string{"API_KEY", "DB_PASSWORD", "FORGE_TOKEN"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnotherUsersProjectRegistryIsRefused(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, registry.ProjectFile)
	other := "/etc/passwd"
	if os.Geteuid() == 0 {
		other = filepath.Join(dir, "theirs")
		if err := os.WriteFile(other, nil, 0o644); err != nil || os.Chown(other, 12345, 12345) != nil {
			t.Skip("no file of another user can be made here")
		}
	}
	if _, err := os.Stat(other); err != nil || os.Symlink(other, path) != nil {
		t.Skip("no file of another user can be linked to here")
	}
	_, err := registry.ProjectPath(dir)
	wantError(t, path, err, "another user")
}
