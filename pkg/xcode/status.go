package xcode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const statusDefinition = `{"name":"xcode_mcp_status","description":"Report whether Xcode is connected, and if not, why and what to do. ` +
	`Use it when Xcode's tools are missing or hang.","inputSchema":{"type":"object","properties":{"reconnect":{"type":"boolean",` +
	`"default":false,"description":"Replace the bridge. Calls in flight fail, and Xcode may ask the user again."}}}}`

const (
	// The status tool waits newBridgeWait for a bridge that it starts, and startingBridgeWait for one that was already
	// starting.
	newBridgeWait, startingBridgeWait = 5 * time.Second, 2 * time.Second

	// answerWait is how long a connected bridge gets to show that Xcode still answers.
	answerWait = 5 * time.Second

	hungFix = "macOS may be withholding Automation consent: ask the user to allow it in System Settings > Privacy & Security > Automation, " +
		"and to answer any dialog in Xcode. If Xcode has restarted, call this tool with reconnect: true"
	slowFix = "Xcode answers, and a build or a preview can take minutes. If it shows no activity, it may be waiting " +
		"for a dialog, or for Automation consent in System Settings > Privacy & Security"

	stderrTailLength = 4000
)

type status struct {
	Connected       bool            `json:"connected"`
	State           upstream.State  `json:"state"`
	ServerInfo      json.RawMessage `json:"serverInfo"`
	ProtocolVersion *string         `json:"protocolVersion"`
	ToolCount       int             `json:"toolCount"`
	Tools           []string        `json:"tools"`
	AllFiltered     bool            `json:"allFiltered"`
	StderrTail      string          `json:"stderrTail"`
	Hung            bool            `json:"hung"`
	NotApproved     bool            `json:"notApproved"`
	CallsInFlight   []callInFlight  `json:"callsInFlight,omitempty"`
	Warnings        []string        `json:"warnings,omitempty"`
	Error           string          `json:"error,omitempty"`
	Hint            string          `json:"hint,omitempty"`
}

func (w *watcher) runStatus(ctx context.Context, arguments json.RawMessage) (bridge.Result, error) {
	var asked struct{ Reconnect bool }
	if json.Unmarshal(arguments, &asked) != nil {
		return bridge.Result{}, errors.New("reconnect must be true or false")
	}
	var s status
	switch state := w.server.State(); {
	case asked.Reconnect:
		w.config.endKeeper(ctx)
		w.server.Restart()
		s = w.connect(ctx, newBridgeWait)
	case state == upstream.Connected:
		s = w.examine(ctx)
	case state == upstream.Connecting:
		s = w.connect(ctx, startingBridgeWait)
	default:
		s = w.connect(ctx, newBridgeWait)
	}
	if step := w.awaitedApproval(); s.Connected && step != "" {
		s.Connected, s.NotApproved = false, true
		s.Error, s.Hint = "Xcode refuses calls because xcodemcp is not approved, or its approval has expired", step
	}
	s.CallsInFlight = w.inFlight()
	if len(s.CallsInFlight) > 0 && s.Hint == "" {
		s.Hint = slowFix
	}
	return bridge.Result{Text: s.text(), Structured: s}, nil
}

func (w *watcher) connect(ctx context.Context, wait time.Duration) status {
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	err := w.server.Connect(ctx)
	if ctx.Err() != nil {
		err = nil // The attempt to connect goes on in the background.
	}
	return statusOf(w.server, err)
}

// examine returns the status of a running bridge. It sends Xcode a request, since the bridge can keep running after
// Xcode has quit.
func (w *watcher) examine(ctx context.Context) status {
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()
	answers := w.answers(ctx)
	s := statusOf(w.server, nil)
	if s.Connected && !answers {
		s.Connected, s.Hung = false, true
		s.Error, s.Hint = fmt.Sprintf("the bridge is running, but Xcode has stopped answering: a question got no answer in %v", answerWait), hungFix
	}
	return s
}

// statusOf describes the server. If an attempt to connect has just failed, err is that attempt's error.
func statusOf(server *upstream.Server, err error) status {
	live, hello := server.Status(), server.Hello()
	tools, _ := server.Tools()
	log, _ := server.LogLines(0)
	var lines []string
	for _, line := range log {
		lines = append(lines, line.Text)
	}
	tail := []rune(strings.Join(lines, "\n"))
	s := status{
		Connected:   live.State == upstream.Connected,
		State:       live.State,
		ServerInfo:  hello.ServerInfo,
		ToolCount:   len(tools),
		Tools:       toolNames(tools),
		AllFiltered: len(tools) == 0 && len(server.AllTools()) > 0,
		StderrTail:  string(tail[max(0, len(tail)-stderrTailLength):]),
		Warnings:    append(FilterWarnings(server), live.Warnings...),
	}
	if hello.ProtocolVersion != "" {
		s.ProtocolVersion = &hello.ProtocolVersion
	}
	switch {
	case s.Connected && len(server.AllTools()) == 0:
		s.Hint = "Xcode has listed no tools yet; " + silenceFix
	case s.Connected:
	case err == nil && live.State == upstream.Connecting:
		s.Error, s.Hint = "still waiting for Xcode to list its tools", silenceFix
	default:
		if err = cmp.Or(err, server.Err()); err != nil {
			s.Error = err.Error()
		}
		s.Hint = cmp.Or(FixFor(err), "run `xcodemcp check` in a terminal")
	}
	return s
}

func (s status) text() string {
	headline := "CONNECTED"
	switch {
	case s.Hung:
		headline = "NOT connected (not answering)"
	case s.NotApproved:
		headline = "NOT connected (not approved)"
	case !s.Connected:
		headline = fmt.Sprintf("NOT connected (%s)", s.State)
	}
	lines := []string{"Xcode MCP bridge: " + headline}
	add := func(label, value string) {
		if value != "" {
			lines = append(lines, label+": "+value)
		}
	}
	add("Error", s.Error)
	add("Hint", s.Hint)
	for _, call := range s.CallsInFlight {
		add("In flight", fmt.Sprintf("%s, for %ds", call.Tool, call.AgeMs/1000))
	}
	for _, warning := range s.Warnings {
		add("WARNING", warning)
	}
	if s.ProtocolVersion != nil {
		add("Server", describe(s.ServerInfo, *s.ProtocolVersion))
	}
	add(fmt.Sprintf("Tools (%d)", s.ToolCount), cmp.Or(strings.Join(s.Tools, ", "), "none"))
	add("Stderr tail", s.StderrTail)
	return strings.Join(lines, "\n")
}
