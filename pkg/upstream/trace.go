package upstream

import (
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A Tracer is given each message that is sent to a server or received from it, on one line and with secrets masked.
// It is called from several goroutines, and holds up the message until it returns.
type Tracer func(sent bool, message string)

// Trace has every later message of the server given to a tracer.
func (s *Server) Trace(tracer Tracer) { s.tracer.Store(&tracer) }

// send gives a message to the link's transport: see [transport].
func (l *link) send(m wire.Message, r *request) error {
	if l.server.tracer.Load() != nil {
		l.trace(true, m.Append(nil))
	}
	return l.transport.send(m, r)
}

func (l *link) trace(sent bool, message []byte) {
	if tracer := l.server.tracer.Load(); tracer != nil && len(message) > 0 {
		mask := func(text string) string { return redact.Text(l.server.Mask(text)) }
		(*tracer)(sent, string(redact.JSON(message, mask)))
	}
}
