package toolargs

import (
	"encoding/json"
	"testing"
)

func TestAnExampleMeetsItsSchema(t *testing.T) {
	t.Parallel()
	for _, property := range []string{
		`{}`, `true`, `{"type":["null","string"],"minLength":12,"maxLength":12}`, `{"type":"string","maxLength":0}`,
		`{"type":"string","pattern":"^\\d+[hdw]$","minLength":4}`, `{"type":"string","pattern":"^[A-F]{3}-(x|yz)\\.[^a-z]+$"}`,
		`{"type":"integer","exclusiveMinimum":10,"multipleOf":7}`, `{"type":"number","exclusiveMinimum":0,"exclusiveMaximum":1}`,
		`{"type":"integer","maximum":-3}`, `{"type":"integer","minimum":0,"maximum":0}`, `{"type":"number","minimum":0.25,"maximum":0.5}`,
		`{"type":"array","minItems":3,"uniqueItems":true,"items":{"enum":["a","b","c"]}}`,
		`{"type":"array","minItems":2,"uniqueItems":true,"items":{"type":"string"}}`,
		`{"type":"array","prefixItems":[{"type":"boolean"},{"const":4}],"items":false}`,
		`{"type":"object","minProperties":2,"additionalProperties":{"type":"integer"}}`,
		`{"type":"object","required":["a"],"dependentRequired":{"a":["b.c"]},"properties":{"b.c":{"type":"boolean"}}}`,
		`{"oneOf":[{"type":"number"},{"type":"integer"},{"type":"boolean"}]}`, `{"enum":["a","b"],"not":{"const":"a"}}`,
		`{"allOf":[{"$ref":"#/$defs/tree"},{"required":["extra"]}]}`, `{"$ref":"#/$defs/chain"}`,
	} {
		schema := json.RawMessage(`{"type":"object","required":["p"],"properties":{"p":` + property + `},"$defs":{
			"tree":{"type":"object","required":["children"],"properties":{"children":{"type":"array","items":{"$ref":"#/$defs/tree"}}}},
			"chain":{"anyOf":[{"type":"object","required":["next"],"properties":{"next":{"$ref":"#/$defs/chain"}}},{"type":"null"}]}}}`)
		validate, err := Validator(schema)
		if err != nil {
			t.Fatal(property, err)
		}
		example := Example(schema)
		if err := validate(example); err != nil || len(example) > 300 {
			t.Errorf("%s: %.400s: %v", property, example, err)
		}
	}
}

func TestAnExampleOfAnImpossibleSchemaEnds(t *testing.T) {
	t.Parallel()
	for _, schema := range []string{
		`{"required":["a","b"],"properties":{"a":{"$ref":"#"},"b":{"$ref":"#"}}}`, `{"$ref":"#"}`, `null`,
		`{"required":["a"],"properties":{"a":{"type":"array","minItems":1e9,"items":{"$ref":"#/properties/a"}}}}`,
	} {
		if example := Example(json.RawMessage(schema)); !json.Valid(example) {
			t.Errorf("%s: %.200s", schema, example)
		}
	}
}
