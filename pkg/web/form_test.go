package web

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

func TestADraftChangesOnlyWhatWasTyped(t *testing.T) {
	t.Parallel()
	type typed = map[string]string
	for name, c := range map[string]struct {
		draft draft
		want  string
	}{
		"nothing":               {draft{`{"Command":"x","_id":9007199254740993}`, "stdio", nil}, `{"Command":"x","_id":9007199254740993}`},
		"a key in capitals":     {draft{`{"Command":"x"}`, "stdio", typed{"command": " y "}}, `{"Command":"y"}`},
		"a cleared field":       {draft{`{"command":"x","cwd":"/"}`, "stdio", typed{"cwd": " "}}, `{"command":"x"}`},
		"a bare number":         {draft{`{"command":"x","args":[80,"a"]}`, "stdio", typed{"args": "80\r\n\r\n81\r\n"}}, `{"command":"x","args":[80,"81"]}`},
		"a bare switch":         {draft{`{"command":"x","env":{"A":true}}`, "stdio", typed{"env": "A=true\nB = c=d"}}, `{"command":"x","env":{"A":true,"B":"c=d"}}`},
		"dotenv lines":          {draft{`{"command":"x"}`, "stdio", typed{"env": "export FOO=bar\n# note=1\nB='${C} d' # why\nexport E=\"f\""}}, `{"command":"x","env":{"FOO":"bar","B":"${C} d","E":"f"}}`},
		"a blank URL":           {draft{`{"command":"x"}`, "http", nil}, `{"command":"x"}`},
		"a look at the URL":     {draft{`{"command":"x"}`, "http", typed{"args": "a"}}, `{"command":"x","args":["a"]}`},
		"a look at the command": {draft{`{"url":"http://a/","type":"sse"}`, "stdio", typed{"headers": "A: 1"}}, `{"url":"http://a/","type":"sse","headers":{"A":"1"}}`},
		"a new transport":       {draft{`{"command":"x","env":{},"readOnly":true}`, "http", typed{"url": "http://a/"}}, `{"readOnly":true,"url":"http://a/","type":"http"}`},
		"a new entry":           {draft{`{}`, "http", typed{"url": "http://a/sse", "command": "x"}}, `{"url":"http://a/sse"}`},
		"both transports":       {draft{`{"command":"x","url":"http://a/"}`, "stdio", nil}, `{"command":"x"}`},
		"a README's wrapper":    {draft{`{"mcpServers":{"other":{"command":"y"}, /* ours */ "s":{"command":"x"}}}`, "", nil}, `{"command":"x"}`},
		"a misspelt entry":      {draft{`{"comand":"x"}`, "", nil}, `{"comand":"x"}`},
	} {
		if got, err := c.draft.entry("s"); err != nil || string(got) != c.want {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestADraftThatCannotBeReadSaysWhy(t *testing.T) {
	t.Parallel()
	for want, d := range map[string]draft{
		"env: line 3 should read NAME=value": {`{}`, "stdio", map[string]string{"env": "A=1\n\nB"}},
		"headers: line 2 sets A again":       {`{}`, "http", map[string]string{"headers": "A: 1\nA: 2"}},
		"line 1, column 12":                  {Text: `{"command":x}`},
		"keep one of the two":                {Text: `{"command":"x","command":"y"}`},
		"none is named s":                    {Text: `{"a":{"command":"x"},"b":{"command":"y"}}`},
		"an entry is a JSON object":          {Text: `[]`},
	} {
		if _, err := d.entry("s"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnyValueSurvivesItsField(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", " ", "\n", "\r", "\t", `"`, `\`, "=", ":", "é", "\u00a0", "\u2028", "1", "null", "#", "'", "$"}
	text := func() string {
		var b strings.Builder
		for range random.IntN(5) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		return b.String()
	}
	for range 1000 {
		want := map[string]any{"command": "x" + text(), "args": []any{text(), text(), text()}, "env": map[string]any{"A": text(), "B": text()}}
		shown := formOf(wire.Marshal(want))
		entry, err := draft{Text: "{}", Type: shown.Type, Fields: shown.Fields}.entry("s")
		var got map[string]any
		if err != nil || json.Unmarshal(entry, &got) != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q was shown as %q, and read as %s, %v", want, shown.Fields, entry, err)
		}
	}
}

func TestAQuotedWindowsPathKeepsItsBackslashes(t *testing.T) {
	t.Parallel()
	typed := map[string]string{"command": `"C:\Program Files\x.exe"`, "args": `"C:\temp\bin"` + "\n" + `"C:\\json"`, "env": `DIR="C:\temp\"`}
	got, err := draft{Text: "{}", Type: "stdio", Fields: typed}.entry("s")
	if want := `{"command":"C:\\Program Files\\x.exe","args":["C:\\temp\\bin","C:\\json"],"env":{"DIR":"C:\\temp\\"}}`; string(got) != want || err != nil {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}
