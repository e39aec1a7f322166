package hosts

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/httpguard"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
)

// Connect plans to add a bridge to a host's config, or to bring its entry up to date.
// Whatever is in its way is set aside until [Disconnect].
func Connect(place Place, b Bridge) (*Plan, error) {
	h := place.Host
	switch {
	case place.Scope == Local:
		return nil, errors.New("a bridge is connected in the user scope or the project scope")
	case b.URL != "" && h.urlKey == "":
		return nil, fmt.Errorf("%s takes no URL in its config; connect without --http", h.Title)
	case b.Token != "" && place.Scope == Project && h.reference == "" && h != codex:
		return nil, fmt.Errorf("%s cannot read a token from a variable, and a project's config is no place for one; connect in the user scope", h.Title)
	}
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	r := receipt{Path: place.path, Host: h.Name, Dir: place.dir, Program: b.Program, Name: b.Name, Skills: place.skills}
	r.Target = b.URL + strings.Join(b.Command, " ")
	var old gjson.Result
	if h == dsh {
		old, err = p.putRow(place, b)
	} else {
		old, r.Displaced, err = p.putEntry(place, b)
	}
	if err != nil {
		return nil, err
	}
	p.ledger.Connections = append(p.ledger.Connections, r)
	if !old.Exists() {
		if err := p.rememberOriginals(func(rehearsal *Plan) error { return rehearsal.take(place, b) }); err != nil {
			return nil, err
		}
	}
	p.advise(place, b, old)
	return p, nil
}

// putEntry writes the bridge's entry, and returns the one that we had there before and the one that is set aside.
func (p *Plan) putEntry(place Place, b Bridge) (old gjson.Result, displaced string, err error) {
	h := place.Host
	c := p.config(place.path, h.format)
	old = c.get(h.key, b.Name)
	ours := old.Exists() && p.ledger.programOf(c.Path, b.Name, old) == b.Program
	displaced = p.ledger.takeReceipt(c.Path, b.Name).Displaced
	if old.Exists() && !ours {
		displaced, old = old.Raw, gjson.Result{}
		p.notef("The entry %q that was there is set aside; disconnect puts it back.", b.Name)
	}
	if !c.get(h.key).Exists() {
		p.ledger.AddedKeys = append(without(p.ledger.AddedKeys, c.Path), c.Path)
	}
	if sameTransport(old, b) {
		for _, s := range place.settings(b, old) {
			c.set(marshal(s.value), append([]string{h.key, b.Name}, s.path...)...)
		}
		return old, displaced, c.err
	}
	entry := []byte("{}")
	for _, s := range place.settings(b, gjson.Result{}) {
		entry, _ = jsonFormat{}.set(entry, marshal(s.value), s.path...) // The paths lead through objects alone.
	}
	c.set([]byte(gjson.GetBytes(entry, "@ugly").Raw), h.key, b.Name)
	return old, displaced, c.err
}

// sameTransport reports whether old can be brought up to date key by key.
func sameTransport(old gjson.Result, b Bridge) bool {
	return old.IsObject() && (urlOf(old) == "") == (b.URL == "")
}

func (p *Plan) advise(place Place, b Bridge, old gjson.Result) {
	h := place.Host
	file, _ := p.open(place.path) // It is open already.
	file.Secrets, file.Private = []string{b.Token}, place.Scope == User
	withheld := slices.DeleteFunc(h.withheld(b.Variables, old), func(name string) bool { return os.Getenv(name) == "" })
	if h == claudeDesktop && len(withheld) > 0 {
		p.warnf("%s cannot pass on %s; put the values under \"env\" in %s, or for mcpman use: mcpman secret set NAME",
			h.Title, strings.Join(withheld, ", "), place.path)
	}
	dropped := slices.DeleteFunc(commandOf(old), func(arg string) bool { return !strings.HasPrefix(arg, "--") || slices.Contains(b.Command, arg) })
	if len(dropped) > 0 && b.URL == "" {
		p.warnf("the entry no longer has %s; to keep a flag of serve, give it after -- each time", redact.Text(strings.Join(dropped, ", ")))
	}
	info, err := os.Stat(place.path)
	switch {
	case b.Token == "":
	case place.Scope == Project:
		p.notef("The token is kept out of the project: set %s to it wherever you start %s.", tokenVariable, h.Title)
	case err == nil && info.Mode().Perm()&0o044 != 0 && runtime.GOOS != "windows":
		p.private = append(p.private, place.path)
		p.notef("%s holds the bridge's token now, so it is made readable by you alone.", place.path)
	}
	if u, err := url.Parse(b.URL); err == nil && u.Scheme == "http" && !httpguard.IsLoopback(u.Hostname()) {
		p.warnf("the token will travel to %s unencrypted; use https or a tunnel", u.Host)
	}
	if b.URL != "" && h.NeverRelists {
		p.notef("%s does not see tools that appear later: run the bridge with --lazy if it has such tools.", h.Title)
	}
	if command := strings.Join(b.Command, " "); place.Scope == Project && redact.Text(command) != command {
		p.warnf("the flags of serve hold a secret, and %s may be committed; use a variable, or the user scope", place.path)
	}
	if place.Scope == Project && h.needsTrust {
		p.notef("%s reads a project's servers only once you have trusted the folder.", h.Title)
	}
}

// Disconnect plans to take a bridge out of a host's config, and to put back what [Connect] set aside.
// Of b it reads Program, Name and RowID.
func Disconnect(place Place, b Bridge) (*Plan, error) {
	p, err := newPlan()
	if err == nil {
		err = p.take(place, b)
	}
	if err != nil {
		return nil, err
	}
	p.restoreOriginals()
	for _, r := range p.ledger.Connections {
		if r.Host == place.Host.Name && r.Program == b.Program && exists(r.Path) {
			p.notef("%s is still connected in %s.", b.Program, r.Path)
		}
	}
	return p, nil
}

func (p *Plan) take(place Place, b Bridge) error {
	if place.Host == dsh {
		return p.takeRow(place, b)
	}
	var err error
	for _, path := range place.paths {
		err = cmp.Or(err, p.takeEntry(p.config(path, place.Host.format), place.Host.key, b))
	}
	return err
}

func (p *Plan) takeEntry(c *config, key string, b Bridge) error {
	entry := c.get(key, b.Name)
	ours := entry.Exists() && p.ledger.programOf(c.Path, b.Name, entry) == b.Program
	switch displaced := p.ledger.takeReceipt(c.Path, b.Name).Displaced; {
	case entry.Exists() && !ours:
		p.warnf("the entry %q in %s is not one that %s wrote, and stays", b.Name, c.Path, b.Program)
	case displaced != "" && c.After != nil:
		c.set([]byte(displaced), key, b.Name)
		p.notef("The entry %q that was set aside is back.", b.Name)
	case ours:
		c.remove([]string{key}, b.Name)
		if slices.Contains(p.ledger.AddedKeys, c.Path) && len(c.get(key).Map()) == 0 {
			c.remove(nil, key)
			p.ledger.AddedKeys = without(p.ledger.AddedKeys, c.Path)
		}
	}
	return c.err
}

// SkillsInUse reports whether, after the plan, the program is still connected to a host that reads this folder.
func (p *Plan) SkillsInUse(program, dir string) bool {
	return slices.ContainsFunc(p.ledger.Connections, func(r receipt) bool {
		return r.Program == program && r.Skills == dir && exists(r.Path)
	})
}

func without(list []string, item string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(s string) bool { return s == item })
}
