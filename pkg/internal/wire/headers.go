package wire

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"strings"
)

// HTTP headers of the protocol.
const (
	HeaderSession = "Mcp-Session-Id"
	HeaderVersion = "Mcp-Protocol-Version"
)

const encodedPrefix, encodedSuffix = "=?base64?", "?="

// MirroredHeaders returns the headers in which a modern request repeats its body, with their values
// not yet encoded. For a tool call, tool is the tool's definition.
func MirroredHeaders(m Message, tool json.RawMessage) map[string]string {
	headers := map[string]string{"Mcp-Method": m.Method}
	switch m.Method {
	case "tools/call", "prompts/get":
		headers["Mcp-Name"] = m.Params.Text("name")
	case "resources/read":
		headers["Mcp-Name"] = m.Params.Text("uri")
	case "tasks/get", "tasks/update", "tasks/cancel":
		headers["Mcp-Name"] = m.Params.Text("taskId")
	}
	if bytes.Contains(tool, []byte(`"x-mcp-header"`)) {
		mirrorArguments(headers, Split(tool).Child("inputSchema"), m.Params.Child("arguments"))
	}
	return headers
}

func mirrorArguments(headers map[string]string, schema, arguments Object) {
	for name, property := range schema.Child("properties").All() {
		value, property := arguments.Get(name), Split(property)
		switch header := property.Text("x-mcp-header"); {
		case value == nil || value[0] == 'n' || value[0] == '[':
		case value[0] == '{':
			mirrorArguments(headers, property, Split(value))
		case header != "" && value[0] == '"':
			headers["Mcp-Param-"+header] = Unquote(value)
		case header != "":
			headers["Mcp-Param-"+header] = strings.TrimSuffix(string(value), ".0")
		}
	}
}

// EncodeHeader makes any text safe as the value of a mirrored header.
func EncodeHeader(text string) string {
	unsafe := strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
	if unsafe || text != strings.TrimSpace(text) || strings.HasPrefix(text, encodedPrefix) {
		return encodedPrefix + base64.StdEncoding.EncodeToString([]byte(text)) + encodedSuffix
	}
	return text
}

// DecodeHeader undoes [EncodeHeader].
func DecodeHeader(value string) (string, error) {
	encoded, starts := strings.CutPrefix(value, encodedPrefix)
	encoded, ends := strings.CutSuffix(encoded, encodedSuffix)
	if !starts || !ends {
		return value, nil
	}
	text, err := base64.StdEncoding.DecodeString(encoded)
	return string(text), err
}
