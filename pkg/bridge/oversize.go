package bridge

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/resultfile"
)

// This file applies MaxResultBytes: a larger answer is saved to a file, and the host gets a short one instead.

// limitedMethods are the requests whose answers have a limit. Lists and handshakes have none.
var limitedMethods = map[string]bool{"tools/call": true, "tasks/result": true, "resources/read": true, "prompts/get": true}

// exceededLimit returns the limit that an answer exceeds, or 0 if the answer may pass as it is.
// The limit is the lower of the view's and the server's. A caller in this process always gets the whole answer.
func (r *request) exceededLimit(result wire.Object, err error) int {
	limit := r.view.opts.MaxResultBytes
	if l := r.server.Load(); l != nil {
		own := l.config.Load().MaxResultBytes
		if own > 0 && (limit == 0 || own < limit) && !r.readsAppPage(result) {
			limit = own
		}
	}
	if limit == 0 || r.local != nil || !limitedMethods[r.method] {
		return 0
	}
	size := result.Size()
	if refusal, refused := errors.AsType[*wire.Error](err); refused {
		size = refusal.Size()
	}
	// A question or a task's id is for the host itself, which cannot read it from a file.
	if size <= limit || result.Text("resultType") == "input_required" || result.Get("task") != nil {
		return 0
	}
	return limit
}

// readsAppPage reports whether the result is the page of an app, which the host displays and no model reads.
func (r *request) readsAppPage(result wire.Object) bool {
	return r.method == "resources/read" && strings.HasPrefix(gjson.GetBytes(result.Get("contents"), "0.uri").Str, pageScheme)
}

// saveAnswer writes an answer to a file, and returns the short answer that replaces it. It waits for the disk.
func (r *request) saveAnswer(result wire.Object, err error, limit int) (wire.Object, error) {
	switch {
	case err != nil:
		return wire.Object{}, resultfile.ReplaceError(Refusal(err), limit)
	case r.method == "resources/read":
		return resultfile.ReplaceResource(result, limit), nil
	case r.method == "prompts/get":
		return resultfile.ReplacePrompt(result, limit), nil
	}
	tool := resultfile.Tool{OutputSchema: wire.Split(r.definition).Get("outputSchema")}
	if r.method == "tasks/result" {
		tool.OutputSchema = json.RawMessage("{}") // The task's tool is not known here, and the host may expect structured content.
	}
	if l := r.server.Load(); l != nil && l.config.Load().SummarizeResult != nil {
		tool.Summary = l.config.Load().SummarizeResult(result.Bytes())
	}
	return resultfile.ReplaceToolResult(result, limit, tool), nil
}
