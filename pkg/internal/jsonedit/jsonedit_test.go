package jsonedit

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func parse(t testing.TB, text string) *Document {
	t.Helper()
	doc, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return doc
}

func TestLayout(t *testing.T) {
	set := func(value string, path ...string) func(*Document) error {
		return func(d *Document) error { return d.Set(json.RawMessage(value), path...) }
	}
	push := func(value string, path ...string) func(*Document) error {
		return func(d *Document) error { return d.Append(json.RawMessage(value), path...) }
	}
	del := func(path ...string) func(*Document) error {
		return func(d *Document) error { d.Delete(path...); return nil }
	}
	for _, c := range []struct {
		before string
		edit   func(*Document) error
		after  string
	}{
		{"", set(`1`, "a", "b"), "{\n  \"a\": {\n    \"b\": 1\n  }\n}\n"},
		{"// note", set(`1`, "a"), "// note\n{\n  \"a\": 1\n}\n"},
		{"// note", del("a"), "// note"},
		{"{\r\n\t\"a\": {}\r\n}", set(`["<&>"]`, "a", "b"), "{\r\n\t\"a\": {\r\n\t\t\"b\": [\r\n\t\t\t\"<&>\"\r\n\t\t]\r\n\t}\r\n}"},
		{"{\n    \"a\": 1 // one\n}", set(`2`, "b"), "{\n    \"a\": 1, // one\n    \"b\": 2\n}"},
		{"{\n  \"a\": 1,\n  // \"b\": 0,\n}", set(`2`, "b"), "{\n  \"a\": 1,\n  // \"b\": 0,\n  \"b\": 2,\n}"},
		{`{"a":{}}`, set(`{"c":[1,2]}`, "a", "b"), `{"a":{"b":{"c":[1,2]}}}`},
		{`{ "a": 1 }`, set(`{"c":[1,2]}`, "b"), `{ "a": 1, "b": {"c": [1, 2]} }`},
		{"{\n  \"a\": [1]\n}", set(`[2,3]`, "a"), "{\n  \"a\": [2, 3]\n}"},
		{`{"a": [ 1 /* so */ ]}`, set(`[1]`, "a"), `{"a": [ 1 /* so */ ]}`},
		{`{"a": null}`, set(`1`, "a", "b"), `{"a": {"b": 1}}`},
		{`{"a": [{"b": 1}]}`, set(`2`, "a", "0", "b"), `{"a": [{"b": 2}]}`},
		{`{"a": 1, "\u0061": 2}`, set(`3`, "a"), `{"a": 1, "\u0061": 3}`},
		{`{"a": 1, "b": 0, "a": 2}`, del("a"), `{"b": 0}`},
		{`{"a": [1]}`, push(`2`, "a"), `{"a": [1, 2]}`},
		{`{"a": 1}`, push(`2`, "b"), `{"a": 1, "b": [2]}`},
		{"{\n  // above\n  \"a\": 1, // beside\n  \"b\": 2\n}", del("a"), "{\n  // above\n  // beside\n  \"b\": 2\n}"},
		{"{\n  \"a\": 1, // one\n  \"b\": 2\n}", del("b"), "{\n  \"a\": 1 // one\n}"},
		{"[1, // one\n 2]", del("1"), "[1 // one\n]"},
		{"{\n  \"a\": 1\n}", del("a"), "{}"},
	} {
		doc := parse(t, c.before)
		if err := c.edit(doc); err != nil || string(doc.Bytes()) != c.after {
			t.Errorf("%q became %q, %v; want %q", c.before, doc.Bytes(), err, c.after)
		}
	}
}

func TestEditsOfTheWrongKindChangeNothing(t *testing.T) {
	const text = `{"a": 1, "b": [], "c": {}}`
	doc := parse(t, text)
	for want, err := range map[string]error{
		`"a" is not an object`:           doc.Set(1, "a", "x", "y"),
		`"b" is not an object`:           doc.Set(1, "b", "x"),
		`"a" is not an array`:            doc.Append(1, "a"),
		`"c" is not an array`:            doc.Append(1, "c"),
		`the top level is not an object`: parse(t, "1").Set(1, "a"),
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if doc.Delete("a", "x") || doc.Delete("b", "0") || string(doc.Bytes()) != text {
		t.Errorf("the text became %s", doc.Bytes())
	}
}

func TestSyntaxErrors(t *testing.T) {
	for text, want := range map[string]string{
		"{\n  \"é\": 1 \"b\": 2}":     `line 2, column 10: invalid character '"'`,
		"/* é\n */ {\"a\": hunter2}":  "line 2, column 11: text must be in double quotes",
		`{"a": "C:\hunter2"}`:         "line 1, column 7: this string holds",
		"{\"a\": [1,\n":               "line 2, column 1: the text ends too soon",
		"{} /* a":                     "line 1, column 4: this comment is never closed",
		strings.Repeat("[", 5000_000): "line 1, column 1001: nested deeper",
	} {
		_, err := Parse([]byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
	parse(t, strings.Repeat("[", 1000)+strings.Repeat("]", 1000)+"// Latin-1: \xe9")
}

func TestTheLastDuplicateCounts(t *testing.T) {
	doc := parse(t, "{\"a\": [{\n\"b\": 1,\n\"b\": 9007199254740993,}]}")
	if got, want := fmt.Sprintf("%s %v", doc.JSON, doc.Duplicates), `{"a":[{"b":9007199254740993}]} [line 2: "a.0.b" is written again further on]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyThePartThatIsAskedForIsCopied(t *testing.T) {
	doc, err := ParsePart([]byte(`{"big": [1, {"a": 2}], "p": {"a": 1, "big": "x", "a": 3}}`), func(path []string) bool { return path[len(path)-1] != "big" })
	if err != nil || string(doc.JSON) != `{"p":{"a":3}}` || doc.Set(0, "big", "0") != nil || !strings.HasPrefix(string(doc.Bytes()), `{"big": [0, {`) {
		t.Errorf("got %s, %v", doc.JSON, err)
	}
}

func TestStandardJSONIsAcceptedExactlyWhenItIsValid(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	pieces := []string{"{", "}", "[", "]", `"a":`, `"b"`, ",", ":", "1", "-", "e", "null", " ", `"`, `\`, "\x00"}
	trailingComma := regexp.MustCompile(`, *[\]}]`)
	for range 100_000 {
		var joined strings.Builder
		for range 1 + r.IntN(7) {
			joined.WriteString(pieces[r.IntN(len(pieces))])
		}
		text := joined.String()
		doc, err := Parse([]byte(text))
		if err == nil && !json.Valid(doc.JSON) || (err == nil) != json.Valid([]byte(text)) && strings.TrimSpace(text) != "" && !trailingComma.MatchString(text) {
			t.Fatalf("%q: %v", text, err)
		}
	}
}

// A writer makes up documents with every kind of gap in every place.
type writer struct {
	*rand.Rand
	comments int
}

func (w *writer) gap() string {
	var text strings.Builder
	for range w.IntN(3) {
		w.comments++
		text.WriteString(strings.ReplaceAll([]string{
			" ", "\t", "\n", "\n  ", "\r\n    ", "\n\n", "/* c#, */", "/* \n c# */", "// c#, \"x\": [ \n", "// c# /*\r\n",
		}[w.IntN(10)], "#", strconv.Itoa(w.comments)+";"))
	}
	return text.String()
}

func (w *writer) value(depth int) string {
	kind := w.IntN(4)
	if depth == 0 {
		kind = 0
	}
	if kind > 1 || depth > 2 {
		return []string{"1", "null", `"// no, \" ]"`, "true"}[w.IntN(4)]
	}
	var items []string
	for i := range w.IntN(4) {
		label := ""
		if kind == 0 {
			label = fmt.Sprintf(`"k%d"%s:%s`, i, w.gap(), w.gap())
		}
		items = append(items, w.gap()+label+w.value(depth+1)+w.gap())
	}
	if len(items) == 0 || w.IntN(3) == 0 {
		items = append(items, w.gap())
	}
	return "{["[kind:kind+1] + strings.Join(items, ",") + "}]"[kind:kind+1]
}

// container picks an object or array in value, and returns it with its path.
func (w *writer) container(value any) (any, []string) {
	children := map[string]any{}
	switch v := value.(type) {
	case map[string]any:
		children = v
	case []any:
		for i, child := range v {
			children[strconv.Itoa(i)] = child
		}
	default:
		return nil, nil
	}
	for _, key := range slices.Sorted(maps.Keys(children)) {
		if inner, path := w.container(children[key]); inner != nil && w.IntN(2) == 0 {
			return inner, append([]string{key}, path...)
		}
	}
	return value, nil
}

func decode(t *testing.T, text []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(parse(t, string(text)).JSON, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestAddThenDeleteGivesBackTheBytes(t *testing.T) {
	w := &writer{Rand: rand.New(rand.NewPCG(1, 2))}
	for range 5000 {
		text := w.gap() + w.value(0) + w.gap()
		doc := parse(t, text)
		target, path := w.container(decode(t, []byte(text)))
		value := map[string]any{"x": []int{1, 2}}
		var err error
		if array, ok := target.([]any); ok {
			err, path = doc.Append(value, path...), append(path, strconv.Itoa(len(array)))
		} else {
			path = append(path, "new")
			err = doc.Set(value, path...)
		}
		added := string(doc.Bytes())
		doc = parse(t, added)
		if err != nil || !doc.Delete(path...) || string(doc.Bytes()) != text {
			t.Fatalf("%v at %q:\n%q\n%q\n%q", err, path, text, added, doc.Bytes())
		}
	}
}

func TestEditsMatchAModelAndKeepComments(t *testing.T) {
	w := &writer{Rand: rand.New(rand.NewPCG(3, 4))}
	comment := regexp.MustCompile(`c\d+;`)
	for range 3000 {
		text := w.gap() + w.value(0) + w.gap()
		doc, model := parse(t, text), decode(t, []byte(text))
		var removed []byte
		for range 1 + w.IntN(6) {
			target, path := w.container(model)
			object, ok := target.(map[string]any)
			if !ok {
				continue
			}
			key := fmt.Sprint("k", w.IntN(5))
			parent, _, _ := doc.descend(path)
			if old := parent.find(key); old != nil {
				removed = slices.Concat(removed, old.label, doc.text(old.value))
			}
			if w.IntN(2) == 0 {
				delete(object, key)
				doc.Delete(append(path, key)...)
				continue
			}
			object[key] = map[string]any{"k0": []any{"v"}}
			if err := doc.Set(object[key], append(path, key)...); err != nil {
				t.Fatal(err)
			}
		}
		after := doc.Bytes()
		if !reflect.DeepEqual(decode(t, after), model) {
			t.Fatalf("%q became %q, want %v", text, after, model)
		}
		for _, c := range comment.FindAllString(text, -1) {
			if !strings.Contains(string(after)+string(removed), c) {
				t.Fatalf("%q lost %s: %q", text, c, after)
			}
		}
	}
}

func BenchmarkSetThenDelete(b *testing.B) {
	for _, n := range []int{1000, 100_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				doc := parse(b, "")
				for i := range n {
					_ = doc.Set(i, "servers", strconv.Itoa(i))
				}
				doc = parse(b, string(doc.Bytes()))
				for i := range n {
					doc.Delete("servers", strconv.Itoa(i))
				}
				doc.Bytes()
			}
		})
	}
}
