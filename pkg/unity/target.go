package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Target says where the plugin's server is: started by Command, at URL, or at the address in Project's config. If
// none of these is set, the target is the project around the working directory, or else [DefaultPort], and a [Session]
// lets each conversation choose its project.
type Target struct {
	Project string
	URL     string
	Headers map[string]string
	// Command starts a server on stdio, with Env added, in Dir.
	Command []string
	Env     map[string]string
	Dir     string
	// ListDisabled asks a server on HTTP to list its disabled tools too.
	ListDisabled bool
}

// Validate reports settings that cannot work together.
func (t Target) Validate() error {
	switch _, err := parseHTTP(t.URL); {
	case t.URL != "" && err != nil:
		return fmt.Errorf("the server's URL %w", err)
	case len(t.Command) == 0 && (len(t.Env) > 0 || t.Dir != ""):
		return errors.New("variables and a working directory are only for a command")
	case len(t.Command) > 0 && len(t.Headers) > 0:
		return errors.New("headers are not for a command")
	}
	return nil
}

// An address is where a server answers over HTTP at this moment.
type address struct {
	mcp     *url.URL
	headers map[string]string
	// project is the one whose config gave the address. It has no Dir if the address was given directly.
	project     Project
	mayLackPing bool // The plugin is older than its ping tool.
	// repeatsAfter is how long the server waits for a tool before it sends the call again, or 0 if that is not known.
	repeatsAfter time.Duration
}

// identify says whether the Editor that was seen is the project's.
func (a address) identify(seen observation) identity {
	return a.project.identify(seen.folder, portOf(a.mcp))
}

// refuseForeign returns an error if the target is a project, and the Editor at its address is known to have another
// project open.
func (t Target) refuseForeign(ctx context.Context) error {
	a, err := t.locate()
	if err != nil || a.project.Dir == "" {
		return err
	}
	seen := a.look(ctx)
	if seen.state == nothingListening {
		return nil
	}
	return a.identify(seen).refusal()
}

// locate reads the address afresh, so that it follows the project's config. A command has none.
func (t Target) locate() (address, error) {
	if len(t.Command) > 0 {
		return address{}, nil
	}
	var err error
	a := address{headers: map[string]string{}}
	if t.URL == "" {
		var p Project
		if p, err = FindProject(cmp.Or(t.Project, ".")); err == nil {
			a, err = p.locate()
		} else if t.Project == "" && errors.Is(err, ErrNoProject) {
			t.URL = localhost(DefaultPort) + "/mcp"
		}
	}
	if t.URL != "" {
		if a.mcp, err = parseHTTP(t.URL); err != nil {
			err = fmt.Errorf("the server's URL %w", err)
		}
	}
	if err != nil {
		return address{}, err
	}
	for name, value := range t.Headers {
		a.headers[http.CanonicalHeaderKey(name)] = strings.TrimSpace(value)
	}
	if t.ListDisabled {
		a.headers["X-McpPlugin-Internal-Client"] = "1"
	}
	return a, nil
}

func (p Project) locate() (address, error) {
	c, err := p.currentConfig()
	if err != nil {
		return address{}, err
	}
	return c.address()
}

func (c config) address() (address, error) {
	if c.cloud() {
		return address{}, report.WithFixf(fmt.Errorf("the project %s is in Cloud mode, so Unity runs no local server", c.project.Dir), "run: unitymcp check --fix")
	}
	host, err := c.host()
	if err != nil {
		return address{}, err
	}
	// Drop the /p/ segment that pins a project. Older servers do not serve it, and only the vendor's cloud needs it.
	prefix, _, _ := strings.Cut(host.Path, "/p/")
	host.Path = strings.TrimSuffix(prefix, "/mcp") + "/mcp"
	a := address{mcp: host, headers: map[string]string{}, project: c.project, mayLackPing: c.plugin.before("0.59.0"), repeatsAfter: c.repeatsAfter()}
	if auth := c.enum("authOption"); auth == "token" || auth == "required" {
		a.headers["Authorization"] = "Bearer " + c.get("token").Str
	}
	return a, nil
}

// rest returns the URL of a REST route, which stands beside the MCP endpoint and not under it.
func (a address) rest(route string) string {
	u := *a.mcp
	u.Path = regexp.MustCompile(`/mcp(/|$)`).ReplaceAllString(u.Path, "$1")
	return u.JoinPath("api", route).String()
}
