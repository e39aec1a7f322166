package hosts

import (
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// tokenVariable holds an HTTP bridge's token where the config may be shared, and so must not.
const tokenVariable = "MCPKIT_TOKEN"

// A Bridge says how a host reaches one of our programs.
type Bridge struct {
	Program string // such as unitymcp
	Name    string // its key in a host's config, such as unity
	RowID   string // the id of its row in DeepSeek Harness, such as unity-mcp

	// Command is the program to start, with its arguments.
	Command []string
	// Variables are those that the program must see even if the host strips its environment.
	// One that is not set may arrive empty.
	Variables []string

	// URL, in place of Command, is where a running bridge listens, and Token is its bearer token.
	URL, Token string

	CallTimeout time.Duration

	// IsPinned, if set, lets [Disconnect] warn of the pins that end with it.
	IsPinned func(registry, server string) bool
}

// bridgeEntry turns old, which is our entry or nothing, into one that reaches b and is switched on.
// What the user has added to old, or chosen as its timeout, stays.
func bridgeEntry(p Place, b Bridge, old gjson.Result) gjson.Result {
	h, value := p.Host, old
	if b.URL == "" {
		value = h.WithCommand(value, b.Command)
	} else {
		value = h.Set(h.Set(value, h.HTTPType, h.TypeKey), b.URL, h.URLKey)
	}
	switch {
	case b.Token == "":
	case p.Scope != Project:
		value = h.Set(value, "Bearer "+b.Token, h.HeadersKey, "Authorization")
	case h.TokenKey != "":
		value = h.Set(value, tokenVariable, h.TokenKey)
	default:
		value = h.Set(value, "Bearer "+fmt.Sprintf(h.Reference, tokenVariable), h.HeadersKey, "Authorization")
	}
	if h.TimeoutKey != "" && b.CallTimeout > 0 && !config.At(old, h.TimeoutKey).Exists() {
		value = config.With(value, int64(b.CallTimeout/h.TimeoutUnit), h.TimeoutKey)
	}
	if old.Get("enabled").Type == gjson.False {
		value = config.With(value, true, "enabled")
	}
	if old.Get("disabled").Type == gjson.True {
		value = config.With(value, false, "disabled")
	}
	value, _ = h.Forward(value, b.Variables)
	return value
}

// sameTransport reports whether old can be brought up to date key by key.
func sameTransport(old gjson.Result, b Bridge) bool {
	return old.IsObject() && (config.URLOf(old) == "") == (b.URL == "")
}
