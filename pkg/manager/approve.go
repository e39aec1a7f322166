package manager

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/consent"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// A Question is something that waits for the user's answer: an agent's request, or a project's entry that wants a stored secret.
type Question struct {
	// ID identifies exactly what is shown. [Manager.Answer] takes it.
	ID       string `json:"id"`
	Name     string `json:"name"`
	Registry string `json:"registry"`
	// Action is "add", "replace", "remove", "enable" or, for a project's entry, "secrets".
	Action string `json:"action"`
	// Host is the host of the agent that is asking.
	Host string `json:"host,omitempty"`
	// Title and Details are plain text. Each detail is one line.
	Title   string   `json:"title"`
	Details []string `json:"details"`
}

// Text returns the whole question as plain text.
func (q Question) Text() string { return q.Title + "\n" + strings.Join(q.Details, "\n") }

// RegistriesWithProposals returns the registries in which an agent is waiting for the user.
func RegistriesWithProposals() (paths []string, err error) {
	proposals, err := consent.Proposals()
	for _, p := range proposals {
		if !slices.Contains(paths, p.Registry) {
			paths = append(paths, p.Registry)
		}
	}
	return paths, err
}

// Waiting returns the questions that wait for the user's answer in this registry. If nameOrID is not empty, Waiting
// returns only the questions with that server name or ID, and then also includes a project's entry that the user has
// denied before.
func (m *Manager) Waiting(nameOrID string) ([]Question, error) {
	file, err := m.Registry()
	if err != nil {
		return nil, err
	}
	proposals, err := m.proposals(file)
	if err != nil {
		return nil, err
	}
	questions := []Question{}
	for _, p := range proposals {
		questions = append(questions, m.questionOf(p, file))
	}
	approvals, err := consent.LoadApprovals()
	for _, server := range m.unapprovedServers(file) {
		if nameOrID != "" || !approvals.Denied(server.Entry) {
			questions = append(questions, m.questionAbout(server))
		}
	}
	return slices.DeleteFunc(questions, func(q Question) bool { return nameOrID != "" && q.Name != nameOrID && q.ID != nameOrID }), err
}

// proposals returns the agents' proposals for this registry, except those whose entry has changed since they were made.
func (m *Manager) proposals(file *registry.File) ([]consent.Proposal, error) {
	all, err := consent.Proposals()
	return slices.DeleteFunc(all, func(p consent.Proposal) bool {
		return registry.Identity(p.Registry) != m.group() || p.Check(file) != nil
	}), err
}

func (m *Manager) questionOf(p consent.Proposal, file *registry.File) Question {
	q := Question{ID: p.ID(), Name: p.Name, Registry: m.path, Action: string(p.Action), Host: p.Host}
	verb := string(p.Action)
	if p.Action == consent.Enable {
		verb = "switch on"
	}
	q.Title = fmt.Sprintf("The agent in %s wants to %s the server %s.", consent.Quote(p.Host), verb, consent.Quote(p.Name))
	server := registry.ParseServer(p.Name, []byte(p.Entry))
	if p.Entry == "" {
		// The proposal is about an existing entry of the user's. The agent has never seen that entry's tokens, so mask
		// them.
		server, _ = file.Find(p.Name)
		server = server.ReplaceLiterals(func(registry.Literal) string { return report.Mask })
	}
	store, _ := secret.Load() // With a broken store, the variables are still named.
	q.Details = append(consent.Describe(server.Entry, store), consent.Line("Registry", m.path))
	for _, reason := range p.Reasons {
		q.Details = append(q.Details, consent.Line("Why ask", reason))
	}
	return q
}

func (m *Manager) questionAbout(server registry.Server) Question {
	store, _ := secret.Load() // The server would not be waiting if the store were broken.
	return Question{
		ID: consent.EntryID(server), Name: server.Name, Registry: m.path, Action: string(consent.GiveSecrets),
		Title:   fmt.Sprintf("The project's server %s is new or has changed, and wants your stored secrets.", server.Name),
		Details: append(consent.Describe(server.Entry, store), consent.Line("Registry", m.path)),
	}
}

// Answer approves or denies the question with this [Question.ID]. An approved server is tried and saved as
// by [Manager.Add]; if that fails, the question goes on waiting. The first note says what was done.
func (m *Manager) Answer(ctx context.Context, id string, approved bool) (Outcome, error) {
	file, err := m.Registry()
	if err != nil {
		return Outcome{}, err
	}
	for _, server := range m.unapprovedServers(file) {
		if consent.EntryID(server) == id {
			return m.answerAbout(ctx, server, approved)
		}
	}
	proposals, err := m.proposals(file)
	if err != nil {
		return Outcome{}, err
	}
	i := slices.IndexFunc(proposals, func(p consent.Proposal) bool { return p.ID() == id })
	if i < 0 {
		return Outcome{}, report.WithFix(errors.New("what you were shown has changed or has been answered, so nothing was done"), "see what is waiting with: mcpman approve")
	}
	p := proposals[i]
	outcome := Outcome{Notes: []string{fmt.Sprintf("Denied the request to %s %s.", p.Action, p.Name)}}
	if approved {
		trial, err := m.carryOut(ctx, p)
		if err != nil {
			return Outcome{}, fmt.Errorf("%w\nThe request is still waiting", err)
		}
		outcome = Outcome{Notes: slices.Insert(trial.Notes, 0, describeDone(p, trial)), Warnings: trial.Warnings}
	}
	return outcome, consent.Drop(context.WithoutCancel(ctx), id)
}

func (m *Manager) answerAbout(ctx context.Context, server registry.Server, approved bool) (Outcome, error) {
	if err := consent.Answer(ctx, approved, server.Entry); err != nil {
		return Outcome{}, err
	}
	note := fmt.Sprintf("Approved %s. It needs approval again if its entry changes.", server.Name)
	if !approved {
		note = fmt.Sprintf("Denied %s its stored secrets. To change your mind, run: mcpman approve %[1]s", server.Name)
	}
	return Outcome{Notes: []string{note}}, m.notifyBridges(ctx)
}

func describeDone(p consent.Proposal, trial Trial) string {
	switch {
	case p.Action == consent.Remove:
		return "Removed " + p.Name + "."
	case p.Action == consent.Enable:
		return "Enabled " + p.Name + "."
	case trial.NeedsLogin:
		return fmt.Sprintf("Saved %s. It needs a login; run: mcpman login %[1]s", p.Name)
	case trial.Tried:
		return fmt.Sprintf("Saved %s, with %s. Running conversations have it now.", p.Name, report.Count(len(trial.Tools), "tool"))
	}
	return "Saved " + p.Name + ", untried."
}

// carryOut does what an agent has asked for, once that is allowed. It fails if the entry in question has changed meanwhile.
func (m *Manager) carryOut(ctx context.Context, p consent.Proposal) (Trial, error) {
	ctx = withActor(ctx, Actor{Kind: agentKind, Host: p.Host, approved: len(p.Reasons) > 0})
	if p.Action == consent.Add || p.Action == consent.Replace {
		return m.Add(ctx, registry.ParseServer(p.Name, []byte(p.Entry)), AddOptions{Replace: p.Action == consent.Replace, fromProposal: &p})
	}
	outcome, err := m.Change(ctx, func(f *registry.File) error {
		switch err := p.Check(f); {
		case err != nil:
			return err
		case p.Action == consent.Remove:
			return f.Remove(p.Name)
		case p.Dir != "":
			return nil // Only the switch of the agent's project is to change.
		}
		return f.SetEnabled(true, p.Name)
	})
	if err == nil && p.Dir != "" {
		outcome, err = m.SetEnabledIn(ctx, p.Dir, true, p.Name)
	}
	return Trial{Name: p.Name, Notes: outcome.Notes, Warnings: outcome.Warnings}, err
}

// noteConsent records, before any bridge sees the changed entries, which of them the user has approved and which an agent owns.
func (m *Manager) noteConsent(ctx context.Context, changes []serverChange) error {
	var added []string
	for _, c := range changes {
		if c.isAddition() {
			added = append(added, c.now.Name)
		}
	}
	// A new server must not inherit the "off" switch that an agent set for an earlier server of the same name.
	return errors.Join(m.approveChanges(ctx, changes), m.noteOwners(ctx, m.actorOf(ctx), changes), hosts.ClearAgentSwitch(ctx, m.path, "", added...))
}

// noteOwners records which of the changed servers belong to an agent, so that an agent can remove those without asking.
// A server that the user added still belongs to the user after an agent has changed it.
func (m *Manager) noteOwners(ctx context.Context, by Actor, changes []serverChange) error {
	var servers []registry.Server
	for _, c := range changes {
		if !c.isRemoval() && (!by.isAgent() || c.isAddition() || consent.IsAgents(m.path, c.old)) {
			servers = append(servers, c.now)
		}
	}
	return consent.SetOwner(ctx, m.path, by.isAgent(), servers...)
}
