package bridge_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
)

func bigServer() *mcptest.Server {
	return &mcptest.Server{Tools: []string{"big"}, Handle: func(r *mcptest.Request) bool {
		if r.Tool != "" {
			r.Text(strings.Repeat("x", int(r.Params.Get("arguments.bytes").Int())))
		}
		return r.Tool != ""
	}}
}

func callBig(id, bytes int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"s__big","arguments":{"bytes":%d}}}`+"\n", id, bytes)
}

func TestAHostThatStopsReadingCanStillLeave(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		unread, out := io.Pipe()
		defer unread.Close()
		const ping = `{"jsonrpc":"2.0","id":1,"method":"ping"}` + "\n"
		equal(t, "error", serving(t, bigServer()).ServeStdio(t.Context(), strings.NewReader(callBig(2, 10)+ping+ping), out), nil)
	})
}

func TestASocketHostThatStopsReadingHoldsUpNobodyAndLosesNothing(t *testing.T) {
	t.Parallel()
	server := bigServer()
	view := serving(t, server)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		if conn, err := listener.Accept(); err == nil {
			defer conn.Close()
			_ = conn.(*net.TCPConn).SetWriteBuffer(64 << 10) // It only makes the socket fill sooner.
			_ = view.ServeStdio(t.Context(), conn, conn)
		}
	}()
	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	const size = 2 << 20
	stuck := &host{t: t, in: conn, arrival: make(chan struct{})}
	stuck.send(callBig(1, size))
	first := make([]byte, 1)
	if _, err := conn.Read(first); err != nil {
		t.Fatal(err)
	}
	equal(t, "another host's result", join(t, view, legacy, `{}`).text("s__big", `{"bytes":1}`), "x")
	go stuck.read(io.MultiReader(strings.NewReader(string(first)), conn))
	equal(t, "size of the result", len(stuck.response(1).Get("result.content.0.text").Str), size)
}

// A stuckResponse is that of an HTTP host that reads nothing.
type stuckResponse struct {
	*httptest.ResponseRecorder
	deadline time.Time
}

func (w *stuckResponse) SetWriteDeadline(deadline time.Time) error {
	w.deadline = deadline
	return nil
}

func (w *stuckResponse) Write([]byte) (int, error) {
	if w.deadline.IsZero() {
		time.Sleep(patience)
	}
	time.Sleep(time.Until(w.deadline))
	return 0, os.ErrDeadlineExceeded
}

func post(handler http.Handler, w http.ResponseWriter, session, body string) {
	r := httptest.NewRequestWithContext(context.Background(), http.MethodPost, "/", strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Mcp-Session-Id", session)
	handler.ServeHTTP(w, r)
}

func beginSession(handler http.Handler, version string) (id string) {
	w := httptest.NewRecorder()
	post(handler, w, "", `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"`+version+`"}}`)
	return w.Header().Get("Mcp-Session-Id")
}

func TestHTTPHostsThatStopReadingShareOneBoundAndAreCutOff(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(configOf("s", bigServer()))
		handler := b.view.Handler(0)
		session := beginSession(handler, "2025-11-25")
		call := func(bytes int) string {
			w := httptest.NewRecorder()
			post(handler, w, session, callBig(2, bytes))
			return w.Body.String()
		}
		b.Unread().Add(127 << 20) // This stands for many more such hosts.
		go post(handler, &stuckResponse{ResponseRecorder: httptest.NewRecorder()}, session, callBig(1, 900<<10))
		time.Sleep(time.Second)
		contains(t, call(200<<10), "too much unread", "did run")
		contains(t, call(100), "xxx")
		time.Sleep(time.Minute)
		equal(t, "bytes still held", b.Unread().Load(), 127<<20)
		contains(t, call(200<<10), "xxx")
	})
}

// A slowResponse is that of an HTTP host that reads 128 KiB a second.
type slowResponse struct{ stuckResponse }

func (w *slowResponse) Write(data []byte) (int, error) {
	time.Sleep(time.Duration(len(data)) * time.Second / (128 << 10))
	if !w.deadline.IsZero() && time.Now().After(w.deadline) {
		return 0, os.ErrDeadlineExceeded
	}
	return w.ResponseRecorder.Write(data)
}

func TestASlowHTTPHostGetsAllOfALargeAnswer(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		const size = 3 << 20
		handler := serving(t, bigServer()).Handler(0)
		w := &slowResponse{stuckResponse{ResponseRecorder: httptest.NewRecorder()}}
		post(handler, w, beginSession(handler, "2025-11-25"), callBig(1, size))
		equal(t, "size of the result", len(gjson.Get(w.Body.String(), "result.content.0.text").Str), size)
	})
}

func TestAQuietHTTPStreamHasNoWriteDeadline(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		handler := serving(t, bigServer()).Handler(0)
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second) // This is between two keep-alives.
		defer cancel()
		r := httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil)
		r.Header.Set("Mcp-Session-Id", beginSession(handler, "2025-11-25"))
		w := &slowResponse{stuckResponse{ResponseRecorder: httptest.NewRecorder()}}
		handler.ServeHTTP(w, r)
		contains(t, w.Body.String(), ":\n\n")
		equal(t, "deadline", w.deadline, time.Time{})
	})
}

func TestABatchOverHTTPIsAnsweredAsOne(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		handler := serving(t, bigServer()).Handler(0)
		session := beginSession(handler, "2025-03-26")
		w := httptest.NewRecorder()
		post(handler, w, session, " ["+callBig(1, 1)+","+callBig(2, 2)+"]")
		contains(t, w.Body.String(), `[{"jsonrpc"`, `"x"`, `"xx"`)
		w = httptest.NewRecorder()
		post(handler, w, session, `[{"jsonrpc":"2.0","method":"notifications/initialized"}]`)
		equal(t, "status for notifications alone", w.Code, http.StatusAccepted)
	})
}
