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

func capture(t testing.TB, name string) gjson.Result {
	t.Helper()
	data, err := os.ReadFile("../../../../shared/data/" + name)
	if err != nil {
		t.Skipf("needs the real capture ../shared/data/%s, which is not part of the repository", name)
	}
	return gjson.ParseBytes(data)
}

// serverTools returns the tools of 14 popular servers.
func serverTools(t testing.TB) (docs []Doc) {
	t.Helper()
	for server, tools := range capture(t, "servers/tools.json").ForEach {
		for _, tool := range tools.Array() {
			docs = append(docs, Doc{tool.Get("name").Str, server.Str, []byte(tool.Raw)})
		}
	}
	return docs
}

// editorTools returns the tools of Unity and of Xcode 27.
func editorTools(t testing.TB) (docs []Doc) {
	t.Helper()
	for _, tool := range capture(t, "unity/tools-0.89.0.json").Get("tools").Array() {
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
	for _, tool := range capture(t, "xcode/tools-list-27.0b5-headless.json").Get("tools").Array() {
		docs = append(docs, Doc{tool.Get("name").Str, "xcode", []byte(tool.Get("@ugly").Raw)})
	}
	return docs
}

func TestRecall(t *testing.T) {
	for _, set := range []struct {
		file  string
		tools func(testing.TB) []Doc
		least float64
	}{
		{"tuning", editorTools, 0.93},
		{"held-out", editorTools, 0.95},
		{"servers-tuning", serverTools, 0.9},
		{"servers-held-out", serverTools, 0.9},
	} {
		t.Run(set.file, func(t *testing.T) {
			asked, topOne, topFive := recall(t, set.tools(t), "testdata/"+set.file+".txt")
			t.Logf("of %v requests, %v first and %v in the first five", asked, topOne, topFive)
			if topFive < set.least*asked {
				t.Errorf("recall is below %v", set.least)
			}
		})
	}
}

// recall asks each request in a file, and counts how often a right tool comes first, and in the first five.
func recall(t *testing.T, docs []Doc, file string) (asked, topOne, topFive float64) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	index := New(docs)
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
	return asked, topOne, topFive
}

// manyTools repeats the real tools under 10,000 names, so that every common word has long postings.
func manyTools(b *testing.B) []Doc {
	captured := editorTools(b)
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
