package main

import (
	"bufio"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"

	"github.com/tidwall/gjson"
)

const listChanged = `{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}`

// answer returns the response to a message, or nil if it needs none.
func (s *server) answer(message gjson.Result, listDisabled bool) []byte {
	if !message.Get("id").Exists() || !message.Get("method").Exists() {
		return nil
	}
	response := object{"jsonrpc": "2.0", "id": json.RawMessage(message.Get("id").Raw)}
	switch message.Get("method").Str {
	case "initialize":
		response["result"] = object{
			"protocolVersion": "2025-11-25", "serverInfo": object{"name": "gamedev-mcp-server", "version": "9.2.5"},
			"capabilities": object{"tools": object{"listChanged": true}},
		}
	case "ping":
		response["result"] = object{}
	case "tools/list":
		tools := []object{}
		s.editor.list(func(t tool, enabled bool) {
			if definition := t.definition(); enabled || listDisabled {
				definition["annotations"] = t.annotations()
				if !enabled {
					definition["_meta"] = object{"enabled": false}
				}
				tools = append(tools, definition)
			}
		})
		response["result"] = object{"tools": tools}
	case "tools/call":
		response["result"] = s.callTool(message.Get("params"))
	default:
		response["error"] = object{"code": -32601, "message": "Method is not available."}
	}
	return marshal(response)
}

func (s *server) callTool(params gjson.Result) object {
	o := outcome{failure: "[Error] Request.Params.Arguments is null"}
	if arguments := params.Get("arguments"); arguments.IsObject() {
		o = s.editor.call(params.Get("name").Str, arguments)
	}
	text := func(text string) []object { return []object{{"type": "text", "text": text}} }
	switch {
	case o.failure != "":
		return object{"content": text(o.failure), "isError": true}
	case o.structured == nil:
		return object{"content": text("Done.")}
	}
	return object{"content": text(string(marshal(o.structured))), "structuredContent": o.structured}
}

// announce tells every session that the tools have changed.
func (s *server) announce() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, changes := range s.sessions {
		select {
		case changes <- struct{}{}:
		default:
		}
	}
}

func (s *server) openSession() (id string, changes chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, changes = rand.Text(), make(chan struct{}, 1)
	s.sessions[id] = changes
	return id, changes
}

func (s *server) serveMCP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	message, id := gjson.ParseBytes(body), r.Header.Get("Mcp-Session-Id")
	if message.Get("method").Str == "initialize" {
		id, _ = s.openSession()
		w.Header().Set("Mcp-Session-Id", id)
	}
	s.mu.Lock()
	changes := s.sessions[id]
	if r.Method == http.MethodDelete {
		delete(s.sessions, id)
	}
	s.mu.Unlock()
	send := func(data []byte) {
		w.Header().Set("Content-Type", "text/event-stream")
		if data != nil {
			fmt.Fprintf(w, "event: message\ndata: %s\n\n", data)
		}
		w.(http.Flusher).Flush()
	}
	switch {
	case id == "":
		reply(w, http.StatusBadRequest, object{"jsonrpc": "2.0", "id": "", "error": object{"code": -32000, "message": "A session starts with initialize."}})
	case changes == nil:
		reply(w, http.StatusNotFound, object{"jsonrpc": "2.0", "id": "", "error": object{"code": -32001, "message": "Session not found"}})
	case r.Method == http.MethodGet:
		for send(nil); ; send([]byte(listChanged)) {
			select {
			case <-changes:
			case <-r.Context().Done():
				return
			}
		}
	case r.Method == http.MethodPost:
		if response := s.answer(message, r.Header.Get("X-McpPlugin-Internal-Client") == "1"); response != nil {
			send(response)
		} else {
			w.WriteHeader(http.StatusAccepted)
		}
	}
}

func (s *server) serveStdio() {
	_, changes := s.openSession()
	go func() {
		for range changes {
			fmt.Println(listChanged)
		}
	}()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		if response := s.answer(gjson.Parse(lines.Text()), false); response != nil {
			fmt.Printf("%s\n", response)
		}
	}
}
