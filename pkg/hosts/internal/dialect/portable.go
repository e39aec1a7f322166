package dialect

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// This file readies a server for a registry that is committed, with a project or with dotfiles. Paths and tokens
// are replaced by variables, which expand to the same bytes again on this machine.

// movePaths puts variables in place of the project's folder and the home.
func (c *Adoption) movePaths(place Place) {
	home, _ := os.UserHomeDir() // Without one, no path is in it.
	project := ""
	// A config that other work trees share by a link names this one folder in all of them.
	if place.Scope == Project && !isSharedByLink(place) {
		project = userfile.Canonical(place.Dir)
	}
	e := c.Server.Entry
	if e.Type != registry.Stdio {
		return
	}
	e = e.MapText(func(text string) string {
		text = replaceFolder(replaceFolder(text, project, registry.WorkspaceFolder), home, homeVariable())
		if _, value, _ := strings.Cut(text, "="); place.Scope == Project {
			for _, path := range []string{text, value} {
				if filepath.IsAbs(path) && config.Exists(path) {
					c.Notes = append(c.Notes, fmt.Sprintf("it still names %s, which a teammate may not have", path))
				}
			}
		}
		return text
	})
	if e.Cwd == "" && place.Scope == Project && place.Host.searchesUpwards && !hasPathIn(e, place.Dir) {
		e.Cwd = reference(registry.WorkingFolder) // A project's server would otherwise run in the project's folder.
	}
	c.Server = registry.ParseServer(c.Server.Name, e.JSON())
}

// hasPathIn reports whether the command line names a file by a path that is relative to dir.
// From a subfolder, the host could not start such a server at all.
func hasPathIn(e registry.Entry, dir string) bool {
	isFileIn := func(word string) bool {
		info, err := os.Stat(filepath.Join(dir, word))
		return err == nil && filepath.IsLocal(word) && !info.IsDir()
	}
	return filepath.Base(e.Command) != e.Command && isFileIn(e.Command) || slices.ContainsFunc(e.Args, isFileIn)
}

// replaceFolder puts a variable in place of a folder's path, wherever that is not part of a longer name.
func replaceFolder(text, dir, variable string) string {
	if dir == "" || dir == filepath.Dir(dir) {
		return text
	}
	isInName := func(b byte) bool {
		return isAlphanumeric(rune(b)) || b > unicode.MaxASCII || strings.IndexByte("-_.", b) >= 0
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, dir)
		if out.WriteString(before); !found {
			return out.String()
		}
		written := out.String()
		isInBraces := strings.LastIndex(written, "${") > strings.LastIndex(written, "}")
		continuesPath := written != "" && (isInName(written[len(written)-1]) || written[len(written)-1] == '}')
		if isInBraces || continuesPath || after != "" && isInName(after[0]) {
			out.WriteString(dir)
		} else {
			out.WriteString(reference(variable))
		}
		text = after
	}
}

// WithLiteralHome returns a server with the home's path in place of its variable, to compare it with one that was typed.
func WithLiteralHome(server registry.Server) registry.Server {
	home, err := os.UserHomeDir()
	variable := reference(homeVariable())
	if err != nil || server.Err != nil || !strings.Contains(string(server.JSON), variable) {
		return server
	}
	server.Entry = server.Entry.MapText(func(text string) string { return strings.ReplaceAll(text, variable, home) })
	server.JSON = server.Entry.JSON()
	return server
}

// moveTokens puts a variable in place of each literal token. Taken has the names that are in use, and gains the new ones.
func (c *Adoption) moveTokens(place Place, taken map[string]string) {
	c.Secrets = map[string]string{}
	names := map[registry.Literal]string{}
	c.Server = c.Server.ReplaceLiterals(func(token registry.Literal) string {
		written := strings.TrimRight(token.Value, "\r\n") // The store would drop a line ending.
		value, isPlain := registry.Unescape(written)
		if !isPlain || value == "" || len(value) > secret.MaxBytes || strings.ContainsAny(value, "\x00") || token.Path == "description" {
			return token.Value
		}
		if names[token] == "" {
			name := secretName(place.Dir, c.Server.Name, token.Name, taken)
			names[token], taken[name], c.Secrets[name] = name, value, value
			note := fmt.Sprintf("its token in %s goes to your secret store, as %s", token.Path, name)
			if place.Scope == Project {
				note = fmt.Sprintf("its token in %s goes to your secret store; each teammate runs: mcpman secret set %s", token.Path, name)
			}
			c.Notes = append(c.Notes, note)
		}
		return reference(names[token]) + token.Value[len(written):]
	})
}

// secretName returns a name such as GITHUB_TOKEN_3F2A: the server, the last word of the variable, and four digits of a hash.
// The hash keeps it from being the name of a variable in the environment, which would win over the store.
func secretName(project, server, variable string, taken map[string]string) string {
	lastWord := variable[strings.LastIndex(variable, "_")+1:]
	if strings.EqualFold(lastWord, "Authorization") {
		lastWord = "TOKEN"
	}
	for attempt := 0; ; attempt++ {
		digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %d", project, server, variable, attempt))
		name := variableName(fmt.Sprintf("%.16s_%.10s_%X", server, lastWord, digest[:2]))
		if _, isTaken := taken[name]; !isTaken && os.Getenv(name) == "" {
			return name
		}
	}
}
