package web

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// An outcome is what the page tells the user after a change. Notes go away by themselves, and warnings stay.
type outcome manager.Outcome

func note(format string, args ...any) outcome {
	return outcome{Notes: []string{fmt.Sprintf(format, args...)}}
}

func (o outcome) with(more manager.Outcome) outcome {
	return outcome{Notes: append(o.Notes, more.Notes...), Warnings: append(o.Warnings, more.Warnings...)}
}

// warnOf records an error as a warning, because the change itself has succeeded.
func (o *outcome) warnOf(err error) {
	if err != nil {
		o.Warnings = append(o.Warnings, err.Error())
	}
}

func (a api) remove(ctx context.Context, q request) (any, error) {
	more, err := a.Remove(ctx, q.Name)
	return note("Removed %s.", q.Name).with(more), err
}

func (a api) rename(ctx context.Context, q request) (any, error) {
	more, err := a.Rename(ctx, q.Name, q.NewName)
	return note("Renamed %s to %s.", q.Name, q.NewName).with(more), err
}

// A changeView is one change of the registry.
type changeView struct {
	manager.PastChange
	// Undoable is set for the one change that Undo would take back now.
	Undoable bool `json:"undoable"`
}

// pastChanges lists the registry's changes, newest first.
func (a api) pastChanges(context.Context, request) (any, error) {
	changes, err := a.PastChanges()
	views, undoable := []changeView{}, a.LastChange().ID
	for _, change := range slices.Backward(changes) {
		views = append(views, changeView{change, change.ID == undoable})
	}
	return views, err
}

// undo takes back only the change that the user was shown.
func (a api) undo(ctx context.Context, q request) (any, error) {
	if q.Change == 0 {
		return nil, errors.New("the request names no change")
	}
	_, more, err := a.Undo(ctx, q.Change)
	return outcome(more), err
}

func (a api) setEnabled(ctx context.Context, q request) (any, error) {
	more, err := a.SetEnabled(ctx, q.Enabled, q.Name)
	return outcome(more), err
}

// setOption switches one of an entry's keys. Switching off removes the key. Only startOnCall is set to false instead,
// because without that key each host's entry decides; a request with Unset removes it.
func (a api) setOption(ctx context.Context, q request) (any, error) {
	if !slices.Contains([]string{"readOnly", "startOnCall", "shared", "onDemand", "sandbox"}, q.Option) {
		return nil, fmt.Errorf("%q is not a switch", q.Option)
	}
	if q.Option == "sandbox" && q.Enabled {
		// The server itself is not tried, since its card will offer to allow what the sandbox refuses.
		if err := sandbox.Check(ctx); err != nil {
			return nil, err
		}
	}
	value := fmt.Sprint(q.Enabled)
	if q.Unset || !q.Enabled && q.Option != "startOnCall" {
		value = "null"
	}
	trial, err := a.Edit(ctx, q.Name, manager.Edit{Patch: fmt.Appendf(nil, `{%q:%s}`, q.Option, value), NoVerify: true})
	return outcome{Notes: trial.Notes, Warnings: trial.Warnings}, err
}

func (a api) setTool(ctx context.Context, q request) (any, error) {
	more, err := a.SetToolEnabled(ctx, q.Name, q.Tool, q.Enabled)
	return outcome(more), err
}

// connect starts an idle server in our own bridge alone, so that it goes on costing hosts nothing.
func (a api) connect(ctx context.Context, q request) (any, error) {
	server, err := a.Bridge().Server(q.Name)
	if err != nil {
		return nil, err
	}
	return note("Connected to %s.", q.Name), server.Connect(ctx)
}

// stop ends a server's processes in every running bridge.
func (a api) stop(ctx context.Context, q request) (any, error) {
	if q.Name == "" {
		return nil, errors.New("the request names no server")
	}
	stopped, err := a.Stop(ctx, q.Name)
	if len(stopped) == 0 {
		return note("%s was not running.", q.Name), err
	}
	return note("Stopped %s. Its next call starts it again.", q.Name), err
}

// reconnect succeeds only if every server that it restarted has answered.
func (a api) reconnect(ctx context.Context, q request) (any, error) {
	listing, err := a.Reload(ctx, q.Name)
	var back []string
	for _, server := range listing.Servers {
		switch view := a.view(server); {
		case !server.Enabled:
		case view.Cause != "":
			err = errors.Join(err, fmt.Errorf("%s did not come back: %s", server.Name, view.Cause))
		case view.State == upstream.Connected:
			back = append(back, server.Name)
		}
	}
	if len(back) == 0 {
		return note("No server is running, so none was reconnected."), err
	}
	return note("Connected to %s.", strings.Join(back, ", ")), err
}
