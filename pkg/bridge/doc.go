// Package bridge is the MCP server that hosts talk to. It offers the tools, prompts and resources
// of any number of upstream servers, beside tools of its own, on stdio or HTTP, in both protocol eras.
//
// Make one with [New], give it servers with [Bridge.Mount], and call [Bridge.ServeStdio] or
// [Bridge.ListenAndServe]. Payloads pass through as bytes: only names, ids and tokens are rewritten.
//
// A [Bridge] is the pool of servers. A [View] is what a host sees of the pool: which servers, under
// which names, lazily or not. Every call of a server's tool takes one path, whether a host or
// [View.Call] made it: the view finds the server, each [Interceptor] sees the call, and
// [upstream.Server.Send] relays it.
package bridge
