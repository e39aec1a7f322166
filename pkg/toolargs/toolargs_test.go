package toolargs

import (
	"encoding/json"
	"strings"
	"testing"
)

const inputSchema = `{"type":"object","required":["name"],"additionalProperties":{"type":"string"},
 "patternProperties":{"^n_":{"type":"integer"}},
 "$defs":{"a/b":{"enum":["1","red"],"description":"A colour"},"loop":{"anyOf":[{"$ref":"#/$defs/loop"},{"$ref":"#/$defs/loop"}]}},
 "properties":{
  "name":{"type":"string"},
  "zip":{"anyOf":[{"type":"string"},{"type":"null"}],"default":null},
  "colour":{"anyOf":[{"$ref":"#/$defs/a~1b"},{"type":"null"}]},
  "level":{"allOf":[{"enum":[1,2,null]}]},
  "ratio":{"type":"number"},
  "id":{"type":"integer"},
  "on":{"type":["boolean","null"],"default":true},
  "tags":{"anyOf":[{"type":"array","items":{"type":"string"}},{"type":"null"}]},
  "size":{"anyOf":[{"const":"auto"},{"type":"integer"}]},
  "any":{"$ref":"#/$defs/loop"}}}`

func TestTextIsTypedByTheSchema(t *testing.T) {
	for typed, want := range map[string]string{
		"zip=90210":              `{"zip":"90210"}`,
		"zip=null":               `{"zip":null}`,
		"name=null zip=":         `{"name":"null","zip":""}`,
		`name="q"`:               `{"name":"\"q\""}`,
		"colour=1 level=2":       `{"colour":"1","level":2}`,
		"ratio=.5":               `{"ratio":0.5}`,
		"ratio=-.50e3":           `{"ratio":-0.5e3}`,
		"ratio=1.10":             `{"ratio":1.10}`,
		"id=9223372036854775807": `{"id":9223372036854775807}`,
		"id=+007.0 on=True":      `{"id":7,"on":true}`,
		"tags=1 tags=b":          `{"tags":["1","b"]}`,
		`tags=["A"]`:             `{"tags":["A"]}`,
		`tags=["a","b",]`:        `{"tags":["a","b"]}`,
		`tags=[WIP]title`:        `{"tags":["[WIP]title"]}`,
		"other=5 n_x=5 a.b=true": `{"other":"5","n_x":5,"a.b":"true"}`,
		"any=5":                  `{"any":5}`,
		"id=1.5":                 `id takes integer, not "1.5"`,
		"ratio=.":                `ratio takes number, not "."`,
		"ratio=":                 `ratio takes number, not ""`,
		"on=maybe":               `on takes boolean or null, not "maybe"`,
	} {
		var pairs []Pair
		for pair := range strings.FieldsSeq(typed) {
			key, text, _ := strings.Cut(pair, "=")
			pairs = append(pairs, Pair{key, text})
		}
		got, err := Set(nil, json.RawMessage(inputSchema), pairs...)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != want {
			t.Errorf("%s gave %s, want %s", typed, got, want)
		}
	}
}

func TestAListThatIsNotJSONIsRefused(t *testing.T) {
	got, err := Set(nil, json.RawMessage(inputSchema), Pair{"tags", "['Al']"})
	if err == nil || !strings.Contains(err.Error(), "tags takes a list in JSON, with strings in double quotes") {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestParametersFollowReferences(t *testing.T) {
	got, _ := json.Marshal(Parameters(json.RawMessage(inputSchema)))
	for _, want := range []string{
		`[{"name":"name","required":true,"types":["string"]},`,
		`{"name":"colour","description":"A colour","types":["null","string"],"choices":["1","red"]}`,
		`{"name":"size","types":["string","integer"],"choices":["auto"],"otherValues":true}`,
		`{"name":"tags","types":["array","null"],"itemTypes":["string"]}`,
		`{"name":"level","types":["integer","null"],"choices":["1","2"]}`,
		`{"name":"on","types":["boolean","null"],"choices":["true","false"],"default":"true"}`,
	} {
		if !strings.Contains(string(got), want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
	for schema, want := range map[string]bool{inputSchema: true, `{"type":"object"}`: true, `{"properties":{}}`: false, `{"additionalProperties":false}`: false} {
		if TakesOthers(json.RawMessage(schema)) != want {
			t.Errorf("TakesOthers(%s) is not %v", schema, want)
		}
	}
}
