// Package serverskill writes a skill that teaches an agent to use one MCP server through "mcpman call".
// The host then needs only the skill's description in each request, in place of every tool's schema.
//
// [Fetch] asks a server for its tools, and [Plan] compares the skills of such servers with a folder.
package serverskill

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/skillfile"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Author is the name in the stamp of each file of these skills.
const Author skillfile.Author = "mcpman"

// A Server is what a skill says about a server. It holds no secret and no path of this machine.
type Server struct {
	Name, Description, Instructions string
	// Tools are those that the entry's limits allow, in the order of their names.
	Tools []upstream.Tool
	// Shared is set if one process serves all calls, so that the server's state lasts from one to the next.
	Shared bool
}

// NamedRegistryWarning is for skills that are made from a registry which was named by its path.
const NamedRegistryWarning = "a skill holds no path, so its commands find this registry only where MCPMAN_REGISTRY names it"

// Fetch starts the named servers, or connects to them, and returns their present tools. It uses no cached list.
// It fails if any of the servers does.
func Fetch(ctx context.Context, m *manager.Manager, names []string) ([]Server, error) {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	servers, failures := make([]Server, len(names)), make([]error, len(names))
	var all sync.WaitGroup
	for i, name := range names {
		all.Go(func() { servers[i], failures[i] = fetchOne(ctx, m, name) })
	}
	all.Wait()
	return servers, errors.Join(failures...)
}

func fetchOne(ctx context.Context, m *manager.Manager, name string) (Server, error) {
	if err := m.Enabled(name); err != nil {
		return Server{}, err
	}
	registered, err := m.Server(name)
	if err != nil {
		return Server{}, err
	}
	running, err := m.Bridge().Server(name)
	if err != nil {
		return Server{}, err
	}
	if err := running.Refresh(ctx); err != nil {
		return Server{}, fmt.Errorf("%s: %w", name, err)
	}
	hidePaths := pathReplacer(registered.Entry)
	scrub := func(text string) string { return running.Mask(hidePaths(text)) }
	s := Server{
		Name: name, Shared: registered.Entry.Shared,
		Description: scrub(registered.Entry.Description), Instructions: scrub(running.Hello().Instructions),
	}
	for _, match := range m.View().Find(name, "") {
		definition := wire.MapText(match.Definition, func(_, text string) string { return scrub(text) })
		s.Tools = append(s.Tools, upstream.Tool{Name: match.Name, Definition: definition})
	}
	slices.SortFunc(s.Tools, func(a, b upstream.Tool) int { return cmp.Compare(a.Name, b.Name) })
	return s, nil
}

// Options say how skills are written.
type Options struct {
	// Project is set for the servers of a project's registry, whose calls need --project.
	Project bool
	// Overwrite also replaces those of our files that somebody has edited.
	Overwrite bool
	// RemoveOthers removes the skills that were written for servers other than the given ones.
	RemoveOthers bool
}

// A Skill is the skill of one server.
type Skill struct {
	Server string `json:"server"`
	Dir    string `json:"dir"`
	Tools  int    `json:"tools"`
}

// A Result is what it takes to bring the skills in a folder up to date.
type Result struct {
	Skills   []Skill
	Plan     skillfile.Plan
	Warnings []string
}

// Plan compares the servers' skills with what is under root. It changes nothing.
func Plan(root string, servers []Server, o Options) (Result, error) {
	r := Result{Skills: []Skill{}}
	taken := map[string]bool{}
	for _, s := range servers {
		folder, err := folderFor(root, s.Name, o, taken)
		if err != nil {
			return r, err
		}
		files, tools, warnings := s.render(filepath.Base(folder.Dir()), o)
		r.Plan.Reconcile(folder, files, o.Overwrite)
		r.Skills, r.Warnings = append(r.Skills, Skill{s.Name, folder.Dir(), tools}), append(r.Warnings, warnings...)
		taken[folder.Dir()] = true
	}
	if o.RemoveOthers {
		folders, err := Author.Skills(root)
		if err != nil {
			return r, err
		}
		for _, folder := range folders {
			if _, project := serverOf(folder); !taken[folder.Dir()] && project == o.Project {
				r.Plan.Remove(folder)
			}
		}
	}
	r.Warnings = append(r.Warnings, r.Plan.Warnings()...)
	return r, nil
}

// PlanRemoval plans to remove the skills of the named servers from root.
func PlanRemoval(root string, names []string, project bool) (plan skillfile.Plan, err error) {
	folders, err := Author.Skills(root)
	for _, folder := range folders {
		if server, inProject := serverOf(folder); inProject == project && slices.Contains(names, server) {
			plan.Remove(folder)
		}
	}
	return plan, err
}

// folderFor returns the folder of a server's skill. It is named after the server, with an ending if that name
// belongs to another skill: the user's own, or that of a server whose name differs only in case or punctuation.
func folderFor(root, server string, o Options, taken map[string]bool) (free skillfile.Folder, err error) {
	words := strings.FieldsFunc(strings.ToLower(server), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := strings.TrimRight(fmt.Sprintf("%.50s", cmp.Or(strings.Join(words, "-"), "server")), "-")
	for _, ending := range []string{"", "-mcp", fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(server)))} {
		folder, err := Author.Read(filepath.Join(root, name+ending))
		if err != nil {
			return folder, err
		}
		owner, project := serverOf(folder)
		_, inUse := folder.Files[skillfile.Main]
		switch {
		case owner == server && project == o.Project:
			return folder, nil
		case !inUse && !taken[folder.Dir()] && free.Dir() == "":
			free = folder
		}
	}
	if free.Dir() == "" {
		return free, fmt.Errorf("%s holds another skill, and so does every other folder that the skill of %s could have", filepath.Join(root, name), server)
	}
	return free, nil
}
