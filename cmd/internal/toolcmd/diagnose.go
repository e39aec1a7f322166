package toolcmd

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file has the diagnostics for a server's author: the message trace, the log of a failed request, and the check of
// a result against its schema.

const (
	// maxLoggedLines bounds how much of the log is shown after a failure.
	maxLoggedLines = 40
	// stderrDelay is how long a failure waits for the server's stderr, which is a pipe of its own and can lag behind the answer.
	stderrDelay = 50 * time.Millisecond
)

// trace prints every later message of a server on stderr.
func trace(server *upstream.Server) {
	app.StopSpinners()
	server.Trace(func(sent bool, message string) {
		arrow := "<-"
		if sent {
			arrow = "->"
		}
		fmt.Fprintf(os.Stderr, "%s %s %s\n", time.Now().Format("15:04:05.000"), arrow, app.Plain(message))
	})
}

// A requestLog gathers what a server logs and prints during one request.
type requestLog struct {
	printed func() []string

	mu       sync.Mutex
	messages []string
}

// watchOwnLog returns a function that returns the lines which the server has printed since watchOwnLog was called.
func watchOwnLog(server *upstream.Server) func() []string {
	_, cursor := server.LogLines(0)
	return func() (texts []string) {
		lines, _ := server.LogLines(cursor)
		for _, line := range lines {
			texts = append(texts, line.Text)
		}
		return texts
	}
}

func (l *requestLog) add(message string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.messages = append(l.messages[max(0, len(l.messages)-maxLoggedLines):], message)
}

// show prints the log on stderr, except for lines that the failure message already quotes.
func (l *requestLog) show(failure string) {
	time.Sleep(stderrDelay)
	printed := l.printed()
	l.mu.Lock()
	defer l.mu.Unlock()
	var lines []string
	for _, line := range append(printed, l.messages...) {
		if trimmed := strings.TrimSpace(line); trimmed != "" && !strings.Contains(failure, trimmed) {
			lines = append(lines, line)
		}
	}
	if len(lines) > 0 {
		lines = lines[max(0, len(lines)-maxLoggedLines):]
		fmt.Fprintf(os.Stderr, "The server logged meanwhile:\n%s\n", app.Plain(indent(strings.Join(lines, "\n"), 1)))
	}
}

// checkOutput warns of a successful result that breaks its tool's output schema, which strict hosts would discard.
func checkOutput(server *upstream.Server, tool string, result json.RawMessage) {
	var schema gjson.Result
	for _, listed := range server.AllTools() {
		if listed.Name == tool {
			schema = gjson.GetBytes(listed.Definition, "outputSchema")
		}
	}
	if !schema.Exists() {
		return
	}
	structured := gjson.GetBytes(result, "structuredContent")
	validate, err := toolargs.Validator(json.RawMessage(schema.Raw))
	switch {
	case !structured.Exists():
		app.Warn("the result has no structuredContent, though the tool has an outputSchema; strict hosts discard such a result")
	case err != nil:
		app.Warn(fmt.Sprintf("the result was not checked, because the tool's outputSchema cannot be read: %.300v", err))
	default:
		if err := validate(json.RawMessage(structured.Raw)); err != nil {
			app.Warn(fmt.Sprintf("the result breaks the tool's outputSchema, so strict hosts discard it: %.500s", server.Mask(err.Error())))
		}
	}
}
