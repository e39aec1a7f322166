package bridge

import (
	"bytes"
	"sync/atomic"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

func TestOneStuckStreamLeavesRoomForOthers(t *testing.T) {
	var all atomic.Int64
	all.Store(maxOwnBacklog)
	stuck, other := backlog{all: &all, own: maxOwnBacklog}, backlog{all: &all}
	payload := wire.TextResult(string(bytes.Repeat([]byte("x"), 2*smallBacklog)), false)
	answer := wire.Message{ID: wire.Number(1), Result: payload}
	if line := stuck.admit(answer); !bytes.Contains(line, []byte("too much unread")) {
		t.Errorf("the stuck stream took %.100s", line)
	}
	if line := stuck.admit(wire.Message{Method: "notifications/message", Params: payload}); line != nil {
		t.Errorf("the stuck stream took %.100s", line)
	}
	if line := other.admit(answer); !bytes.Contains(line, payload.Bytes()) {
		t.Errorf("another stream took only %.100s", line)
	}
}
