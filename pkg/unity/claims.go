package unity

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A tool's state belongs to the Editor, which several agents can share. So each bridge notes in a file
// which tools its agents are using, and no other bridge switches those off while its process lives.
const claimsFolder = "unity-agents"

// A claim is the content of one bridge's file.
type claim struct {
	PID    int      `json:"pid"`
	Editor string   `json:"editor"`
	Using  []string `json:"using"`
	// Switched lists the tools that are on because of a bridge. The last bridge to use one switches it off.
	Switched []string `json:"switched"`
}

// claims is a session's record of who has a use for which tools. It is safe for concurrent use.
type claims struct {
	mu       sync.Mutex
	name     string              // of our file
	editor   string              // what bridges call the Editor, or "" if no other can reach it
	byHost   map[string][]string // the tools that each active host is using
	switched []string            // tools that were switched through this bridge
	theirs   []string            // tools that were on without a bridge's doing; nil until the Editor has listed some
}

func newClaims() *claims {
	return &claims{name: rand.Text() + ".json", byHost: map[string][]string{}}
}

// update makes a change, and publishes it to other bridges. That may fail: they then switch our tools
// off, which hides them from our hosts but leaves them callable.
func (c *claims) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.current()
	change()
	after := c.current()
	path, err := userfile.StatePath(claimsFolder, c.name)
	switch {
	case err != nil, before.Editor == after.Editor && slices.Equal(before.Using, after.Using) && slices.Equal(before.Switched, after.Switched):
	case len(after.Using) == 0 || after.Editor == "":
		_ = os.Remove(path)
	default:
		_ = userfile.Write(path, wire.Marshal(after), 0o600)
	}
}

// current needs c.mu.
func (c *claims) current() claim {
	using := slices.Concat(slices.Collect(maps.Values(c.byHost))...)
	slices.Sort(using)
	return claim{os.Getpid(), c.editor, slices.Compact(using), without(c.switched, c.theirs)}
}

// ofOtherBridges adds up the claims of the live bridges to our Editor, and clears away those of dead ones. It needs c.mu.
func (c *claims) ofOtherBridges() (all claim) {
	dir, _ := userfile.StatePath(claimsFolder) // Without a home or the folder, there are none.
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		data, _ := os.ReadFile(path) // Its bridge may have just removed it.
		var other claim
		switch {
		case entry.Name() == c.name || filepath.Ext(path) != ".json" || json.Unmarshal(data, &other) != nil:
		case !alive(other.PID):
			_ = os.Remove(path)
		case other.Editor == c.editor:
			all.Using, all.Switched = append(all.Using, other.Using...), append(all.Switched, other.Switched...)
		}
	}
	return all
}

func (c *claims) setEditor(editor string) { c.update(func() { c.editor = editor }) }

// use notes that a host is active, and relies on these tools.
func (c *claims) use(host string, tools ...string) {
	c.update(func() {
		added := without(tools, c.byHost[host])
		c.byHost[host] = append(c.byHost[host], added...)
		if len(added) == 0 {
			return
		}
		// Another bridge now leaves these on for us, so switching them off becomes our duty.
		inherited := among(added, c.ofOtherBridges().Switched)
		c.switched, c.theirs = union(c.switched, inherited), without(c.theirs, inherited)
	})
}

// drop notes that a host has no more use for these tools.
func (c *claims) drop(host string, tools ...string) {
	c.update(func() {
		if using, active := c.byHost[host]; active {
			c.byHost[host] = without(using, tools)
		}
	})
}

// leave notes that a host is done with Unity.
func (c *claims) leave(host string) { c.update(func() { delete(c.byHost, host) }) }

// leaveAll notes that every host is done, and returns the tools that are ours to switch off.
func (c *claims) leaveAll() (ours []string) {
	c.update(func() {
		ours = without(c.switched, slices.Concat(c.theirs, c.ofOtherBridges().Using))
		clear(c.byHost)
		c.switched, c.theirs = nil, nil
	})
	return ours
}

func (c *claims) noteSwitched(tools ...string) {
	c.update(func() { c.switched = union(c.switched, tools) })
}

// noteEnabled takes the tools that the Editor lists. Unless afresh is set, only its first list counts.
func (c *claims) noteEnabled(on []string, afresh bool) {
	c.update(func() {
		if afresh || c.theirs == nil && len(on) > 0 {
			c.theirs = without(on, without(c.switched, c.theirs))
		}
	})
}

// noteRestored takes the tools that a restore has left on for good, and those left on for other agents.
func (c *claims) noteRestored(kept, lent []string) {
	c.update(func() { c.theirs, c.switched = kept, among(lent, c.current().Using) }) // Other bridges see to their own.
}

// inUse returns the tools that this bridge's hosts are using.
func (c *claims) inUse() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.current().Using
}

// inUseAnywhere returns those, and the tools that other bridges' hosts are using.
func (c *claims) inUseAnywhere() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return union(c.current().Using, c.ofOtherBridges().Using)
}

// hasHostBesides reports whether another host of this bridge is active, as it can be over HTTP.
func (c *claims) hasHostBesides(host string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, active := c.byHost[host]
	return len(c.byHost) > 1 || len(c.byHost) == 1 && !active
}

// editorName returns what every bridge on this machine calls the Editor at an address.
func (a address) editorName() string {
	if a.mcp == nil {
		return ""
	}
	if isLoopback(a.mcp) {
		return localhost(portOf(a.mcp))
	}
	return a.mcp.Host
}
