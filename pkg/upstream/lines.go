package upstream

import (
	"errors"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A lineTransport sends one message a line, to a child process or over a stream.
type lineTransport struct {
	writer *proc.Writer
	// stop ends the server's side, and returns when it is gone. It may be called more than once.
	stop func()
}

func (t *lineTransport) send(m wire.Message, r *request) error {
	err := t.writer.Send(m.Line())
	switch {
	case err == nil:
		return nil
	case errors.Is(err, proc.ErrBacklog):
		return unsentError{fmt.Errorf("the server is stuck: %w", err)}
	}
	go t.stop() // The server has closed its input, so it is of no more use.
	if r == nil || r.call == nil {
		return nil // The link is about to end, and will fail the request with the server's last output.
	}
	return unsentError{err}
}

func (t *lineTransport) close() { t.stop() }
