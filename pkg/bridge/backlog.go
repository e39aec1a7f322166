package bridge

import (
	"errors"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// maxBacklog bounds what all hosts together have left unread.
	maxBacklog = 2 * wire.MaxMessageBytes
	// maxOwnBacklog bounds one stream's share, so that a single stuck host leaves room for the others.
	maxOwnBacklog = wire.MaxMessageBytes + 8<<20
	// smallBacklog is how much a stream may always hold, even while the bound for all hosts is reached.
	smallBacklog = 64 << 10
)

var errBacklog = errors.New("the answer was dropped, because hosts have left too much unread. The request did run")

// A backlog counts the bytes that wait for one stream's host to read them. The stream's lock guards it.
type backlog struct {
	all *atomic.Int64 // of the whole bridge
	own int
}

// admit encodes a message as a line, and counts its bytes until the line is given to release. If the host is too far behind,
// admit replaces an answer with an error, and drops any other message by returning nil.
func (b *backlog) admit(m wire.Message) []byte {
	size := m.Size()
	if m.Error != nil {
		size += m.Error.Size()
	}
	if own := b.own + size; own > smallBacklog && (own > maxOwnBacklog || b.all.Load()+int64(size) > maxBacklog) {
		if m.Method != "" || b.own > maxBacklog {
			return nil
		}
		m = wire.Message{ID: m.ID, Error: wire.AsError(errBacklog)}
	}
	return b.count(m.Line())
}

func (b *backlog) count(line []byte) []byte {
	b.own += len(line)
	b.all.Add(int64(len(line)))
	return line
}

func (b *backlog) release(lines ...[]byte) {
	for _, line := range lines {
		b.own -= len(line)
		b.all.Add(-int64(len(line)))
		wire.Release(line)
	}
}
