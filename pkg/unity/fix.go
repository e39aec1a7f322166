package unity

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// safeTimeout is the plugin's timeoutMs after a repair. Its server repeats any call that takes longer.
const safeTimeout = 5 * time.Minute

// Setup is the desired state, which [Project.Fix] establishes and [Check] verifies.
type Setup struct {
	// Port defaults to the project's own, or else the first free one from [DefaultPort] on.
	Port int
	// Profile is one of DeepSeek Harness's profiles, or "" for all.
	Profile string
}

// A Repair holds the edits that fix a project's setup, and warnings about what the user must fix by hand.
type Repair struct {
	Changes  []edit.Change
	Warnings []string

	port       int // the project's port after the changes
	formerPort int // the port on which its Editor answers until it is restarted, or 0
}

func (r *Repair) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// Fix plans to pin the project to a port of its own, to keep the server from repeating slow calls, to leave
// one tool enabled, and to point DeepSeek Harness there. It refuses to move the project onto a port that is in use.
func (p Project) Fix(ctx context.Context, s Setup) (Repair, error) {
	m, err := p.manifest()
	if err != nil {
		return Repair{}, err
	}
	plugin, installed := m.plugin()
	if !installed {
		return Repair{}, errNotInstalled
	}
	c, err := p.config(plugin)
	if err != nil {
		return Repair{}, err
	}
	book, err := openPorts()
	if err != nil {
		return Repair{}, err
	}
	f := fixer{Setup: s, config: c, ownPort: book.ownPort(c), otherProjects: book.otherProjects(p)}
	f.survey(ctx)
	if err := f.choosePort(ctx); err != nil {
		return Repair{}, err
	}
	if err := f.mendConfig(m); err != nil {
		return Repair{}, fmt.Errorf("%s: %w", c.change.Path, err)
	}
	f.correctRows(ctx)
	if stale := c.staleClients(f.repair.port); len(stale) > 0 {
		f.repair.warn("other clients' files were not edited, and should name %s: %s", rowURL(f.repair.port), strings.Join(stale, "; "))
	}
	return f.repair, ctx.Err()
}

type fixer struct {
	Setup
	config        config
	ownPort       int
	otherProjects map[int][]Project

	// These fields say what currently answers at the address in the config.
	serving      bool // the project's own server, as far as can be told
	takenByOther bool // another program, or another project's Editor
	selfHost     bool // a server that the user runs, and not the Editor

	repair Repair
}

// survey finds out what answers at the address that the config has now.
func (f *fixer) survey(ctx context.Context) {
	a, err := f.config.address()
	if err != nil {
		return
	}
	seen := a.look(ctx)
	foreign := (seen.state == editorConnected || seen.folder != "") && a.identify(seen).owner == foreignEditor
	notUnity := seen.state == otherProgram || seen.state == noPing && !a.mayLackPing || seen.state == silent && !a.project.editorOpen()
	f.takenByOther = foreign || notUnity
	f.serving = seen.state != nothingListening && !f.takenByOther
	if f.serving && isLoopback(a.mcp) {
		f.repair.formerPort = portOf(a.mcp)
	}
	f.selfHost = f.serving && seen.state.isUnity() && f.config.isOff("keepServerRunning") && (f.Port == 0 || f.Port == f.config.port())
}

func (f *fixer) choosePort(ctx context.Context) (err error) {
	inUse := func(port int) bool {
		if f.config.servesOn(port) {
			return f.takenByOther
		}
		return listening(ctx, "localhost", port)
	}
	switch {
	case f.selfHost:
		f.repair.port = f.config.port()
	case f.Port != 0 && inUse(f.Port):
		return report.WithFixf(fmt.Errorf("port %d is taken, perhaps by another Unity project, which calls would then edit", f.Port),
			"close that, or leave out --port to get a free one")
	case f.Port != 0:
		f.repair.port = f.Port
		for _, rival := range f.otherProjects[f.Port] {
			f.repair.warn("%s has port %d too, so the two cannot be open at once; leave out --port to get a free one", rival.Dir, f.Port)
		}
	case f.ownPort != 0 && len(f.otherProjects[f.ownPort]) == 0 && (!inUse(f.ownPort) || f.stillServedByItsEditor(ctx)):
		f.repair.port = f.ownPort
	default:
		f.repair.port, err = freePort(ctx, f.otherProjects)
	}
	return err
}

// stillServedByItsEditor reports whether the project's Editor is on the project's port, though the config
// no longer says so, as after Git has reverted the file.
func (f *fixer) stillServedByItsEditor(ctx context.Context) bool {
	a := address{project: f.config.project}
	a.mcp, _ = parseHTTP(rowURL(f.ownPort)) // It is made of a number.
	seen := a.look(ctx)
	return seen.state == editorConnected && a.identify(seen).owner == ownEditor
}

func (f *fixer) mendConfig(m manifest) error {
	c := &f.config
	if err := c.makeStrict(); err != nil {
		return err
	}
	var err error
	if !f.selfHost {
		err = c.pin(f.repair.port)
	}
	err = errors.Join(err, c.set("keepConnected", true))
	if c.repeatsAfter() < safeTimeout {
		err = errors.Join(err, c.set("timeoutMs", safeTimeout.Milliseconds()))
		if f.selfHost {
			f.repair.warn("your own server repeats slow calls unless it is started with plugin-timeout=%d", safeTimeout.Milliseconds())
		}
	}
	if err = errors.Join(err, f.leaveOneTool(m)); err != nil {
		return err
	}
	change := c.edited()
	change.Secrets = []string{c.get("token").Str, c.get("cloudToken").Str}
	f.repair.Changes = append(f.repair.Changes, change)
	if !change.Empty() && (f.serving || c.project.editorOpen()) {
		f.repair.warn("restart the Unity Editor, as with 'unitymcp open --restart': it has the old settings in memory, and may write them back")
	}
	return nil
}

func (f *fixer) leaveOneTool(m manifest) error {
	if reason := cannotSwitch(f.config.plugin); reason != "" {
		f.repair.warn("the tools were left alone: %s", reason)
		return nil
	}
	defaults, warnings, err := f.config.project.defaultStates(m)
	if err != nil {
		return err
	}
	f.repair.Warnings = append(f.repair.Warnings, warnings...)
	return f.config.enableOnly(switchTool, slices.Collect(maps.Keys(defaults)))
}

func cannotSwitch(plugin upmPackage) (reason string) {
	if !plugin.before("0.60.0") {
		return ""
	}
	return fmt.Sprintf("plugin %s is too old to have %s (new in 0.60.0), so an agent could not switch tools on", plugin.version, switchTool)
}
