package setup

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/serverskill"
)

// InstallSkills gives a host the skills of the named servers, and then takes those servers' tools away from it.
// Even a dry run starts the servers, since a skill is made from their tools.
func InstallSkills(ctx context.Context, place hosts.Place, names []string, o Options) (result hosts.Result, err error) {
	m, inProject, err := o.openForSkills(place)
	if err != nil {
		return result, err
	}
	defer m.Close()
	servers, err := serverskill.Fetch(ctx, m, names)
	if err != nil {
		return result, err
	}
	for _, server := range servers {
		if server.LosesState() {
			return result, report.WithFixf(fmt.Errorf("%s seems to hold state between calls, which a skill's commands would lose", server.Name),
				"first run: %s", serverskill.ShareCommand(server.Name, inProject))
		}
	}
	skills, err := serverskill.Plan(place.SkillsDir, servers, serverskill.Options{Project: inProject})
	if err != nil {
		return result, err
	}
	result.Warnings = slices.Concat(skills.Warnings, o.skillWarnings(place))
	if result.Files, err = o.applyChanges(skills.Plan.Changes); err != nil || o.DryRun {
		return result, err
	}
	outcome, err := m.Take(ctx, hosts.IDOf(place), names...)
	result.Add(resultOf(outcome))
	return result, err
}

// RemoveSkills reverses [InstallSkills]: it gives the named servers back to a host, and removes their skills.
func RemoveSkills(ctx context.Context, place hosts.Place, names []string, o Options) (result hosts.Result, err error) {
	m, inProject, err := o.openForSkills(place)
	if err != nil {
		return result, err
	}
	defer m.Close()
	plan, found, err := serverskill.PlanRemoval(place.SkillsDir, names, inProject)
	if err != nil || len(found) == 0 {
		return result, err
	}
	result.Warnings = plan.Warnings()
	// A skill can outlast its server, which then cannot be given back.
	found = slices.DeleteFunc(found, func(name string) bool {
		_, err := m.Server(name)
		return err != nil
	})
	if !o.DryRun && len(found) > 0 {
		outcome, err := m.Give(ctx, hosts.IDOf(place), found...)
		if result.Add(resultOf(outcome)); err != nil {
			return result, err
		}
	}
	result.Files, err = o.applyChanges(plan.Changes)
	return result, err
}

// openForSkills opens the registry whose servers belong with the place's skills: the project's for a project, else the user's.
func (o Options) openForSkills(place hosts.Place) (m *manager.Manager, inProject bool, err error) {
	path, inProject := o.Launch.Registry, place.Scope == hosts.Project
	switch {
	case place.SkillsDir == "" || place.Scope == hosts.Local:
		return nil, false, report.WithFixf(errors.New(hosts.Describe(place)+" has no folder of skills that we know"), "write them with: mcpman skill NAME --out DIR")
	case inProject && path != "":
		return nil, false, usagef("a project's skills are for the servers of the project's own registry; leave out --registry")
	case inProject:
		path, err = registry.ProjectPath(place.Dir)
	case o.Launch.Project:
		return nil, false, usagef("the skills of a project's servers belong in the project; add --scope project")
	case path == "":
		path, err = registry.DefaultPath()
	}
	if err == nil {
		m, err = o.open(path)
	}
	return m, inProject, err
}

// skillWarnings says in which ways a skill is less than, or more than, the entry that it replaces.
func (o Options) skillWarnings(place hosts.Place) []string {
	warnings := []string{fmt.Sprintf("%s's own rules for MCP tools do not apply to a skill's commands; the limits in the registry do", place.Host.Title)}
	var sharers []string
	for _, name := range hosts.Names() {
		host, _ := hosts.Find(name) // The name is a host's.
		if other, err := host.Place(place.Scope, ""); err == nil && host != place.Host && other.SkillsDir == place.SkillsDir {
			sharers = append(sharers, host.Title)
		}
	}
	if len(sharers) > 0 {
		warnings = append(warnings, fmt.Sprintf("%s is also read by %s", place.SkillsDir, strings.Join(sharers, ", ")))
	}
	if _, err := exec.LookPath(Bridge().Program); err != nil {
		warnings = append(warnings, "mcpman is not on your PATH, where the agent's shell will look for it")
	}
	if o.Launch.Registry != "" {
		warnings = append(warnings, serverskill.NamedRegistryWarning)
	}
	return warnings
}

func (o Options) applyChanges(changes []edit.Change) ([]edit.Applied, error) {
	if o.DryRun {
		return edit.Preview(changes...), nil
	}
	return edit.ApplyAll(changes...)
}
