package dialect

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// This file readies a project's server for a registry that a team commits: without this machine's paths, and without tokens.

// movePaths makes the server's paths relative to the project, or else to the home.
func (c *Adoption) movePaths(project string) {
	e := c.Server.Entry
	start := project // Its relative paths start where it runs.
	if e.Cwd != "" {
		start = absolute(project, e.Cwd)
	}
	if e.Cwd = c.portable(e.Cwd, project, project); e.Cwd == "." {
		e.Cwd = ""
	}
	e.Command, e.Args = c.portable(e.Command, project, start), slices.Clone(e.Args)
	for i, arg := range e.Args {
		e.Args[i] = c.portable(arg, project, start)
	}
	for name, value := range e.Env {
		e.Env[name] = c.portable(value, project, start)
	}
	c.Server = registry.ParseServer(c.Server.Name, e.JSON())
}

// portable rewrites a text that is a path, or a flag with a path after "=", for a program that runs in the folder start.
func (c *Adoption) portable(text, project, start string) string {
	flag, path := "", text
	if name, value, hasValue := strings.Cut(text, "="); hasValue && !filepath.IsAbs(text) {
		flag, path = name+"=", value
	}
	home, _ := os.UserHomeDir() // Without one, no path is in it.
	from := func(dir, prefix string) string {
		rest, _ := filepath.Rel(dir, path) // Both are absolute, and in one folder.
		return flag + strings.TrimSuffix(prefix+"/"+filepath.ToSlash(rest), "/.")
	}
	switch isPath := filepath.IsAbs(path); {
	case isPath && isWithin(path, project) && isWithin(start, project) && strings.Count(path, project) < 2:
		return from(start, ".")
	case namesFolder(text, project):
		c.Reason = cmp.Or(c.Reason, "it names the project's folder where a relative path will not do, so it would not work in a clone")
	case isPath && isWithin(path, home):
		return from(home, reference(homeVariable()))
	case isPath:
		if _, err := os.Stat(path); err == nil {
			c.Notes = append(c.Notes, fmt.Sprintf("it still names %s, which a teammate may not have", path))
		}
	}
	return text
}

// namesFolder reports whether a text holds a folder's path, and not only that of a neighbour with a longer name.
func namesFolder(text, dir string) bool {
	_, rest, found := strings.Cut(text, dir)
	return found && (rest == "" || !isAlphanumeric(rune(rest[0])) && !strings.ContainsAny(rest[:1], "-_."))
}

// moveTokens puts a variable in place of each literal token. Its name is this project's alone.
func (c *Adoption) moveTokens(project string, taken map[string]string) {
	c.Secrets = map[string]string{}
	digest := sha256.Sum256([]byte(project))
	c.Server = c.Server.ReplaceLiterals(func(token registry.Literal) string {
		base := variableName(fmt.Sprintf("%.20s_%X_%s_%s", filepath.Base(project), digest[:3], c.Server.Name, token.Name))
		name := base
		for n := 2; cmp.Or(taken[name], token.Value) != token.Value; n++ {
			name = fmt.Sprint(base, "_", n)
		}
		if c.Secrets[name] == "" {
			c.Notes = append(c.Notes, fmt.Sprintf("its token in %s goes to your secret store; each teammate runs: mcpman secret set %s", token.Path, name))
		}
		taken[name], c.Secrets[name] = token.Value, token.Value
		return reference(name)
	})
}
