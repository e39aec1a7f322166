package upstream

import (
	"context"
	"errors"
	"io"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

type streamTransport struct{ stream io.ReadWriteCloser }

func dialStream(ctx context.Context, l *link, endpoint Endpoint) error {
	stream, err := endpoint.Dial(ctx)
	if err != nil {
		return err
	}
	l.transport = streamTransport{stream}
	go func() {
		for lines := wire.NewReader(stream); ; {
			line, err := lines.Line()
			if err != nil {
				l.end(errors.New("the server closed the connection"))
				return
			}
			l.receive(line, nil)
		}
	}()
	return nil
}

func (t streamTransport) send(m wire.Message, _ *pending) error {
	_, err := t.stream.Write(m.Line())
	return err
}

func (t streamTransport) close() { t.stream.Close() }
