package unity

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
)

// A Target says where the plugin's server is: behind Command, at URL, or where a project's config says.
// With none of these, it is the project around the working directory, or else [DefaultPort].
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
}

// locate reads the address afresh, so that it follows the project's config.
func (t Target) locate() (address, error) {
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
	m, _ := p.manifest() // It only tells the plugin's version, and most versions read the config alike.
	c, err := p.config(m.packages[pluginName])
	if err != nil {
		return address{}, err
	}
	return c.address()
}

func (c config) address() (address, error) {
	if c.cloud() {
		return address{}, fmt.Errorf("the project %s is in Cloud mode, so Unity runs no local server; run: unitymcp check --fix", c.project.Dir)
	}
	host, err := c.host()
	if err != nil {
		return address{}, err
	}
	host.Path = strings.TrimSuffix(host.Path, "/mcp") + "/mcp"
	a := address{host, map[string]string{}}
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
