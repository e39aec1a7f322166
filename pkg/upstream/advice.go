package upstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Starter starts a server's program in a way of the owner's, such as in a sandbox.
type Starter interface {
	// Start may return a nil Adviser. The context limits only the start.
	Start(context.Context, proc.Program) (*proc.Process, Adviser, error)
}

// An Adviser is given what a process has said about a failure. It returns nil unless it knows a likely cause.
type Adviser func(complaint string) *Advice

// Advice is a likely cause of a failure, with the next step.
type Advice struct {
	Text string
	// Cause is what [errors.As] finds in an error that has this advice.
	Cause error
	// Meta is the advice as data. It is put under MetaKey in the _meta of a result.
	MetaKey string
	Meta    any
}

// adviceOn asks the link's adviser, if it has one, about a complaint and what the server has printed since a time.
func (l *link) adviceOn(complaint string, since time.Time) *Advice {
	if l.adviser == nil {
		return nil
	}
	return l.adviser(l.server.Mask(complaint) + "\n" + strings.Join(l.server.log.tail(since, adviceLines), "\n"))
}

// adviceLines is how many of the last lines that a server has printed are shown to an adviser.
const adviceLines = 50

// errAdvised marks an error that has advice already.
var errAdvised = errors.New("advice has been given")

// withAdvice returns the error of a process that has ended or has failed to start, with advice as its fix.
func (l *link) withAdvice(err error) error {
	if l.adviser == nil || errors.Is(err, errAdvised) {
		return err
	}
	cause, _ := report.Split(err)
	advice := l.adviceOn(cause, time.Time{})
	if advice == nil {
		return err
	}
	// The first line names the cause, and the server's last output follows it.
	first, rest, hasOutput := strings.Cut(cause, "\n")
	advised := report.WithFix(marked(errors.New(first), errors.Join(errAdvised, advice.Cause, err)), advice.Text)
	if hasOutput {
		return fmt.Errorf("%w\n%s", advised, rest)
	}
	return advised
}

// adviseOnAnswer adds advice to a server's answer that reports a failure. Any other answer is returned as it is.
func (l *link) adviseOnAnswer(result wire.Object, err error) (wire.Object, error) {
	if l.adviser == nil {
		return result, err
	}
	recently := time.Now().Add(-lastWordsAge)
	if refusal, ok := errors.AsType[*wire.Error](err); ok {
		if advice := l.adviceOn(refusal.Message(), recently); advice != nil {
			message, _ := json.Marshal(refusal.Message() + "\n" + advicePrefix + advice.Text) // A string always encodes.
			err = refusal.With("message", message)
		}
		return result, err
	}
	if string(result.Get("isError")) != "true" {
		return result, err
	}
	var complaint strings.Builder
	content := result.Get("content")
	for _, text := range gjson.GetBytes(content, "#.text").Array() {
		complaint.WriteString(text.Str + "\n")
	}
	advice := l.adviceOn(complaint.String(), recently)
	if advice == nil || !bytes.HasPrefix(content, []byte("[")) {
		return result, err
	}
	content, contentErr := sjson.SetBytes(content, "-1", map[string]string{"type": "text", "text": advicePrefix + advice.Text})
	meta, metaErr := sjson.SetBytes(result.Get("_meta"), gjson.Escape(advice.MetaKey), advice.Meta)
	if contentErr != nil || metaErr != nil {
		return result, err
	}
	return result.With("content", content).With("_meta", meta), err
}

// advicePrefix tells our words from the server's.
const advicePrefix = "mcpkit: "
