package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// An httpWire posts messages on one connection, from the caller's goroutine. An http.Client would add
// more time than a bridge does.
type httpWire struct {
	conn     net.Conn
	in       *bufio.Reader
	lastUsed time.Time
	endpoint *url.URL
	session  string // header lines
	request  []byte
	body     bytes.Buffer
	unread   []byte // of body
	events   bool   // body is an event stream

	stream    *bufio.Reader // legacy SSE: where the answers arrive
	endStream func()
}

func dial(ctx context.Context, address string) (*httpWire, error) {
	address, legacySSE := strings.CutPrefix(address, "sse:")
	endpoint, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	w := &httpWire{endpoint: endpoint, endStream: func() {}}
	if legacySSE {
		if err := w.openStream(ctx); err != nil {
			return nil, err
		}
	}
	context.AfterFunc(ctx, w.close)
	return w, w.connect()
}

// connect makes a new connection unless the last was just in use. Node closes one that
// is idle while the others take their turns. A round's first call is not timed.
func (w *httpWire) connect() error {
	if time.Since(w.lastUsed) < time.Second {
		return nil
	}
	conn, err := net.Dial("tcp", w.endpoint.Host)
	if err != nil {
		return err
	}
	if w.conn != nil {
		w.conn.Close()
	}
	w.conn, w.in = conn, bufio.NewReaderSize(conn, 1<<16)
	return nil
}

func (w *httpWire) openStream(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, w.endpoint.String(), nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // close ends the stream.
	if err != nil {
		return err
	}
	w.stream, w.endStream = bufio.NewReaderSize(response.Body, longestLine), func() { response.Body.Close() }
	path, err := w.receive()
	if err == nil {
		w.endpoint, err = w.endpoint.Parse(string(path))
	}
	return err
}

func (w *httpWire) send(m message) error {
	if err := w.connect(); err != nil {
		return err
	}
	w.lastUsed = time.Now()
	w.request = fmt.Appendf(w.request[:0], "POST %s HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\n"+
		"Accept: application/json, text/event-stream\r\n%s%sContent-Length: %d\r\n\r\n%s",
		w.endpoint.RequestURI(), w.endpoint.Host, w.session, m.headers, len(m.body), m.body)
	if _, err := w.conn.Write(w.request); err != nil {
		return err
	}
	response, err := http.ReadResponse(w.in, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	w.body.Reset()
	if _, err := w.body.ReadFrom(response.Body); err != nil {
		return err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("%s: %.200s", response.Status, &w.body)
	}
	if id := response.Header.Get("Mcp-Session-Id"); id != "" && w.session == "" {
		w.session = "Mcp-Session-Id: " + id + "\r\n"
	}
	w.unread, w.events = w.body.Bytes(), strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream")
	return nil
}

func (w *httpWire) receive() ([]byte, error) {
	if w.stream == nil && !w.events {
		body := w.unread
		if w.unread = nil; len(body) == 0 {
			return nil, io.ErrUnexpectedEOF
		}
		return body, nil
	}
	for {
		line, err := w.line()
		if err != nil {
			return nil, err
		}
		if data, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("data: ")); ok {
			return data, nil
		}
	}
}

func (w *httpWire) line() (line []byte, err error) {
	if w.stream != nil {
		return w.stream.ReadSlice('\n')
	}
	if len(w.unread) == 0 {
		return nil, io.ErrUnexpectedEOF
	}
	line, w.unread, _ = bytes.Cut(w.unread, []byte("\n"))
	return line, nil
}

func (w *httpWire) close() {
	if w.conn != nil {
		w.conn.Close()
	}
	w.endStream()
}
