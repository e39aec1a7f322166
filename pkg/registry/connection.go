package registry

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
)

// A part says which comparisons of entries take a key into account. The connection includes the keys of the invocation,
// which in turn includes the keys of the destination.
type part int

const (
	ofConnection part = iota + 1
	ofInvocation
	ofDestination
)

// A Connection is everything in an entry that decides which server is reached, and with what rights.
// Two entries are the same server if their connections are equal, as compared with ==.
// Variables count by their names, and not by their values.
type Connection struct {
	// text is a JSON object with the keys that do not have their default. It may hold secrets.
	text string
}

// Connection returns the entry's connection. A running server serves every entry that has its connection.
func (e Entry) Connection() Connection { return e.identity(ofConnection, nil) }

// Invocation is a looser match than [Entry.Connection]: the command with its arguments and variables,
// or the URL with its headers. It leaves out the folder, the transport and all else about how the server is run.
func (e Entry) Invocation() Connection { return e.identity(ofInvocation, nil) }

// Destination is the loosest match: the command with its arguments, or the URL, whatever the credentials.
func (e Entry) Destination() Connection { return e.identity(ofDestination, nil) }

// ConnectionWithout returns the entry's connection as it would be without the named keys.
func (e Entry) ConnectionWithout(names ...string) Connection { return e.identity(ofConnection, names) }

func (e Entry) identity(least part, without []string) Connection {
	text := e.encodeKeys(func(k Key) bool { return k.part >= least && !slices.Contains(without, k.Name) })
	if string(text) == "{}" {
		return Connection{}
	}
	return Connection{string(text)}
}

// Digest returns a name for the connection that can be stored or sent to another process.
// A key that a later release adds changes the digest only of the entries that set it.
func (c Connection) Digest() string {
	sum := sha256.Sum256([]byte(c.text))
	return hex.EncodeToString(sum[:16])
}
