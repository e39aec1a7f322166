package tooldef

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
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

// eachSchema visits a schema and those within it, in the order of the text. It passes over any schema whose text
// lacks the word, and decodes nothing, so that a large list of tools takes little memory.
func eachSchema(value json.RawMessage, word string, at place, visit func(schema wire.Object, at place)) {
	if !bytes.Contains(value, []byte(word)) {
		return
	}
	for _, item := range wire.Elements(value) {
		eachSchema(item, word, at, visit)
	}
	schema := wire.Split(value)
	if !schema.IsObject() {
		return
	}
	visit(schema, at)
	for keyword, inner := range schema.All() {
		switch {
		case slices.Contains(schemaKeywords, keyword):
			eachSchema(inner, word, at.child(keyword, false), visit)
		case slices.Contains(namedSchemaKeywords, keyword) && bytes.Contains(inner, []byte(word)):
			for name, named := range wire.Split(inner).All() {
				eachSchema(named, word, at.child(name, keyword == "properties"), visit)
			}
		}
	}
}

// ModelRisks describes the parts of an inputSchema that hosts accept, but that some models' APIs refuse.
func ModelRisks(schema wire.Object) (risks []string) {
	for _, keyword := range []string{"anyOf", "oneOf", "allOf"} {
		if schema.Get(keyword) != nil {
			risks = append(risks, "its inputSchema has "+keyword+" at the top level")
		}
	}
	eachSchema(schema.Bytes(), `array"`, place{}, func(schema wire.Object, at place) {
		isArray := bytes.Contains(schema.Get("type"), []byte(`"array"`)) && !schema.Child("type").IsObject()
		if isArray && isAbsent(schema.Get("items")) && isAbsent(schema.Get("prefixItems")) {
			risks = append(risks, "its array "+at.path+" has no items")
		}
	})
	return risks
}

func isAbsent(value json.RawMessage) bool { return value == nil || string(value) == "null" }

// checkHeaders returns what is wrong with the schema's x-mcp-header marks. Clients must refuse a tool with a wrong one.
func checkHeaders(schema wire.Object) (err error) {
	taken := map[string]bool{}
	eachSchema(schema.Bytes(), `x-mcp-header"`, place{}, func(schema wire.Object, at place) {
		name, kind := schema.Text("x-mcp-header"), schema.Text("type")
		var flaw string
		switch {
		case schema.Get("x-mcp-header") == nil:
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
