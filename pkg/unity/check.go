package unity

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// The ids of the checks. Each check is called a link, since together they form the chain from a project to a working
// bridge.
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

// Check runs every check on the project at, above or below dir. It changes nothing, in files or in Unity. A check that
// depends on a failed one is not run, and is reported as a warning.
func Check(ctx context.Context, dir string, s Setup) []report.Check {
	c := checker{Setup: s, fix: "run: unitymcp check --fix"}
	if s.Port != 0 {
		c.fix += fmt.Sprint(" --port ", s.Port)
	}
	if s.Profile != "" {
		c.fix += " --profile " + s.Profile
	}
	c.run(ctx, dir)
	for _, link := range links[len(c.results):] {
		c.add(report.Warn(link, "not tried", ""))
	}
	return c.results
}

type checker struct {
	Setup
	fix           string // the command that repairs the project so that it has this setup
	project       Project
	manifest      manifest
	config        config
	otherProjects map[int][]Project
	seen          observation // at the address in the config
	results       []report.Check
}

func (c *checker) add(r report.Check) { c.results = append(c.results, r) }

func (c *checker) run(ctx context.Context, dir string) {
	c.add(c.findProject(dir))
	if c.project.Dir == "" {
		return
	}
	c.add(c.findPlugin())
	var err error
	if c.config, err = c.project.config(c.manifest.packages[pluginName]); err != nil {
		c.add(report.Fail(linkConfig, err.Error(), "correct or delete the file, then "+c.fix))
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

// selfHosted reports whether the user runs the server: one answers although the Editor is set not to start it.
func (c *checker) selfHosted() bool {
	return c.config.isOff("keepServerRunning") && c.seen.state.isUnity()
}

func (c *checker) findProject(dir string) report.Check {
	p, err := FindProject(dir)
	if err != nil {
		return report.Fail(linkProject, err.Error(), "run: unitymcp check PATH-TO-PROJECT")
	}
	c.project = p
	detail := fmt.Sprintf("%s (Unity %s)", p.Dir, cmp.Or(p.UnityVersion, "of unknown version"))
	if p.olderThan(oldestUnity) {
		return report.Fail(linkProject, detail, "upgrade the project to Unity "+oldestUnity+" or newer")
	}
	return report.OK(linkProject, detail)
}

func (c *checker) findPlugin() report.Check {
	var err error
	if c.manifest, err = c.project.manifest(); err != nil {
		return report.Fail(linkPlugin, err.Error(), "correct the manifest, then run: unitymcp install")
	}
	plugin, installed := c.manifest.plugin()
	if !installed {
		return report.Fail(linkPlugin, pluginName+" is not installed", "run: unitymcp install")
	}
	if strays := c.manifest.strayExtensions(plugin.version); len(strays) > 0 {
		return report.Warn(linkPlugin, plugin.String()+" may not compile with its extensions: "+strings.Join(strays, "; "), "run: unitymcp upgrade")
	}
	if plugin.dir != "" && !plugin.stale {
		return report.OK(linkPlugin, plugin.String())
	}
	if fault, fix := c.manifest.registryFault(); fault != "" {
		return report.Warn(linkPlugin, plugin.String()+": "+fault, fix)
	}
	return report.Warn(linkPlugin, plugin.String()+" has not been fetched yet", "open the project in Unity, or run: unitymcp open")
}

func (c *checker) judgeConfig() report.Check {
	cfg := c.config
	name := configFile(cfg.plugin)
	if faults := cfg.faults(); len(faults) > 0 {
		detail := fmt.Sprintf("the plugin would reset %s: %s", name, strings.Join(faults, "; "))
		return report.Fail(linkConfig, detail, c.fix+", and correct by hand any value that it leaves")
	}
	switch {
	case cfg.isOff("keepServerRunning") && !c.selfHosted():
		return report.Fail(linkConfig, "keepServerRunning is false in "+name+", and no server of your own answers", "start your server, or "+c.fix)
	case cfg.isOff("keepConnected"):
		return report.Fail(linkConfig, "keepConnected is false in "+name, c.fix)
	case cfg.cloud() && cfg.change.Before == nil:
		return report.Fail(linkConfig, name+" is missing, so the plugin starts in Cloud mode", c.fix)
	case cfg.cloud():
		return report.Fail(linkConfig, name+" is in Cloud mode, so Unity runs no local server", c.fix)
	case cfg.enum("authOption") == "oauth":
		return report.Warn(linkConfig, "authOption is oauth, which wants an ai-game.dev account", "choose none or token in Unity's AI Game Developer window")
	case c.selfHosted():
		return report.OK(linkConfig, name+" uses a server that you run yourself")
	}
	return report.OK(linkConfig, name+" asks for a local server")
}

func (c *checker) pinnedPort() report.Check {
	host, err := c.config.host()
	if err != nil {
		return report.Fail(linkPort, err.Error(), c.fix)
	}
	book, err := openPorts()
	if err != nil {
		cause, fix := report.Split(err)
		return report.Warn(linkPort, cause, fix)
	}
	c.otherProjects = book.otherProjects(c.project)
	port, want := portOf(host), cmp.Or(c.Port, book.ownPort(c.config))
	switch {
	case c.config.cloud():
		return report.Warn(linkPort, fmt.Sprintf("port %d is not used in Cloud mode", port), c.fix)
	case c.selfHosted() && (c.Port == 0 || c.Port == port):
		return report.OK(linkPort, "your own server is on "+host.Host)
	case want == 0:
		return report.Warn(linkPort, fmt.Sprintf("the project uses %s, and has no local port of its own yet", host.Host), c.fix)
	case !c.config.servesOn(want):
		return report.Warn(linkPort, fmt.Sprintf("the project uses %s, not localhost:%d", host.Host, want), c.fix)
	case len(c.otherProjects[port]) > 0:
		return report.Warn(linkPort, fmt.Sprintf("%s has port %d too, so the two cannot be open at once", c.otherProjects[port][0].Dir, port),
			"to give this project a port of its own, run: unitymcp check --fix")
	}
	return report.OK(linkPort, fmt.Sprint("pinned to ", port))
}

func (c *checker) timeout() report.Check {
	limit := c.config.repeatsAfter()
	if limit < safeTimeout {
		return report.Warn(linkTimeout, fmt.Sprintf("timeoutMs is %d, so Unity's server runs a tool that takes more than %v up to ten times", limit.Milliseconds(), limit),
			c.fix+", and then: unitymcp open --restart")
	}
	return report.OK(linkTimeout, fmt.Sprintf("timeoutMs is %d, so a tool may take %v before the server repeats it", limit.Milliseconds(), limit))
}

func (c *checker) toolSet() report.Check {
	if reason := cannotSwitch(c.config.plugin); reason != "" {
		return report.Warn(linkTools, reason, "run: unitymcp upgrade")
	}
	states, _, err := c.project.defaultStates(c.manifest)
	if err != nil {
		return report.Warn(linkTools, err.Error(), "")
	}
	maps.Copy(states, c.config.toolStates())
	total := len(states)
	maps.DeleteFunc(states, func(_ string, enabled bool) bool { return !enabled })
	switch on := slices.Sorted(maps.Keys(states)); {
	case slices.Equal(on, []string{switchTool}):
		return report.OK(linkTools, fmt.Sprintf("of %d tools, only %s is enabled", total, switchTool))
	case len(on) == 0:
		return report.Warn(linkTools, "no tool is enabled, not even "+switchTool, c.fix)
	case c.config.plugin.dir == "" && len(c.config.toolStates()) == 0:
		return report.Warn(linkTools, "every tool has its default state, so dozens are enabled and cost context", c.fix)
	default:
		return report.Warn(linkTools, fmt.Sprintf("%d of %d tools are enabled, and each costs context", len(on), total), c.fix)
	}
}

func (c *checker) otherClients() report.Check {
	if c.config.cloud() {
		return report.Warn(linkClients, "not tried", "")
	}
	stale := c.config.staleClients(c.config.port())
	if len(stale) == 0 {
		return report.OK(linkClients, "none names another port")
	}
	fix := fmt.Sprintf("if you use those clients, point the entry at %s, or replace it by: unitymcp connect HOST", rowURL(c.config.port()))
	return report.Warn(linkClients, strings.Join(stale, "; "), fix)
}
