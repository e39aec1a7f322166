package bridge

import (
	"encoding/json"
	"errors"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// batchVersion is the only revision of the protocol that has batches.
const batchVersion = "2025-03-26"

// A batchSink is a sink that can also take the answers to a batch, as one line.
type batchSink interface {
	sink
	sendBatch(line []byte)
}

// A batch gathers the answers to its requests, and sends them together once the last has ended.
type batch struct {
	out batchSink

	mu      sync.Mutex
	open    int
	answers []json.RawMessage
	size    int
}

// batchOf splits input that [wire.Parse] has refused for being a batch. It returns nil unless the host speaks the one
// revision that allows batches.
func (h *host) batchOf(data []byte, bad *wire.BadMessage) []json.RawMessage {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.version != batchVersion || !errors.Is(bad.Reason, wire.ErrBatch) {
		return nil
	}
	return wire.Elements(wire.Split(data).Bytes())
}

// receiveBatch handles the messages of a batch, and reports whether any of them needs an answer.
func (h *host) receiveBatch(messages []json.RawMessage, out batchSink) (owed bool) {
	b := &batch{out: out, open: 1}
	defer b.end(false)
	for _, data := range messages {
		m, bad := wire.Parse(data)
		if bad != nil {
			b.send(bad.Response())
			owed = true
			continue
		}
		if m.IsRequest() {
			b.mu.Lock()
			b.open++
			b.mu.Unlock()
			owed = true
		}
		h.receive(m, b)
	}
	return owed
}

func (b *batch) send(m wire.Message) {
	if m.Method != "" {
		b.out.send(m)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.size+m.Size() > wire.MaxMessageBytes {
		m = wire.Message{ID: m.ID, Error: wire.Errorf(wire.CodeInternalError, "the batch's answers pass the limit of 64 MiB together. The request did run")}
	}
	b.answers, b.size = append(b.answers, m.Append(nil)), b.size+m.Size()
}

// end counts one request of the batch as over. After the last, it sends all the answers.
func (b *batch) end(mayWait bool) {
	b.mu.Lock()
	b.open--
	open, answers := b.open, b.answers
	b.mu.Unlock()
	if open > 0 {
		return
	}
	if len(answers) > 0 {
		b.out.sendBatch(append(wire.Array(answers), '\n'))
	}
	b.out.end(mayWait)
}
