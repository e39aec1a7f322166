package manager

import (
	"context"
	"errors"
	"time"

	"github.com/mcpkit/mcpkit/pkg/oauth"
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
			m.outdateLists(name) // The new login may be another account's.
		}
		ended <- err
	}()
	address, started := <-addresses
	if !started {
		return "", nil, <-ended
	}
	return address, ended, nil
}
