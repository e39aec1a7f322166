package bridge

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A server that crashes, is stopped or loses its session comes back without what it kept in memory,
// such as a browser's open page. The model cannot see that, so the conversation's next result says so.

// restartKey is the member of structuredContent that repeats the notice.
const restartKey = "mcpkitNotice"

// maxRuns bounds what is remembered for modern HTTP hosts, which choose their own names.
const maxRuns = 10_000

// lastRuns remembers which run of each server has answered a host's last call.
type lastRuns struct {
	mu   sync.Mutex
	runs map[runKey]upstream.Run
}

type runKey struct {
	server string
	// These tell apart the hosts that share a memory, as far as that is possible.
	hostName, roots string
}

// record notes a run, unless another is known and replace is false. It returns the run that was known before.
func (l *lastRuns) record(key runKey, run upstream.Run, replace bool) (previous upstream.Run) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if previous = l.runs[key]; previous != run && (replace || previous == "") {
		if l.runs == nil || len(l.runs) >= maxRuns {
			l.runs = map[runKey]upstream.Run{}
		}
		l.runs[key] = run
	}
	return previous
}

// noteRun records the run that got a call, and reports whether the host is to be told of a restart. If the answer
// has no room for that notice, as an error has not, the host's next result will have it.
func (r *request) noteRun(l *listing, hasRoom bool) (restarted bool) {
	if r.run == "" {
		return false
	}
	key := runKey{server: l.name}
	if r.host.memory.isShared() {
		key.hostName, key.roots = r.hostName, r.instance.Load().assigned().key
	}
	previous := r.host.memory.lastRuns.record(key, r.run, hasRoom || r.view.opts.ReportRuns)
	if previous != r.run && r.view.opts.ReportRuns {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.outLocked().send(wire.Message{Method: upstream.RunNotice, Params: wire.Object{}.WithText("run", string(r.run))})
		return false
	}
	return hasRoom && previous != r.run && previous != "" && !l.config.Load().Stateless
}

// withRestartNotice adds a notice to a tool's result if the server has restarted since the host's last call.
func (r *request) withRestartNotice(l *listing, result wire.Object) wire.Object {
	if !r.noteRun(l, isFinalResult(result)) {
		return result
	}
	notice := fmt.Sprintf("Note: the server %s has restarted since this conversation last called it. "+
		"Any state that it kept in memory, such as open pages or sessions, is gone.", l.name)
	// Some hosts show the model only structuredContent, if there is any.
	if structured := result.Child("structuredContent"); structured.IsObject() && r.takesMoreMembers() {
		result = result.With("structuredContent", structured.WithText(restartKey, notice).Bytes())
	}
	return withLastText(result, notice)
}

// takesMoreMembers reports whether the called tool's outputSchema is sure to allow one more member.
func (r *request) takesMoreMembers() bool {
	schema := wire.Split(r.calledTool).Child("outputSchema")
	if string(schema.Get("additionalProperties")) == "true" || string(schema.Get("additionalProperties")) == "{}" {
		schema = schema.Without("additionalProperties")
	}
	for keyword := range schema.All() {
		if !slices.Contains([]string{"type", "properties", "required", "title", "description", "$schema", "$defs", "definitions"}, keyword) &&
			!strings.HasPrefix(keyword, "x-") {
			return false
		}
	}
	return true
}

// isFinalResult reports whether a tool's result is one that the model gets, and not a question or a task.
func isFinalResult(result wire.Object) bool {
	if kind := result.Get("resultType"); kind != nil && string(kind) != `"complete"` {
		return false
	}
	return bytes.HasPrefix(result.Get("content"), []byte("[")) || result.Get("structuredContent") != nil
}

// withLastText adds a text to the end of a tool's result.
func withLastText(result wire.Object, text string) wire.Object {
	item := wire.Object{}.WithText("type", "text").WithText("text", text)
	return result.With("content", wire.Array(append(wire.Elements(result.Get("content")), item.Bytes())))
}
