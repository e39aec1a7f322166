package wire

import (
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// MCP has two eras. Legacy peers shake hands with initialize and ask each other questions.
// Modern ones describe themselves in each request's _meta, and ask by returning input_required.
const (
	ModernVersion = "2026-07-28"
	LegacyVersion = "2025-11-25" // the latest of its era
)

// LegacyVersions lists the legacy revisions, latest first.
var LegacyVersions = []string{LegacyVersion, "2025-06-18", "2025-03-26", "2024-11-05"}

// Keys of _meta.
const (
	MetaVersion      = "io.modelcontextprotocol/protocolVersion"
	MetaCapabilities = "io.modelcontextprotocol/clientCapabilities"
	MetaClientInfo   = "io.modelcontextprotocol/clientInfo"
	MetaServerInfo   = "io.modelcontextprotocol/serverInfo"
	MetaLogLevel     = "io.modelcontextprotocol/logLevel"
	MetaSubscription = "io.modelcontextprotocol/subscriptionId"
)

// Error codes.
const (
	CodeParseError     int = jsonrpc.CodeParseError
	CodeInvalidRequest int = jsonrpc.CodeInvalidRequest
	CodeMethodNotFound int = jsonrpc.CodeMethodNotFound
	CodeInvalidParams  int = jsonrpc.CodeInvalidParams
	CodeInternalError  int = jsonrpc.CodeInternalError

	CodeLegacyResourceNotFound = -32002
	CodeHeaderMismatch         = -32020
	CodeMissingCapability      = -32021
	CodeUnsupportedVersion     = -32022
)

// IsModern reports whether a request's _meta declares a version that is not a legacy one.
func IsModern(meta Object) bool {
	version := meta.Text(MetaVersion)
	return version != "" && !slices.Contains(LegacyVersions, version)
}

// WithMeta returns params with its _meta replaced, or removed if that is empty.
func WithMeta(params, meta Object) Object {
	if meta.Len() == 0 {
		return params.Without("_meta")
	}
	return params.With("_meta", meta.Bytes())
}

// Severity ranks a log level from 1 (debug) up. An unknown or empty level is 0.
func Severity(level string) int {
	return 1 + slices.Index([]string{"debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"}, level)
}

// TextResult returns a tool result that is one text.
func TextResult(text string, isError bool) Object {
	item := Object{}.WithText("type", "text").WithText("text", text)
	result := Object{}.With("content", append(item.appendTo([]byte("[")), ']'))
	if isError {
		return result.With("isError", []byte("true"))
	}
	return result
}

// MetaRelatedTask is the key in _meta with which a message names the task that it is about.
const MetaRelatedTask = "io.modelcontextprotocol/related-task"

// TaskID returns the id of the task that a message's params or result are about, or "".
func TaskID(payload Object) string {
	if id := payload.Text("taskId"); id != "" {
		return id
	}
	return payload.Child("_meta").Child(MetaRelatedTask).Text("taskId")
}
