//go:build linux || darwin

package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// An access is what a server can do with a path and everything below it.
type access int

const (
	hidden access = iota
	readable
	writable
)

// A layout is the file system as a confined server sees it. Its paths have no symbolic links in them.
type layout struct {
	// rules gives a path the access of the nearest rule at or above it. A path with no such rule is hidden.
	rules map[string]access
	// links are the symbolic links that lead to the paths in rules, from the names by which they were given.
	links []link
	// protected are the paths in writable folders that stay read-only.
	protected []protectedPath
	// forbidden are the paths in writable folders that must not be created, and for which a placeholder would itself do harm.
	// macOS refuses to create them. On Linux, a server that creates one is stopped.
	forbidden []string

	userHome string
	// stateDir is ~/.mcpkit, which holds secrets and the sockets of bridges. No policy can reveal it.
	stateDir string
	// project is empty if the server has none.
	project string
}

// systemPaths are readable in every sandbox, where they exist.
var systemPaths = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/sys", "/nix", "/gnu", "/snap",
	"/run/current-system", "/home/linuxbrew/.linuxbrew", "/var/cache/fontconfig", "/var/lib/ca-certificates",
	"/etc/resolv.conf", // It is often a link into /run.
	"/Applications", "/Library/Apple", "/Library/Developer", "/Library/Fonts", "/Library/Frameworks", "/Library/Java",
	// The whole of /System would include every user's files, below /System/Volumes/Data.
	"/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/var/db/timezone", "/var/db/dyld", "/var/select",
}

// newLayout works out what the server in a box can see. The runtime paths are those of its program.
func newLayout(b Box, runtime []string) (*layout, error) {
	home, homeErr := os.UserHomeDir()
	stateDir, stateErr := userfile.StatePath()
	if err := errors.Join(homeErr, stateErr); err != nil {
		return nil, err
	}
	l := &layout{rules: map[string]access{}, userHome: realPath(home), stateDir: realPath(stateDir)}
	l.rules[realPath("/tmp")] = hidden // The server has a temporary folder of its own, even if it can read everything else.
	if err := l.grantPolicy(b.Policy); err != nil {
		return nil, err
	}
	homeIsGranted := l.access(l.userHome) != hidden
	if project := cmp.Or(b.Policy.Project, b.Project); IsProject(project) {
		l.project = realPath(project)
		if err := l.grantUnlessRedirected(project); err != nil {
			return nil, err
		}
	}
	for _, path := range systemPaths {
		l.grant(path, readable)
	}
	if !homeIsGranted {
		l.rules[l.userHome] = hidden // The home may lie in one of the system's folders.
	}
	for _, path := range runtime {
		if resolved, links, err := resolve(path); err == nil && !within(l.userHome, resolved) && !within(resolved, l.stateDir) {
			l.grantResolved(resolved, links, readable)
		}
	}
	l.rules[l.stateDir] = hidden
	// A bridge's socket is in such a folder if its path in ~/.mcpkit would be too long.
	for _, dir := range matching(realPath(os.TempDir()), "mcpkit[0-9]*") {
		if l.access(dir) != hidden && isDir(dir) {
			l.rules[dir] = hidden
		}
	}
	if err := l.protect(b.Protected); err != nil {
		return nil, err
	}
	l.grant(b.Home, writable)
	for _, path := range b.Tools {
		l.grant(path, readable)
	}
	return l, nil
}

// grantPolicy adds the paths that the user has named.
func (l *layout) grantPolicy(p Policy) error {
	for _, path := range slices.Concat(p.Write, p.Read) {
		switch resolved := realPath(path); {
		case !filepath.IsAbs(path):
			return report.WithFixf(fmt.Errorf("the sandbox's path %s is relative", path), "give its full path")
		case within(resolved, l.stateDir) || isKernelPath(resolved):
			return report.WithFixf(fmt.Errorf("no sandbox can be given %s", path), `take it out of the entry's "sandbox"`)
		}
	}
	for _, path := range p.Write {
		if !l.grant(path, writable) {
			return report.WithFixf(fmt.Errorf("the sandbox may write to %s, which does not exist", path), "create it, or allow the folder that holds it")
		}
	}
	for _, path := range slices.Concat(p.Write, p.Read) {
		if err := l.grantUnlessRedirected(path); err != nil {
			return err
		}
	}
	return nil
}

// grantUnlessRedirected makes a path readable. It fails if the path leads through a link that the
// server can change, and so points wherever the server chose in an earlier run.
func (l *layout) grantUnlessRedirected(path string) error {
	_, links, _ := resolve(path)
	for _, through := range links {
		if l.access(filepath.Dir(through.path)) == writable {
			return report.WithFixf(fmt.Errorf("the sandbox's path %s leads through the link %s, which the server could redirect", path, through.path),
				"if you made that link, name its target instead")
		}
	}
	l.grant(path, readable)
	return nil
}

// grant gives a path at least the access wanted, and reports whether the path exists.
func (l *layout) grant(path string, wanted access) bool {
	resolved, links, err := resolve(path)
	if err == nil {
		l.grantResolved(resolved, links, wanted)
	}
	return err == nil
}

func (l *layout) grantResolved(resolved string, links []link, wanted access) {
	for _, through := range links {
		if !slices.Contains(l.links, through) {
			l.links = append(l.links, through)
		}
	}
	if l.access(resolved) < wanted {
		l.rules[resolved] = wanted
	}
}

func (l *layout) access(path string) access {
	for {
		if a, found := l.rules[path]; found || path == filepath.Dir(path) {
			return a
		}
		path = filepath.Dir(path)
	}
}

// paths returns the paths that have a rule, each folder before the paths in it.
func (l *layout) paths() []string { return slices.Sorted(maps.Keys(l.rules)) }

// pathsWith returns those of [layout.paths] whose rule gives that access.
func (l *layout) pathsWith(a access) []string {
	return slices.DeleteFunc(l.paths(), func(path string) bool { return l.rules[path] != a })
}
