package unity

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/check"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// The links in the chain from a project to a working bridge.
const (
	linkProject = "project"
	linkPlugin  = "plugin"
	linkConfig  = "config"
	linkPort    = "port"
	linkTools   = "tool-set"
	linkRow     = "dsh-row"
	linkClients = "other-clients"
	linkOpen    = "port-open"
	linkEditor  = "editor-connected"
	linkBridge  = "bridge-activates"
)

var links = []string{linkProject, linkPlugin, linkConfig, linkPort, linkTools, linkRow, linkClients, linkOpen, linkEditor, linkBridge}

// Check tries each link for the project at, above or below dir. It changes nothing, in files or in Unity.
// Links that depend on a broken one are warnings.
func Check(ctx context.Context, dir string, s Setup) []check.Result {
	c := checker{Setup: s, fix: "run: unitymcp check --fix"}
	if s.port() != DefaultPort {
		c.fix += fmt.Sprint(" --port ", s.port())
	}
	if s.Profile != "" {
		c.fix += " --profile " + s.Profile
	}
	c.run(ctx, dir)
	for _, link := range links[len(c.results):] {
		c.add(check.Warn(link, "not tried", ""))
	}
	return c.results
}

type checker struct {
	Setup
	fix      string // the command that repairs to this setup
	project  Project
	manifest manifest
	config   config
	results  []check.Result
}

func (c *checker) add(r check.Result) { c.results = append(c.results, r) }

func (c *checker) run(ctx context.Context, dir string) {
	if c.add(c.findProject(dir)); c.project.Dir == "" {
		return
	}
	c.add(c.findPlugin())
	if c.add(c.readConfig()); c.config.doc == nil {
		return
	}
	c.add(c.pinnedPort())
	c.add(c.toolSet())
	c.add(c.dshRow())
	c.add(c.otherClients())
	if a, err := c.config.address(); err == nil {
		c.liveLinks(ctx, a)
	}
}

func (c *checker) findProject(dir string) check.Result {
	p, err := FindProject(dir)
	if err != nil {
		return check.Fail(linkProject, err.Error(), "run: unitymcp check PATH-TO-PROJECT")
	}
	c.project = p
	detail := fmt.Sprintf("%s (Unity %s)", p.Dir, cmp.Or(p.UnityVersion, "of unknown version"))
	if p.olderThan(oldestUnity) {
		return check.Fail(linkProject, detail, "upgrade the project to Unity "+oldestUnity+" or newer")
	}
	return check.OK(linkProject, detail)
}

func (c *checker) findPlugin() check.Result {
	var err error
	if c.manifest, err = c.project.manifest(); err != nil {
		return check.Fail(linkPlugin, err.Error(), "correct the manifest, then run: unitymcp install")
	}
	plugin, installed := c.manifest.plugin()
	if !installed {
		return check.Fail(linkPlugin, pluginName+" is not installed", "run: unitymcp install")
	}
	if plugin.dir != "" && !plugin.stale {
		return check.OK(linkPlugin, plugin.String())
	}
	if fault, fix := c.manifest.registryFault(); fault != "" {
		return check.Warn(linkPlugin, plugin.String()+": "+fault, fix)
	}
	return check.Warn(linkPlugin, plugin.String()+" has not been fetched yet", "open the project in Unity")
}

func (c *checker) readConfig() check.Result {
	cfg, err := c.project.config(c.manifest.packages[pluginName])
	if err != nil {
		return check.Fail(linkConfig, err.Error(), "correct or delete the file, then "+c.fix)
	}
	c.config = cfg
	name := configFile(cfg.plugin)
	if faults := cfg.faults(); len(faults) > 0 {
		detail := fmt.Sprintf("the plugin would reset %s: %s", name, strings.Join(faults, "; "))
		return check.Fail(linkConfig, detail, c.fix+", and correct by hand any value that it leaves")
	}
	for _, key := range []string{"keepServerRunning", "keepConnected"} {
		if value := cfg.get(key); value.Exists() && !value.Bool() {
			return check.Fail(linkConfig, key+" is false in "+name, c.fix)
		}
	}
	switch {
	case cfg.cloud() && cfg.change.Before == nil:
		return check.Fail(linkConfig, name+" is missing, so the plugin starts in Cloud mode", c.fix)
	case cfg.cloud():
		return check.Fail(linkConfig, name+" is in Cloud mode, so Unity runs no local server", c.fix)
	case cfg.enum("authOption") == "oauth":
		return check.Warn(linkConfig, "authOption is oauth, which wants an ai-game.dev account", "choose none or token in Unity's AI Game Developer window")
	}
	return check.OK(linkConfig, name+" asks for a local server")
}

func (c *checker) pinnedPort() check.Result {
	host, err := c.config.host()
	switch {
	case err != nil:
		return check.Fail(linkPort, err.Error(), c.fix)
	case c.config.cloud():
		return check.Warn(linkPort, fmt.Sprintf("port %d is not used in Cloud mode", portOf(host)), c.fix)
	case !c.config.servesOn(c.port()):
		return check.Warn(linkPort, fmt.Sprintf("the project uses %s, not localhost:%d", host.Host, c.port()), c.fix)
	}
	return check.OK(linkPort, fmt.Sprint("pinned to ", c.port()))
}

func (c *checker) toolSet() check.Result {
	if reason := cannotSwitch(c.config.plugin); reason != "" {
		return check.Warn(linkTools, reason, "run: unitymcp install --plugin-version "+knownVersion)
	}
	states, _, err := c.project.defaultStates(c.manifest)
	if err != nil {
		return check.Warn(linkTools, err.Error(), "")
	}
	maps.Copy(states, c.config.toolStates())
	total := len(states)
	maps.DeleteFunc(states, func(_ string, enabled bool) bool { return !enabled })
	switch on := slices.Sorted(maps.Keys(states)); {
	case slices.Equal(on, []string{switchTool}):
		return check.OK(linkTools, fmt.Sprintf("of %d tools, only %s is enabled", total, switchTool))
	case len(on) == 0:
		return check.Warn(linkTools, "no tool is enabled, not even "+switchTool, c.fix)
	case c.config.plugin.dir == "" && len(c.config.toolStates()) == 0:
		return check.Warn(linkTools, "every tool has its default state, so dozens are enabled and cost context", c.fix)
	default:
		return check.Warn(linkTools, fmt.Sprintf("%d of %d tools are enabled, and each costs context", len(on), total), c.fix)
	}
}

func (c *checker) dshRow() check.Result {
	rows, err := hosts.FindDSHRows(c.Profile, DSHRow)
	if err != nil {
		return check.Fail(linkRow, err.Error(), "correct that, then "+c.fix)
	}
	if len(rows) == 0 {
		return check.OK(linkRow, "no "+DSHRow+" row; if you use DeepSeek Harness, 'unitymcp connect dsh' adds one")
	}
	var results []check.Result
	for _, row := range rows {
		results = append(results, c.judgeRow(row))
	}
	severity := []check.Status{check.StatusOK, check.StatusWarn, check.StatusFail}
	return slices.MaxFunc(results, func(a, b check.Result) int {
		return slices.Index(severity, a.Status) - slices.Index(severity, b.Status)
	})
}

func (c *checker) judgeRow(row hosts.DSHRow) check.Result {
	where, want := fmt.Sprintf("%s:%d", row.Path, row.Line), rowURL(c.config.port())
	switch {
	case row.Disabled:
		return check.Warn(linkRow, where+" is disabled", "run: unitymcp connect dsh")
	case row.URLIsScript:
		return check.Warn(linkRow, where+" computes its url with !!js", "see that it gives "+want)
	case row.URL == "" && row.Command == "":
		return check.Fail(linkRow, where+" has neither a url nor a command", "run: unitymcp connect dsh")
	case row.URL == "":
		return check.OK(linkRow, where+" starts a bridge, so it has no url to drift")
	case row.URL == want:
		return check.OK(linkRow, where+" names "+want)
	}
	// The path is never shown: people put their token where the project's pin belongs.
	u, err := parseHTTP(row.URL)
	if err != nil {
		return check.Fail(linkRow, where+" has a url that "+err.Error(), c.fix)
	}
	if portOf(u) != c.config.port() {
		return check.Fail(linkRow, fmt.Sprintf("%s names %s, but the project uses port %d", where, u.Host, c.config.port()), c.fix)
	}
	if served, _ := regexp.MatchString(`^(/mcp)?(/p/[0-9a-fA-F]{1,64})?/?$`, u.Path); !served {
		return check.Fail(linkRow, where+" has a url whose path the server rejects", c.fix)
	}
	return check.Warn(linkRow, where+" has the right port, though "+want+" is safer", c.fix)
}

func (c *checker) otherClients() check.Result {
	if c.config.cloud() {
		return check.Warn(linkClients, "not tried", "")
	}
	stale := c.project.staleClients(c.config.port(), c.config.derivedPort())
	if len(stale) == 0 {
		return check.OK(linkClients, "none names another port")
	}
	fix := fmt.Sprintf("if you use those clients, set port %d there, or replace the entry by: unitymcp connect HOST", c.config.port())
	return check.Warn(linkClients, strings.Join(stale, "; "), fix)
}
