package setup_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/setup"
)

// The hosts differ in how an entry is switched off: by taking it out, by a list, and by a key.
var hostFiles = map[string]string{
	"claude-code": ".claude.json", "gemini": ".gemini/settings.json", "windsurf": ".codeium/windsurf/mcp_config.json",
}

// Few names and few programs make servers overlap and clash.
var (
	names    = []string{"a", "b", "c"}
	programs = []string{"p1", "p2", "p3", "p4"}
)

// An offer is one way by which a host reaches a server: its name there, its program, and the rule in its entry.
type offer struct{ name, program, rule string }

// A machine is a home with several hosts, on which a user does things at random.
type machine struct {
	*testing.T
	random *rand.Rand
	home   string
	steps  []string
	// rules has the rule that each host's entry of a name was last seen with, by host, name and program.
	rules map[[3]string]string
	// asked has the programs that the user has ever given to a host through mcpman, and own those that it has run itself.
	asked, own map[string]map[string]bool
	// kept has the programs, by host and name, that a host has had as its own and that the user has not taken away.
	kept map[[2]string]string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pick[T any](m *machine, from []T) T { return from[m.random.IntN(len(from))] }

func TestNoHostGainsAServerOrLosesARuleUnasked(t *testing.T) {
	count := uint64(8)
	if more := os.Getenv("MCPKIT_SEEDS"); more != "" {
		must(fmt.Sscan(more, &count))
	}
	seeds := []uint64{163, 182} // These have found faults.
	for seed := range count {
		if !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
	}
	for _, seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := newMachine(t, seed)
			for range 30 {
				m.step()
			}
			for _, host := range slices.Sorted(maps.Keys(hostFiles)) {
				m.check("disconnect "+host, m.disconnect(host))
				if text := m.read(host); strings.Contains(text, "--server") {
					m.fail("%s still needs mcpman: %s", host, text)
				}
			}
		})
	}
}

func newMachine(t *testing.T, seed uint64) *machine {
	m := &machine{
		T: t, random: rand.New(rand.NewPCG(seed, 22)), home: must(filepath.EvalSymlinks(t.TempDir())),
		rules: map[[3]string]string{}, kept: map[[2]string]string{}, asked: map[string]map[string]bool{}, own: map[string]map[string]bool{},
	}
	for _, name := range []string{"HOME", "USERPROFILE"} {
		t.Setenv(name, m.home)
	}
	for _, name := range []string{"DSH_HOME", "MCPMAN_REGISTRY", "CLAUDE_CONFIG_DIR", "GEMINI_CLI_HOME", "XDG_CONFIG_HOME", "APPDATA"} {
		t.Setenv(name, "")
	}
	t.Chdir(m.home)
	for _, host := range slices.Sorted(maps.Keys(hostFiles)) {
		m.asked[host], m.own[host] = map[string]bool{}, map[string]bool{}
		m.write(host, `{"mcpServers": {}}`)
		for range 3 {
			m.addInHost(host).do()
		}
	}
	return m
}

func (m *machine) fail(format string, args ...any) {
	m.Helper()
	m.Fatalf("%s\nafter:\n  %s", fmt.Sprintf(format, args...), strings.Join(m.steps, "\n  "))
}

func (m *machine) path(host string) string { return filepath.Join(m.home, hostFiles[host]) }
func (m *machine) read(host string) string { return string(must(os.ReadFile(m.path(host)))) }

func (m *machine) write(host, text string) {
	if err := os.MkdirAll(filepath.Dir(m.path(host)), 0o700); err != nil {
		m.Fatal(err)
	}
	if err := os.WriteFile(m.path(host), []byte(text), 0o600); err != nil {
		m.Fatal(err)
	}
}

func (m *machine) registry() *registry.File { return must(registry.Load(must(registry.DefaultPath()))) }

// offers returns what a host would show its model, on or off. It reads the host's file, and asks a bridge
// that is started as each of mcpman's entries says.
func (m *machine) offers(host string) (offers []offer) {
	file := m.registry()
	for name, e := range gjson.Get(m.read(host), "mcpServers").ForEach {
		command := []string{e.Get("command").Str}
		for _, arg := range e.Get("args").Array() {
			command = append(command, arg.Str)
		}
		if len(command) == 1 {
			offers = append(offers, offer{name.Str, command[0], e.Get("autoApprove").Raw})
			continue
		}
		launch := hosts.ParseLaunch(command)
		if launch.Server != "" {
			server, err := file.Find(launch.Server)
			if err != nil {
				m.fail("%s has an entry that cannot start: %v", host, err)
			}
			offers = append(offers, offer{name.Str, server.Entry.Command, e.Get("autoApprove").Raw})
			continue
		}
		bridge := must(manager.Open(manager.Options{Path: launch.Registry, ServesHosts: true, Host: launch.Host, Merged: launch.Merged}))
		for _, mounted := range bridge.Bridge().Servers() {
			server := must(file.Find(mounted.Config().Name))
			offers = append(offers, offer{name.Str + "/" + server.Name, server.Entry.Command, ""})
		}
		bridge.Close()
	}
	slices.SortFunc(offers, func(a, b offer) int { return strings.Compare(a.name, b.name) })
	return offers
}

// An action is something that the user does, with what it may change.
type action struct {
	do func()
	// host is the only host that it may change at all, or "" if it may change any.
	host string
	// gains and losses say whether a host may gain and lose servers. Otherwise it keeps each under its name.
	gains, losses func(host, program string) bool
}

func never(string, string) bool { return false }

func is(program string) func(string, string) bool {
	return func(_, p string) bool { return p == program }
}

// check carries out an action, and compares what each host offers before and after.
func (m *machine) check(description string, a action) {
	m.Helper()
	m.steps = append(m.steps, description)
	before, texts := map[string][]offer{}, map[string]string{}
	for host := range hostFiles {
		before[host], texts[host] = m.offers(host), m.read(host)
	}
	a.do()
	for host := range hostFiles {
		after := m.offers(host)
		if a.host != "" && a.host != host && (m.read(host) != texts[host] || !slices.Equal(after, before[host])) {
			m.fail("%s has changed from %v to %v", host, before[host], after)
		}
		for _, o := range after {
			key := [3]string{host, o.name, o.program}
			if !slices.ContainsFunc(before[host], o.sameServer) && !a.gains(host, o.program) {
				m.fail("%s has gained %v; it had %v", host, o, before[host])
			}
			if !m.own[host][o.program] && !m.asked[host][o.program] {
				m.fail("%s has %v, which nobody gave it", host, o)
			}
			if rule := m.rules[key]; rule != "" && o.rule != rule {
				m.fail("%s has lost the rule %s of %v", host, rule, o)
			}
			m.rules[key] = o.rule
		}
		for _, o := range before[host] {
			// A server that mcpman's own entry serves gets an entry of its own once its name is free.
			hasMoved := strings.HasPrefix(o.name, "mcpman/") && slices.ContainsFunc(after, offer{name: path.Base(o.name), program: o.program}.sameServer)
			if !slices.ContainsFunc(after, o.sameServer) && !hasMoved && !a.losses(host, o.program) {
				m.fail("%s has lost %v; it has %v", host, o, after)
			}
		}
	}
}

func (o offer) sameServer(other offer) bool {
	return o.name == other.name && o.program == other.program
}

func (m *machine) step() {
	host := pick(m, slices.Sorted(maps.Keys(hostFiles)))
	servers := m.registry().Servers
	switch n := m.random.IntN(20); {
	case n < 5 || len(servers) == 0:
		m.check("adopt "+host, m.adopt(host))
	case n < 6:
		m.check("adopt --all", m.adoptAll())
	case n < 8:
		m.check("disconnect "+host, m.disconnect(host))
	case n < 9:
		m.check("doctor --fix", m.repair())
	case n < 11:
		m.check("add in "+host, m.addInHost(host))
	case n < 13:
		m.check("remove in "+host, m.removeInHost(host))
	default:
		m.changeRegistry(host, pick(m, servers))
	}
}

func (m *machine) place(host string) hosts.Place {
	return must(must(hosts.Find(host)).Place(hosts.User, ""))
}

// wasAsked allows a host what the user has given it through mcpman.
func (m *machine) wasAsked(host, program string) bool { return m.asked[host][program] }

func (m *machine) adopt(host string) action {
	return action{host: host, gains: m.wasAsked, losses: never, do: func() {
		a, err := setup.Adopt(m.Context(), m.place(host), nil, setup.AdoptOptions{NoVerify: true})
		if err != nil {
			m.fail("%v", err)
		}
		m.steps = append(m.steps, fmt.Sprintf("  %+v", a.Servers))
	}}
}

func (m *machine) adoptAll() action {
	return action{gains: m.wasAsked, losses: never, do: func() {
		for _, a := range must(setup.AdoptAll(m.Context(), setup.AdoptOptions{NoVerify: true})) {
			if a.Error != "" {
				m.fail("%s", a.Error)
			}
		}
	}}
}

// disconnect may take away what the host was given, and gives back its own servers that were off.
func (m *machine) disconnect(host string) action {
	isOff := func(_, program string) bool {
		return slices.ContainsFunc(m.registry().Servers, func(s registry.Server) bool { return s.Entry.Command == program && !s.Entry.Enabled })
	}
	return action{host: host, gains: isOff, losses: m.wasAsked, do: func() {
		must(setup.Disconnect(m.Context(), m.place(host), setup.Options{}))
		m.forgetRulesOfAbsent(host)
		for key, program := range m.kept {
			if key[0] == host && !slices.ContainsFunc(m.offers(host), offer{name: key[1], program: program}.sameServer) {
				m.fail("%s has not got back its own %s: %s", host, key[1], m.read(host))
			}
		}
	}}
}

// forgetRulesOfAbsent drops the rules of the entries that a host no longer has, once nothing could bring them back.
func (m *machine) forgetRulesOfAbsent(host string) {
	offers := m.offers(host)
	maps.DeleteFunc(m.rules, func(key [3]string, _ string) bool {
		return key[0] == host && !slices.ContainsFunc(offers, offer{name: key[1], program: key[2]}.sameServer)
	})
}

func (m *machine) repair() action {
	return action{gains: m.wasAsked, losses: never, do: func() {
		m.withManager(func(r *manager.Manager) { must(r.Repair(m.Context(), false)) })
	}}
}

func (m *machine) addInHost(host string) action {
	name, program := pick(m, names), pick(m, programs)
	return action{host: host, gains: is(program), losses: func(string, string) bool { return true }, do: func() {
		value := map[string]any{"command": program}
		if m.random.IntN(2) == 0 {
			value["autoApprove"] = []string{fmt.Sprint("rule", len(m.steps))}
		}
		m.steps = append(m.steps, fmt.Sprintf("  %s: %s = %v", host, name, value))
		m.write(host, must(sjson.Set(m.read(host), "mcpServers."+name, value)))
		m.own[host][program], m.kept[[2]string{host, name}] = true, program
		maps.DeleteFunc(m.rules, func(key [3]string, _ string) bool { return key[0] == host && key[1] == name })
	}}
}

func (m *machine) removeInHost(host string) action {
	name := pick(m, names)
	// A server that the user has given to the host may have been waiting for this name, or for the host to stop running it.
	return action{host: host, gains: m.wasAsked, losses: func(string, string) bool { return true }, do: func() {
		m.steps = append(m.steps, "  "+name)
		delete(m.kept, [2]string{host, name})
		m.write(host, must(sjson.Delete(m.read(host), "mcpServers."+name)))
		maps.DeleteFunc(m.rules, func(key [3]string, _ string) bool { return key[0] == host && key[1] == name })
	}}
}

func (m *machine) withManager(use func(*manager.Manager)) {
	r := must(manager.Open(manager.Options{}))
	defer r.Close()
	use(r)
}

// changeRegistry makes one change through mcpman, and sometimes undoes it at once.
func (m *machine) changeRegistry(host string, server registry.Server) {
	ctx, name, program := m.Context(), server.Name, server.Entry.Command
	a := action{gains: never, losses: never}
	var description string
	var change func(*manager.Manager) (manager.Outcome, error)
	switch m.random.IntN(7) {
	case 0:
		description, a.losses = "disable "+name, is(program)
		change = func(r *manager.Manager) (manager.Outcome, error) { return r.SetEnabled(ctx, false, name) }
	case 1:
		description, a.gains = "enable "+name, is(program)
		change = func(r *manager.Manager) (manager.Outcome, error) { return r.SetEnabled(ctx, true, name) }
	case 2:
		description, a.losses = "remove "+name, is(program)
		change = func(r *manager.Manager) (manager.Outcome, error) { return r.Remove(ctx, name) }
	case 3:
		description, a.host, a.gains = "enable "+name+" --host "+host, host, is(program)
		m.asked[host][program] = true
		change = func(r *manager.Manager) (manager.Outcome, error) { return r.Give(ctx, host, name) }
	case 4:
		description, a.host, a.losses = "disable "+name+" --host "+host, host, is(program)
		change = func(r *manager.Manager) (manager.Outcome, error) { return r.Take(ctx, host, name) }
	case 5:
		to := pick(m, append([]string{"x", "y"}, names...))
		description, a.gains, a.losses = "rename "+name+" "+to, m.wasAsked, m.wasAsked
		change = func(r *manager.Manager) (manager.Outcome, error) { return r.Rename(ctx, name, to) }
	default:
		name, program = pick(m, names), fmt.Sprint("new", len(m.steps))
		description, a.gains = "add "+name+" -- "+program, is(program)
		for host := range hostFiles {
			m.asked[host][program] = true
		}
		change = func(r *manager.Manager) (manager.Outcome, error) {
			trial, err := r.Add(ctx, registry.ParseServer(name, fmt.Appendf(nil, `{"command": %q}`, program)), manager.AddOptions{NoVerify: true})
			return manager.Outcome{Notes: trial.Notes, Warnings: trial.Warnings}, err
		}
	}
	if strings.HasPrefix(description, "remove") || strings.HasPrefix(description, "disable") && a.host != "" {
		maps.DeleteFunc(m.kept, func(key [2]string, p string) bool { return p == program && cmp.Or(a.host, key[0]) == key[0] })
	}
	text := string(m.registry().Text())
	a.do = func() { m.withManager(func(r *manager.Manager) { _, _ = change(r) }) } // A name may be taken.
	m.check(description, a)
	if string(m.registry().Text()) != text && m.random.IntN(3) == 0 {
		undo := action{host: a.host, gains: a.losses, losses: a.gains}
		undo.do = func() { m.withManager(func(r *manager.Manager) { _, _, _ = r.Undo(ctx, r.LastChange().ID) }) } // A rule may forbid it.
		m.check("undo", undo)
	}
}
