package history

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

const (
	pythonTraceback = "Traceback (most recent call last):"
	// maxReasonSteps bounds how many headings and nested values are followed to find a reason.
	maxReasonSteps = 8
)

// reasonKeys are the members in which JSON errors usually give their reason, with the most telling first.
var reasonKeys = []string{"message", "error_description", "errorMessage", "msg", "detail", "reason", "error", "errors", "data"}

// reasonOf returns one line that says why a call failed. Secrets are not masked yet.
func reasonOf(answer bridge.Answer) string {
	if answer.Err != nil {
		return reasonInText(answer.Err.Error(), maxReasonSteps)
	}
	for _, text := range gjson.GetBytes(answer.Result, `content.#(type=="text")#.text`).Array() {
		if reason := reasonInText(text.Str, maxReasonSteps); reason != "" {
			return reason
		}
	}
	return reasonInText(gjson.GetBytes(answer.Result, "structuredContent").Raw, maxReasonSteps)
}

// reasonInText returns the first line of an error, unless that line only introduces the reason.
func reasonInText(text string, steps int) string {
	text = strings.TrimSpace(text)
	first, rest, _ := strings.Cut(text, "\n")
	first = strings.TrimSpace(first)
	switch {
	case steps == 0:
		return first
	case isJSON(text):
		if reason := reasonInJSON(gjson.Parse(text), steps-1); reason != "" {
			return reason
		}
		return gjson.Get(text, "@ugly").Raw
	case rest == "":
		return first
	case strings.Contains(text, pythonTraceback):
		if line := exceptionLine(text); line != "" {
			return line
		}
	case strings.HasPrefix(first, "#"), strings.HasPrefix(first, "```"): // A Markdown heading or code fence.
		return reasonInText(strings.TrimSuffix(rest, "```"), steps-1)
	case strings.HasSuffix(first, ":"):
		return first + " " + reasonInText(rest, steps-1)
	case strings.HasSuffix(first, "{"), strings.HasSuffix(first, "["):
		opening := len(first) - 1
		if isJSON(text[opening:]) {
			return first[:opening] + reasonInText(text[opening:], steps-1)
		}
		return strings.Join(strings.Fields(text[:min(len(text), maxErrorBytes+maskingRoom)]), " ")
	}
	return first
}

func isJSON(text string) bool {
	return (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && gjson.Valid(text)
}

// reasonInJSON returns the reason that one of the [reasonKeys] gives, or "" if there is none.
func reasonInJSON(value gjson.Result, steps int) string {
	switch {
	case value.Type == gjson.String:
		return reasonInText(value.Str, steps)
	case steps == 0:
		return ""
	case value.IsArray():
		return reasonInJSON(value.Get("0"), steps-1)
	}
	for _, key := range reasonKeys {
		if member := value.Get(key); member.Exists() {
			if reason := reasonInJSON(member, steps-1); reason != "" {
				return reason
			}
		}
	}
	return ""
}

// exceptionLine returns the line that names the exception of the last Python traceback in text.
// It is the first line after the heading that is not indented.
func exceptionLine(text string) string {
	frames := text[strings.LastIndex(text, pythonTraceback)+len(pythonTraceback):]
	for line := range strings.Lines(frames) {
		if trimmed := strings.TrimSpace(line); trimmed != "" && strings.HasPrefix(line, trimmed) {
			return trimmed
		}
	}
	return ""
}
