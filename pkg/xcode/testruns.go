package xcode

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// maxFailureRunes bounds the messages of one failed test, so that a long one leaves room for the other failures.
const maxFailureRunes = 300

// summarizeTestRun returns the counts and the failures in the result of a test run, or "" for any other result.
// The model gets this summary when the result itself is saved to a file.
func summarizeTestRun(result json.RawMessage) string {
	run := gjson.GetBytes(result, "structuredContent")
	if !run.Exists() { // A result with isError has only its text.
		run = gjson.Parse(gjson.GetBytes(result, "content.0.text").Str)
	}
	if !run.Get("counts").IsObject() || !run.Get("results").IsArray() {
		return ""
	}
	var counts []string
	for name, count := range run.Get("counts").ForEach {
		counts = append(counts, count.Raw+" "+name.Str)
	}
	lines := []string{"Tests: " + strings.Join(counts, ", ")}
	for _, test := range run.Get("results").ForEach {
		state := strings.ToLower(test.Get("state").Str)
		if !strings.Contains(state, "fail") || strings.Contains(state, "expected") {
			continue
		}
		var messages []string
		for _, message := range test.Get("[errorMessages,errors].@flatten").Array() { // Xcode 26.3 has the second key.
			messages = append(messages, strings.Join(strings.Fields(message.String()), " "))
		}
		name := cmp.Or(test.Get("identifier").Str, test.Get("displayName").Str)
		lines = append(lines, fmt.Sprintf("Failed: %s: %.*s", name, maxFailureRunes, strings.Join(messages, "; ")))
	}
	return strings.Join(lines, "\n")
}
