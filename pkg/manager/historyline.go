package manager

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/tidwall/gjson"
)

// appendJSON appends what encoding/json would write. That alone would use up most of the 5 µs that recording may cost.
func (c PastCall) appendJSON(line []byte) []byte {
	line = c.Time.AppendFormat(append(line, `{"time":"`...), time.RFC3339Nano)
	line = gjson.AppendJSONString(append(line, `","host":`...), c.Host)
	line = gjson.AppendJSONString(append(line, `,"server":`...), c.Server)
	line = gjson.AppendJSONString(append(line, `,"tool":`...), c.Tool)
	line = strconv.AppendInt(append(line, `,"ms":`...), c.Millis, 10)
	line = gjson.AppendJSONString(append(line, `,"outcome":`...), c.Outcome)
	line = gjson.AppendJSONString(append(line, `,"error":`...), c.Error)
	line = strconv.AppendInt(append(line, `,"argumentBytes":`...), int64(c.ArgumentBytes), 10)
	line = strconv.AppendInt(append(line, `,"resultBytes":`...), int64(c.ResultBytes), 10)
	if c.Arguments != nil {
		line = append(append(line, `,"arguments":`...), c.Arguments...)
	}
	if c.Result != nil {
		line = append(append(line, `,"result":`...), c.Result...)
	}
	return append(line, '}')
}

// parseCall reads what [PastCall.appendJSON] wrote, unless a kill or a full disk has cut it short.
// It is several times as fast as encoding/json, which tells when there are 50,000 lines.
func parseCall(line []byte) (c PastCall, ok bool) {
	if !gjson.ValidBytes(line) {
		return c, false
	}
	for key, value := range gjson.ParseBytes(line).ForEach {
		switch key.Str {
		case "time":
			c.Time = value.Time()
		case "host":
			c.Host = value.Str
		case "server":
			c.Server = value.Str
		case "tool":
			c.Tool = value.Str
		case "ms":
			c.Millis = value.Int()
		case "outcome":
			c.Outcome = value.Str
		case "error":
			c.Error = value.Str
		case "argumentBytes":
			c.ArgumentBytes = int(value.Int())
		case "resultBytes":
			c.ResultBytes = int(value.Int())
		case "arguments":
			c.Arguments = json.RawMessage(value.Raw)
		case "result":
			c.Result = json.RawMessage(value.Raw)
		}
	}
	return c, c.Outcome != ""
}
