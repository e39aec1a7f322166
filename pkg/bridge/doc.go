// Package bridge is the MCP server that hosts talk to. It offers the tools, prompts and resources
// of any number of upstream servers, beside tools of its own, on stdio or HTTP, in both protocol eras.
//
// Make one with [New], give it servers with [Bridge.Mount], make a view with [Bridge.NewView], and call
// [View.ServeStdio] or [View.Handler]. Payloads pass through as bytes: only names, ids and tokens are rewritten.
//
// A [Bridge] is the pool of servers. A [View] is what a host sees of the pool: which servers, under
// which names, lazily or not. Every call of a server's tool takes one path, whether a host or
// [View.Call] made it: the view finds the server, each [Interceptor] sees the call, and
// [upstream.Server.Send] relays it.
//
// # Words
//
//   - A mount is a server's place in the pool, and a listing is that server as one view shows it.
//   - An instance is one process or session of a server. A server has several only if it asks
//     for roots and its hosts have different ones.
//   - A host is one client. A request is anything that a host asks, and a call is a request that runs a tool.
//   - A question is what a server asks a host: elicitation, sampling or roots.
//   - A sink is where the messages for a host are written.
//   - A legacy host or server speaks a revision up to 2025-11-25, and a modern one speaks 2026-07-28.
//
// # Goroutines and locks
//
// The usual call starts no goroutine. The goroutine that reads from the host writes the call to the
// server, and the goroutine that reads from the server writes the answer to the host. So neither
// reader may block. Work that has to wait moves to a new goroutine, with a copy of its message,
// because the readers reuse their buffers.
//
// Locks are taken from left to right along each line:
//
//	Bridge.mounting > the lock under which a Server publishes > mount.reporting > instances.mu > Bridge.mu > listeners.mu
//	instance.reporting > instances.mu > audience.mu
//	directory.mu > Bridge.mu
//	audience.mu or request.mu > host.mu > listeners.mu
//	listeners.sending > listeners.mu
//	listeners.sending or request.mu > session.mu > stream.mu
//	listeners.sending or request.mu > lineSink.mu
//	request.mu > batch.mu
//
// Nothing is taken under the other locks. Bridge.mounting is held while a server is started,
// stopped or configured, which calls back into its mount; Bridge.mu never is.
package bridge
