package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/history/internal/journal"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// These bound one line of the history.
const (
	maxNameBytes    = 200
	maxErrorBytes   = 300
	maxPayloadBytes = 32 << 10
	// maskingRoom is how many bytes beyond the limit are masked before a text is truncated, so that truncation cannot
	// leave part of a secret unmasked.
	maskingRoom = 4 << 10
)

// A Recorder adds every call of a bridge to the history. A call only queues a record. Masking, encoding and writing
// happen in the background, so that a slow or full disk cannot delay or fail a call.
type Recorder struct {
	bridge   *bridge.Bridge
	wanted   func(*bridge.Call) bool
	writer   journal.Writer
	payloads atomic.Pointer[[]string] // the servers with recordPayloads
}

// Record begins to record a bridge's calls. It touches no file before the first one.
func Record(b *bridge.Bridge, log *slog.Logger) *Recorder { return RecordIf(b, log, nil) }

// RecordIf begins to record those calls of a bridge for which wanted is true. If wanted is nil, it records all.
func RecordIf(b *bridge.Bridge, log *slog.Logger, wanted func(*bridge.Call) bool) *Recorder {
	r := &Recorder{bridge: b, wanted: wanted}
	r.payloads.Store(new([]string))
	dir, err := historyDir()
	if err != nil {
		return r // With no home directory there is nowhere to keep a history.
	}
	r.writer.Dir = dir
	r.writer.Failed = func(err error) { log.Warn("calls are missing from the history: " + err.Error()) }
	b.Intercept(r.intercept)
	return r
}

// KeepPayloadsOf names the servers whose arguments and results are recorded too. It replaces the earlier names.
func (r *Recorder) KeepPayloadsOf(servers []string) { r.payloads.Store(&servers) }

// Flush waits until the calls that have ended are written.
func (r *Recorder) Flush() { r.writer.Flush() }

func (r *Recorder) intercept(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	if r.wanted != nil && !r.wanted(call) {
		next(call, reply)
		return
	}
	n := &pendingCall{call: Call{Time: time.Now(), Host: call.Host, Server: call.Server, Tool: call.Tool, ArgumentBytes: len(call.Arguments)}}
	n.server, _ = r.bridge.Server(call.Server) // The server may be gone by the time that the record is written.
	withPayloads := slices.Contains(*r.payloads.Load(), call.Server)
	if withPayloads {
		n.call.Arguments = startOf(call.Arguments)
	}
	next(call, func(answer bridge.Answer) {
		n.call.Millis, n.call.ResultBytes = time.Since(n.call.Time).Milliseconds(), len(answer.Result)
		n.call.Outcome = string(answer.Outcome())
		if n.call.Failed() {
			n.call.Error = strings.Clone(cut(reasonOf(answer), maxErrorBytes+maskingRoom))
		}
		if withPayloads {
			n.call.Result = startOf(answer.Result)
		}
		r.writer.Add(n)
		reply(answer)
	})
}

// startOf copies the part of a payload that the history can keep, with room for masking.
func startOf(payload []byte) []byte {
	return bytes.Clone(payload[:min(len(payload), maxPayloadBytes+maskingRoom)])
}

// A pendingCall is a queued record of a call, which has not been masked or written yet.
type pendingCall struct {
	call   Call
	server *upstream.Server // The server knows which secrets to mask. It is nil if the server has been unmounted.
}

// Size implements [journal.Entry].
func (n *pendingCall) Size() int {
	const overhead = 256
	return overhead + len(n.call.Error) + len(n.call.Arguments) + len(n.call.Result)
}

// AppendLine implements [journal.Entry].
func (n *pendingCall) AppendLine(line []byte) []byte {
	call := n.call
	call.Time = call.Time.UTC().Truncate(time.Microsecond)
	call.Host, call.Tool = cut(cmp.Or(call.Host, "unknown"), maxNameBytes), cut(call.Tool, maxNameBytes)
	if call.Error != "" {
		call.Error = cut(n.mask(call.Error), maxErrorBytes)
	}
	call.Arguments, call.Result = n.maskPayload(call.Arguments), n.maskPayload(call.Result)
	buffer := bytes.NewBuffer(line)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(call) // This cannot fail, since maskPayload returns valid JSON.
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

func (n *pendingCall) mask(text string) string {
	if n.server != nil {
		text = n.server.Mask(text)
	}
	return redact.Text(text)
}

// maskPayload returns a payload as one line of JSON with its secrets masked. A payload that is too large or not valid
// JSON becomes a string that holds its start.
func (n *pendingCall) maskPayload(payload json.RawMessage) json.RawMessage {
	if len(payload) == 0 {
		return nil
	}
	if len(payload) > maxPayloadBytes || !json.Valid(payload) {
		return wire.Quote(cut(n.mask(string(payload)), maxPayloadBytes))
	}
	return redact.JSON(payload, n.mask)
}

// cut shortens text to at most limit bytes, and ends it with an ellipsis if it does.
func cut(text string, limit int) string {
	const ellipsis = "…"
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len(ellipsis)], "") + ellipsis
}
