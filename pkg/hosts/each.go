package hosts

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// ConnectEach plans to give a host an entry for each server of a registry that it gets, beside mcpman's own entry b.
// It also replaces, in place, the entries of the candidates that have been admitted, whose servers must be
// in the registry by now. It returns the servers that the host gains.
func ConnectEach(place Place, b Bridge, file *registry.File, candidates ...Candidate) (p *Plan, gained []string, err error) {
	if p, err = newPlan(); err != nil {
		return nil, nil, err
	}
	access, err := LoadAccess(file.Path)
	if err != nil {
		return nil, nil, err
	}
	l, err := p.linkFor(place, b, file.Path)
	if err != nil {
		return nil, nil, err
	}
	b.Name, l.Command = l.Name, b.Command
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(c Candidate) bool { return !c.IsAdmitted() })
	b.Variables = slices.Concat(b.Variables, l.variablesOfServers(file, access, candidates))
	if err := p.connect(place, b); err != nil {
		return nil, nil, err
	}
	if gained, err = p.reconcile(l, file, access, candidates); err != nil {
		return nil, nil, err
	}
	return p, gained, p.rememberOriginals(place, b, l.Undos)
}

// variablesOfServers returns the variables that the host's servers take from its environment. mcpman's own entry
// needs them, since it tries a server that the agent changes. The tokens that adopt has stored are not among them.
func (l *link) variablesOfServers(file *registry.File, access *Access, candidates []Candidate) (variables []string) {
	stored, viewer := map[string]string{}, l.launch().Viewer("")
	for _, c := range candidates {
		maps.Copy(stored, c.Secrets)
	}
	for _, server := range file.Servers {
		maps.Copy(stored, l.Servers[server.Name].Secrets)
		if access.Gets(viewer, server) || slices.ContainsFunc(candidates, func(c Candidate) bool { return c.Name == server.Name }) {
			variables = append(variables, server.Entry.Variables()...)
		}
	}
	return slices.DeleteFunc(variables, func(name string) bool { return stored[name] != "" })
}

// linkFor returns the link of a config to a registry, which it makes if there is none.
func (p *Plan) linkFor(place Place, b Bridge, registryPath string) (*link, error) {
	source, err := p.read(place)
	if err != nil {
		return nil, err
	}
	l := p.linkOf(source)
	switch {
	case l == nil:
		return p.memory.addLink(place, p.managerName(source, b.Name), b.Command, registryPath), nil
	case !userfile.Same(l.Registry, registryPath):
		return nil, fmt.Errorf("%s has an entry for each server of %s; to use %s instead, first run: mcpman disconnect %s",
			place.Host.Title, l.Registry, registryPath, place)
	case !l.isInUse(source):
		// The config has been put back by hand, so the entries that we added were not removed one by one.
		for name, r := range l.Servers {
			if !r.isAdopted() && r.Parked == "" {
				delete(l.Servers, name)
			}
		}
	}
	l.Path, l.Paths = place.Path, place.Paths
	return l, nil
}

// managerName returns the name for mcpman's own entry. A project's entry hides a wider one of its name,
// so it takes another name if that wider entry serves servers.
func (p *Plan) managerName(s *Source, name string) string {
	place := s.Place
	if manager, found := managerEntry(s); place.Scope == User || found && manager.Name == name {
		return name
	}
	for _, wider := range place.Host.Places(p.dirs) {
		source, err := p.read(wider)
		if err != nil || wider.Same(place) {
			continue
		}
		if manager, found := managerEntry(source); found && manager.Name == name && !manager.launch.KeepsEach() {
			return name + "-" + string(place.Scope)
		}
	}
	return name
}

// reconcile makes a link's entries agree with the whole registry, and returns the servers that the host gains.
func (p *Plan) reconcile(l *link, file *registry.File, access *Access, candidates []Candidate) (gained []string, err error) {
	for _, c := range candidates {
		delete(l.Due, c.Server.Name)
	}
	if len(l.Due) > 0 {
		le, err := p.settleDue(l, file, access)
		if err != nil {
			return nil, err
		}
		gained = le.added
	}
	le, err := p.editLink(l, access)
	if err != nil {
		return nil, err
	}
	if file.IsBlank() && len(le.entries) > 0 {
		cause := fmt.Errorf("%s is missing or empty, so %s was left as it is", file.Path, le.source.Path)
		return nil, report.WithFixf(cause, "put the registry back or, to give %s its own servers back, run: mcpman disconnect %s", le.host.Title, l.place())
	}
	done, err := le.adoptAll(candidates, byName(file))
	if err != nil {
		return nil, err
	}
	for _, server := range file.Servers {
		if !done[server.Name] {
			le.settleAndUpdateCommand(server)
		}
		done[server.Name] = true
	}
	for _, name := range sortedKeys(le.entries) {
		switch e := le.entries[name]; {
		case done[name]:
		case l.Servers[name].isAdopted() && !l.Servers[name].Removed: // The registry may have lost it, and the user's server must not go with it.
			le.release(name, e)
			p.notef("%s is no longer in the registry, so %s runs it itself again.", e.Name, le.host.Title)
		default:
			le.drop(name)
		}
	}
	gained = append(gained, le.added...)
	p.warnOfMergedRules(le.source, gained)
	return gained, le.save()
}

// settleAndUpdateCommand makes the config agree with the registry about one server, and also rewrites the command of its entry.
func (le *linkEditor) settleAndUpdateCommand(server registry.Server) {
	e, present := le.entries[server.Name]
	if !present || !le.gets(server) || !le.access.isOnAnywhere(server) {
		le.settle(server, dueChange{Offer: true})
		return
	}
	le.editor.Rewrite(e.raw(), le.host.WithCommand(le.refresh(server, e, false), le.launch.forServer(server.Name).Args()))
}

// warnOfMergedRules names the rules that were written for servers behind mcpman's one entry, and match no longer.
func (p *Plan) warnOfMergedRules(s *Source, gained []string) {
	if len(gained) == 0 {
		return
	}
	rules := slices.DeleteFunc(p.dialect().RulesOf(p.dirs, s), func(r dialect.Rule) bool { return !strings.Contains(r.Text, "__") })
	for _, name := range gained {
		if found := dialect.Other.RuleFor(rules, name); found != "" {
			p.warnf("the tools of %s are now under its own name, so the rule %s no longer matches them; write it anew", name, found)
		}
	}
}

// adoptAll replaces the candidates' entries, and returns the names of their servers in the registry.
func (le *linkEditor) adoptAll(candidates []Candidate, servers map[string]registry.Server) (adopted map[string]bool, err error) {
	direct := map[string]dialect.Entry{}
	for _, e := range le.source.Entries {
		if dialect.IsForeign(e) {
			direct[e.Name] = e
		}
	}
	if len(candidates) > 0 && !le.hasAdopted() && len(le.link.Backups) == 0 {
		le.plan.firstAdoption = le.link
	}
	adopted = map[string]bool{}
	for _, c := range candidates {
		e := direct[c.entry.Name]
		server, registered := servers[c.Server.Name]
		switch {
		case e.Value.Raw != c.entry.Value.Raw:
			return nil, fmt.Errorf("%s changed in %s while it was being tried; run adopt again", c.entry.Name, c.entry.File)
		case !registered:
			return nil, fmt.Errorf("%s has left the registry meanwhile; run adopt again", c.Server.Name)
		}
		le.adopt(e, server, c.Secrets)
		if c.setsInheritEnv {
			le.plan.accessChanges = append(le.plan.accessChanges, changeNotes(le.link.Registry, []string{server.Name}, func(note *accessNote) {
				note.InheritsOnlyThere = true
			}))
		}
		adopted[server.Name] = true
		delete(direct, e.Name)
	}
	le.link.Direct = append(sortedKeys(direct), le.plan.unlinkedLocalServers(le.source.Place)...)
	if len(adopted) > 0 {
		le.plan.accessChanges = append(le.plan.accessChanges, changeNotes(le.link.Registry, sortedKeys(adopted), func(note *accessNote) {
			note.welcome(le.launch.Host)
			note.InheritsFrom = withHost(note.InheritsFrom, le.launch.Host)
		}))
	}
	return adopted, nil
}

// hasAdopted reports whether the config has had a server adopted. A record alone may be that of an edit which did not reach the file.
func (le *linkEditor) hasAdopted() bool {
	for name, r := range le.link.Servers {
		if _, present := le.entries[name]; r.isAdopted() && (present || r.Parked != "") {
			return true
		}
	}
	return false
}

// adopt turns the host's own entry for a server into one that reaches the server through mcpman.
func (le *linkEditor) adopt(e dialect.Entry, server registry.Server, secrets map[string]string) {
	h := le.host
	r := serverRecord{Original: e.Value.Raw, Adopted: string(server.Entry.JSON()), Secrets: secrets}
	start := config.Nothing
	if config.URLOf(e.Value) == "" && !config.Member(e.Value, "command").IsObject() { // It keeps its shape, and its word for a command's type.
		path := h.ConnectionPath(e.Value, h.TypeKey)
		start = config.With(config.With(config.Nothing, config.At(e.Value, path...), path...), config.At(e.Value, "command"), "command")
	}
	value := le.forward(h.WithConnectionOf(e.Value, h.WithCommand(start, le.launch.forServer(server.Name).Args())), server, &r)
	if !h.CanForward() {
		value = le.forwardAsSpelt(value, server, &r)
	}
	le.editor.Rewrite(e.Entry, value)
	le.link.Servers[server.Name] = r
}

// forwardAsSpelt asks a host whose syntax we do not know for each variable, in the words that its own entry used.
func (le *linkEditor) forwardAsSpelt(value gjson.Result, server registry.Server, r *serverRecord) gjson.Result {
	for _, name := range server.Entry.Variables() {
		for _, spelling := range []string{"${" + name + "}", "${env:" + name + "}", "{env:" + name + "}", "$" + name} {
			if strings.Contains(r.Original, spelling) {
				value, r.Forwarded = le.host.Set(value, spelling, le.host.EnvKey, name), append(r.Forwarded, name)
				break
			}
		}
	}
	return value
}
