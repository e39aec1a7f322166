package registry

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestUnsetVariablesAreKeptOnlyWhereTheEntrySaysSo(t *testing.T) {
	lookup := func(name string) (string, bool) { return "", name == "EMPTY" }
	for entry, want := range map[string]string{
		`"keepUnset": true, "args": ["${UNSET}", "${EMPTY}", "${EMPTY:-d}", "${UNSET:-d}"]`: `["${UNSET}" "" "" "d"] <nil>`,
		`"args": ["Authorization:${AUTH}"], "env": {"AUTH": "x"}`:                           `["Authorization:${AUTH}"] <nil>`,
		`"args": ["${AUTH}"], "env": {"AUTH": "${AUTH}"}`:                                   `[] the variable AUTH is not set`,
		`"args": ["${literal:A:-b}", "${workspaceFolder}/x"]`:                               `["${A:-b}" "/project/x"] <nil>`,
	} {
		e, _, err := ParseServer("s", []byte(`{"command": "prog", `+entry+`}`)).Entry.InProject("/project").Fill(lookup)
		if got := fmt.Sprintf("%q %v", e.Args, err); !strings.HasPrefix(got, want) {
			t.Errorf("%s gave %s, want %s", entry, got, want)
		}
	}
}

func TestAnEscapedTextExpandsToItself(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"${", "}", "{", "$", "A", ":-", "literal:", "workspaceFolder", " "}
	for range 5000 {
		var joined strings.Builder
		for range r.IntN(9) {
			joined.WriteString(pieces[r.IntN(len(pieces))])
		}
		text := joined.String()
		e := Entry{Type: Stdio, Command: "prog", Args: []string{Escape(text)}}
		if got, _, err := e.Fill(func(string) (string, bool) { return "value", true }); err != nil || got.Args[0] != text {
			t.Fatalf("%q was escaped as %q, which gave %q, %v", text, e.Args[0], got.Args, err)
		}
	}
}

func TestEnvWinsOverTheEnvFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("HOME", dir)
	t.Setenv("PASSED", "passed")
	entry := ParseServer("s", []byte(`{"command": "prog", "envFile": ".env", "env": {"A": "env"}, "passEnv": ["PASSED", "NOT_SET"], "unsetEnv": ["B"]}`)).Entry.InProject(dir)
	if _, _, err := entry.Resolve(t.Context()); err == nil || !strings.Contains(err.Error(), filepath.Join(dir, ".env")) {
		t.Errorf("a missing file gave %v", err)
	}
	if err := os.WriteFile(filepath.Join(dir, ".env"), []byte("A=file\nB=file\nAPI_TOKEN=hunter22\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	e, secrets, err := entry.Resolve(t.Context())
	if got := fmt.Sprint(e.Env); err != nil || got != "map[A:env API_TOKEN:hunter22 PASSED:passed]" || !slices.Equal(secrets, []string{"hunter22"}) {
		t.Errorf("got %s with the secrets %q, %v", got, secrets, err)
	}
}
