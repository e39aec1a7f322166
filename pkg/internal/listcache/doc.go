// Package listcache keeps a server's handshake and lists on disk, and decides when they may be served in its place.
//
// The rule is that a cached answer is one that this server gave in this [Situation], and would give again. Each
// situation has a file of its own, called a [Slot]. Beside those, a server's [History] holds what has been seen of it
// in any situation, such as a failed start or a list that changes by itself.
//
//	cache/KEY/history.json    the history
//	cache/KEY/SITUATION.json  the lists of one situation
//	cache/KEY.json            the lists of a server that is in no particular situation, such as Xcode's
//
// The modification time of a slot's file is the time of its last daily check. Every file may be deleted at any
// time, and whatever goes wrong with one is only a miss, so nothing here returns an error.
package listcache
