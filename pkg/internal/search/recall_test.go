package search

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func capture(t testing.TB, name string) []gjson.Result {
	t.Helper()
	data, err := os.ReadFile("../../../../shared/data/" + name)
	if err != nil {
		t.Skipf("needs the real capture ../shared/data/%s, which is not part of the repository", name)
	}
	return gjson.GetBytes(data, "tools").Array()
}

// realTools returns the tools of Unity and of Xcode 27.
func realTools(t testing.TB) (docs []Doc) {
	t.Helper()
	for _, tool := range capture(t, "unity/tools-0.89.0.json") {
		properties := map[string]any{}
		for _, param := range tool.Get("params").Array() {
			properties[param.Get("name").Str] = map[string]string{"description": param.Get("description").Str}
		}
		definition, _ := json.Marshal(map[string]any{
			"title": tool.Get("title").Str, "description": tool.Get("description").Str,
			"inputSchema": map[string]any{"properties": properties},
		})
		docs = append(docs, Doc{tool.Get("id").Str, "unity", definition})
	}
	for _, tool := range capture(t, "xcode/tools-list-27.0b5-headless.json") {
		docs = append(docs, Doc{tool.Get("name").Str, "xcode", []byte(tool.Get("@ugly").Raw)})
	}
	return docs
}

func TestRecall(t *testing.T) {
	docs := realTools(t)
	index := New(docs)
	for file, least := range map[string]float64{"tuning.txt": 0.9, "held-out.txt": 0.9} {
		data, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		var asked, topOne, topFive float64
		for line := range strings.Lines(string(data)) {
			query, answers, ok := strings.Cut(line, " | ")
			if !ok {
				continue
			}
			got := names(docs, index.Search(query, 5))
			asked++
			switch slices.IndexFunc(got, func(name string) bool { return slices.Contains(strings.Fields(answers), name) }) {
			case -1:
				t.Logf("missed %q: %s", query, got)
			case 0:
				topOne++
				fallthrough
			default:
				topFive++
			}
		}
		t.Logf("%s: of %v requests, %v first and %v in the first five", file, asked, topOne, topFive)
		if topFive < least*asked {
			t.Errorf("%s: recall is below %v", file, least)
		}
	}
}

// manyTools repeats the real tools under 10,000 names, so that every common word has long postings.
func manyTools(b *testing.B) []Doc {
	captured := realTools(b)
	docs := make([]Doc, 10_000)
	for i := range docs {
		docs[i] = captured[i%len(captured)]
		docs[i].Name += fmt.Sprint("_", i)
	}
	return docs
}

func BenchmarkNew(b *testing.B) {
	docs, size := manyTools(b), 0
	for _, doc := range docs {
		size += len(doc.Definition)
	}
	b.SetBytes(int64(size))
	for b.Loop() {
		New(docs)
	}
}

func BenchmarkSearch(b *testing.B) {
	index := New(manyTools(b))
	for b.Loop() {
		index.Search("remove a compnent from the game object in the current project", 5)
	}
}

func BenchmarkNearest(b *testing.B) {
	index := New(manyTools(b))
	for b.Loop() {
		index.Nearest("mcp__unity__gameobject-compnent-add", 3)
	}
}
