//go:build linux || darwin

package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A protectedPath is a file or folder that stays read-only, in a folder that the server can write.
type protectedPath struct {
	path string
	// isDir tells what kind of placeholder takes the place of the path if it is missing.
	isDir bool
}

// placeholderTime is the modification time of a placeholder. Whatever has another time is the user's, and is never removed.
var placeholderTime = time.Date(2001, time.January, 1, 0, 0, 1, 0, time.UTC)

func isPlaceholder(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.ModTime().Equal(placeholderTime)
}

// searchDepth is how far below a writable folder other projects are looked for.
const searchDepth = 4

// runFromHome are the files in the home that a shell, ssh, a package manager or the desktop takes commands from.
// A missing one gets no placeholder, since an empty .bash_profile, for example, would make bash skip .profile.
var runFromHome = []string{
	".profile", ".bashrc", ".bash_profile", ".bash_login", ".zshenv", ".zshrc", ".zprofile", ".config/fish", ".ssh",
	".npmrc", ".npm", ".config/uv", ".cache/uv", ".local/bin",
	".config/autostart", ".config/systemd", "Library/LaunchAgents",
}

// A protector finds the protected paths of a layout.
type protector struct {
	*layout
	inProjects []string
	// granted are the writable paths that the policy names.
	granted []string
	// usersHooks are the values of core.hooksPath in the user's own git configs, which hold for every repository.
	usersHooks []string
	err        error
}

// protect makes read-only, within the writable folders, whatever would later run outside the sandbox.
func (l *layout) protect(names Protected) error {
	p := protector{layout: l, inProjects: names.InProjects, granted: l.pathsWith(writable)}
	if len(p.granted) == 0 {
		return nil
	}
	for _, name := range runFromHome {
		p.add(filepath.Join(l.userHome, name))
	}
	for _, path := range names.Paths {
		p.reserve(path, looksLikeDir(path))
	}
	p.addUsersGitConfig()
	if l.project != "" {
		p.addProject(l.project, true)
	}
	for _, dir := range p.granted {
		p.addProject(dir, exists(filepath.Join(dir, ".git")))
		p.search(dir, searchDepth)
		for _, above := range ancestors(dir) {
			p.addProject(above, false)
		}
	}
	// Whoever could rename a folder above a protected or hidden path could put another in its place.
	// A folder that has a rule of its own cannot be renamed.
	for _, path := range l.paths() {
		for _, dir := range ancestors(path) {
			if l.rules[path] != writable && l.access(dir) == writable {
				l.rules[dir] = writable
			}
		}
	}
	return p.err
}

// search protects the projects that are at most depth folders below dir.
func (p *protector) search(dir string, depth int) {
	entries, _ := os.ReadDir(dir)
	if isDir(dir) && unix.Access(dir, unix.R_OK|unix.X_OK) != nil {
		p.rules[dir] = readable // We cannot see what it holds, and the server could change its mode.
		return
	}
	if slices.ContainsFunc(entries, p.marksProject) {
		p.addProject(dir, false)
	}
	if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() == "HEAD" }) && isGitDir(dir) {
		p.addGitDir(dir, dir) // This is a bare repository, whose hooks run in the repository itself.
		return
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if depth > 0 && entry.IsDir() && entry.Name() != "node_modules" && entry.Name() != ".git" && p.access(path) == writable {
			p.search(path, depth-1)
		}
	}
}

func (p *protector) marksProject(entry os.DirEntry) bool {
	return entry.Name() == ".git" || slices.ContainsFunc(p.inProjects, func(name string) bool { return within(name, entry.Name()) })
}

// addProject protects a project's files. With reserve, the server cannot create those that are missing either.
func (p *protector) addProject(dir string, reserve bool) {
	for _, name := range p.inProjects {
		if path := filepath.Join(dir, name); reserve {
			p.reserve(path, looksLikeDir(path))
		} else {
			p.add(path)
		}
	}
	p.addWorkTree(dir)
}

// add protects a path if it exists.
func (p *protector) add(path string) {
	if exists(path) {
		p.reserve(path, looksLikeDir(path))
	}
}

// looksLikeDir guesses from its name whether a missing path is meant to be a folder, as .claude is and .mcp.json is not.
func looksLikeDir(path string) bool {
	return filepath.Ext(strings.TrimPrefix(filepath.Base(path), ".")) == ""
}

// reserve protects a path, whether or not it exists. If it is missing, wantsDir says what kind of placeholder it gets.
func (p *protector) reserve(path string, wantsDir bool) {
	resolved, links, _ := resolve(path)
	for _, through := range links {
		if p.access(filepath.Dir(through.path)) == writable {
			p.err = report.WithFixf(fmt.Errorf("the sandbox cannot keep %s read-only, since the server could replace the link %s", path, through.path),
				"let it write to a folder that does not hold that link")
		}
	}
	for _, dir := range p.granted {
		// Claude Code keeps work trees below a project's .claude folder.
		if within(dir, resolved) && !exists(filepath.Join(dir, ".git")) {
			p.err = report.WithFixf(fmt.Errorf("no sandbox can write to %s, since what is in %s runs outside the sandbox", dir, resolved),
				`take it out of the entry's "sandbox"`)
		}
	}
	if p.access(resolved) != writable {
		return
	}
	for !exists(filepath.Dir(resolved)) || isPlaceholder(filepath.Dir(resolved)) {
		resolved, wantsDir = filepath.Dir(resolved), true
	}
	if !exists(resolved) && isClosedToUser(filepath.Dir(resolved)) {
		return // We can make no placeholder there, and the server can create nothing either.
	}
	p.rules[resolved] = readable
	p.protected = append(p.protected, protectedPath{resolved, wantsDir})
}

// isClosedToUser reports whether the user can neither write to a folder nor, since another user owns it, change its mode.
func isClosedToUser(dir string) bool {
	var stat unix.Stat_t
	return unix.Access(dir, unix.W_OK) != nil && unix.Stat(dir, &stat) == nil && int(stat.Uid) != os.Geteuid()
}
