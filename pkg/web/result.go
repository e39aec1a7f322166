package web

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"mime"
	"path"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// A result is what a tool returned, as texts and bytes. The browser parses none of it, so numbers keep their digits.
type result struct {
	IsError bool `json:"isError"`
	// Masked tells that a secret was hidden in it.
	Masked bool    `json:"masked"`
	Blocks []block `json:"blocks"`
	Whole  block   `json:"whole"`
	// Refused is what the server's sandbox has probably refused during the call.
	Refused []sandbox.Refusal `json:"refused,omitempty"`
}

// A block is a text, or else bytes in base64 with a file name to save them under.
type block struct {
	Text     string `json:"text"`
	Data     string `json:"data,omitempty"`
	MimeType string `json:"mimeType,omitempty"`
	File     string `json:"file,omitempty"`
	// URI is the address of an embedded resource.
	URI string `json:"uri,omitempty"`
}

func resultOf(tool string, raw json.RawMessage, mask func(string) string) result {
	masked := maskJSON(raw, mask)
	root := gjson.ParseBytes(masked)
	r := result{
		IsError: root.Get("isError").Bool(),
		Masked:  !bytes.Equal(masked, maskJSON(raw, func(text string) string { return text })),
		Blocks:  []block{},
		Whole:   block{Text: indent(masked)},
	}
	_ = json.Unmarshal([]byte(root.Get("_meta."+gjson.Escape(sandbox.MetaKey)).Raw), &r.Refused) // Most results have none.
	for _, item := range root.Get("content").Array() {
		r.Blocks = append(r.Blocks, blockOf(tool, item))
	}
	return r
}

func blockOf(tool string, item gjson.Result) block {
	content := item
	if resource := item.Get("resource"); resource.IsObject() {
		content = resource
	}
	uri := content.Get("uri").Str
	if text := content.Get("text"); text.Type == gjson.String {
		return block{Text: text.Str, URI: uri}
	}
	data := cmp.Or(content.Get("data").Str, content.Get("blob").Str)
	if data == "" {
		return block{Text: indent([]byte(item.Raw))}
	}
	if _, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(data, "=\r\n")); err != nil {
		return block{Text: "The data in this item is not valid base64:\n" + indent([]byte(item.Raw))}
	}
	mimeType, _, err := mime.ParseMediaType(content.Get("mimeType").Str)
	if err != nil {
		mimeType = "application/octet-stream"
	}
	return block{Data: data, MimeType: mimeType, File: fileName(tool, uri, mimeType), URI: uri}
}

func fileName(tool, uri, mimeType string) string {
	if path.Ext(uri) != "" {
		return path.Base(uri)
	}
	if mimeType == "application/octet-stream" {
		return tool + ".bin"
	}
	return tool + "." + path.Base(mimeType)
}

// maskJSON hides secrets in every string, since a tool may echo its environment.
func maskJSON(raw json.RawMessage, mask func(string) string) json.RawMessage {
	return wire.MapText(raw, func(_, text string) string { return mask(text) })
}

func indent(raw []byte) string {
	var text bytes.Buffer
	if err := json.Indent(&text, raw, "", "  "); err != nil {
		return string(raw)
	}
	return text.String()
}
