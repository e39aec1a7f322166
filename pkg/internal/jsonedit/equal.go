package jsonedit

import (
	"encoding/json"
	"strings"
)

// Canonical returns JSON in one indented form, whatever its layout, its escapes and the order of its keys.
// It returns any other text unchanged.
func Canonical(text string) string {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return text
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // The value has just been decoded, so it can be encoded.
	return out.String()
}

// Equal reports whether two JSON texts hold the same value.
func Equal(a, b string) bool { return a == b || Canonical(a) == Canonical(b) }
