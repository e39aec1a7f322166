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
