// Package search ranks tools against a request in plain language, with no model and no network.
//
// The score is BM25F over a tool's name, title, description, parameters and server. A word of the
// query also matches its other forms, compounds, synonyms and, failing those, near spellings.
// A query also asks for what it implies: by its words (synonyms.go), and by shapes such as a URL (signs.go).
package search

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// A Doc is one tool.
type Doc struct {
	Name       string          // the tool's own name
	Context    string          // its server's name and description
	Definition json.RawMessage // its MCP definition
}

// An Index answers queries about a fixed set of tools. It is safe for concurrent use.
type Index struct {
	tools       []indexed
	serverSizes []int // how many tools each server has
	terms       []term
	ids         map[string]int32 // from a stem to its place in terms
}

// indexed is what is kept of a tool beside its postings.
type indexed struct {
	name, key  string
	nameWords  int
	server     int // its place in serverSizes
	deprecated bool
	undoes     bool // Its name says that it deletes, clears or stops something.
}

type term struct {
	stem     string
	postings []posting
}

// A posting says how much one tool is about one term.
type posting struct {
	doc    int32
	weight float32 // the count of the term, weighted by field
	inName bool
}

// A field is a part of a definition. A word counts for less in a text that is longer than usual.
type field struct{ weight, usualBytes float32 }

var (
	nameField       = field{4, 20}
	titleField      = field{1, 25}
	summaryField    = field{2, 70} // the first sentence says what a tool does; the rest, how to use it
	detailField     = field{0.5, 300}
	parameterField  = field{0.35, 20}
	annotationField = field{0.25, 100} // a parameter's description and choices
	contextField    = field{1, 40}
)

// schemaDepth is how many levels of nested parameters are read.
const schemaDepth = 3

// New indexes the docs. It keeps no reference to their definitions.
func New(docs []Doc) *Index {
	b := builder{Index: &Index{tools: make([]indexed, len(docs)), ids: map[string]int32{}}, seen: map[string]int32{}}
	servers := map[string]int{}
	var prefixes []string // the first word of all of a server's names, or "" if they differ
	for i, doc := range docs {
		server, known := servers[doc.Context]
		if !known {
			server = len(servers)
			servers[doc.Context] = server
			b.serverSizes, prefixes = append(b.serverSizes, 0), append(prefixes, firstWord(doc.Name))
		}
		if firstWord(doc.Name) != prefixes[server] {
			prefixes[server] = ""
		}
		b.serverSizes[server]++
		b.tools[i] = indexed{name: doc.Name, key: nameKey(doc.Name), server: server}
	}
	for i, doc := range docs {
		b.doc = int32(i)
		prefix, server := "", b.tools[i].server
		if b.serverSizes[server] >= leastForPrefix {
			prefix = prefixes[server]
		}
		b.addDoc(doc, prefix)
	}
	return b.Index
}

// leastForPrefix is how many tools a server needs for a first word that they share, as in browser_click,
// to be taken for the server's name. Such a word says nothing about one tool.
const leastForPrefix = 5

func firstWord(name string) string {
	for word := range words(name) {
		return word
	}
	return ""
}

type builder struct {
	*Index
	doc  int32
	seen map[string]int32 // from a word as written to its term, because stemming is the slow part
}

// noTerm marks a word that is not indexed.
const noTerm = -1

func (b *builder) addDoc(doc Doc, prefix string) {
	t := &b.tools[b.doc]
	name := strings.TrimPrefix(doc.Name, prefix)
	t.nameWords = b.add(name, nameField)
	for word := range words(name) {
		id := b.termOf(word)
		t.undoes = t.undoes || id != noTerm && isUndoing(b.terms[id].stem)
	}
	b.add(doc.Context, contextField)
	b.add(prefix, contextField)
	for key, value := range gjson.ParseBytes(doc.Definition).ForEach {
		switch key.Str {
		case "title":
			b.add(value.Str, titleField)
		case "annotations":
			b.add(value.Get("title").Str, titleField)
		case "description":
			summary, detail := firstSentence(value.Str)
			b.add(summary, summaryField)
			t.deprecated = strings.Contains(value.Str, "DEPRECATED") || strings.Contains(summary, "Deprecated")
			b.add(detail, detailField)
		case "inputSchema":
			b.addSchema(value, schemaDepth)
		}
	}
}

func (b *builder) addSchema(schema gjson.Result, depth int) {
	for key, value := range schema.ForEach {
		switch {
		case key.Str == "description":
			b.add(value.Str, annotationField)
		case key.Str == "enum":
			for _, choice := range value.ForEach {
				b.add(choice.Str, annotationField)
			}
		case key.Str == "items" && depth > 0:
			b.addSchema(value, depth-1)
		case key.Str == "properties" && depth > 0:
			for parameter, inner := range value.ForEach {
				b.add(parameter.Str, parameterField)
				b.addSchema(inner, depth-1)
			}
		}
	}
}

// add indexes a text of the current doc, and returns how many of its words count.
func (b *builder) add(text string, f field) (count int) {
	weight := f.weight / (0.5 + 0.5*max(float32(len(text))/f.usualBytes, 0.5))
	for word := range words(text) {
		id := b.termOf(word)
		if id == noTerm {
			continue
		}
		count++
		t := &b.terms[id]
		if n := len(t.postings); n > 0 && t.postings[n-1].doc == b.doc {
			t.postings[n-1].weight += weight
		} else { // The name is read first, so a later field need not set inName.
			t.postings = append(t.postings, posting{b.doc, weight, f == nameField})
		}
	}
	return count
}

func (b *builder) termOf(word string) int32 {
	id, known := b.seen[word]
	if known {
		return id
	}
	if root := stem(word); root == "" {
		id = noTerm
	} else if id, known = b.ids[root]; !known {
		id, root = int32(len(b.terms)), strings.Clone(root)
		b.ids[root] = id
		b.terms = append(b.terms, term{stem: root})
	}
	b.seen[strings.Clone(word)] = id
	return id
}

func firstSentence(text string) (first, rest string) {
	text = strings.TrimSpace(text)
	end := len(text)
	for _, stop := range []string{". ", "\n", "。"} {
		if i := strings.Index(text[:end], stop); i >= 0 {
			end = i
		}
	}
	return text[:end], text[end:]
}
