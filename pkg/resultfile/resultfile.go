// Package resultfile saves a result that is too large for a host to a private file in ~/.mcpkit/results,
// and makes the short result that the host gets instead: a notice with the file's path, and the start of the text.
//
// The short result is within the limit, unless the limit is too small even for the notice.
package resultfile

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// maxExcerptBytes bounds the text that stands in for a result, however high the limit is.
	maxExcerptBytes = 8 << 10
	// envelopeBytes is the room that is left for the JSON around the excerpt.
	envelopeBytes = 128
)

// A Tool describes the tool that gave a result.
type Tool struct {
	// OutputSchema is the schema against which the host checks structuredContent. It is nil if there is none.
	OutputSchema json.RawMessage
	// Summary is what the model must learn even if it never opens the file, such as the tests that failed.
	Summary string
}

// ReplaceToolResult saves the result of a tool call, and returns what the host gets instead.
func ReplaceToolResult(result wire.Object, limit int, tool Tool) wire.Object {
	items := wire.Elements(result.Get("content"))
	structured := result.Get("structuredContent")
	isError := string(result.Get("isError")) == "true"

	// The file holds plain text if that loses nothing, since text is the easiest to search.
	text, notes, others := sortContent(items)
	whole := []byte(text)
	if len(items) != 1 || len(others) > 0 || !repeats(structured, text) {
		whole = result.Bytes()
	}
	if text == "" {
		text = string(structured)
	}
	notice, saved := saveWithNotice(whole, result.Size(), limit)
	notice = strings.TrimSpace(strings.Join(append([]string{notice, tool.Summary}, notes...), "\n"))

	room := limit - envelopeBytes
	var shortStructured json.RawMessage
	if tool.OutputSchema != nil && structured != nil && !isError && saved {
		shortStructured = shorten(structured, tool.OutputSchema, notice, min(room/2, maxExcerptBytes))
		if shortStructured == nil {
			// Hosts discard a result that breaks its schema, but they do not check an error.
			isError = true
			notice = "The call succeeded, and is marked as an error only because no shorter result fits the tool's output schema.\n" + notice
		}
		room -= len(shortStructured)
	}
	content := []json.RawMessage{textItem(excerpt(notice, text, room))}
	room -= len(content[0])
	for _, item := range others { // A picture beside a long text is still worth showing.
		if len(item) < room {
			content, room = append(content, item), room-len(item)-1
		}
	}
	short := wire.Object{}.With("content", wire.Array(content))
	if shortStructured != nil {
		short = short.With("structuredContent", shortStructured)
	}
	if isError || !saved {
		short = short.With("isError", []byte("true"))
	}
	return short
}

// ReplaceResource saves the result of resources/read, and returns what the host gets instead.
func ReplaceResource(result wire.Object, limit int) wire.Object {
	contents := gjson.ParseBytes(result.Get("contents"))
	text, whole := contents.Get("0.text").Str, []byte(result.Bytes())
	if text != "" && contents.Get("#").Int() == 1 {
		whole = []byte(text)
	}
	uri := contents.Get("0.uri").Str
	notice, _ := saveWithNotice(whole, result.Size(), limit)
	item := wire.Object{}.WithText("uri", uri).WithText("mimeType", "text/plain").WithText("text", excerpt(notice, text, limit-envelopeBytes-len(uri)))
	return wire.Object{}.With("contents", wire.Array([]json.RawMessage{item.Bytes()}))
}

// ReplacePrompt saves the result of prompts/get, and returns what the host gets instead.
func ReplacePrompt(result wire.Object, limit int) wire.Object {
	notice, _ := saveWithNotice(result.Bytes(), result.Size(), limit)
	text := gjson.GetBytes(result.Get("messages"), "0.content.text").Str
	message := wire.Object{}.WithText("role", "user").With("content", textItem(excerpt(notice, text, limit-envelopeBytes)))
	return wire.Object{}.With("messages", wire.Array([]json.RawMessage{message.Bytes()}))
}

// ReplaceError saves a server's JSON-RPC error, whose JSON is whole, and returns a short one with the same code.
func ReplaceError(whole json.RawMessage, limit int) *wire.Error {
	notice, _ := saveWithNotice(whole, len(whole), limit)
	refusal := gjson.ParseBytes(whole)
	return wire.Errorf(int(refusal.Get("code").Int()), "%s", excerpt(notice, refusal.Get("message").Str, limit-envelopeBytes))
}

// saveWithNotice saves data, and returns the words that tell a model where it is, or why it is lost.
func saveWithNotice(data []byte, size, limit int) (notice string, saved bool) {
	notice = fmt.Sprintf("The call did run. Its result has %d bytes, more than the limit of %d, ", size, limit)
	path, err := save(data)
	if err != nil {
		return notice + fmt.Sprintf("and could not be saved to a file: %v", err), false
	}
	return notice + "so only its start is here. Search the whole result, or read it in parts, in this file:\n" + path, true
}

// sortContent returns the longest text of a result, the other texts that are short, and the items that are not text.
// The short texts are often warnings about the long one, so they must reach the model.
func sortContent(items []json.RawMessage) (longest string, notes []string, others []json.RawMessage) {
	const maxNoteBytes, maxNotes = 1 << 10, 3
	var texts []string
	for _, raw := range items {
		item := wire.Split(raw)
		if item.Text("type") != "text" {
			others = append(others, raw)
			continue
		}
		text := item.Text("text")
		if texts = append(texts, text); len(text) > len(longest) {
			longest = text
		}
	}
	for _, text := range texts {
		if text != longest && len(text) <= maxNoteBytes {
			notes = append(notes, text)
		}
	}
	if len(notes) > maxNotes { // So many short texts are the rows of the result itself.
		return strings.Join(texts, "\n"), nil, others
	}
	return longest, notes, others
}

// repeats reports whether structured content says nothing that the text does not: it is absent,
// the same JSON as the text, or an object whose only member is the text.
func repeats(structured json.RawMessage, text string) bool {
	if structured == nil {
		return true
	}
	if object := wire.Split(structured); object.Len() == 1 {
		for _, value := range object.All() {
			if wire.Unquote(value) == text && text != "" {
				return true
			}
		}
	}
	return isJSON([]byte(text)) && gjson.Get(text, "@ugly").Raw == gjson.GetBytes(structured, "@ugly").Raw
}

func isJSON(data []byte) bool {
	return len(data) > 0 && (data[0] == '{' || data[0] == '[') && gjson.ValidBytes(data)
}

// excerpt returns the notice and the start of text, in about room bytes of JSON.
func excerpt(notice, text string, room int) string {
	if text != "" {
		text = "\n\n" + text[:min(len(text), maxExcerptBytes)]
	}
	return fit(notice+text, min(room, maxExcerptBytes), pathEnd(notice))
}

// pathEnd returns the length of the part of a notice that must never be cut, which ends with the file's path.
func pathEnd(notice string) int {
	const lead = "in this file:\n"
	start := strings.Index(notice, lead)
	if start < 0 {
		return len(notice)
	}
	path, _, _ := strings.Cut(notice[start+len(lead):], "\n")
	return start + len(lead) + len(path)
}

// fit cuts text until it takes at most room bytes as a JSON string, but keeps at least its first keep bytes.
func fit(text string, room, keep int) string {
	const ellipsis = "\n…"
	if len(wire.Quote(text)) <= room || len(text) <= keep {
		return text
	}
	end := min(len(text), max(room, keep))
	for end > keep && len(wire.Quote(text[:end]+ellipsis)) > room {
		end = max(keep, end-end/16-1)
	}
	return strings.ToValidUTF8(text[:end], "") + ellipsis
}

func textItem(text string) json.RawMessage {
	return wire.Object{}.WithText("type", "text").WithText("text", text).Bytes()
}
