package bridge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

const (
	// bytesPerToken is the usual rule of thumb for English text and JSON.
	bytesPerToken = 4
	summaryRunes  = 100
	maxSignatures = 200
)

// Tokens estimates what the tools' definitions cost in a model's context.
func Tokens(tools ...Match) (tokens int) {
	for _, tool := range tools {
		tokens += TokensIn(len(tool.Definition))
	}
	return tokens
}

// TokensIn estimates what so many bytes of text cost in a model's context.
func TokensIn(bytes int) int { return (bytes + bytesPerToken - 1) / bytesPerToken }

// Signature returns the tool as name(required: type, optional?: type).
func (m Match) Signature() string {
	schema := gjson.GetBytes(m.Definition, "inputSchema")
	required := schema.Get("required").Array()
	var parameters []string
	for name, property := range schema.Get("properties").ForEach {
		mark := "?"
		if slices.ContainsFunc(required, func(r gjson.Result) bool { return r.Str == name.Str }) {
			mark = ""
		}
		parameters = append(parameters, name.Str+mark+": "+typeName(property))
	}
	return m.Name + "(" + strings.Join(parameters, ", ") + ")"
}

func typeName(schema gjson.Result) string {
	var names []string
	for _, kind := range schema.Get("type").Array() {
		if kind.Str == "array" && schema.Get("items.type").Type == gjson.String {
			names = append(names, schema.Get("items.type").Str+"[]")
		} else if kind.Str != "null" {
			names = append(names, kind.Str)
		}
	}
	if len(names) == 0 {
		return "any"
	}
	return strings.Join(names, "|")
}

// Summary returns the start of the tool's description, on one line.
func (m Match) Summary() string {
	text := strings.Join(strings.Fields(gjson.GetBytes(m.Definition, "description").Str), " ")
	if end := strings.Index(text, ". "); end >= 0 {
		text = text[:end+1]
	}
	if runes := []rune(text); len(runes) > summaryRunes {
		return string(runes[:summaryRunes-1]) + "…"
	}
	return text
}

// Signatures lists tools for a model, one a line, and stops before that would flood its context.
func Signatures(tools []Match) string {
	if len(tools) == 0 {
		return "There are no tools."
	}
	var lines []string
	for _, tool := range tools[:min(len(tools), maxSignatures)] {
		lines = append(lines, strings.TrimSpace(tool.Signature()+" "+tool.Summary()))
	}
	if len(tools) > maxSignatures {
		lines = append(lines, fmt.Sprintf("…and %d more; search them with a query.", len(tools)-maxSignatures))
	}
	return strings.Join(lines, "\n")
}
