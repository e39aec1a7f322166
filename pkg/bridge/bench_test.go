package bridge_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A duplex is one end of a pair of the system's pipes.
type duplex struct{ in, out *os.File }

func (d duplex) Read(p []byte) (int, error)  { return d.in.Read(p) }
func (d duplex) Write(p []byte) (int, error) { return d.out.Write(p) }
func (d duplex) Close() error                { d.in.Close(); return d.out.Close() }

func pipePair(b *testing.B) (one, other duplex) {
	var err, otherErr error
	one.in, other.out, err = os.Pipe()
	other.in, one.out, otherErr = os.Pipe()
	if err != nil || otherErr != nil {
		b.Fatal(err, otherErr)
	}
	b.Cleanup(func() { one.Close(); other.Close() })
	return one, other
}

// serveQuickly answers every request with one result that suits them all, and allocates nothing for it.
func serveQuickly(conn duplex) {
	const handshake = `"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"tools":[{"name":"t","inputSchema":{"type":"object"}}]`
	content := `"content":[{"type":"text","text":"` + strings.Repeat("x", 100) + `"}]`
	var answer []byte
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		_, rest, isRequest := bytes.Cut(lines.Bytes(), []byte(`"id":`))
		id, _, _ := bytes.Cut(rest, []byte(","))
		result := handshake
		if bytes.Contains(rest, []byte("tools/call")) {
			result = content
		}
		if isRequest {
			answer = append(append(answer[:0], `{"jsonrpc":"2.0","id":`...), id...)
			answer = append(append(append(answer, `,"result":{`...), result...), "}}\n"...)
			_, _ = conn.Write(answer) // The benchmark fails if it gets no answer.
		}
	}
}

// BenchmarkRelayedCall measures a call with a result of 100 bytes, between pipes in one process.
func BenchmarkRelayedCall(b *testing.B) {
	const modernMeta = `,"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientInfo":{"name":"t","version":"1"},` +
		`"io.modelcontextprotocol/clientCapabilities":{"elicitation":{},"roots":{}}}`
	b.Run("legacy", func(b *testing.B) { benchmarkRelay(b, 1, "", false) })
	b.Run("modern", func(b *testing.B) { benchmarkRelay(b, 1, modernMeta, false) })
	b.Run("intercepted", func(b *testing.B) { benchmarkRelay(b, 1, "", true) })
	b.Run("64 at once", func(b *testing.B) { benchmarkRelay(b, 64, "", false) })
}

func benchmarkRelay(b *testing.B, atOnce int, meta string, intercepted bool) {
	toServer, server := pipePair(b)
	go serveQuickly(server)
	pool := newBridge(b, bridge.ViewOptions{})
	pool.Mount(bridge.ServerConfig{Config: upstream.Config{Name: "s", Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{Dial: func(context.Context) (io.ReadWriteCloser, error) { return toServer, nil }}, nil
	}}})
	if intercepted {
		pool.Intercept(func(call *bridge.Call, next next, reply func(bridge.Answer)) {
			next(call, func(a bridge.Answer) { reply(a) }) // A real one has a closure too.
		})
	}
	host, toHost := pipePair(b)
	go pool.view.ServeStdio(b.Context(), toHost.in, toHost.out) //nolint:errcheck // The benchmark fails if it gets no answer.

	var calls []byte
	for id := range atOnce {
		calls = fmt.Appendf(calls, `{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"s__t","arguments":{"n":1}%s}}`+"\n", id, meta)
	}
	lines := bufio.NewScanner(host)
	round := func() {
		if _, err := host.Write(calls); err != nil {
			b.Fatal(err)
		}
		for range atOnce {
			if !lines.Scan() {
				b.Fatal("no answer: ", lines.Err())
			}
		}
	}
	round()
	b.ReportAllocs()
	for b.Loop() {
		round()
	}
	equal(b, "size of the result", len(gjson.Get(lines.Text(), "result.content.0.text").Str), 100)
}
