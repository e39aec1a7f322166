package toolargs

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// maxExampleSteps bounds the work on a schema that refers to itself, or that branches without end.
	maxExampleSteps = 2000
	maxExampleDepth = 12
	// maxExampleSize bounds the length of a string and of a list that a schema can ask for.
	maxExampleSize = 1000
)

// Example returns arguments for a tool: the required ones, with placeholder values that the schema accepts.
// The same schema always gives the same arguments. For a schema that it cannot satisfy, it returns its
// best attempt, so a caller that needs to know checks the result with [Validator].
func Example(inputSchema json.RawMessage) json.RawMessage {
	e := exampleMaker{root: gjson.ParseBytes(inputSchema)}
	if example := e.value([]gjson.Result{e.root, gjson.Parse(`{"type":"object"}`)}, "", 0, 0); strings.HasPrefix(example, "{") {
		return json.RawMessage(example)
	}
	return json.RawMessage("{}")
}

type exampleMaker struct {
	root  gjson.Result
	steps int
}

// value returns JSON that meets all the given schemas. The name is that of the parameter, and serves as a placeholder.
// Items of one list pass different variants, so that they differ from each other.
func (e *exampleMaker) value(parts []gjson.Result, name string, variant, depth int) string {
	if depth > maxExampleDepth {
		return "null"
	}
	fallback := ""
	for _, alternative := range e.alternatives(nil, parts) {
		for _, candidate := range e.candidates(alternative, name, variant, depth) {
			if e.accepts(parts, candidate) {
				return candidate
			}
			fallback = cmp.Or(fallback, candidate)
		}
	}
	return cmp.Or(fallback, "null")
}

// alternatives returns each way to meet the pending schemas, with references followed and one branch of each
// anyOf and oneOf chosen. Every way also has the forms that were chosen before.
func (e *exampleMaker) alternatives(chosen []form, pending []gjson.Result) (ways []schema) {
	if e.steps++; e.steps > maxExampleSteps {
		return nil
	}
	if len(pending) == 0 {
		return []schema{{e.root, chosen}}
	}
	part := pending[0]
	chosen = append(slices.Clip(chosen), form{Result: part})
	pending = slices.Concat(pending[1:], part.Get("allOf").Array())
	if ref := part.Get("$ref").Str; strings.HasPrefix(ref, "#") {
		pending = append(pending, resolve(e.root, ref))
	}
	branches := slices.Concat(part.Get("anyOf").Array(), part.Get("oneOf").Array())
	if len(branches) == 0 {
		return e.alternatives(chosen, pending)
	}
	// Null is a poor example, so it comes last.
	isNull := func(branch gjson.Result) bool { return branch.Get("type").Str == "null" }
	others := slices.DeleteFunc(slices.Clone(branches), isNull)
	nulls := slices.DeleteFunc(branches, func(branch gjson.Result) bool { return !isNull(branch) })
	for _, branch := range slices.Concat(others, nulls) {
		if ways = append(ways, e.alternatives(chosen, append(slices.Clip(pending), branch))...); len(ways) >= 8 {
			break
		}
	}
	return ways
}

// accepts validates a value against schemas within the root. One that cannot be compiled by itself accepts anything.
// So does one that refers to the root outside its definitions, since the reference would mean something else here.
func (e *exampleMaker) accepts(parts []gjson.Result, value string) bool {
	var texts []json.RawMessage
	for _, part := range parts {
		if part.IsObject() && !refersOutsideDefinitions(part) {
			texts = append(texts, wire.Split([]byte(part.Raw)).Without("$schema", "$id").Bytes())
		}
	}
	if len(texts) == 0 {
		return true
	}
	whole := wire.Object{}.With("allOf", wire.Array(texts))
	for _, key := range []string{"$schema", "$defs", "definitions"} {
		if member := e.root.Get(gjson.Escape(key)); member.Exists() {
			whole = whole.With(key, []byte(member.Raw))
		}
	}
	validate, err := Validator(whole.Bytes())
	return err != nil || validate(json.RawMessage(value)) == nil
}

func refersOutsideDefinitions(part gjson.Result) (found bool) {
	wire.MapText([]byte(part.Raw), func(key, text string) string {
		found = found || key == "$ref" && !strings.HasPrefix(text, "#/$defs/") && !strings.HasPrefix(text, "#/definitions/")
		return text
	})
	return found
}

// candidates returns values that may meet a schema without branches, the most telling first.
func (e *exampleMaker) candidates(s schema, name string, variant, depth int) (values []string) {
	if listed := s.listed(); len(listed) > 0 {
		for i := range listed {
			values = append(values, listed[(i+variant)%len(listed)].Get("@ugly").Raw)
		}
		return values
	}
	types := s.types()
	switch {
	case len(types) > 0:
	case s.first("properties").Exists() || s.first("required").Exists():
		types = []string{"object"}
	case s.first("items").Exists():
		types = []string{"array"}
	default:
		types = []string{"string", "integer"}
	}
	for _, kind := range types {
		switch kind {
		case "string":
			for _, text := range s.exampleStrings(name, variant) {
				values = append(values, string(wire.Quote(text)))
			}
		case "integer", "number":
			values = append(values, s.exampleNumbers(variant)...)
		case "boolean":
			values = append(values, strconv.FormatBool(variant%2 == 1))
		case "array":
			values = append(values, e.list(s, name, depth))
		case "object":
			values = append(values, e.object(s, variant, depth))
		}
	}
	for _, given := range slices.Concat(s.first("examples").Array(), s.all("default")) {
		values = append(values, given.Get("@ugly").Raw)
	}
	if slices.Contains(types, "null") {
		values = append(values, "null")
	}
	return values
}

func (e *exampleMaker) list(s schema, name string, depth int) string {
	tuple, rest := s.first("prefixItems").Array(), s.all("items")
	if s.first("items").IsArray() { // This is how draft 7 writes prefixItems.
		tuple, rest = s.first("items").Array(), s.all("additionalItems")
	}
	count := max(int(s.first("minItems").Int()), len(tuple))
	if limit := s.first("maxItems"); count == 0 && depth < 5 && (!limit.Exists() || limit.Int() > 0) {
		count = 1 // One item shows their shape.
	}
	var items []string
	for i := range min(count, maxExampleSize) {
		parts := slices.Concat(rest, s.all("contains"))
		if i < len(tuple) {
			parts = tuple[i : i+1]
		}
		items = append(items, e.value(parts, name, i, depth+1))
	}
	return "[" + strings.Join(items, ",") + "]"
}

func (e *exampleMaker) object(s schema, variant, depth int) string {
	var names []string
	add := func(name string) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, required := range s.all("required") {
		for _, name := range required.Array() {
			if name.Type == gjson.String {
				add(name.Str)
			}
		}
	}
	least := min(int(s.first("minProperties").Int()), maxExampleSize)
	for _, name := range s.first("properties|@keys").Array() {
		if len(names) < least {
			add(name.Str)
		}
	}
	for i := 1; len(names) < least; i++ {
		add(fmt.Sprint("key", i))
	}
	object := wire.Split([]byte("{}"))
	for i := 0; i < len(names); i++ { //nolint:intrange // The list grows in the loop.
		name := names[i]
		for _, dependent := range s.first("dependentRequired." + gjson.Escape(name)).Array() {
			add(dependent.Str)
		}
		parts := s.all("properties." + gjson.Escape(name))
		if len(parts) == 0 {
			parts = s.all("additionalProperties")
		}
		object = object.With(name, []byte(e.value(parts, name, variant, depth+1)))
	}
	return string(object.Bytes())
}

func (s schema) exampleNumbers(variant int) (values []string) {
	low := cmp.Or(s.first("minimum").Float(), s.first("exclusiveMinimum").Float())
	high := cmp.Or(s.first("maximum").Float(), s.first("exclusiveMaximum").Float())
	step := cmp.Or(s.first("multipleOf").Float(), 1)
	above := float64(variant+1) * step
	for _, n := range []float64{above, low + above - step, math.Floor(low/step)*step + above, math.Ceil(high/step)*step - above, high, (low + high) / 2} {
		if !math.IsInf(n, 0) && !math.IsNaN(n) {
			values = append(values, strconv.FormatFloat(n, 'f', -1, 64))
		}
	}
	return values
}

var formatExamples = map[string]string{
	"date": "2025-01-31", "date-time": "2025-01-31T12:00:00Z", "time": "12:00:00Z", "duration": "P1D",
	"email": "name@example.com", "hostname": "example.com", "ipv4": "192.0.2.1", "ipv6": "2001:db8::1",
	"uri": "https://example.com", "url": "https://example.com", "uri-reference": "https://example.com",
	"uuid": "00000000-0000-4000-8000-000000000000", "json": "{}", "byte": "AA==", "base64": "AA==", "json-pointer": "/name",
}

func (s schema) exampleStrings(name string, variant int) (texts []string) {
	if text, known := formatExamples[s.first("format").Str]; known {
		texts = append(texts, text)
	} else if strings.HasSuffix(strings.ToLower(name), "url") {
		texts = append(texts, formatExamples["url"])
	}
	least := min(int(s.first("minLength").Int()), maxExampleSize)
	placeholder := cmp.Or(strings.ToUpper(strings.Map(asciiWordRune, name)), "TEXT")
	if variant > 0 {
		placeholder = strconv.Itoa(variant+1) + placeholder
	}
	placeholder += strings.Repeat("X", max(0, least-len(placeholder)))
	if limit := s.first("maxLength"); limit.Exists() {
		placeholder = placeholder[:max(0, min(int64(len(placeholder)), limit.Int()))]
	}
	texts = append(texts, placeholder, strings.ToLower(placeholder))
	if pattern, err := syntax.Parse(s.first("pattern").Str, syntax.Perl); err == nil && s.first("pattern").Exists() {
		// The first of these that is long enough is taken, so repetitions are raised one at a time.
		for extra := range least + 1 {
			if text := matchOf(pattern, extra+variant); len(text) >= least {
				return append(texts, text, formatExamples["url"])
			}
		}
	}
	return texts
}

func asciiWordRune(r rune) rune {
	if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
		return r
	}
	return '_'
}

// matchOf returns a short text that a regular expression matches. Each repetition runs extra times more than it has to, if it may.
func matchOf(pattern *syntax.Regexp, extra int) string {
	repeat := func(least, most int) string {
		count := least + extra
		if most >= 0 {
			count = min(count, most)
		}
		once := matchOf(pattern.Sub[0], 0)
		return strings.Repeat(once, min(count, maxExampleSize/max(1, len(once))))
	}
	switch pattern.Op {
	case syntax.OpLiteral:
		return string(pattern.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCharClass:
		return runeIn(pattern.Rune)
	case syntax.OpCapture, syntax.OpAlternate:
		return matchOf(pattern.Sub[0], extra)
	case syntax.OpStar:
		return repeat(0, -1)
	case syntax.OpPlus:
		return repeat(1, -1)
	case syntax.OpQuest:
		return repeat(0, 1)
	case syntax.OpRepeat:
		return repeat(pattern.Min, pattern.Max)
	}
	var text strings.Builder
	for _, sub := range pattern.Sub { // A concatenation has these. An anchor has none, and matches no text.
		text.WriteString(matchOf(sub, extra))
	}
	return text.String()
}

// runeIn returns a character of a class, which is given as pairs of a first and a last rune. It prefers a plain one.
func runeIn(ranges []rune) string {
	for _, r := range "a1A0_-." {
		for i := 0; i < len(ranges); i += 2 {
			if ranges[i] <= r && r <= ranges[i+1] {
				return string(r)
			}
		}
	}
	if len(ranges) == 0 {
		return ""
	}
	return string(min(max(ranges[0], '!'), ranges[1]))
}
