package upstream

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestSchemaFlawsAreWarnedOfOrWithheld(t *testing.T) {
	for members, want := range map[string]string{
		`"anyOf":[{}]`: "may be refused by a model's API: its inputSchema has anyOf at the top level",
		`"properties":{"a":{"anyOf":[{"type":["array","null"]}]}}`:                                         "its array a.anyOf has no items",
		`"properties":{"a":{"type":"array","items":{"type":"array"}}}`:                                     "its array a.items has no items",
		`"properties":{"a":{"type":"array","items":{},"default":{"type":"array"}}}`:                        "",
		`"properties":{"a":{"properties":{"b":{"type":"integer","x-mcp-header":"B"}}}}`:                    "",
		`"properties":{"x-mcp-header":{"type":"string"}}`:                                                  "",
		`"properties":{"a":{"type":"string","x-mcp-header":"a b"}}`:                                        "withheld: the x-mcp-header of a is not a header's name",
		`"properties":{"a":{"type":"string","x-mcp-header":7}}`:                                            "withheld",
		`"properties":{"a":{"type":"number","x-mcp-header":"A"}}`:                                          "withheld",
		`"properties":{"a":{"items":{"properties":{"b":{"type":"string","x-mcp-header":"B"}}}}}`:           "withheld",
		`"properties":{"a":{"type":"string","x-mcp-header":"A"},"b":{"type":"string","x-mcp-header":"a"}}`: "withheld: the x-mcp-header of b repeats",
	} {
		definition := `{"name":"t","inputSchema":{"type":"object",` + members + `}}`
		c := newCatalog([]json.RawMessage{json.RawMessage(definition)}, &Config{})
		warnings := strings.Join(c.warnings, "\n")
		if !strings.Contains(warnings, want) || want == "" && warnings != "" {
			t.Errorf("%s: the warnings are %q", members, warnings)
		}
		if kept := string(c.byName["t"]) == definition; kept == strings.Contains(want, "withheld") {
			t.Errorf("%s: kept is %t", members, kept)
		}
	}
}

func TestReadOnlyIsAFilterThatOurOwnCallsPass(t *testing.T) {
	config := &Config{Name: "s", ReadOnly: true}
	c := newCatalog([]json.RawMessage{[]byte(`{"name":"look","annotations":{"readOnlyHint":true}}`), []byte(`{"name":"write"}`)}, config)
	equal(t, "tools", names(c.visible), "look")
	contains(t, c.refusal("write", config, false), "readOnly")
	contains(t, c.refusal("unlisted", config, false), "readOnly")
	equal(t, "refusal of our own call", c.refusal("write", config, true), nil)
}
