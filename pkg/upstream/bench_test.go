package upstream

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// An instantServer answers every request with one result, which also serves as a handshake. It allocates next to nothing.
type instantServer struct {
	*io.PipeReader
	answers *io.PipeWriter
	line    []byte
}

func (s *instantServer) Write(request []byte) (int, error) {
	if id, found := bytes.CutPrefix(request, []byte(`{"jsonrpc":"2.0","id":`)); found {
		s.line = append(s.line[:0], request[:len(request)-len(id)+bytes.IndexByte(id, ',')]...)
		s.line = append(s.line, `,"result":{"protocolVersion":"2025-06-18","content":[{"type":"text","text":"done"}]}}`+"\n"...)
		_, _ = s.answers.Write(s.line)
	}
	return len(request), nil
}

type counter struct {
	nobody
	free chan struct{}
}

func (c *counter) Reply(wire.Object, error) { <-c.free }

func BenchmarkSend(b *testing.B) {
	for _, atOnce := range []int{1, 64} {
		b.Run(fmt.Sprint(atOnce), func(b *testing.B) {
			r, w := io.Pipe()
			s := New(Config{CallTimeout: time.Minute, Endpoint: at(Endpoint{Dial: func(context.Context) (io.ReadWriteCloser, error) {
				return &instantServer{PipeReader: r, answers: w}, nil
			}})}, nil)
			defer s.Close()
			caller := &counter{free: make(chan struct{}, atOnce)}
			request := Request{Method: "tools/call", Params: wire.Split([]byte(`{"name":"echo","arguments":{"text":"hello"}}`)), Host: caller, Caller: caller}
			b.ReportAllocs()
			for b.Loop() {
				caller.free <- struct{}{}
				s.Send(b.Context(), request)
			}
		})
	}
}

func (*counter) HasLeft() bool { return false }
