package upstream

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file sorts what a server prints on stdout into messages and log text. Servers log to stdout by mistake, sometimes
// without ending the line. No part of a message is ever logged, because the log is not one host's alone.

const (
	// maxStarts limits how many places in a line are tried as the start of a message.
	maxStarts = 16
	// maxBlockBytes limits how much of an indented JSON value is kept to see if it is a message.
	maxBlockBytes = 1 << 20
)

var (
	errIndented      = errors.New("the server prints its messages over several lines, and MCP on stdio wants each on one")
	errContentLength = errors.New("the server puts a Content-Length header before its messages, and MCP on stdio wants one message a line")
)

// An output is the state of reading a server's lines.
type output struct {
	*link
	block []byte // the lines since one that was only an opening brace
}

func (l *link) readOutput(lines *wire.Reader) {
	o := output{link: l}
	defer o.closeBlock()
	for {
		line, err := lines.Line()
		if bad, ok := errors.AsType[*wire.BadMessage](err); ok {
			l.receiveBad(nil, bad, nil)
			continue
		} else if err != nil {
			return
		}
		if m, bad := wire.Parse(line); bad == nil && isMessage(m) {
			o.closeBlock()
			l.dispatch(line, m, nil)
		} else {
			o.oddLine(bytes.TrimPrefix(line, []byte(wire.ByteOrderMark)), lines.Ended())
		}
	}
}

// isMessage tells a JSON-RPC message from a JSON log line that happens to have a "method". A response with an id counts even
// if it lacks "jsonrpc".
func isMessage(m wire.Message) bool { return !m.Unversioned || m.Method == "" && m.ID != nil }

// oddLine takes a line that is not simply one message. The last line may have been cut off by a crash.
func (o *output) oddLine(line []byte, last bool) {
	if o.addToBlock(line) {
		return
	}
	if bytes.HasPrefix(bytes.ToLower(line[:min(len(line), 20)]), []byte("content-length:")) && o.heard.Load() == 0 {
		time.AfterFunc(oddAnswerWait, func() {
			if o.heard.Load() == 0 {
				o.end(finalError{errContentLength, Failed})
			}
		})
		return
	}
	starts := messageStarts(line)
	for _, start := range starts {
		if m, bad := wire.Parse(line[start:]); bad == nil && isMessage(m) && !isCutMessage(line[:start]) {
			o.logText(line[:start])
			o.dispatch(line[start:], m, nil)
			return
		}
	}
	if len(starts) == 0 || !looksLikeMessage(line[starts[0]:], last) {
		o.logText(line)
		return
	}
	text, rest := line[:starts[0]], line[starts[0]:]
	if bytes.Equal(bytes.TrimSpace(text), []byte("[")) {
		text, rest = nil, line
	}
	o.logText(text)
	if _, bad := wire.Parse(rest); bad != nil && (!last || errors.Is(bad.Reason, wire.ErrBatch)) {
		o.receiveBad(rest, bad, nil)
	}
}

func (o *output) logText(text []byte) {
	if len(text) > 0 {
		o.server.log.add(text)
	}
}

var messageKeys = [][]byte{
	[]byte(`"jsonrpc"`), []byte(`"result"`), []byte(`"id"`), []byte(`"error"`), []byte(`"method"`), []byte(`"params"`),
}

// messageStarts returns where in a line an object begins with one of a message's keys.
func messageStarts(line []byte) (starts []int) {
	for at := 0; len(starts) < maxStarts; at++ {
		i := bytes.IndexByte(line[at:], '{')
		if i < 0 {
			break
		}
		at += i
		first := bytes.TrimLeft(line[at+1:], " \t")
		if slices.ContainsFunc(messageKeys, func(key []byte) bool { return bytes.HasPrefix(first, key) }) {
			starts = append(starts, at)
		}
	}
	return starts
}

// looksLikeMessage tells a broken message from log text that happens to begin like one.
// The "jsonrpc" of one that was cut off may have been still to come.
func looksLikeMessage(text []byte, last bool) bool {
	if bytes.Contains(text, []byte(`"jsonrpc"`)) {
		return true
	}
	_, err := wire.ParseObject(text)
	return err != nil && (last || bytes.Contains(text, []byte(`"result"`)))
}

// isCutMessage reports whether text ends inside a message, so that what follows is part of its payload.
func isCutMessage(text []byte) bool {
	text = bytes.TrimSpace(text)
	return len(messageStarts(text)) > 0 && bytes.ContainsAny(text[len(text)-1:], ":,[")
}

// addToBlock collects an indented JSON value, and reports whether the line was part of one.
func (o *output) addToBlock(line []byte) bool {
	continues := len(o.block) > 0 && len(line) > 0 && bytes.ContainsAny(line[:1], " \t\"}")
	if !continues {
		o.closeBlock()
		if string(line) != "{" {
			return false
		}
	}
	if len(o.block) < maxBlockBytes {
		o.block = append(append(o.block, line...), '\n')
	}
	if string(line) == "}" {
		o.closeBlock()
	}
	return true
}

// closeBlock handles the lines that addToBlock has collected. They are logged unless they are a message. An indented answer
// fails its request after a short wait, because it may be only a debugging copy of an answer that follows on one line.
func (o *output) closeBlock() {
	block := o.block
	o.block = nil
	if len(block) == 0 {
		return
	}
	m, bad := wire.Parse(block)
	switch {
	case bad == nil && m.Method == "" && isMessage(m):
		id := wire.AsNumber(m.ID)
		time.AfterFunc(oddAnswerWait, func() { o.fail(id, errIndented) })
	case !bytes.Contains(block, []byte(`"jsonrpc"`)) && !bytes.Contains(block, []byte(`"result"`)):
		for line := range bytes.Lines(block) {
			o.logText(bytes.TrimSuffix(line, []byte("\n")))
		}
	}
}
