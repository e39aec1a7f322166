package main

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// A payload is one tool of the trivial server, and the single content item that it returns.
type payload struct {
	tool, label string
	size        int
	calls       int // in one round
	// gap is the pause before each timed call. An agent's calls never come back to back, so the processes are asleep when one arrives.
	gap time.Duration
}

var (
	small = payload{"small", "100 B, 2 ms apart", 100, 200, 2 * time.Millisecond}
	// Text has escapes to step over, and an image is one unbroken string.
	text     = payload{"text", "1 MiB text", 1 << 20, 20, 0}
	image    = payload{"image", "1 MiB image", 1 << 20, 20, 0}
	payloads = []payload{small, text, image}
)

// content returns the item's text or data.
func (p payload) content() string {
	if p == image {
		noise := make([]byte, p.size/4*3)
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // It cannot fail.
		return base64.StdEncoding.EncodeToString(noise)
	}
	const line = "build.log:42: warning: the variable \"count\" is set and never used in this scope\n"
	return strings.Repeat(line, p.size/len(line)+1)[:p.size]
}

func (p payload) result() string {
	content, _ := json.Marshal(p.content()) // A string always encodes.
	if p == image {
		return `{"content":[{"type":"image","mimeType":"image/png","data":` + string(content) + `}]}`
	}
	return `{"content":[{"type":"text","text":` + string(content) + `}]}`
}

// serve is the trivial server. Like most servers it speaks only the legacy protocol, so a bridge has to
// translate for a modern host.
func serve(args []string) error {
	flags := flag.NewFlagSet("server", flag.ExitOnError)
	count := flags.Int("tools", 10, "how many tools to list")
	_ = flags.Parse(args) // It exits on an error.

	answers := map[string][]byte{} // by tool or method; each lacks only the message's head
	in, out := bufio.NewReaderSize(os.Stdin, 1<<16), []byte(nil)
	for {
		line, err := in.ReadSlice('\n')
		if err != nil {
			return nil // The host has gone.
		}
		id := gjson.GetBytes(line, "id").Raw
		if id == "" {
			continue
		}
		name := gjson.GetBytes(line, "method").Str
		if name == "tools/call" {
			name = gjson.GetBytes(line, "params.name").Str
		}
		if name == "crash" {
			os.Exit(1)
		}
		if answers[name] == nil {
			answers[name] = []byte(answer(name, *count) + "}\n")
		}
		out = append(append(append(out[:0], `{"jsonrpc":"2.0","id":`...), id...), answers[name]...)
		if _, err := os.Stdout.Write(out); err != nil {
			return err
		}
	}
}

func answer(name string, tools int) string {
	for _, p := range payloads {
		if name == p.tool {
			return `,"result":` + p.result()
		}
	}
	switch name {
	case "initialize":
		return `,"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"trivial","version":"1"}}`
	case "ping":
		return `,"result":{}`
	case "tools/list":
		return `,"result":{"tools":[` + strings.Join(definitions(tools), ",") + `]}`
	}
	return `,"error":{"code":-32601,"message":"method not found"}`
}

// definitions returns tools of about 400 bytes each. The first four can be called.
func definitions(count int) []string {
	callable := []string{small.tool, text.tool, image.tool, "crash"}
	verbs := strings.Fields("create delete list read update search move")
	nouns := strings.Fields("issue file branch message invoice scene ticket record event page user")
	tools := make([]string, count)
	for i := range tools {
		verb, noun := verbs[i%len(verbs)], nouns[i%len(nouns)]
		name := fmt.Sprintf("%s_%s_%d", verb, noun, i)
		if i < len(callable) {
			name = callable[i]
		}
		tools[i] = fmt.Sprintf(`{"name":%q,"description":"Use this to %s one %[3]s of the current workspace. It reports what it found or changed.",`+
			`"inputSchema":{"type":"object","properties":{"id":{"type":"string","description":"The identifier of the %[3]s"},`+
			`"limit":{"type":"integer","description":"The most items to return"},"dryRun":{"type":"boolean","description":"Change nothing"}}}}`,
			name, verb, noun)
	}
	return tools
}
