// Package upstream supervises one MCP server: it starts or dials it, shakes hands in the server's
// protocol era, keeps its lists, relays requests, and brings it back when it is lost.
//
//	server := upstream.New(upstream.Config{Name: "files", Endpoint: endpoint}, nil)
//	defer server.Close()
//	err := server.Connect(ctx)
//	tools, known := server.Tools()
//
// A [Server] works alone, as here, or inside a bridge, its [Owner]. A call runs at most once:
// it is sent again only when it provably did not run, and [ErrNotRun] marks the error of a call that did not.
//
// # Inside
//
//   - A supervisor is the goroutine that keeps a server connected, from a start to a stop.
//   - A link is one connection: a process, a stream or an HTTP session.
//   - A call is what a caller has asked for, until it gets its reply. It may be sent more than once.
//   - A request is one message on one link that awaits an answer. It either carries a call,
//     or is one of our own, such as a handshake or a list.
//   - A question is a request in the other direction, from a legacy server to its client.
//
// Each decision has one file. attribution.go decides which host gets a question, and users.go which
// host gets a log message. clock.go decides when a call has timed out. failure.go decides whether a failure
// is about the request, the session or the server, and whether the request ran. supervise.go decides
// when to connect again.
//
// # Locks
//
// A goroutine takes locks in this order, and may skip any:
//
//  1. eras.mu, held while a link is chosen for a host's era, which may take a handshake.
//  2. Server.publishing, held while a generation of tools goes to the owner and the cache.
//  3. The owner's locks, inside [Owner.Publish] and [Owner.Capabilities].
//  4. One of Server.mu, link.mu and logRing.mu. Nothing waits or calls out under these.
//
// So an owner may read a server's state under its own locks, but must not configure it there.
// A [Caller] is called with no lock held, mostly on the link's reader, which it must not hold up.
package upstream
