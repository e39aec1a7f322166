package unity

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/check"
	"github.com/mcpkit/mcpkit/pkg/internal/fault"
)

// The links in the chain from a project to a working bridge.
const (
	linkProject    = "project"
	linkPlugin     = "plugin"
	linkConfig     = "config"
	linkPort       = "port"
	linkTimeout    = "timeout"
	linkTools      = "tool-set"
	linkSkills     = "plugin-skills"
	linkAutoSkills = "auto-skills"
	linkRow        = "dsh-row"
	linkClients    = "other-clients"
	linkEntry      = "plugin-entry"
	linkOpen       = "port-open"
	linkEditor     = "editor-connected"
	linkIdentity   = "right-project"
	linkBridge     = "bridge-activates"
)

var links = []string{
	linkProject, linkPlugin, linkConfig, linkPort, linkTimeout, linkTools, linkSkills, linkAutoSkills,
	linkRow, linkClients, linkEntry, linkOpen, linkEditor, linkIdentity, linkBridge,
}

// Check tries each link for the project at, above or below dir. It changes nothing, in files or in Unity.
// Links that depend on a broken one are warnings.
func Check(ctx context.Context, dir string, s Setup) []check.Result {
	c := checker{Setup: s, fix: "run: unitymcp check --fix"}
	if s.Port != 0 {
		c.fix += fmt.Sprint(" --port ", s.Port)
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
	rivals   map[int][]Project
	seen     sighting // at the address in the config
	results  []check.Result
}

func (c *checker) add(r check.Result) { c.results = append(c.results, r) }

func (c *checker) run(ctx context.Context, dir string) {
	c.add(c.findProject(dir))
	if c.project.Dir == "" {
		return
	}
	c.add(c.findPlugin())
	var err error
	if c.config, err = c.project.config(c.manifest.packages[pluginName]); err != nil {
		c.add(check.Fail(linkConfig, err.Error(), "correct or delete the file, then "+c.fix))
		return
	}
	a, noAddress := c.config.address()
	if noAddress == nil {
		c.seen = a.look(ctx)
	}
	c.add(c.judgeConfig())
	c.add(c.pinnedPort())
	c.add(c.timeout())
	c.add(c.toolSet())
	c.add(c.pluginSkills())
	c.add(c.autoSkills())
	c.add(c.dshRow(ctx))
	c.add(c.otherClients())
	c.add(c.pluginEntry())
	if noAddress == nil {
		c.liveLinks(ctx, a)
	}
}

// selfHosted reports whether a server answers though the Editor starts none.
func (c *checker) selfHosted() bool {
	return c.config.isOff("keepServerRunning") && c.seen.state.isUnity()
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
	if strays := c.manifest.strayExtensions(plugin.version); len(strays) > 0 {
		return check.Warn(linkPlugin, plugin.String()+" may not compile with its extensions: "+strings.Join(strays, "; "), "run: unitymcp upgrade")
	}
	if plugin.dir != "" && !plugin.stale {
		return check.OK(linkPlugin, plugin.String())
	}
	if fault, fix := c.manifest.registryFault(); fault != "" {
		return check.Warn(linkPlugin, plugin.String()+": "+fault, fix)
	}
	return check.Warn(linkPlugin, plugin.String()+" has not been fetched yet", "open the project in Unity, or run: unitymcp open")
}

func (c *checker) judgeConfig() check.Result {
	cfg := c.config
	name := configFile(cfg.plugin)
	if faults := cfg.faults(); len(faults) > 0 {
		detail := fmt.Sprintf("the plugin would reset %s: %s", name, strings.Join(faults, "; "))
		return check.Fail(linkConfig, detail, c.fix+", and correct by hand any value that it leaves")
	}
	switch {
	case cfg.isOff("keepServerRunning") && !c.selfHosted():
		return check.Fail(linkConfig, "keepServerRunning is false in "+name+", and no server of your own answers", "start your server, or "+c.fix)
	case cfg.isOff("keepConnected"):
		return check.Fail(linkConfig, "keepConnected is false in "+name, c.fix)
	case cfg.cloud() && cfg.change.Before == nil:
		return check.Fail(linkConfig, name+" is missing, so the plugin starts in Cloud mode", c.fix)
	case cfg.cloud():
		return check.Fail(linkConfig, name+" is in Cloud mode, so Unity runs no local server", c.fix)
	case cfg.enum("authOption") == "oauth":
		return check.Warn(linkConfig, "authOption is oauth, which wants an ai-game.dev account", "choose none or token in Unity's AI Game Developer window")
	case c.selfHosted():
		return check.OK(linkConfig, name+" uses a server that you run yourself")
	}
	return check.OK(linkConfig, name+" asks for a local server")
}

func (c *checker) pinnedPort() check.Result {
	host, err := c.config.host()
	if err != nil {
		return check.Fail(linkPort, err.Error(), c.fix)
	}
	book, err := openPorts()
	if err != nil {
		cause, fix := fault.Split(err)
		return check.Warn(linkPort, cause, fix)
	}
	c.rivals = book.rivals(c.project)
	port, want := portOf(host), cmp.Or(c.Port, book.ownPort(c.config))
	switch {
	case c.config.cloud():
		return check.Warn(linkPort, fmt.Sprintf("port %d is not used in Cloud mode", port), c.fix)
	case c.selfHosted() && (c.Port == 0 || c.Port == port):
		return check.OK(linkPort, "your own server is on "+host.Host)
	case want == 0:
		return check.Warn(linkPort, fmt.Sprintf("the project uses %s, and has no local port of its own yet", host.Host), c.fix)
	case !c.config.servesOn(want):
		return check.Warn(linkPort, fmt.Sprintf("the project uses %s, not localhost:%d", host.Host, want), c.fix)
	case len(c.rivals[port]) > 0:
		return check.Warn(linkPort, fmt.Sprintf("%s has port %d too, so the two cannot be open at once", c.rivals[port][0].Dir, port),
			"to give this project a port of its own, run: unitymcp check --fix")
	}
	return check.OK(linkPort, fmt.Sprint("pinned to ", port))
}

func (c *checker) timeout() check.Result {
	limit := c.config.repeatsAfter()
	if limit < safeTimeout {
		return check.Warn(linkTimeout, fmt.Sprintf("timeoutMs is %d, so Unity's server runs a tool that takes more than %v up to ten times", limit.Milliseconds(), limit),
			c.fix+", and restart the Unity Editor")
	}
	return check.OK(linkTimeout, fmt.Sprintf("timeoutMs is %d, so a tool may take %v before the server repeats it", limit.Milliseconds(), limit))
}

func (c *checker) toolSet() check.Result {
	if reason := cannotSwitch(c.config.plugin); reason != "" {
		return check.Warn(linkTools, reason, "run: unitymcp upgrade")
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

func (c *checker) otherClients() check.Result {
	if c.config.cloud() {
		return check.Warn(linkClients, "not tried", "")
	}
	stale := c.project.staleClients(c.config.port(), c.config.derivedPort())
	if len(stale) == 0 {
		return check.OK(linkClients, "none names another port")
	}
	fix := fmt.Sprintf("if you use those clients, point the entry at %s, or replace it by: unitymcp connect HOST", rowURL(c.config.port()))
	return check.Warn(linkClients, strings.Join(stale, "; "), fix)
}
