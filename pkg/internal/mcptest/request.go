package mcptest

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"
)

// A Request is a message that wants an answer. Its methods may also be used after that answer.
type Request struct {
	ID     string // as JSON
	Method string
	Tool   string // empty unless it is a tool call
	Params gjson.Result

	modern     bool
	connection *connection
	ctx        context.Context
}

// Done is closed when the request is cancelled, or its connection ends.
func (r *Request) Done() <-chan struct{} { return r.ctx.Done() }

// Write sends any text, and a line end.
func (r *Request) Write(line string) {
	_, _ = io.WriteString(r.connection, line+"\n") // A client that has gone is no fault of the server's.
}

// Crash ends the request's connection, after sending any last words with no line end.
func (r *Request) Crash(lastWords ...string) {
	for _, words := range lastWords {
		_, _ = io.WriteString(r.connection, words)
	}
	r.connection.Close()
}

// Result answers with a JSON object. A modern server adds its resultType, if it has none.
func (r *Request) Result(result string) {
	if r.modern && !strings.Contains(result, `"resultType"`) {
		result = strings.Replace(`{"resultType":"complete",`+result[1:], `"complete",}`, `"complete"}`, 1)
	}
	r.Write(`{"jsonrpc":"2.0","id":` + r.ID + `,"result":` + result + `}`)
}

// Text answers with a tool result that is one text.
func (r *Request) Text(text string) {
	r.Result(`{"content":[{"type":"text","text":` + string(gjson.AppendJSONString(nil, text)) + `}]}`)
}

// Error answers with a JSON-RPC error.
func (r *Request) Error(code int, message string) {
	r.Write(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%q}}`, r.ID, code, message))
}

// Notify sends a notification, whose params are JSON.
func (r *Request) Notify(method, params string) {
	r.Write(`{"jsonrpc":"2.0","method":"` + method + `","params":` + params + `}`)
}

// Progress reports progress, if the request asked for it.
func (r *Request) Progress() {
	if token := r.Params.Get("_meta.progressToken"); token.Exists() {
		r.Notify("notifications/progress", `{"progressToken":`+token.Raw+`,"progress":1}`)
	}
}

// Ask sends a request as a legacy server does, and returns the whole answer.
// If the connection ends first, the answer does not exist.
func (r *Request) Ask(method, params string) gjson.Result {
	id, answer := `"`+rand.Text()+`"`, make(chan gjson.Result, 1)
	r.connection.questions.Store(id, answer)
	r.Write(`{"jsonrpc":"2.0","id":` + id + `,"method":"` + method + `","params":` + params + `}`)
	select {
	case message := <-answer:
		return message
	case <-r.connection.ctx.Done():
		return gjson.Result{}
	}
}
