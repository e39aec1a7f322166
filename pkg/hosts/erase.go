package hosts

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// EraseTokens masks the tokens in our copies of hosts' original entries, and returns the names of those servers.
// A later disconnect then writes the tokens that the registry and the secret store have at that time.
// Remaining describes the tokens that stay, because we hold the only copy of their entry.
func EraseTokens(ctx context.Context, dryRun bool) (servers, remaining []string, err error) {
	_, err = Apply(ctx, dryRun, func() (*Plan, error) {
		p, err := newPlan()
		if err != nil {
			return nil, err
		}
		servers, remaining = nil, nil
		p.memory.undos.dropTokens()
		for _, l := range p.memory.links("") {
			l.Undos.dropTokens()
			for _, name := range sortedKeys(l.Servers) {
				r := l.Servers[name]
				if masked := r.withoutTokens(); masked.Original != r.Original || masked.Adopted != r.Adopted || !maps.Equal(masked.Secrets, r.Secrets) {
					l.Servers[name], l.Undos, servers = masked, undos{}, append(servers, name) // The undos hold whole lines of the original file.
				}
				if holdsTokens(r.Parked) {
					remaining = append(remaining, fmt.Sprintf("the entry for %s that was taken out of %s has a token, which stays in entries.json until it comes back", name, l.Path))
				}
			}
		}
		for _, r := range p.memory.receipts() {
			if holdsTokens(r.Displaced) {
				remaining = append(remaining, fmt.Sprintf("the entry %q that was set aside in %s has a token, which stays in connections.json until you disconnect", r.Name, r.Path))
			}
		}
		return p, nil
	})
	return servers, remaining, err
}

func (r serverRecord) withoutTokens() serverRecord {
	mask := func(entry string) string {
		if !holdsTokens(entry) {
			return entry
		}
		return string((registry.Server{JSON: []byte(entry)}).ReplaceLiterals(func(registry.Literal) string { return report.Mask }).JSON)
	}
	r.Original, r.Adopted, r.Secrets = mask(r.Original), mask(r.Adopted), maps.Clone(r.Secrets)
	for variable, value := range r.Secrets {
		quoted := config.ValueOf(value).Raw
		r.Original, r.Secrets[variable] = strings.ReplaceAll(r.Original, quoted[1:len(quoted)-1], report.Mask), report.Mask
	}
	return r
}

// dropTokens forgets the undos whose lines hold a token. Without one, a file gets back its data but not its exact layout.
func (u undos) dropTokens() {
	maps.DeleteFunc(u, func(_ string, lines undo) bool {
		return slices.ContainsFunc(lines.Edits, func(e udiff.Edit) bool { return len(redact.Find(e.New)) > 0 })
	})
}
