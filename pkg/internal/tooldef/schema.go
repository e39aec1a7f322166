package tooldef

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file finds the flaws in a tool's inputSchema that no repair could mend without changing its meaning.

var (
	// The value of each of these keywords is a schema, or a list of schemas.
	schemaKeywords = []string{
		"items", "prefixItems", "additionalProperties", "additionalItems", "unevaluatedItems", "unevaluatedProperties",
		"contains", "propertyNames", "anyOf", "oneOf", "allOf", "not", "if", "then", "else",
	}
	// The value of each of these is an object of schemas.
	namedSchemaKeywords = []string{"properties", "patternProperties", "$defs", "definitions", "dependentSchemas"}
)

// A place is where in an inputSchema a schema stands.
type place struct {
	path string
	// isParameter is set if it is reached from the root through "properties" alone.
	isParameter bool
}

func (p place) child(name string, isProperty bool) place {
	return place{strings.TrimPrefix(p.path+"."+name, "."), isProperty && (p.isParameter || p.path == "")}
}

// eachSchema visits a decoded schema and all those within it, in a fixed order.
func eachSchema(value any, at place, visit func(schema map[string]any, at place)) {
	if list, ok := value.([]any); ok {
		for _, item := range list {
			eachSchema(item, at, visit)
		}
	}
	schema, ok := value.(map[string]any)
	if !ok {
		return
	}
	visit(schema, at)
	for _, keyword := range schemaKeywords {
		if inner, ok := schema[keyword]; ok {
			eachSchema(inner, at.child(keyword, false), visit)
		}
	}
	for _, keyword := range namedSchemaKeywords {
		named, _ := schema[keyword].(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(named)) {
			eachSchema(named[name], at.child(name, keyword == "properties"), visit)
		}
	}
}

func decodeSchema(schema wire.Object) (decoded any) {
	_ = json.Unmarshal(schema.Bytes(), &decoded) // A number too large to decode is of no interest here.
	return decoded
}

// ModelRisks describes the parts of an inputSchema that hosts accept, but that some models' APIs refuse.
func ModelRisks(schema wire.Object) (risks []string) {
	for _, keyword := range []string{"anyOf", "oneOf", "allOf"} {
		if schema.Get(keyword) != nil {
			risks = append(risks, "its inputSchema has "+keyword+" at the top level")
		}
	}
	if !bytes.Contains(schema.Bytes(), []byte(`array"`)) {
		return risks
	}
	eachSchema(decodeSchema(schema), place{}, func(schema map[string]any, at place) {
		types, _ := schema["type"].([]any)
		isArray := schema["type"] == "array" || slices.Contains(types, "array")
		if isArray && schema["items"] == nil && schema["prefixItems"] == nil {
			risks = append(risks, "its array "+at.path+" has no items")
		}
	})
	return risks
}

// checkHeaders returns what is wrong with the schema's x-mcp-header marks. Clients must refuse a tool with a wrong one.
func checkHeaders(schema wire.Object) (err error) {
	if !bytes.Contains(schema.Bytes(), []byte(`x-mcp-header"`)) {
		return nil
	}
	taken := map[string]bool{}
	eachSchema(decodeSchema(schema), place{}, func(schema map[string]any, at place) {
		mark, isMarked := schema["x-mcp-header"]
		name, _ := mark.(string)
		kind, _ := schema["type"].(string)
		var flaw string
		switch {
		case !isMarked:
			return
		case !at.isParameter:
			flaw = "is not on a parameter"
		case name == "" || strings.ContainsFunc(name, isNotInToken):
			flaw = "is not a header's name"
		case !slices.Contains([]string{"string", "integer", "boolean"}, kind):
			flaw = "is on a parameter that is no string, integer or boolean"
		case taken[strings.ToLower(name)]:
			flaw = "repeats another"
		}
		taken[strings.ToLower(name)] = true
		if flaw != "" && err == nil {
			err = fmt.Errorf("the x-mcp-header of %s %s", cmp.Or(at.path, "its inputSchema"), flaw)
		}
	})
	return err
}

// isNotInToken follows RFC 9110.
func isNotInToken(r rune) bool {
	return r <= ' ' || r > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r)
}
