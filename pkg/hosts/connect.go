package hosts

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/serve"
)

// Connect plans to add a bridge to a host's config, or to bring its entry up to date.
// Whatever is in its way is set aside until [Disconnect].
func Connect(place Place, b Bridge) (*Plan, error) {
	h := place.Host
	switch {
	case place.Scope == Local:
		return nil, errors.New("a bridge is connected in the user scope or the project scope")
	case b.URL != "" && h.URLKey == "":
		return nil, fmt.Errorf("%s takes no URL in its config; connect without --http", h.Title)
	case b.Token != "" && place.Scope == Project && h.Reference == "" && h.TokenKey == "":
		return nil, fmt.Errorf("%s cannot read a token from a variable, and a project's config is no place for one; connect in the user scope", h.Title)
	}
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	if b.Program == dialect.Mcpman {
		if p.managerIn(place).KeepsEach() {
			return nil, fmt.Errorf("%s has an entry for each server, and one for them all would be a way round its rules; first run: mcpman disconnect %s", h.Title, place)
		}
		p.memory.removeLink(place) // If there is one, the config has been put back by hand.
	}
	if err := p.connect(place, b); err != nil {
		return nil, err
	}
	return p, p.rememberOriginals(place, b, p.memory.undos)
}

// connect writes the bridge's own entry, and says what the user should know of it.
func (p *Plan) connect(place Place, b Bridge) error {
	write := p.connectInMap
	if place.Host.Layout == config.PatchRows {
		write = p.connectRow
	}
	old, err := write(place, b)
	if err != nil {
		return err
	}
	file, _ := p.files.Open(place.Path) // It is open already.
	file.Secrets, file.Private = []string{b.Token}, place.Scope != Project
	p.warnOfWithheld(place, b.Variables, old)
	p.warnOfReplaced(b, old)
	p.warnOfHiding(place, b)
	p.adviseOnToken(place, b)

	h := place.Host
	if b.URL != "" && h.NeverRelists {
		p.notef("%s does not see tools that appear later: run the bridge with --lazy if it has such tools.", h.Title)
	}
	if command := strings.Join(b.Command, " "); place.Scope == Project && redact.Text(command) != command {
		p.warnf("the flags of serve hold a secret, and %s may be committed; use a variable, or the user scope", place.Path)
	}
	if place.Scope == Project && h.Approves != nil {
		p.notef("%s reads a project's servers only once you have trusted the folder.", h.Title)
	}
	return nil
}

// warnOfWithheld names the variables that are set, and that the host will neither pass on nor can be asked to.
func (p *Plan) warnOfWithheld(place Place, variables []string, entry gjson.Result) {
	h := place.Host
	withheld := slices.DeleteFunc(h.Withheld(variables, entry), func(name string) bool { return os.Getenv(name) == "" })
	if !h.CanForward() && len(withheld) > 0 {
		p.warnf("%s cannot pass on %s; put the values under \"env\" in %s, or give mcpman a secret with: mcpman secret set NAME",
			h.Title, strings.Join(withheld, ", "), place.Path)
	}
}

// warnOfReplaced says so when the entry loses a flag of serve, or a flag's value.
func (p *Plan) warnOfReplaced(b Bridge, old gjson.Result) {
	before, now := chosenFlags(b.Program, config.CommandOf(old)), chosenFlags(b.Program, b.Command)
	dropped := slices.DeleteFunc(slices.Clone(before), func(arg string) bool { return slices.Contains(now, arg) })
	flags := slices.DeleteFunc(slices.Clone(dropped), func(arg string) bool { return !strings.HasPrefix(arg, "--") })
	switch {
	case len(dropped) == 0 || b.URL != "":
	case len(flags) > 0:
		p.warnf("the entry no longer has %s; to keep a flag of serve, give it after -- each time. This replaces: serve %s",
			redact.Text(strings.Join(flags, ", ")), redact.Text(shellWords(before)))
	default:
		p.warnf("this replaces the entry that ran: serve %s", redact.Text(shellWords(before)))
	}
}

// warnOfHiding names the configs of the project here that have another's entry under the name of ours, which they hide.
func (p *Plan) warnOfHiding(place Place, b Bridge) {
	if place.Scope != User || place.Named {
		return
	}
	for _, narrower := range place.Host.Places(p.dirs) {
		if narrower.Scope == User {
			continue
		}
		source, err := p.read(narrower)
		if err == nil && slices.ContainsFunc(source.Entries, func(e dialect.Entry) bool { return e.Name == b.Name && e.Program != b.Program }) {
			p.warnf("%s has its own entry %q, which hides ours in %s; remove or rename it there", narrower.Path, b.Name, narrower.Dir)
		}
	}
}

func (p *Plan) adviseOnToken(place Place, b Bridge) {
	info, err := os.Stat(place.Path)
	switch {
	case b.Token == "":
	case place.Scope == Project:
		p.notef("The token is kept out of the project: set %s to it wherever you start %s.", tokenVariable, place.Host.Title)
	case err == nil && info.Mode().Perm()&0o044 != 0 && runtime.GOOS != "windows":
		p.private = append(p.private, place.Path)
		p.notef("%s holds the bridge's token now, so it is made readable by you alone.", place.Path)
	}
	if u, err := url.Parse(b.URL); err == nil && u.Scheme == "http" && !serve.IsLoopback(u.Hostname()) {
		p.warnf("the token will travel to %s unencrypted; use https or a tunnel", u.Host)
	}
}

// SkillsInUse reports whether, after the plan, the program is still connected to a host that reads this folder.
func (p *Plan) SkillsInUse(program, dir string) bool {
	return slices.ContainsFunc(p.memory.receipts(), func(r receipt) bool {
		return r.Program == program && r.Skills == dir && config.Exists(r.Path)
	})
}

// chosenFlags returns the flags of serve in a command line, but for those by which mcpman is told its host.
func chosenFlags(program string, command []string) []string {
	i := slices.Index(command, "serve")
	switch {
	case i < 0:
		return nil
	case program != dialect.Mcpman:
		return command[i+1:]
	}
	launch := ParseLaunch(command)
	launch.Host, launch.Merged = "", false
	return launch.Args()[2:]
}

// shellWords returns the words as they are typed in a shell.
func shellWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = report.ShellWord(word)
	}
	return strings.Join(quoted, " ")
}
