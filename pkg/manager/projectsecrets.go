package manager

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/manager/internal/consent"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A project's registry can change with any git pull. Its entries therefore get a stored secret only after the user has
// approved them. An entry that the user adds or edits through mcpman counts as approved.

// checkApproved returns an error if an entry of a project's registry would get a stored secret that it may not have yet.
func (m *Manager) checkApproved(server registry.Server) error {
	if m.projectDir() == "" || len(server.Entry.Variables()) == 0 || m.isVouchedFor(server.Entry) {
		return nil
	}
	store, _ := secret.Load() // A broken store gives nothing.
	// The environment wins over the store, so a variable that is set there takes nothing from the store.
	names := slices.DeleteFunc(consent.StoredSecrets(server.Entry, store), func(name string) bool { return os.Getenv(name) != "" })
	if len(names) == 0 {
		return nil
	}
	approvals, err := consent.LoadApprovals()
	if err != nil || approvals.Approved(server.Entry) {
		return err
	}
	cause := fmt.Errorf("this entry of the project's registry is new or has changed, and needs your approval to get the stored secret %s", strings.Join(names, ", "))
	return report.WithFixf(cause, "in %s, run: mcpman approve %s", m.projectDir(), server.Name)
}

// requireApproval is the check before a server is connected. It remembers a refusal, so that an approval can restart the server.
func (m *Manager) requireApproval(server registry.Server) error {
	err := m.checkApproved(server)
	if err != nil {
		m.unapproved.Store(server.Name, server)
	}
	return err
}

// restartApproved restarts the servers that failed for lack of approval and have been approved since.
func (m *Manager) restartApproved() {
	for name, server := range m.unapproved.Range {
		if m.checkApproved(server.(registry.Server)) != nil {
			continue
		}
		m.unapproved.Delete(name)
		if mounted := m.mounted(name.(string)); mounted != nil && mounted.State() == upstream.Failed {
			mounted.Restart()
		}
	}
}

// vouchFor approves an entry for this process only. An entry that the user has just typed
// thus gets its secrets in its trial, which comes before the entry is saved and approved for good.
func (m *Manager) vouchFor(e registry.Entry) { m.vouched.Store(consent.Digest(e), true) }

func (m *Manager) isVouchedFor(e registry.Entry) bool {
	_, vouched := m.vouched.Load(consent.Digest(e))
	return vouched
}

// vouchIfUsers calls vouchFor on a server that is about to be tried, if the entry comes from the user and not from the
// project's file. That is so if its name is new, or if it is an edit for which [consent.Approvals.Covers] is true.
func (m *Manager) vouchIfUsers(server registry.Server) {
	if m.projectDir() == "" {
		return
	}
	m.mu.Lock()
	file := m.source.File // The caller took its server from this version, or made it.
	m.mu.Unlock()
	if file == nil {
		return
	}
	old, _ := file.Find(server.Name)
	approvals, _ := consent.LoadApprovals()
	if consent.Digest(old.Entry) != consent.Digest(server.Entry) && approvals.Covers(old.Entry, server.Entry) {
		m.vouchFor(server.Entry)
	}
}

// approveChanges approves the entries that a change adds to a project's registry. An approved entry that the change
// edits stays approved.
func (m *Manager) approveChanges(ctx context.Context, changes []serverChange) error {
	if m.projectDir() == "" {
		return nil
	}
	approvals, _ := consent.LoadApprovals() // If the file is damaged, an answer below reports that.
	var approved []registry.Entry
	for _, c := range changes {
		if !c.isRemoval() && (m.isVouchedFor(c.now.Entry) || approvals.Covers(c.old.Entry, c.now.Entry)) {
			approved = append(approved, c.now.Entry)
		}
	}
	return consent.Answer(ctx, true, approved...)
}

// ApproveUsersOf approves the entries of a project's registry that name a secret which the user has just set.
// An entry that the user has denied stays denied. The notes say what the approved entries run.
// It does nothing for any other registry.
func (m *Manager) ApproveUsersOf(ctx context.Context, secretName string) (Outcome, error) {
	file, err := m.Registry()
	if err != nil || m.projectDir() == "" {
		return Outcome{}, err
	}
	var outcome Outcome
	approvals, _ := consent.LoadApprovals() // If the file is damaged, an answer below reports that.
	for _, server := range m.unapprovedServers(file) {
		if !slices.Contains(server.Entry.Variables(), secretName) || approvals.Denied(server.Entry) {
			continue
		}
		if err := consent.Answer(ctx, true, server.Entry); err != nil {
			return outcome, err
		}
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("This approves the project's server %s, which gets %s and runs: %s",
			server.Name, strings.Join(server.Entry.Variables(), ", "), server.Entry.Target()))
	}
	return outcome, m.notifyBridges(ctx)
}

// unapprovedServers returns the entries of a project's registry that name a stored secret and have not been approved.
func (m *Manager) unapprovedServers(file *registry.File) []registry.Server {
	if m.projectDir() == "" {
		return nil
	}
	store, _ := secret.Load()               // A broken store gives nothing.
	approvals, _ := consent.LoadApprovals() // A damaged file approves nothing.
	return slices.DeleteFunc(slices.Clone(file.Servers), func(s registry.Server) bool {
		return s.Err != nil || len(consent.StoredSecrets(s.Entry, store)) == 0 || approvals.Approved(s.Entry)
	})
}
