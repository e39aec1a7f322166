package redact

import (
	"bytes"
	"encoding/json"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// JSON returns a JSON value on one line, with each of its strings passed through mask, which is usually [Text]. A
// string whose key is a secret's name is masked too. Input that is not valid JSON is masked as plain text.
func JSON(value []byte, mask func(string) string) []byte {
	var compact bytes.Buffer
	if json.Compact(&compact, value) != nil {
		return []byte(mask(string(value)))
	}
	return wire.MapText(compact.Bytes(), func(key, text string) string {
		if IsSecretName(key) {
			text = Hide(text, InValue(key, text))
		}
		return mask(text)
	})
}
