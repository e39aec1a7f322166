package main

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// A request is a message that wants an answer, with the way back to its sender.
type request struct {
	gjson.Result
	send func(message string)
}

func (r request) param(path string) gjson.Result { return r.Get("params." + path) }

func (r request) answer(key, value string) {
	r.send(`{"jsonrpc":"2.0","id":` + r.Get("id").Raw + `,"` + key + `":` + value + "}")
}

func (r request) succeed(members string) {
	if *modern && !strings.Contains(members, `"resultType"`) {
		members = strings.TrimSuffix(`"resultType":"complete",`+members, ",")
	}
	r.answer("result", "{"+members+"}")
}

func (r request) refuse(code int, message string) {
	r.answer("error", fmt.Sprintf(`{"code":%d,"message":%q}`, code, message))
}

func quote(text string) string { return string(gjson.AppendJSONString(nil, text)) }

// receive takes a message and, if it is a request, returns the work of answering it.
func receive(message string, send func(string)) (work func()) {
	record(message)
	r := request{gjson.Parse(message), send}
	switch {
	case *mute:
	case !r.Get("id").Exists():
		r.followRoots()
	case !r.Get("method").Exists():
		if waiting, ok := questions.LoadAndDelete(r.Get("id").Str); ok {
			waiting.(chan string) <- message
		}
	default:
		return r.handle
	}
	return nil
}

func (r request) handle() {
	method, resource := r.Get("method").Str, *label+"://doc"
	text, _ := os.ReadFile(*answers) // With no file, every answer is the usual one.
	switch given := gjson.GetBytes(text, method); {
	case given.Exists():
		r.answer("result", given.Get("@ugly").Raw)
	case *modern && !r.param(`_meta.io\.modelcontextprotocol/protocolVersion`).Exists():
		r.refuse(-32601, "only protocol 2026-07-28 is spoken here")
	case method == "initialize":
		r.succeed(`"protocolVersion":"2025-11-25","serverInfo":{"name":"fake","version":"1"},` + introduction())
	case method == "server/discover" && *modern:
		r.succeed(`"supportedVersions":["2026-07-28"],` + introduction())
	case method == "tools/list":
		r.listTools()
	case method == "tools/call":
		r.callTool()
	case *unknown == "exit":
		os.Exit(3)
	case *unknown == "ignore", method == "subscriptions/listen":
	case method == "ping", method == "logging/setLevel", method == "resources/subscribe", method == "resources/unsubscribe":
		r.succeed("")
	case method == "prompts/list":
		r.succeed(`"prompts":[{"name":"greet","x-unknown":1.10}]`)
	case method == "prompts/get":
		r.succeed(`"messages":[{"role":"user","content":{"type":"text","text":` + quote(*label+" "+r.Get("params").Raw) + `}}]`)
	case method == "resources/list":
		r.succeed(`"resources":[{"name":"doc","uri":"` + resource + `"}]`)
	case method == "resources/templates/list":
		r.succeed(`"resourceTemplates":[{"name":"page","uriTemplate":"` + resource + `/{page}"}]`)
	case method == "resources/read" && strings.HasPrefix(r.param("uri").Str, *label+":"):
		r.succeed(`"contents":[{"uri":` + r.param("uri").Raw + `,"text":"from ` + *label + `"}]`)
	case method == "resources/read":
		r.refuse(-32002, "resource not found")
	case method == "completion/complete":
		r.succeed(`"completion":{"values":[` + quote(*label+" "+cmp.Or(r.param("ref.name").Str, r.param("ref.uri").Str)) + `]}`)
	default:
		r.refuse(-32601, "method not found")
	}
}

func introduction() string {
	capabilities := `"tools":{"listChanged":true}`
	if *unknown == "" {
		capabilities += `,"prompts":{},"resources":{"subscribe":true},"logging":{},"completions":{}`
	}
	return `"capabilities":{` + capabilities + `},"instructions":` + quote("How to use "+*label+".")
}

func (r request) listTools() {
	var tools []string
	for _, name := range toolNames {
		tools = append(tools, `{"name":"`+name+`","inputSchema":{"type":"object"}}`)
	}
	more, _ := os.ReadFile(*toolsFile) // With no file, there are no more.
	if string(more) == "fail" {
		r.refuse(-32603, "the list is broken")
		return
	}
	for line := range strings.Lines(string(more)) {
		tools = append(tools, strings.TrimSpace(line))
	}
	start, _ := strconv.Atoi(r.param("cursor").Str)
	end, cursor := len(tools), ""
	if *pageSize > 0 && start+*pageSize < end {
		end = start + *pageSize
		cursor = fmt.Sprintf(`,"nextCursor":"%d"`, end)
	}
	r.succeed(`"tools":[` + strings.Join(tools[start:end], ",") + "]" + cursor)
}
