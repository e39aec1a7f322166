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
// Inside the package, a mount is a server's place in the pool, and a listing is that server as one
// view shows it. A host is one client, and a request is anything that it asks, until it is answered.
// A call is a request for a tool. A question is what a server asks a host. A sink takes messages for a host.
//
// # Goroutines and locks
//
// The usual call starts no goroutine: the one that reads the host writes it to the server, and the
// one that reads the server writes the answer to the host. So neither reader may wait for a peer,
// and whatever has to wait moves to a goroutine of its own, with a copy of its message.
//
// Locks are taken from left to right along each line:
//
//	Bridge.mounting > the lock under which a Server publishes > mount.reporting > Bridge.mu > listeners.mu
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
