package install

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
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
	// Trial is the result of trying the new version.
	Trial manager.Trial
	// Tools says how the tools have changed. Compared is false if either version's tools are not known.
	Tools    []manager.ToolChange
	Compared bool
	// Err says why the update failed. The server and its secrets are then unchanged.
	Err error
}

// Replace carries out plans from [Update.Plan], and returns a result for each. The servers whose new version works are
// saved as one change, so that one undo reverts them all.
func Replace(ctx context.Context, m *manager.Manager, plans []*Plan, noVerify bool) ([]Result, manager.Outcome) {
	results := make([]Result, len(plans))
	if len(plans) == 0 {
		return results, manager.Outcome{}
	}
	for i, p := range plans {
		if results[i].Err = p.storeSecrets(ctx); results[i].Err == nil {
			results[i].Err = p.checkData(ctx, m)
		}
		if results[i].Err == nil && !noVerify && p.server.Entry.Enabled {
			results[i] = p.try(ctx, m)
		}
	}
	refusals := make([]error, len(plans))
	outcome, err := m.Change(ctx, func(f *registry.File) error {
		for i, p := range plans {
			if results[i].Err == nil {
				refusals[i] = p.replaceIn(f)
			}
		}
		return ctx.Err()
	})
	for i, p := range plans {
		if failure := errors.Join(results[i].Err, refusals[i], err); failure != nil {
			results[i].Err = p.abandon(ctx, failure)
		}
	}
	return results, outcome
}

// checkData makes the launcher record where the server keeps its data, so that the new version gets the same data. It
// returns an error if some data cannot be carried over.
func (p *Plan) checkData(ctx context.Context, m *manager.Manager) error {
	if _, isPackage := packageOf(p.old); !isPackage {
		return nil
	}
	installed, _ := m.InstalledPackage(ctx, p.old) // A version that cannot be installed has no data to lose.
	// When the plan only locks a version that the project or the system has installed, npx keeps using that
	// installation and the data stays in reach. That is not so on Windows.
	if installed.Stranded == "" || p.keepsVersion && runtime.GOOS != "windows" {
		return nil
	}
	return report.WithFixf(fmt.Errorf("it keeps data in its package, which the new version would not find: %s", installed.Stranded),
		"move that file out of the package, and tell the server where it is")
}

// try starts the new version and, to compare their tools, the old one.
func (p *Plan) try(ctx context.Context, m *manager.Manager) (r Result) {
	var before manager.Trial
	if !p.keepsVersion {
		before = m.Try(ctx, p.old)
	}
	r.Trial = m.Try(ctx, p.server)
	err := r.Trial.Err
	if err == nil {
		err = m.View().CheckNames(p.Name, r.Trial.Tools)
	}
	switch {
	case err == nil && before.Tried && before.Err == nil:
		r.Tools, r.Compared = manager.CompareTools(before.Tools, r.Trial.Tools), true
	case err != nil && p.keepsVersion:
		r.Err = fmt.Errorf("%w\nThe entry stays as it was", err)
	case err != nil && !r.Trial.NeedsLogin:
		r.Err = fmt.Errorf("%w\nThe old version stays; --no-verify saves the new one untried", err)
	}
	return r
}

func (p *Plan) replaceIn(f *registry.File) error {
	if now, _ := f.Find(p.Name); !bytes.Equal(now.JSON, p.old.JSON) {
		return report.WithFixf(errors.New("its entry was changed meanwhile, and is left as it is"), "run the command again")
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

// abandon removes the secrets that were stored for a failed plan, and returns the failure.
func (p *Plan) abandon(ctx context.Context, failure error) error {
	if len(p.stored) == 0 {
		return failure
	}
	if _, err := secret.Remove(context.WithoutCancel(ctx), p.stored...); err != nil {
		return errors.Join(failure, report.WithFixf(err, "run: mcpman secret remove %s", strings.Join(p.stored, " ")))
	}
	return failure
}
