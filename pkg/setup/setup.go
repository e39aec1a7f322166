// Package setup has the operations that bring mcpman and hosts together: connect, adopt, import, disconnect and repair.
// The commands and the page both call them. Each has a dry run, which starts nothing and changes nothing.
package setup

import (
	"context"
	"fmt"
	"time"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

// Options are what all the operations share.
type Options struct {
	// Launch holds the flags of serve that the user has chosen for mcpman's own entry.
	// Its Registry, unless empty, is the registry to work on.
	Launch hosts.Launch
	// DryRun asks for a preview, with a diff for each file of a host.
	DryRun bool
	// Manager is how a registry is opened for a change or a trial. Its Path is ignored.
	Manager manager.Options
}

// A UsageError says that the options contradict each other, or do not suit the config.
type UsageError struct{ error }

func usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

func (o Options) open(registryPath string) (*manager.Manager, error) {
	o.Manager.Path = registryPath
	return manager.Open(o.Manager)
}

// Bridge returns mcpman's own entry, without its command.
func Bridge() hosts.Bridge {
	return hosts.Bridge{Program: "mcpman", Name: "mcpman", RowID: "mcpman", CallTimeout: time.Hour, IsPinned: manager.IsPinned}
}

// Disconnect takes mcpman out of a host's config, and gives the host its own servers back.
func Disconnect(ctx context.Context, place hosts.Place, o Options) (hosts.Result, error) {
	result := o.finishChanges(ctx, hosts.Manager(place))
	edited, err := hosts.Apply(ctx, o.DryRun, func() (*hosts.Plan, error) { return hosts.Disconnect(place, Bridge()) })
	result.Add(edited)
	return result, err
}

// finishChanges carries out the changes to an entry's registry that have not reached the hosts, as after a command was killed.
// Otherwise a server that the user has removed would look like one that the registry has lost, and be given back.
func (o Options) finishChanges(ctx context.Context, entry hosts.Launch) hosts.Result {
	if o.DryRun || !entry.KeepsEach() {
		return hosts.Result{}
	}
	m, err := o.open(entry.Registry)
	if err != nil {
		return hosts.Result{Warnings: []string{err.Error()}}
	}
	defer m.Close()
	return resultOf(m.FinishChanges(ctx))
}

// rememberPath saves this shell's PATH, since a host that is started from the desktop has a shorter one.
func rememberPath(ctx context.Context) (warnings []string) {
	if err := manager.RememberPath(ctx); err != nil {
		return []string{"a desktop host may not find the command, as this shell's PATH could not be saved: " + err.Error()}
	}
	return nil
}

func resultOf(outcome manager.Outcome) hosts.Result {
	return hosts.Result{Notes: outcome.Notes, Warnings: outcome.Warnings}
}
