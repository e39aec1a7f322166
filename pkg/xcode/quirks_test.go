package xcode

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/tidwall/gjson"
)

func FuzzMendingKeepsJSONValidAndLeavesItsInputAlone(f *testing.F) {
	f.Add(`{"outputSchema":{},"inputSchema":{"properties":{"a.b*":{"type":"object","enum":["x"],"required":[]}}}}`)
	f.Add(`{"content":[{"type":"text","text":"{\"screenshotPath\":\"a\\\"b\"}"}],"structuredContent":null}`)
	f.Add(`{"content":[ ],"structuredContent":{"snapshot":{"path":"a"}} }`)
	f.Add(`{"content":[{"text":"Operation not permitted"}],"isError":true}`)
	f.Fuzz(func(t *testing.T, text string) {
		if !json.Valid([]byte(text)) || !gjson.Parse(text).IsObject() {
			return
		}
		for _, mend := range []func([]byte) []byte{mendTool, mendResult} {
			input := append([]byte(text), "spare room"...)
			if mended := mend(input[:len(text)]); !json.Valid(mended) || !bytes.Equal(input, []byte(text+"spare room")) {
				t.Errorf("%s became %s, and was left as %s", text, mended, input)
			}
		}
	})
}

func FuzzStatusOfAnyShapeGivesAnAnswer(f *testing.F) {
	f.Add("Permission: enabled\r\nPermitted folders:\r\n  ID: /a: b (expires 2001-01-01 00:00:00 +0000)\r\nPending approvals:\n  folder 1: A in /a\n")
	f.Add(`warning {"permission":{"enabled":true,"permittedFolders":[{"subtreeRoot":7,"expiration":1e99}],"pendingAgentApprovals":[null]}}`)
	f.Fuzz(func(t *testing.T, output string) {
		s, _ := parseService(output)
		if pending := checkPending(s); (pending.Fix != "") != (len(s.pending) > 0) {
			t.Errorf("%q gave %+v", output, pending)
		}
	})
}
