package proc

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAProgramsVersionFollowsItsCodeAndNotItsData(t *testing.T) {
	for _, test := range []struct {
		command, file string
		isCode        bool
	}{
		{"node", "index.js", true}, {"python3.12", "server", true}, {"java", "app.JAR", true},
		{"server", "journal", false}, {"node", "memory.jsonl", false},
	} {
		program := Program{Command: test.command, Args: []string{"--flag", test.file}, Dir: t.TempDir()}
		var versions []string
		for _, text := range []string{"short", "much longer"} {
			if err := os.WriteFile(filepath.Join(program.Dir, test.file), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			versions = append(versions, program.Version())
		}
		if changed := versions[0] != versions[1]; changed != test.isCode {
			t.Errorf("%s %s: the version changed: %v", test.command, test.file, changed)
		}
	}
}
