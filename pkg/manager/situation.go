package manager

import (
	"cmp"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// cacheKeyOf returns the key under which a server's lists are cached. It covers the whole connection, so a change
// to that restarts the server, and it leaves out the name, so a renamed server keeps its lists.
func cacheKeyOf(server registry.Server) string {
	if server.Err != nil {
		return "invalid: " + server.Err.Error()
	}
	return server.Entry.Connection().Digest()
}

// situationOf returns what a server's lists depend on beside its entry: the folder, the values of its variables,
// its login and its program. A program with no cwd of its own runs in defaultDir, or here if that is "".
// It asks no keychain and runs no secret's command.
func (m *Manager) situationOf(server registry.Server, defaultDir string) listcache.Situation {
	here, _ := os.Getwd() // A folder that has been deleted is like no other.
	situation := listcache.Situation{HostFolder: userfile.Canonical(here)}
	store, _ := secret.Load() // A broken store is reported by the connection that needs it.
	e, _, err := server.Entry.InProject(m.projectDir()).Fill(func(name string) (string, bool) {
		value, known := store.Lookup(name)
		if !known && store.Kind(name) != "" {
			return "${" + name + "}", true // The store's revision tells where it comes from.
		}
		return value, known
	})
	if err != nil {
		e = server.Entry // It will not start, and nothing is cached for it.
	}
	values := e.Connection().Digest() + store.Revision(server.Entry.Variables()...)
	if e.Type != registry.Stdio {
		if slices.Contains(oauth.Names(store), server.Name) {
			values += server.Name // Two names for one URL can be logged in to two accounts.
		}
		situation.Values = listcache.Digest([]byte(values))
		return situation
	}
	if e.EnvFile != "" {
		variables, _ := os.ReadFile(m.inProject(e.EnvFile)) // Without it, the start fails as well.
		values += string(variables)
	}
	dir := cmp.Or(m.inProject(e.Cwd), defaultDir, here)
	program := withSearchPath(proc.Program{Command: e.Command, Args: e.Args, Dir: dir, Env: e.Env}, server.Entry)
	situation.Folder, situation.Values = userfile.Canonical(dir), listcache.Digest([]byte(values))
	situation.Program = listcache.Digest([]byte(program.Version()))
	return situation
}

// outdateLists marks all cached lists of the named server as outdated, or those of every server if name is "". The
// server's next start also resolves its npx or uvx package again.
func (m *Manager) outdateLists(name string) {
	for _, server := range m.ours() {
		if name == "" || name == server.Name {
			listcache.Of(cacheKeyOf(server)).Outdate()
			m.expireVersion(server)
		}
	}
}
