package registry_test

import (
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func TestAREADMEsJSONIsReadInEveryShape(t *testing.T) {
	t.Parallel()
	const entry = `{"command":"c"}`
	for _, text := range []string{
		`{"name":"s","command":"c"}`,
		`[{"command":"c","name":"s"}]`,
		`{"mcpServers":[{"name":"s","command":"c"}]}`,
		`{"inputs":[{"id":"x","command":"pick"}],"servers":{"s":@}}`,
		`{"statusLine":{"command":"date"},"mcpServers":{"s":@}}`,
		`{"context_servers":{"s":@}}`,
		`"amp.mcpServers": {"s":@}`,
		`{"mcp":{"s":@}}`,
		`{"customizations":{"vscode":{"mcp":{"servers":{"s":@}}}}}`,
		"\ufeff```json\r\n{\"mcpServers\":{\"s\":@}}\r\n```\r\n",
		"// mcp.json\n\"s\": @,",
	} {
		got, err := registry.ParseSnippet([]byte(strings.Replace(text, "@", entry, 1)), "")
		if err != nil || len(got) != 1 || got[0].Name != "s" || string(got[0].JSON) != entry || got[0].Err != nil || got[0].Warnings != nil {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

func TestASnippetKeepsAnotherHostsKeys(t *testing.T) {
	t.Parallel()
	for _, entry := range []string{`{"serverUrl":"https://a.example"}`, `{"command":["c","arg"]}`, `{"command":{"path":"c"}}`} {
		got, err := registry.ParseSnippet([]byte(`{"mcpServers":{"s":`+entry+`}}`), "")
		if err != nil || len(got) != 1 || string(got[0].JSON) != entry {
			t.Errorf("%s: got %+v, %v", entry, got, err)
		}
	}
}

func TestSnippetsThatAreRefused(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"":                             "found no entry",
		`{"command":"c"}`:              "has no name",
		`[{"command":"c"}]`:            "has no name",
		"```json\n{\n\"s\": ...}\n```": "line 3",
	} {
		if _, err := registry.ParseSnippet([]byte(text), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
