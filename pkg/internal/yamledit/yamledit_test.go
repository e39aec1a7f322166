package yamledit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

var (
	flowValues = []string{
		"plain", "é😀 wide", `"a \" ] # b"`, `'it''s }'`, "!!js process.env.X", "[a, b]", "{a: [], b: {}}", "[a: b]", "''", "&x anchored",
	}
	blockValues = append([]string{
		"", "!!js process.env.X ?? ''", "two\n@  lines", "|\n@  - text\n\n@  # not a comment", ">-  # why\n@  folded", "[\n@  a, # ]\n@  b,\n@ ]",
		"\n@- a\n@-\n@  b: c", "\n@  k: v # note", "http://localhost:1/#x",
	}, flowValues...)
)

// randomList returns a list of mappings with an id each, in one of the layouts that people write.
func randomList(r *rand.Rand) string {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	text := pick("", "# head\n\n", "---\n")
	var items []string
	if r.IntN(4) == 0 {
		for i := range 1 + r.IntN(3) {
			items = append(items, fmt.Sprintf("{v: %s, id: n%d}", pick(flowValues...), i))
		}
		text += pick("[", "[\n  ") + strings.Join(items, pick(", ", ",\n  ", ", # c\n  ")) + pick("]\n", ",\n]\n", " # c\n]\n")
	} else {
		indent := pick("", "  ")
		for i := range 1 + r.IntN(3) {
			item := pick("- ", "-\n@", "- # c\n@") + fmt.Sprintf("id: n%d\n@v: %s\n", i, pick(blockValues...))
			items = append(items, indent+strings.ReplaceAll(item, "@", indent+"  ")+pick("", "\n", "# between\n"))
		}
		text += strings.Join(items, "")
	}
	text += pick("", "# tail", "...\n")
	return strings.ReplaceAll(text, "\n", pick("\n", "\r\n"))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// meaning describes each node without its layout.
func meaning(nodes []*yaml.Node) []string {
	var all []string
	for _, n := range nodes {
		all = append(all, fmt.Sprintf("%s %q %s", n.Tag, n.Value, meaning(n.Content)))
	}
	return all
}

func TestEditsChangeOnlyWhatTheyName(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		text := randomList(r)
		doc := must(Parse([]byte(text)))
		items, added := doc.List.Content, must(Parse([]byte("- id: new\n  v: [1]\n"))).List.Content[0]
		expect := func(edit string, edited []byte, err error, want ...[]*yaml.Node) *Doc {
			t.Helper()
			if err != nil {
				t.Fatalf("%s: %v\n%s", edit, err, text)
			}
			got := must(Parse(edited))
			if got.List.Kind == 0 || !slices.Equal(meaning(got.List.Content), meaning(slices.Concat(want...))) {
				t.Fatalf("%s turned\n%s\ninto\n%s", edit, text, edited)
			}
			return got
		}

		edited, err := doc.Append(added)
		longer := expect("Append", edited, err, items, []*yaml.Node{added})
		if back := must(longer.Drop(longer.List.Content[len(items):], nil)); string(back) != text {
			t.Fatalf("Append and Drop turned\n%s\ninto\n%s", text, back)
		}

		i := r.IntN(len(items))
		key := []string{"v", "w"}[r.IntN(2)]
		changed := must(Parse([]byte(text))).List.Content[i]
		if old := Get(changed, key); old.Kind != 0 {
			*old = *added
		} else {
			changed.Content = append(changed.Content, &yaml.Node{Tag: "!!str", Value: key}, added)
		}
		edited, err = doc.Set(items[i], key, added)
		expect("Set", edited, err, items[:i], []*yaml.Node{changed}, items[i+1:])

		edited, err = doc.Drop(items[i:i+1], nil)
		expect("Drop", edited, err, items[:i], items[i+1:])

		edited, err = doc.Drop(nil, items[i:])
		expect("hiding", edited, err, items[:i])
		revealed := must(Reveal(edited))
		back, err := revealed.Drop(nil, nil)
		expect("Reveal", back, err, items)
		if !isFlow(doc.List) && string(back) != text || !revealed.Hidden(revealed.List.Content[i]) {
			t.Fatalf("hiding and Reveal turned\n%s\ninto\n%s", text, back)
		}

		id := Get(items[i], "id")
		if got := must(doc.SetString(id, "other")); string(got) != strings.Replace(text, id.Value, "other", 1) {
			t.Fatalf("SetString turned\n%s\ninto\n%s", text, got)
		}
	}
}

func TestAppendToNothing(t *testing.T) {
	t.Parallel()
	item := must(Parse([]byte("- a: b"))).List.Content[0]
	for text, want := range map[string]string{
		"":                "- a: b\n",
		"# c":             "# c\n- a: b",
		"# c\r\n[]\r\n":   "# c\r\n- a: b\r\n",
		"[ ] # c\n# d\n":  "  # c\n- a: b\n# d\n",
		"--- []\n":        "--- \n- a: b\n",
		"[\n# - old\n]\n": "\n# - old\n\n- a: b\n",
	} {
		if got := must(must(Parse([]byte(text))).Append(item)); string(got) != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestSetStringKeepsTheStyle(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"- u: old # c":       "- u: http://h:1/mcp # c",
		"- u: 'old'":         "- u: 'http://h:1/mcp'",
		`- {é: 1, u: "old"}`: `- {é: 1, u: "http://h:1/mcp"}`,
		"- u: &a old":        "- u: &a http://h:1/mcp",
		"- u:\n  v: 1":       "- u: http://h:1/mcp\n  v: 1",
		"- u: >-\n    old\n": "- u: http://h:1/mcp\n",
	} {
		doc := must(Parse([]byte(text)))
		if got := must(doc.SetString(Get(doc.List.Content[0], "u"), "http://h:1/mcp")); string(got) != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestParseNamesTheLine(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"# c\na: b":       "line 2: the file must be a YAML list",
		"- a\n---\n- b\n": "line 2: a second YAML document",
		"- a\n- 'b\n":     "line 2",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %s", text, err, want)
		}
	}
}
