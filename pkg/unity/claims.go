package unity

import (
	"crypto/rand"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// Whether a tool is enabled is a state of the Editor, which several agents can share. So each bridge records in a file
// in this folder which tools its agents are using. No other bridge switches those tools off while that bridge is
// running.
const claimsFolder = "unity-agents"

// A claim is the content of one bridge's file.
type claim struct {
	PID    int      `json:"pid"`
	Editor string   `json:"editor"`
	Using  []string `json:"using"`
	// Switched lists the tools that a bridge has switched on. The last bridge to use such a tool switches it off.
	Switched []string `json:"switched"`
}

func claimFile(name string) state.File[claim] {
	return state.File[claim]{Name: claimsFolder + "/" + name, Disposable: true}
}

// claims is a session's record of which hosts are using which tools. It is safe for concurrent use.
type claims struct {
	mu          sync.Mutex
	name        string              // of our file
	editor      string              // what bridges call the Editor, or "" if no other can reach it
	byHost      map[string][]string // the tools that each active host is using
	switched    []string            // tools that were switched through this bridge
	userEnabled []string            // tools that were on without a bridge's doing; nil until the Editor has listed some
}

func newClaims() *claims {
	return &claims{name: rand.Text() + ".json", byHost: map[string][]string{}}
}

// update makes a change, and writes it to this bridge's file. If the write fails, other bridges may switch
// our tools off, which hides the tools from our hosts but leaves them callable.
func (c *claims) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.current()
	change()
	after := c.current()
	file := claimFile(c.name)
	path, err := file.Path()
	switch {
	case err != nil, before.Editor == after.Editor && slices.Equal(before.Using, after.Using) && slices.Equal(before.Switched, after.Switched):
	case len(after.Using) == 0 || after.Editor == "":
		_ = os.Remove(path)
	default:
		// Only this session writes the file, so c.mu is the only lock that is needed.
		_ = file.UpdateLocked(func(saved *claim) error {
			*saved = after
			return nil
		})
	}
}

// current returns the claim that this bridge publishes to other bridges. The caller holds c.mu.
func (c *claims) current() claim {
	using := slices.Concat(slices.Collect(maps.Values(c.byHost))...)
	slices.Sort(using)
	return claim{os.Getpid(), c.editor, slices.Compact(using), without(c.switched, c.userEnabled)}
}

// ofOtherBridges merges the claims of the other running bridges that use our Editor, and removes the files of bridges
// that have ended. The caller holds c.mu.
func (c *claims) ofOtherBridges() (all claim) {
	dir, _ := userfile.StatePath(claimsFolder) // Without a home or the folder, there are none.
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Name() == c.name || filepath.Ext(entry.Name()) != ".json" {
			continue
		}
		other, err := claimFile(entry.Name()).Load()
		switch {
		case err != nil || other.PID == 0: // The file is damaged, or its bridge has just removed it.
		case !alive(other.PID):
			_ = os.Remove(filepath.Join(dir, entry.Name()))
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
		// Another bridge switched these tools on and will now leave them on for us, so we become responsible for
		// switching them off.
		inherited := among(added, c.ofOtherBridges().Switched)
		c.switched, c.userEnabled = union(c.switched, inherited), without(c.userEnabled, inherited)
	})
}

// drop records that a host no longer uses these tools.
func (c *claims) drop(host string, tools ...string) {
	c.update(func() {
		if using, active := c.byHost[host]; active {
			c.byHost[host] = without(using, tools)
		}
	})
}

// leave notes that a host is done with Unity.
func (c *claims) leave(host string) { c.update(func() { delete(c.byHost, host) }) }

// leaveAll records that every host is done, and returns the tools that this bridge should now switch off.
func (c *claims) leaveAll() (ours []string) {
	c.update(func() {
		ours = without(c.switched, slices.Concat(c.userEnabled, c.ofOtherBridges().Using))
		clear(c.byHost)
		c.switched, c.userEnabled = nil, nil
	})
	return ours
}

func (c *claims) noteSwitched(tools ...string) {
	c.update(func() { c.switched = union(c.switched, tools) })
}

// noteEnabled learns from the Editor's list of enabled tools which of them no bridge has switched on.
// Unless afresh is set, only the first list that the Editor gives is used.
func (c *claims) noteEnabled(on []string, afresh bool) {
	c.update(func() {
		if afresh || c.userEnabled == nil && len(on) > 0 {
			c.userEnabled = without(on, without(c.switched, c.userEnabled))
		}
	})
}

// noteRestored records which tools a restore has left on. The tools in kept stay on permanently, and those in lent stay
// on only because other agents are using them.
func (c *claims) noteRestored(kept, lent []string) {
	c.update(func() { c.userEnabled, c.switched = kept, among(lent, c.current().Using) })
}

// inUse returns the tools that this bridge's hosts are using.
func (c *claims) inUse() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.current().Using
}

// inUseAnywhere returns the tools that the hosts of this or any other bridge are using.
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

// editorName returns a name for the Editor at an address that is the same in every bridge on this machine.
func (a address) editorName() string {
	if a.mcp == nil {
		return ""
	}
	if isLoopback(a.mcp) {
		return localhost(portOf(a.mcp))
	}
	return a.mcp.Host
}
