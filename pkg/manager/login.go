package manager

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

const approvalWait = 10 * time.Minute

var errNotApproved = errors.New("the login was not approved within 10 minutes")

// StartLogin begins an OAuth login to a server, and returns the address at which the user approves it.
// The login then goes on until it is approved, ctx ends or ten minutes pass, and outcome receives how it ended.
// Running bridges follow a login by themselves. The Visit of opts is not used.
func (m *Manager) StartLogin(ctx context.Context, name string, opts oauth.Options) (address string, outcome <-chan error, err error) {
	server, err := m.find(name)
	if err == nil {
		err = m.checkApproved(server)
	}
	if err != nil {
		return "", nil, err
	}
	if isLiteral(server.Entry.CAFile) {
		server.Entry.CAFile = m.inProject(server.Entry.CAFile)
	}
	changes, _ := m.PastChanges() // Without the log, a rename during the login is not followed.
	addresses, ended := make(chan string, 1), make(chan error, 1)
	opts.Visit = func(address string) { addresses <- address }
	go func() {
		ctx, cancel := context.WithTimeoutCause(ctx, approvalWait, errNotApproved)
		defer cancel()
		err := oauth.Login(ctx, server, opts)
		close(addresses)
		if err != nil && errors.Is(context.Cause(ctx), errNotApproved) {
			err = errNotApproved
		}
		if err == nil {
			var current string
			current, err = m.followRenames(ctx, server, changes)
			m.outdateLists(current) // The new login may be another account's.
		}
		ended <- err
	}()
	address, started := <-addresses
	if !started {
		return "", nil, <-ended
	}
	return address, ended, nil
}

// followRenames handles a server that was renamed while the user was logging in. It moves the new login to the server's
// current name, and returns that name. The argument earlier is the change log as it was when the login began.
func (m *Manager) followRenames(ctx context.Context, server registry.Server, earlier []PastChange) (name string, err error) {
	name = server.Name
	changes, _ := m.PastChanges()
	for _, change := range changes {
		if len(earlier) == 0 || change.ID > earlier[len(earlier)-1].ID {
			name = cmp.Or(change.Renamed[name], name)
		}
	}
	if name == server.Name {
		return name, nil
	}
	return name, oauth.Rename(ctx, server, name, m.otherRegistryHas(server))
}
