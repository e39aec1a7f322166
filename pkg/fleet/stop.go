package fleet

import (
	"context"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Stop makes a bridge stop the named server or, without a name, every server, and wait until their processes are gone.
const Stop Action = "stop"

// StopAll stops the named server, or else all, in the bridges and keepers of a group, and in self if that is not nil.
// It returns a server's name for each place where it was running.
func StopAll(ctx context.Context, group, name string, self *Member) (stopped []string) {
	ctx, cancel := context.WithTimeout(ctx, 2*Patience)
	defer cancel()
	q := Query{Action: Stop, Name: name}
	reports := control.AskOthers[Report](ctx, group, q)
	if self != nil {
		reports = append(reports, self.Answer(ctx, q))
	}
	for _, r := range reports {
		stopped = append(stopped, r.Stopped...)
	}
	// Stop the keepers last. A bridge that was still connected to a keeper would treat its exit as a crash, and start a
	// new keeper.
	for _, answer := range keeper.Ask(ctx, group, keeper.Query{Name: name, End: true}) {
		if answer.Process.State != upstream.Idle {
			stopped = append(stopped, answer.Name)
		}
	}
	return stopped
}

// stop carries out [Stop], and returns the names of the servers that were running.
func (m *Member) stop(ctx context.Context, name string) (stopped []string) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	var mu sync.Mutex
	var all sync.WaitGroup
	for _, server := range m.Bridge.Servers() {
		if own := server.Config().Name; name == "" || name == own {
			all.Go(func() {
				if server.StopRunning(ctx) {
					mu.Lock()
					defer mu.Unlock()
					stopped = append(stopped, own)
				}
			})
		}
	}
	all.Wait()
	return stopped
}
