package toolargs

import (
	"encoding/json"

	"github.com/google/jsonschema-go/jsonschema"
)

// Validator compiles one of a tool's JSON schemas, and returns a function that says how a value breaks it.
// It fetches nothing, so a schema that refers to another document is an error.
func Validator(schema json.RawMessage) (validate func(value json.RawMessage) error, err error) {
	var parsed jsonschema.Schema
	if err := json.Unmarshal(schema, &parsed); err != nil {
		return nil, err
	}
	resolved, err := parsed.Resolve(nil)
	if err != nil {
		return nil, err
	}
	return func(value json.RawMessage) error {
		var decoded any
		if err := json.Unmarshal(value, &decoded); err != nil {
			return err
		}
		return resolved.Validate(decoded)
	}, nil
}
