package upstream

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file translates a call into its server's protocol era. Translating the answer for the host is left to the owner.

// maxRounds limits how often a modern server may ask a legacy host for input in one call.
const maxRounds = 32

// paramsFor returns the call's params in the link's era, for the request with this id.
func (c *call) paramsFor(l *link, id json.RawMessage) wire.Object {
	// Progress renews the timeout, so we ask for it even if the host does not.
	wantsProgress := c.progressToken != nil || c.tool != "" && c.timeout > 0
	modernLink := l.modern.Load()
	switch {
	case c.Modern == modernLink && !wantsProgress:
		return c.Params
	case c.Modern == modernLink && !c.meta.Present(): // This is the usual call, so it takes a short cut.
		return c.Params.With("_meta", slices.Concat([]byte(`{"progressToken":`), id, []byte("}")))
	}
	meta := c.meta
	switch {
	case c.Modern && !modernLink:
		meta = meta.Without(wire.MetaVersion, wire.MetaCapabilities, wire.MetaClientInfo, wire.MetaLogLevel)
	case !c.Modern && modernLink:
		meta = meta.With(wire.MetaCapabilities, c.Capabilities.Bytes())
		if c.Host != nil {
			// A legacy host that has set no level leaves it to the server.
			meta = meta.WithText(wire.MetaLogLevel, cmp.Or(c.LogLevel, "debug"))
		}
		meta = l.modernMeta(meta)
	}
	if wantsProgress {
		meta = meta.With("progressToken", id) // The id doubles as the token, because hosts' tokens can collide.
	}
	return wire.WithMeta(c.Params, meta)
}

// supplyInput asks a legacy host what a modern server wants to know, and sends the call again with the answers.
// No request is in flight meanwhile, so no clock runs.
func (c *call) supplyInput(l *link, required wire.Object) {
	c.rounds++
	if c.rounds > maxRounds {
		c.finish(wire.Object{}, fmt.Errorf("the server asked for input more than %d times in one request", maxRounds))
		return
	}
	var answers wire.Object
	for key, question := range required.Child("inputRequests").All() {
		question := wire.Split(question)
		answer, err := c.Caller.Ask(c.ctx, question.Text("method"), question.Child("params"))
		if err != nil {
			c.finish(wire.Object{}, fmt.Errorf("the server's question got no answer: %w", err))
			return
		}
		answers = answers.With(key, answer.Bytes())
	}
	next := *c // The goroutine that sent this round may not have let go of it yet.
	next.Params = c.Params.Without("inputResponses", "requestState")
	if answers.Present() {
		next.Params = next.Params.With("inputResponses", answers.Bytes())
	}
	if state := required.Get("requestState"); state != nil {
		next.Params = next.Params.With("requestState", state)
	}
	next.send(l)
}
