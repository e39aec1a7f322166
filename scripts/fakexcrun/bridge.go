package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"github.com/tidwall/gjson"
)

const accessDisabled = "Xcode MCP access is disabled; turn it on in Xcode Settings > Intelligence > " +
	"Model Context Protocol, or run `sudo xcrun mcp-server enable`, then retry."

// bridge answers on stdio until stdin ends, and drops the replies that it still owes.
func (m mac) bridge() {
	switch {
	case m.Closed && m.hasService():
		exit(1, "error: No running Xcode found and could not launch one automatically.")
	case m.Closed:
		exit(133, "mcpbridge/MCPBridge.swift:125: Fatal error: "+
			"MCP_XCODE_PID environment variable not set and no running Xcode processes found")
	case m.Disabled && m.hasService() && !m.RefusesHandshake:
		exit(1, "error: %s", accessDisabled)
	}
	initialized := false
	for in := bufio.NewReader(os.Stdin); ; {
		line, err := in.ReadString('\n')
		if err != nil {
			return
		}
		record(object{"message": json.RawMessage(line)})
		request := gjson.Parse(line)
		id, method := request.Get("id"), request.Get("method").Str
		switch {
		case method == "notifications/initialized":
			initialized = true
		case id.Type != gjson.Number: // A string id gets no reply.
		case method == "initialize" && m.Disabled && m.RefusesHandshake:
			send(object{"id": id.Int(), "error": object{"code": -32603, "message": accessDisabled}})
		case method == "initialize":
			reply(id, await(method).handshake(request.Get("params.protocolVersion").Str))
		case method != "tools/list" && method != "tools/call":
			reply(id, failure(fmt.Sprintf("The message contained an unknown method '%s'", method)))
		case !initialized && m.hasService():
			send(object{"id": id.Int(), "error": object{"code": -32603, "message": "Internal error"}})
		case !initialized, m.Disabled: // Xcode 26 says nothing.
		case m.Declined:
			return
		case method == "tools/list":
			go func() { reply(id, await(method).toolList()) }()
		default:
			go func() { reply(id, call(request.Get("params"))) }()
		}
	}
}

func (m mac) handshake(asked string) object {
	result := object{
		"protocolVersion": min(asked, "2025-06-18"),
		"capabilities":    object{"tools": object{"listChanged": true}},
		"serverInfo":      object{"name": "xcode-tools", "version": releases[m.Xcode].server},
	}
	if m.hasService() {
		result["instructions"] = "Request Xcode perform the action you specify."
	}
	return result
}

var stdout sync.Mutex

func send(message object) {
	message["jsonrpc"] = "2.0"
	stdout.Lock()
	defer stdout.Unlock()
	enc := json.NewEncoder(os.Stdout)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(message); err != nil {
		exit(2, "%v", err)
	}
}

func reply(id gjson.Result, result any) { send(object{"id": id.Int(), "result": result}) }

func crash() {
	stdout.Lock()
	fmt.Print(`{"jsonrpc":"2.0","id":`)
	exit(1, "mcpbridge: the connection to Xcode was lost")
}
