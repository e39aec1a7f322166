package hosts

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// ConnectEach plans to give a host an entry for each enabled server of a registry, under the server's own name,
// beside mcpman's own entry b. It also replaces, in place, the entries of the candidates that are not left alone,
// whose servers must be in the registry by now. It returns the servers that the host gains.
func ConnectEach(place Place, b Bridge, file *registry.File, candidates ...Candidate) (p *Plan, gained []string, err error) {
	if p, err = newPlan(); err != nil {
		return nil, nil, err
	}
	source, err := p.read(place)
	if err != nil {
		return nil, nil, err
	}
	l := p.linkOf(source)
	if l == nil {
		l = newLink(place, p.managerName(source, b.Name), b.Command, file.Path)
		p.links.Links = append(p.links.Links, l)
	}
	if !dialect.SamePath(l.Registry, file.Path) {
		return nil, nil, fmt.Errorf("%s has an entry for each server of %s; to use %s instead, first run: mcpman disconnect %s",
			place.Host.Title, l.Registry, file.Path, place)
	}
	b.Name, l.Command = l.Name, b.Command
	for _, server := range file.Servers { // mcpman's own entry tries a server that the agent changes.
		b.Variables = slices.Concat(b.Variables, server.Entry.Variables())
	}
	if err := p.connect(place, b); err != nil {
		return nil, nil, err
	}
	if source, err = p.read(place); err != nil {
		return nil, nil, err
	}
	le, err := p.editLink(source, l)
	if err != nil {
		return nil, nil, err
	}
	if err := le.reconcile(file, candidates); err != nil {
		return nil, nil, err
	}
	p.warnOfMergedRules(source, le.added)
	return p, le.added, p.rememberOriginals(place, b, l.Undos)
}

// warnOfMergedRules names the rules that were written for servers behind mcpman's one entry, and match no longer.
func (p *Plan) warnOfMergedRules(s *Source, gained []string) {
	d, err := dialect.CurrentDirs()
	if err != nil || len(gained) == 0 {
		return
	}
	rules := slices.DeleteFunc(p.reader().RulesOf(d, s), func(r dialect.Rule) bool { return !strings.Contains(r.Text, "__") })
	for _, name := range gained {
		if found := dialect.Other.RuleFor(rules, name); found != "" {
			p.warnf("the tools of %s are now under its own name, so the rule %s no longer matches them; write it anew", name, found)
		}
	}
}

// managerName returns the name for mcpman's own entry. A project's entry hides a wider one of its name,
// so it takes another if that one serves servers.
func (p *Plan) managerName(s *Source, name string) string {
	d, err := dialect.CurrentDirs()
	place := s.Place
	if err != nil || place.Scope == User || slices.ContainsFunc(s.Entries, func(e dialect.Entry) bool { return e.Name == name && isManager(e) }) {
		return name
	}
	for _, wider := range place.Host.Places(d) {
		source, err := p.read(wider)
		if err == nil && !wider.Same(place) && slices.ContainsFunc(source.Entries, func(e dialect.Entry) bool {
			return e.Name == name && isManager(e) && !invocation(config.CommandOf(e.Value)).keepsEach()
		}) {
			return name + "-" + string(place.Scope)
		}
	}
	return name
}

// reconcile makes the entries equal to the whole registry.
func (le *linkEditor) reconcile(file *registry.File, candidates []Candidate) error {
	done := map[string]bool{}
	for _, c := range candidates {
		if c.Reason != "" {
			continue
		}
		server, err := file.Find(c.Server.Name)
		if err == nil {
			err = le.adopt(c.entry, server)
		}
		if err != nil {
			return err
		}
		done[server.Name] = true
	}
	for _, server := range file.Servers {
		switch e, present := le.entries[server.Name]; {
		case done[server.Name]:
		case present && server.Entry.Enabled:
			le.editor.Rewrite(e.Entry, le.host.WithCommand(le.refresh(server, e, false), le.link.Command.forServer(server.Name)))
		case present:
			le.switchOff(server.Name, e)
		case server.Entry.Enabled:
			le.add(server)
		}
		done[server.Name] = true
	}
	for _, name := range slices.Sorted(maps.Keys(le.entries)) {
		switch e, r := le.entries[name], le.link.Servers[name]; {
		case done[name]:
		case r.Original != "": // The registry may have been lost, and the user's server must not go with it.
			le.release(name, e)
			le.plan.notef("%s is no longer in the registry, so %s runs it itself again.", e.Name, le.host.Title)
		default:
			le.drop(name)
		}
	}
	return le.save()
}

// adopt turns the host's own entry for a server into one that reaches it through mcpman.
func (le *linkEditor) adopt(seen dialect.Entry, server registry.Server) error {
	i := slices.IndexFunc(le.source.Entries, func(e dialect.Entry) bool { return e.Name == seen.Name && e.Value.Raw == seen.Value.Raw })
	if i < 0 {
		return fmt.Errorf("%s changed in %s while it was being tried; run adopt again", seen.Name, seen.File)
	}
	e, h := le.source.Entries[i], le.host
	r := record{Original: e.Value.Raw, Adopted: string(server.Entry.JSON())}
	start := config.Nothing
	if config.URLOf(e.Value) == "" && !config.Member(e.Value, "command").IsObject() { // It keeps its shape, and its word for a command's type.
		path := h.ConnectionPath(e.Value, h.TypeKey)
		start = config.With(config.With(config.Nothing, config.At(e.Value, path...), path...), config.At(e.Value, "command"), "command")
	}
	value := le.forward(h.WithConnectionOf(e.Value, h.WithCommand(start, le.link.Command.forServer(server.Name))), server, &r)
	if !h.CanForward() { // The host is asked for each variable in the words that the entry used.
		for _, name := range server.Entry.Variables() {
			for _, spelling := range []string{"${" + name + "}", "${env:" + name + "}", "{env:" + name + "}", "$" + name} {
				if strings.Contains(e.Value.Raw, spelling) {
					value, r.Forwarded = h.Set(value, spelling, h.EnvKey, name), append(r.Forwarded, name)
					break
				}
			}
		}
	}
	le.editor.Rewrite(e.Entry, value)
	le.link.Servers[server.Name] = r
	return nil
}

// release gives the host back its own entry for one server.
func (le *linkEditor) release(server string, e dialect.Entry) {
	le.giveBack(e, le.link.Servers[server])
	delete(le.link.Servers, server)
}
