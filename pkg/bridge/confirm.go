package bridge

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A Decision is the user's answer to [Confirm].
type Decision int

// The decisions.
const (
	// Undecided means that the host cannot ask, or that the user closed the question without an answer.
	Undecided Decision = iota
	Approved
	Declined
)

// confirmSchema has a field although accepting would say enough, because some hosts accept an empty form without showing it.
const confirmSchema = `{"type":"object","properties":{"approve":{"type":"boolean","title":"Approve exactly this","default":true}}}`

// Confirm asks the user of the calling host to approve something, by elicitation. The context is as for [ReportProgress].
func Confirm(ctx context.Context, message string) Decision {
	r := requestOf(ctx)
	if r == nil {
		return Undecided
	}
	params := wire.Object{}.WithText("message", message).With("requestedSchema", []byte(confirmSchema))
	answer, err := r.askHost(ctx, "elicitation/create", params)
	if err != nil {
		return Undecided
	}
	switch answer.Text("action") {
	case "accept":
		if field := answer.Child("content").Get("approve"); field == nil || string(field) == "true" {
			return Approved
		}
		return Declined
	case "decline":
		return Declined
	}
	return Undecided
}
