package registry

import (
	"fmt"
	"strings"
	"testing"
)

func TestLiteralsCanBeSwappedForReferences(t *testing.T) {
	s := ParseServer("s", []byte(`{"command":"c","description":"Needs API key: ask me",
		"args":["--header","X-API-Key:hunter2a","-e","GITHUB_PAT=hunter2b","Uid=u;Pwd=hunter2c","{\"apiKey\":\"hunter2d\"}","https://h/hunter2e0123456789/mcp?profile=dev"],
		"env":{"AUTH_ENABLED":"true","MAX_TOKENS":4096,"DB":"pg://u:hunter2f@h","A_TOKEN":"${A:-hunter2g}","B_TOKEN":"${B}"}}`))
	var names []string
	values := map[string]string{"B": "b"}
	swapped := s.ReplaceLiterals(func(literal Literal) string {
		names = append(names, literal.Name)
		values[literal.Name] = literal.Value
		return "${" + literal.Name + "}"
	})
	if got := fmt.Sprint(names); got != "[X_API_KEY GITHUB_PAT PWD APIKEY TOKEN PASSWORD A_TOKEN]" {
		t.Errorf("the names are %s", got)
	}
	if shown := string(swapped.JSON) + string(s.Masked()) + s.Entry.Target(); strings.Contains(shown, "hunter2") || len(swapped.Literals()) > 0 {
		t.Errorf("a secret is left in %s", shown)
	}
	if masked := string(s.Masked()); !strings.Contains(masked, "ask me") || !strings.Contains(masked, "profile=dev") {
		t.Errorf("too much is masked in %s", masked)
	}
	lookup := func(name string) (string, bool) { return values[name], true }
	before, secrets, _ := s.Entry.Expand(lookup)
	after, _, err := swapped.Entry.Expand(lookup)
	if err != nil || before.Connection() != after.Connection() {
		t.Errorf("got %+v, %v; want %+v", after, err, before)
	}
	if all := strings.Join(secrets, " "); strings.Count(all, "hunter2") != 7 || strings.Contains(all, "true") || strings.Contains(all, "4096") {
		t.Errorf("the texts to mask are %s", all)
	}
}

func TestATextCanBeEditedAroundItsMasks(t *testing.T) {
	s := ParseServer("s", []byte(`{"url":"https://me:hunter2a@h/mcp?profile=dev&key=hunter2b"}`))
	got := s.Unmask([]byte(`{"url":"https://me:****@h/v2?key=****&debug=1"}`))
	if got.Err != nil || got.Entry.URL != "https://me:hunter2a@h/v2?key=hunter2b&debug=1" {
		t.Errorf("got %s, %v", got.JSON, got.Err)
	}
	for _, edited := range []string{`{"url":"https://h/mcp?other=****"}`, `{"url":"https://h/mcp?key=*****"}`, `{"url":"https://h","description":"key=****"}`} {
		if got := s.Unmask([]byte(edited)); got.Err == nil {
			t.Errorf("%s became %s", edited, got.JSON)
		}
	}
	twice := ParseServer("s", []byte(`{"command":"c","args":["--key=hunter2a","--key=hunter2b"]}`))
	if got := twice.Unmask([]byte(`{"command":"c","args":["--key=****,x"]}`)); got.Err == nil {
		t.Errorf("one of two like masks became %s", got.JSON)
	}
}
