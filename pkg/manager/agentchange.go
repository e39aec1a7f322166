package manager

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/consent"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Each change that an agent asks for becomes a [consent.Proposal]. A proposal whose Reasons are empty needs no
// approval, and is carried out at once.

func (a agent) add(ctx context.Context, arguments wire.Object) (string, error) {
	file, err := a.Registry()
	if err != nil {
		return "", err
	}
	name := arguments.Text("name")
	old, _ := file.Find(name) // A new name has no old entry.
	server := registry.ParseServer(name, arguments.Without("name", "replace").Bytes())
	if server.Err != nil {
		return "", server.Err
	}
	p := a.proposal(consent.Add, name, old)
	var outcome Outcome
	if old.Name == "" {
		server = server.With("hosts", []string{a.actor.Host})
	} else {
		if err := a.checkReplaceable(name, arguments); err != nil {
			return "", err
		}
		// To lift a restriction, the agent must name it in the call, where the user can see it.
		var kept []string
		if server, kept = server.WithRestrictionsOf(old.Entry); len(kept) > 0 {
			outcome.Notes = append(outcome.Notes, "It keeps the limits that it had: "+strings.Join(kept, ", ")+".")
		}
		p.Action = consent.Replace
	}
	server, outcome.Warnings = a.anchor(server, registry.Entry{})
	if err := cmp.Or(server.Err, server.CheckValues(old.Entry)); err != nil {
		return "", err
	}
	if a.access != AccessAll {
		server, p.Reasons = a.confine(ctx, server, old, file)
	}
	p.Entry = string(server.JSON)

	a.addToOnly(name) // Under --only, this bridge is to serve it even if the approval comes later.
	trial, waiting, err := a.propose(ctx, p, file)
	if err != nil || waiting != "" {
		return waiting, explainConfined(err, server, trial)
	}
	outcome.add(Outcome{trial.Notes, trial.Warnings})
	if server.Entry.Sandbox.Enabled {
		outcome.Notes = append(outcome.Notes, "It runs in a sandbox, where it "+server.Entry.Sandbox.String()+".")
	}
	switch {
	case trial.NeedsLogin:
		return formatResult(fmt.Sprintf("Added %s, but it needs a login. Ask the user to run: mcpman login %[1]s", name), outcome), nil
	case !server.Entry.Enabled:
		return formatResult(fmt.Sprintf("Added %s, disabled.", name), outcome), nil
	}
	return formatResult("Added "+a.presentTools(ctx, name, trial.Tools), outcome), nil
}

func (a agent) checkReplaceable(name string, arguments wire.Object) error {
	if _, err := a.findFor(a.host, name); err != nil {
		return fmt.Errorf("the name %s is taken by a server that this host does not have; choose another", name)
	}
	if string(arguments.Get("replace")) != "true" {
		return fmt.Errorf("a server named %q %w; choose another name, or replace it by setting replace", name, registry.ErrExists)
	}
	return nil
}

// confine puts a program into the default sandbox, unless the agent has asked for another or for none.
// It returns the server as it is to be saved, and the reasons for which the user must be asked first.
func (a agent) confine(ctx context.Context, server, old registry.Server, file *registry.File) (registry.Server, []string) {
	store, err := secret.Load()
	addition := consent.Addition{
		Old: old, OldIsAgents: a.owns(old), Registry: file.Servers,
		HasLogin: err != nil || slices.Contains(oauth.Names(store), server.Name),
	}
	if e := server.Entry; e.Type == registry.Stdio {
		addition.Project, addition.NoSandbox = a.project(ctx), sandbox.Check(ctx)
		_, asked := jsonedit.Member(gjson.ParseBytes(server.JSON), "sandbox")
		switch {
		case addition.NoSandbox != nil && !old.Entry.Sandbox.Enabled:
			e.Sandbox = sandbox.Policy{} // The user is shown that it would run unconfined.
		case e.Sandbox.Enabled || asked.Type == gjson.Null:
			e.Sandbox.Enabled, e.Sandbox.Project = true, cmp.Or(e.Sandbox.Project, addition.Project)
		}
		server = server.WithEntry(e)
	}
	addition.Entry = server.Entry
	return server, addition.Reasons()
}

// project returns the folder that the agent works in, in the form that is written to an entry. The roots that the host
// reports take priority over our working directory, since an HTTP bridge is not started in its hosts' projects.
func (a agent) project(ctx context.Context) string {
	home, _ := os.UserHomeDir() // A sandbox takes the home for no project at all.
	dir := cmp.Or(a.Project(), home)
	roots := bridge.Folders(ctx)
	if len(roots) > 0 && !slices.ContainsFunc(roots, func(root string) bool { return userfile.Same(root, a.workDir) }) {
		dir = roots[0]
	}
	return portable(dir, a.projectDir(), a.projectDir())
}

// explainConfined tells the agent how to go on after a sandboxed server has failed its trial.
func explainConfined(err error, server registry.Server, trial Trial) error {
	if err == nil || trial.Err == nil || !server.Entry.Sandbox.Enabled {
		return err
	}
	return fmt.Errorf(`%w. It was tried in a sandbox, where it %s. If it needs more, add it with "sandbox": {"read": [PATH], "write": [PATH]} or false, and the user is asked`,
		err, server.Entry.Sandbox)
}

// owns reports whether a server is one that an agent added, and that the user has not since edited, switched or pinned.
func (a agent) owns(server registry.Server) bool {
	_, switchedByUser := a.currentAccess().SwitchIn(a.workDir, server.Name)
	return consent.IsAgents(a.path, server) && !a.pins().Of(server.Name).Pinned && !switchedByUser
}

func (a agent) remove(ctx context.Context, arguments wire.Object) (string, error) {
	server, file, err := a.findOwn(arguments.Text("name"))
	if err != nil {
		return "", err
	}
	p := a.proposal(consent.Remove, server.Name, server)
	if a.access != AccessAll && !a.owns(server) {
		p.Reasons = []string{"it is a server of the user's"}
	}
	trial, waiting, err := a.propose(ctx, p, file)
	if err != nil || waiting != "" {
		return waiting, err
	}
	return formatResult("Removed "+server.Name+".", Outcome{trial.Notes, trial.Warnings}), nil
}

func (a agent) setEnabled(ctx context.Context, arguments wire.Object) (string, error) {
	state := string(arguments.Get("enabled"))
	if state != "true" && state != "false" {
		return "", errors.New("enabled must be true or false")
	}
	server, file, err := a.findOwn(arguments.Text("name"))
	if err != nil {
		return "", err
	}
	if state == "false" {
		return a.switchOff(ctx, server.Name)
	}
	if err := errors.Join(hosts.ClearAgentSwitch(ctx, a.path, a.actor.Host, server.Name), a.notifyBridges(ctx)); err != nil {
		return "", err
	}
	var trial Trial
	if a.standing(audienceKey{host: a.host}, server) != hosts.On {
		p := a.proposal(consent.Enable, server.Name, server)
		reason := "the user has switched it off"
		if _, decided := a.currentAccess().SwitchIn(a.workDir, server.Name); decided {
			p.Dir, reason = a.workDir, "the user has switched it off in the project "+hosts.ProjectOf(a.workDir)
		}
		if a.access != AccessAll && !a.owns(server) {
			p.Reasons = []string{reason}
		}
		var waiting string
		if trial, waiting, err = a.propose(ctx, p, file); err != nil || waiting != "" {
			return waiting, err
		}
	}
	result, err := a.bringUp(ctx, server.Name)
	return formatResult("Enabled "+result, Outcome{trial.Notes, trial.Warnings}), err
}

// switchOff disables a server for the agent's own host only. Under [AccessAll] it disables the server in the registry
// instead, and so for every host.
func (a agent) switchOff(ctx context.Context, name string) (string, error) {
	if a.access == AccessAll {
		outcome, err := a.SetEnabled(ctx, false, name)
		outcome.Notes = append(outcome.Notes, a.notesOnOtherHosts()...)
		return formatResult("Disabled "+name+".", outcome), err
	}
	if err := hosts.SwitchOffForAgent(ctx, a.path, a.actor.Host, name); err != nil {
		return "", err
	}
	return "Disabled " + name + ", for this host only.", a.notifyBridges(ctx)
}

// notesOnOtherHosts warns an agent whose bridge serves only some servers that its change also holds for other hosts.
func (a agent) notesOnOtherHosts() []string {
	if a.access != AccessAll || len(a.only()) == 0 {
		return nil
	}
	return []string{"This bridge serves only some of the registry's servers, but the change is for every host that has this one."}
}

// findOwn returns a server that the agent's host has, and the registry that it is in.
func (a agent) findOwn(name string) (registry.Server, *registry.File, error) {
	server, err := a.findFor(a.host, name)
	if err != nil {
		return server, nil, err
	}
	file, err := a.Registry()
	return server, file, err
}

func (a agent) proposal(action consent.Action, name string, existing registry.Server) consent.Proposal {
	return consent.Proposal{Registry: a.path, Host: a.actor.Host, Action: action, Name: name, Existing: consent.TextDigest(existing)}
}

// propose carries out a proposal. If the proposal needs approval, the user is first asked through the host. If the host
// returns no answer, nothing is run, and the result named waiting tells the agent what happens next.
func (a agent) propose(ctx context.Context, p consent.Proposal, file *registry.File) (trial Trial, waiting string, err error) {
	if len(p.Reasons) == 0 {
		trial, err = a.carryOut(ctx, p)
		if p.Action != consent.Add {
			trial.Notes = append(trial.Notes, a.notesOnOtherHosts()...)
		}
		return trial, "", err
	}
	if err := consent.Propose(ctx, p, file); err != nil {
		return trial, "", err
	}
	decision := a.askThroughHost(ctx, p, file)
	switch {
	case !consent.IsWaiting(p.ID()):
		return trial, fmt.Sprintf("The user has answered the request to %s %s elsewhere. mcp_manage_list shows the outcome.", p.Action, p.Name), nil
	case decision == bridge.Declined:
		return trial, "", errors.Join(fmt.Errorf("the user declined to %s %s, and nothing was run or changed", p.Action, p.Name), consent.Drop(ctx, p.ID()))
	case decision == bridge.Approved:
		if err := consent.Drop(ctx, p.ID()); err != nil {
			return trial, "", err
		}
		trial, err = a.carryOut(ctx, p)
		return trial, "", err
	}
	return trial, fmt.Sprintf("Not done yet: the request to %s %s is waiting for the user's approval, and nothing has been run. Why: %s.\n"+
		"Ask the user to run this in a terminal of their own, or to answer on the page of mcpman ui: mcpman approve %[2]s\n"+
		"It then takes effect in this conversation. Do not ask again: mcp_manage_list shows what is waiting.",
		p.Action, p.Name, strings.Join(p.Reasons, "; ")), nil
}

// answerPoll is how often we check whether a question shown in the host has been answered in the shell or on the page.
const answerPoll = 500 * time.Millisecond

// askThroughHost asks the user about a proposal in the host's own dialog, if the host supports that. The question is
// withdrawn if the user answers in the shell or on the page instead.
func (a agent) askThroughHost(ctx context.Context, p consent.Proposal, file *registry.File) bridge.Decision {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		defer cancel()
		for consent.IsWaiting(p.ID()) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(answerPoll):
			}
		}
	}()
	return bridge.Confirm(ctx, a.questionOf(p, file).Text())
}

// waiting returns the requests of this host's agent that the user has not answered yet.
func (a agent) waiting() (requests []string) {
	questions, _ := a.Waiting("") // A broken registry is reported beside them.
	for _, q := range questions {
		if q.Host == a.actor.Host {
			requests = append(requests, q.Action+" "+q.Name)
		}
	}
	return requests
}

// currentAccess returns the most recently loaded rules for which host gets which server.
func (m *Manager) currentAccess() *hosts.Access {
	m.mu.Lock()
	defer m.mu.Unlock()
	return cmp.Or(m.hostAccess, new(hosts.Access))
}
