package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// DSHRow is the id of the row that gives DeepSeek Harness its Unity server.
const DSHRow = "unity-mcp"

// Setup is the state that [Project.Fix] brings about and [Check] compares with.
type Setup struct {
	// Port defaults to [DefaultPort].
	Port int
	// Profile is one of DeepSeek Harness's profiles, or "" for all.
	Profile string
}

func (s Setup) port() int { return cmp.Or(s.Port, DefaultPort) }

// A Repair holds the edits that mend a project, and warnings about what they leave to the user.
type Repair struct {
	Changes  []edit.Change
	Warnings []string
}

func (r *Repair) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// Fix plans to pin the project to the port, to leave one tool enabled, and to point DeepSeek Harness there.
// It refuses to move the project onto a port that is taken.
func (p Project) Fix(ctx context.Context, s Setup) (Repair, error) {
	var r Repair
	m, err := p.manifest()
	if err != nil {
		return r, err
	}
	plugin, installed := m.plugin()
	if !installed {
		return r, errors.New("the plugin is not installed; run: unitymcp install")
	}
	c, err := p.config(plugin)
	if err != nil {
		return r, err
	}
	if !c.servesOn(s.port()) && listening(ctx, "localhost", s.port()) {
		return r, fmt.Errorf("port %d is taken, perhaps by another Unity project, which calls would then edit; close that, or choose a free port with --port", s.port())
	}
	if err := c.makeStrict(); err != nil {
		return r, err
	}
	if err := errors.Join(c.pin(s.port()), r.leaveOneTool(c, m)); err != nil {
		return r, fmt.Errorf("%s: %w", c.change.Path, err)
	}
	change := c.edited()
	change.Secrets = []string{c.get("token").Str, c.get("cloudToken").Str}
	r.Changes = append(r.Changes, change)
	if !change.Empty() && (p.editorOpen() || c.servesOn(c.port()) && listening(ctx, "localhost", c.port())) {
		r.warn("restart the Unity Editor: it has the old settings in memory, and may write them back")
	}
	r.correctRows(s)
	if stale := p.staleClients(s.port(), c.port(), c.derivedPort()); len(stale) > 0 {
		r.warn("other clients' files were not edited, and should name port %d: %s", s.port(), strings.Join(stale, "; "))
	}
	return r, ctx.Err()
}

func (r *Repair) leaveOneTool(c config, m manifest) error {
	if reason := cannotSwitch(c.plugin); reason != "" {
		r.warn("the tools were left alone: %s", reason)
		return nil
	}
	defaults, warnings, err := c.project.defaultStates(m)
	if err != nil {
		return err
	}
	r.Warnings = append(r.Warnings, warnings...)
	return c.enableOnly(switchTool, slices.Collect(maps.Keys(defaults)))
}

func cannotSwitch(plugin upmPackage) (reason string) {
	if !plugin.before("0.60.0") {
		return ""
	}
	return fmt.Sprintf("plugin %s is too old to have %s (new in 0.60.0), so an agent could not switch tools on", plugin.version, switchTool)
}

func (r *Repair) correctRows(s Setup) {
	rows, err := hosts.FindDSHRows(s.Profile, DSHRow)
	for _, row := range rows {
		if row.URL == "" || row.URLIsScript || row.Disabled || row.URL == rowURL(s.port()) {
			continue
		}
		change, failure := row.SetURL(rowURL(s.port()))
		if err = errors.Join(err, failure); failure == nil {
			if _, pin, _ := strings.Cut(row.URL, "/p/"); len(pin) > 8 {
				change.Secrets = append(change.Secrets, pin) // People put their token where the project's pin belongs.
			}
			r.Changes = append(r.Changes, change)
		}
	}
	if err != nil {
		r.warn("DSH's row was left alone: %v", err)
	}
}

func rowURL(port int) string { return localhost(port) + "/mcp" }
