// Package wire frames JSON-RPC messages without decoding their payloads, and holds what both
// sides of a bridge must know of MCP.
package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"sync"

	"github.com/tidwall/gjson"
)

// MaxMessageBytes limits one message, in either direction.
const MaxMessageBytes = 64 << 20

var (
	// ErrTooLarge is why a message past [MaxMessageBytes] is refused.
	ErrTooLarge = errors.New("it is larger than the limit of 64 MiB")
	// ErrBatch is why an array is refused. A caller that takes batches splits it with [Elements].
	ErrBatch      = errors.New("batches are not supported; send each message by itself")
	errEmpty      = errors.New("it has no method, result or error")
	errNotJSONRPC = errors.New("it is not a JSON-RPC message")
)

// A Message is a request (ID and Method), a notification (Method) or a response (ID, and Result or Error).
type Message struct {
	ID             json.RawMessage
	Method         string
	Params, Result Object
	Error          *Error

	// [Parse] notes these flaws, which it lets pass: there is no jsonrpc member, or an escape
	// stands for half a character. [MendUnicode] mends the second.
	Unversioned, LoneSurrogate bool
}

// IsRequest reports whether the message wants an answer.
func (m Message) IsRequest() bool { return m.Method != "" && m.ID != nil }

// A BadMessage is input that could not be taken as a message.
type BadMessage struct {
	Reason error
	// ID is that of the message which the input was meant to be, if it can be told, so that
	// only one call need fail. IsRequest tells whose id it is.
	ID        json.RawMessage
	IsRequest bool
}

func (e *BadMessage) Error() string { return e.Reason.Error() }

// Response returns the error to answer a peer's bad message with.
func (e *BadMessage) Response() Message {
	code := CodeInvalidRequest
	if errors.Is(e.Reason, errSyntax) {
		code = CodeParseError
	}
	return Message{ID: e.ID, Error: Errorf(code, "the message was refused: %v", e.Reason)}
}

// Parse validates data and finds the message's parts, which share its memory.
func Parse(data []byte) (Message, *BadMessage) {
	var m Message
	s := scanner{data: data}
	start := s.space(0)
	if s.at(start) != '{' {
		if err := s.finish(s.value(start)); err != nil {
			return m, &BadMessage{Reason: err}
		}
		if s.at(start) == '[' {
			return m, &BadMessage{Reason: ErrBatch}
		}
		return m, &BadMessage{Reason: errNotJSONRPC}
	}
	var failure []byte
	m.Unversioned = true
	end := s.container(start, '}', func(key []byte, i int) int {
		switch string(key) {
		case `"params"`:
			return s.object(i, &m.Params)
		case `"result"`:
			return s.object(i, &m.Result)
		}
		end := s.value(i)
		switch {
		case end == bad || data[i] == 'n': // A null is as good as absent.
		case string(key) == `"jsonrpc"`:
			m.Unversioned = false
		case string(key) == `"id"`:
			m.ID = data[i:end]
		case string(key) == `"method"`:
			m.Method = Unquote(data[i:end])
		case string(key) == `"error"`:
			failure = data[i:end]
		}
		return end
	})
	if err := s.finish(end); err != nil {
		return Message{}, salvage(err, data, data)
	}
	m.LoneSurrogate = s.loneSurrogate
	if failure != nil && m.reportsFailure(failure) {
		m.Error = readError(failure)
	}
	switch {
	case m.Method != "" || m.Error != nil || m.Result.Present():
		return m, nil
	case m.Unversioned:
		return Message{}, &BadMessage{Reason: errNotJSONRPC}
	}
	return Message{}, &BadMessage{Reason: errEmpty, ID: bytes.Clone(m.ID)}
}

// reportsFailure tells a response's error from the "error" of a JSON log line, and from one such as
// "error":false beside a result.
func (m Message) reportsFailure(value []byte) bool {
	if value[0] == '{' {
		return !m.Unversioned || m.ID != nil
	}
	return !m.Unversioned && !m.Result.IsObject()
}

// edgeBytes is how far from either end of a bad message its id is looked for.
const edgeBytes = 512

var trailingID = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[\w.:-]*")\s*(?:,\s*"jsonrpc"\s*:\s*"2.0"\s*)?}\s*$`)
})

// salvage looks for the id before and after the payload of a bad message.
func salvage(reason error, head, tail []byte) *BadMessage {
	head, tail = head[:min(len(head), edgeBytes)], tail[max(0, len(tail)-edgeBytes):]
	found := &BadMessage{Reason: reason, IsRequest: gjson.GetBytes(head, "method").Exists()}
	if !bytes.Contains(head, []byte(`"jsonrpc"`)) && !bytes.Contains(tail, []byte(`"jsonrpc"`)) {
		return found // A log line may have an id too.
	}
	if id := []byte(gjson.GetBytes(head, "id").Raw); json.Valid(id) {
		found.ID = id
	} else if match := trailingID().FindSubmatch(tail); match != nil {
		found.ID = bytes.Clone(match[1])
	}
	return found
}

// Size returns about the length of the encoded message.
func (m Message) Size() int {
	return 64 + len(m.ID) + len(m.Method) + m.Params.Size() + m.Result.Size()
}

// Append appends the message to buf, on one line.
func (m Message) Append(buf []byte) []byte {
	start := len(buf)
	buf = append(buf, `{"jsonrpc":"2.0"`...)
	if m.ID != nil {
		buf = append(append(buf, `,"id":`...), m.ID...)
	} else if m.Method == "" {
		buf = append(buf, `,"id":null`...)
	}
	switch {
	case m.Method != "":
		buf = appendQuoted(append(buf, `,"method":`...), m.Method)
		if m.Params.Present() {
			buf = m.Params.appendTo(append(buf, `,"params":`...))
		}
	case m.Error != nil:
		buf = append(append(buf, `,"error":`...), m.Error.raw...)
	default:
		buf = m.Result.appendTo(append(buf, `,"result":`...))
	}
	if m.Method != "" && m.Params.flat || m.Method == "" && m.Error == nil && m.Result.flat {
		return append(buf, '}')
	}
	// A payload that came over HTTP may be indented. In valid JSON, a line end is only ever white space.
	for _, lineEnd := range []byte("\n\r") {
		for rest := buf[start:]; ; {
			i := bytes.IndexByte(rest, lineEnd)
			if i < 0 {
				break
			}
			rest[i], rest = ' ', rest[i+1:]
		}
	}
	return append(buf, '}')
}

// Number returns n as an id or token.
func Number(n int64) json.RawMessage { return strconv.AppendInt(nil, n, 10) }

// AsNumber reads back an id or token made by [Number], even if the peer has quoted it or, as languages
// with one type of number do, given it a fraction. For any other value it returns 0.
func AsNumber(value []byte) int64 {
	if id, err := strconv.ParseInt(string(value), 10, 64); err == nil {
		return id
	}
	number, err := strconv.ParseFloat(string(bytes.Trim(value, `"`)), 64)
	if whole := int64(number); err == nil && float64(whole) == number {
		return whole
	}
	return 0
}
