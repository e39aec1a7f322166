package install

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Add carries out a plan from [Server.Plan]: it stores its secrets, tries the server unless noVerify is set,
// and saves it. After an error, the registry and the secret store are as they were.
func Add(ctx context.Context, m *manager.Manager, p *Plan, noVerify bool) (trial manager.Trial, err error) {
	if err = p.storeSecrets(ctx); err == nil {
		trial, err = m.Add(ctx, p.server, manager.AddOptions{NoVerify: noVerify})
	}
	if err != nil {
		return trial, p.abandon(ctx, err)
	}
	return trial, nil
}

// A Result is how one update ended.
type Result struct {
	// Before and After are the trials of the old and the new version.
	Before, After manager.Trial
	// Err says why the server and its secrets are as they were.
	Err error
}

// Replace carries out plans from [Update.Plan], and returns a result for each. Those whose new version
// works are saved as one change, so that one undo takes them all back.
func Replace(ctx context.Context, m *manager.Manager, plans []*Plan, noVerify bool) ([]Result, manager.Outcome) {
	results := make([]Result, len(plans))
	for i, p := range plans {
		results[i].Err = p.storeSecrets(ctx)
		if results[i].Err == nil && !noVerify && p.server.Entry.Enabled {
			results[i] = p.tryBoth(ctx, m)
		}
	}
	outcome, err := m.Change(ctx, func(f *registry.File) error {
		for i, p := range plans {
			if results[i].Err == nil {
				results[i].Err = p.replaceIn(f)
			}
		}
		return ctx.Err()
	})
	for i, p := range plans {
		if failure := errors.Join(results[i].Err, err); failure != nil {
			results[i].Err = p.abandon(ctx, failure)
		}
	}
	return results, outcome
}

func (p *Plan) tryBoth(ctx context.Context, m *manager.Manager) Result {
	r := Result{Before: m.Try(ctx, p.old), After: m.Try(ctx, p.server)}
	err := r.After.Err
	if err == nil {
		err = m.View().CheckNames(p.Name, r.After.Tools)
	}
	if err != nil && !r.After.NeedsLogin {
		r.Err = fmt.Errorf("%w\nThe old version stays; --no-verify saves the new one untried", err)
	}
	return r
}

func (p *Plan) replaceIn(f *registry.File) error {
	if now, _ := f.Find(p.Name); !bytes.Equal(now.JSON, p.old.JSON) {
		return report.WithFixf(errors.New("its entry was changed meanwhile, and is left as it is"), "run update again")
	}
	return f.Add(true, p.server)
}

func (p *Plan) storeSecrets(ctx context.Context) error {
	store, err := secret.Load()
	if err != nil {
		return err
	}
	for name, value := range p.secrets {
		if store.Kind(name) != "" {
			continue // The name was chosen for holding this value.
		}
		if _, err := secret.Set(ctx, name, value); err != nil {
			return err
		}
		p.stored = append(p.stored, name)
	}
	return nil
}

// abandon takes back the secrets that were stored for the plan, and returns the failure that ended it.
func (p *Plan) abandon(ctx context.Context, failure error) error {
	if len(p.stored) == 0 {
		return failure
	}
	if _, err := secret.Remove(context.WithoutCancel(ctx), p.stored...); err != nil {
		return errors.Join(failure, report.WithFixf(err, "run: mcpman secret remove %s", strings.Join(p.stored, " ")))
	}
	return failure
}
