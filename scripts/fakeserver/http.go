package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// sessions holds the ids in use: for legacy SSE, each with the way to its stream.
var sessions sync.Map

// serveHTTP serves /mcp. A POST to /forget loses every session, as a restart does.
func serveHTTP() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /forget", func(http.ResponseWriter, *http.Request) { sessions.Clear() })
	if *overHTTP == "sse" {
		mux.HandleFunc("GET /mcp", openStream)
		mux.HandleFunc("POST /messages", postToStream)
	} else {
		mux.HandleFunc("POST /mcp", post)
	}
	fmt.Printf("http://%s/mcp\n", listener.Addr())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // However it ends, whoever started us has gone.
		listener.Close()
	}()
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if *token != "" && r.Header.Get("Authorization") != "Bearer "+*token {
			record("refused " + r.URL.Path)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		mux.ServeHTTP(w, r)
	}))
}

// events returns what sends an event, over several lines as some servers do.
func events(w http.ResponseWriter) (send func(name, data string)) {
	w.Header().Set("Content-Type", "text/event-stream")
	var writing sync.Mutex
	return func(name, data string) {
		writing.Lock()
		defer writing.Unlock()
		fmt.Fprintf(w, "event: %s\r\ndata: %s\r\n\r\n", name, strings.Replace(data, "{", "{\r\ndata: ", 1))
		w.(http.Flusher).Flush()
	}
}

func post(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // A short body is no message.
	method := gjson.GetBytes(body, "method").Str
	_, known := sessions.Load(r.Header.Get("Mcp-Session-Id"))
	switch {
	case *modern && r.Header.Get("Mcp-Method") != method:
		http.Error(w, "the header Mcp-Method does not match the body", http.StatusBadRequest)
		return
	case method == "initialize":
		id := rand.Text()
		sessions.Store(id, nil)
		w.Header().Set("Mcp-Session-Id", id)
	case !*modern && !known:
		w.WriteHeader(http.StatusNotFound)
		return
	}
	send := events(w)
	if work := receive(string(body), func(message string) { send("message", message) }); work != nil {
		work()
	} else {
		w.WriteHeader(http.StatusAccepted)
	}
}

func openStream(w http.ResponseWriter, r *http.Request) {
	id := rand.Text()
	send := events(w)
	sessions.Store(id, func(message string) { send("message", message) })
	send("endpoint", "/messages?session="+id)
	<-r.Context().Done()
}

func postToStream(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // A short body is no message.
	send, known := sessions.Load(r.URL.Query().Get("session"))
	if !known {
		w.WriteHeader(http.StatusNotFound)
		return
	}
	if work := receive(string(body), send.(func(string))); work != nil {
		go work()
	}
	w.WriteHeader(http.StatusAccepted)
}
