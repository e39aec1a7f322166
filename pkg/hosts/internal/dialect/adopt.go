package dialect

import (
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// An Adoption is what adopting one entry of a host would put into a registry.
type Adoption struct {
	// Reason, unless empty, says why the entry must be left alone.
	Reason string
	Notes  []string
	// Server is the entry for the registry.
	Server registry.Server
	// Secrets are the values of the variables that stand in Server for literal tokens. They belong in the secret store.
	Secrets map[string]string
}

// Adopt translates one entry for the registry, where it gets the given name, and decides whether it can be adopted.
// Secrets holds the names that other servers' tokens have been given.
func (s *Source) Adopt(e Entry, name string, secrets map[string]string) Adoption {
	server, losses, notes := s.Translate(e, name, true)
	c := Adoption{Server: server, Notes: notes}
	if name != e.Name {
		c.Notes = append(c.Notes, "its name in the registry is "+name)
	}
	switch {
	case e.off != "" && e.byCommand == "":
		c.Reason = "it is off, by " + e.off
	case e.Disabled():
		c.Reason = "it is off"
	case e.unapproved:
		c.Reason = fmt.Sprintf("it is not approved: start %s here, and trust the project's servers", s.Place.Host.Title)
	case e.byCommand != "":
		c.Reason = fmt.Sprintf("%s allows it by its command, which would change", e.byCommand)
	case e.obstacle != "":
		c.Reason = e.obstacle
	case e.Managed:
		c.Reason = "DSH's own manager runs it, from its row mcp-manager"
	case e.Name == Mcpman:
		c.Reason = "mcpman's own entry needs its name"
	case server.Err != nil:
		c.Reason = server.Err.Error()
	case len(losses) > 0:
		c.Reason = "it cannot be carried over whole: " + strings.Join(losses, "; and ")
	case e.Row != nil:
		c.Reason = rowObstacle(*e.Row)
	}
	if server.Err == nil {
		c.movePaths(s.Place)
		c.moveTokens(s.Place, secrets)
	}
	return c
}

// rowObstacle says why a row cannot be edited in place, or returns "".
func rowObstacle(row dshpatch.EffectiveRow) string {
	switch {
	case row.Inserted.Plugin != dshpatch.Client:
		return "its row belongs to another plugin"
	case row.ConfigFrom.File != row.Inserted.File:
		return "its config is overridden in " + row.ConfigFrom.File.Path
	case row.ConfigFrom.SharesText():
		return "its row has a YAML anchor or alias, so an edit could change another row"
	}
	return ""
}
