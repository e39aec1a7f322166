package web

import (
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

func TestAListIsReadAsMeantOrRefused(t *testing.T) {
	t.Parallel()
	schema := []byte(`{"properties":{"l":{"type":"array"}}}`)
	for typed, want := range map[string]string{
		"Al":                     `{"l":["Al"]}`,
		"a\r\n\r\n b \n":         `{"l":["a","b"]}`,
		"[\"a\",\n \"b, c\",\n]": `{"l":["a","b, c"]}`,
		"{\"a\":1,\n\"b\":2}":    "{\"l\":[{\"a\":1,\n\"b\":2}]}",
		"{\"a\":1,\"b\":2}\n{}":  `{"l":[{"a":1,"b":2},{}]}`,
		"['Al']":                 "double quotes",
		"a, b":                   "one item or several",
		`["a"`:                   "one item or several",
	} {
		got, err := argumentsOf(request{Values: []toolargs.Pair{{Key: "l", Text: typed}}}, schema)
		if string(got) != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestAListThatCouldAlsoBeOneValueLosesNoItem(t *testing.T) {
	t.Parallel()
	schema := []byte(`{"properties":{"n":{"type":["integer","array"]},"s":{"type":["string","array"]}}}`)
	for typed, want := range map[toolargs.Pair]string{
		{Key: "n", Text: "1\n2\n3"}:    `{"n":[1,2,3]}`,
		{Key: "n", Text: "1"}:          `{"n":1}`,
		{Key: "s", Text: `["a","b",]`}: `{"s":["a","b"]}`,
		{Key: "s", Text: "['Al']"}:     "double quotes",
		{Key: "s", Text: "[abc]"}:      `{"s":"[abc]"}`,
	} {
		got, err := argumentsOf(request{Values: []toolargs.Pair{typed}}, schema)
		if string(got) != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %s, %v; want %s", typed, got, err, want)
		}
	}
}
