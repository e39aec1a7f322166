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
	"github.com/mcpkit/mcpkit/pkg/internal/state"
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
	result.Warnings = slices.Concat(skills.Warnings, o.skillWarnings(place), ownEntryWarnings(place, m.Path(), names))
	if result.Files, err = o.applyChanges(skills.Plan.Changes); err != nil || o.DryRun {
		return result, err
	}
	if err := noteTaken(ctx, m, place, names); err != nil {
		return result, err
	}
	outcome, err := m.Take(ctx, hosts.IDOf(place), names...)
	result.Add(resultOf(outcome))
	return result, err
}

// RemoveSkills reverses [InstallSkills]. It removes the skills of the named servers, and gives the host back
// those of the servers that it had before.
func RemoveSkills(ctx context.Context, place hosts.Place, names []string, o Options) (result hosts.Result, err error) {
	m, inProject, err := o.openForSkills(place)
	if err != nil {
		return result, err
	}
	defer m.Close()
	plan, err := serverskill.PlanRemoval(place.SkillsDir, names, inProject)
	if err != nil {
		return result, err
	}
	result.Warnings = plan.Warnings()
	if !o.DryRun {
		given, err := giveBack(ctx, m, place, names)
		if result.Add(given); err != nil {
			return result, err
		}
	}
	result.Files, err = o.applyChanges(plan.Changes)
	return result, err
}

// takenFile lists the servers that were taken from a host when it got their skills. Without it, removing a skill
// would give the host a server that it never had.
var takenFile = state.File[takenServers]{Name: "skills.json", Disposable: true}

type takenServers struct {
	Taken []takenServer `json:"taken"`
}

type takenServer struct {
	Registry string `json:"registry"`
	Host     string `json:"host"`
	Name     string `json:"name"`
}

// noteTaken records which of the named servers belong to the place's host, before they are taken from it.
func noteTaken(ctx context.Context, m *manager.Manager, place hosts.Place, names []string) error {
	access, err := hosts.LoadAccess(m.Path())
	if err != nil {
		return err
	}
	host := hosts.IDOf(place)
	return takenFile.Update(ctx, func(saved *takenServers) error {
		for _, name := range names {
			server, err := m.Server(name)
			if err != nil {
				return err
			}
			if taken := (takenServer{m.Path(), host, name}); access.Gets(hosts.Viewer{Host: host}, server) && !slices.Contains(saved.Taken, taken) {
				saved.Taken = append(saved.Taken, taken)
			}
		}
		return nil
	})
}

// giveBack gives the place's host those of the named servers that [noteTaken] has recorded, and says which it still lacks.
func giveBack(ctx context.Context, m *manager.Manager, place hosts.Place, names []string) (result hosts.Result, err error) {
	saved, err := takenFile.Load()
	if err != nil {
		return result, err
	}
	access, _ := hosts.LoadAccess(m.Path()) // Giving a server reports a damaged file.
	host := hosts.IDOf(place)
	var back []string
	for _, name := range names {
		switch server, err := m.Server(name); {
		case err != nil: // A skill can outlast its server.
		case slices.Contains(saved.Taken, takenServer{m.Path(), host, name}):
			back = append(back, name)
		case !access.Gets(hosts.Viewer{Host: host}, server):
			result.Notes = append(result.Notes, fmt.Sprintf("To give %s the tools of %s, run: mcpman enable %[2]s --host %s", place.Host.Title, name, report.ShellWord(host)))
		}
	}
	if len(back) > 0 {
		outcome, err := m.Give(ctx, host, back...)
		if result.Add(resultOf(outcome)); err != nil {
			return result, err
		}
		if !hosts.IsConnected(m.Path(), host) {
			result.Notes = append(result.Notes, fmt.Sprintf("%s gets the tools of %s once you run: mcpman connect %s", place.Host.Title, strings.Join(back, ", "), place.Host.Name))
		}
	}
	return result, takenFile.Update(ctx, func(saved *takenServers) error {
		saved.Taken = slices.DeleteFunc(saved.Taken, func(t takenServer) bool {
			return t.Registry == m.Path() && t.Host == host && slices.Contains(names, t.Name)
		})
		return nil
	})
}

// ownEntryWarnings warns of each named server that the host also runs by an entry of its own, which a skill does not replace.
func ownEntryWarnings(place hosts.Place, registryPath string, names []string) (warnings []string) {
	source, err := hosts.ReadPlace(place)
	if err != nil {
		return nil // A config that is missing has no entry, and doctor reports one that is damaged.
	}
	file, err := registry.Load(registryPath)
	if err != nil {
		return nil
	}
	admission, err := hosts.NewAdmission(file)
	if err != nil {
		return nil
	}
	candidates, _ := hosts.Candidates(source) // It fails only for a name that is not there.
	admission.Import(candidates, nil)         // This changes only our copy of the registry.
	for _, c := range candidates {
		if c.Outcome != hosts.Ours && slices.Contains(names, c.Name) {
			warnings = append(warnings, fmt.Sprintf("%s still lists the tools of its own entry %q in %s; remove that entry, or adopt it and run this command again",
				place.Host.Title, c.NameInHost(), place.Path))
		}
	}
	return warnings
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
