package manager

import "context"

// An Actor identifies who is asking for a change: the user, in the shell or on the page, or an agent.
type Actor struct {
	// Kind is "shell", "page" or "agent".
	Kind string
	// Host is the host that an agent works in.
	Host string
	// approved says that the user has approved what the agent does.
	approved bool
}

// The user makes changes in the shell and on the page.
var (
	Shell = Actor{Kind: "shell"}
	Page  = Actor{Kind: "page"}
)

const agentKind = "agent"

func (a Actor) isAgent() bool { return a.Kind == agentKind }

type actorKey struct{}

// withActor returns a context that names the actor of a request. One manager serves the agents of several hosts, so the
// actor cannot be a field of the manager.
func withActor(ctx context.Context, actor Actor) context.Context {
	return context.WithValue(ctx, actorKey{}, actor)
}

func (m *Manager) actorOf(ctx context.Context) Actor {
	if actor, ok := ctx.Value(actorKey{}).(Actor); ok {
		return actor
	}
	return m.actor
}
