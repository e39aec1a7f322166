package main

import (
	"crypto/rand"
	"flag"
	"sync/atomic"

	"github.com/tidwall/gjson"
)

var asksForRoots = flag.Bool("roots", false, "ask for roots after the handshake and after each change, and tell them in the unlisted tool roots")

// roots holds the last roots that a host has named, as JSON.
var roots atomic.Value

// followRoots asks for roots if this notification calls for that. Like the official
// filesystem server, it keeps the roots that it had if it is given none.
func (r request) followRoots() {
	if method := r.Get("method").Str; !*asksForRoots || method != "notifications/initialized" && method != "notifications/roots/list_changed" {
		return
	}
	id, answer := rand.Text(), make(chan string, 1)
	questions.Store(id, answer)
	r.send(`{"jsonrpc":"2.0","id":"` + id + `","method":"roots/list"}`)
	go func() {
		if named := gjson.Get(<-answer, "result.roots"); len(named.Array()) > 0 {
			roots.Store(named.Raw)
		}
	}()
}
