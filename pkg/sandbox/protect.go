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

// runFromHome are the files in the home that a shell, git, ssh, a package manager or the desktop takes commands from.
var runFromHome = []string{
	".profile", ".bashrc", ".bash_profile", ".bash_login", ".zshenv", ".zshrc", ".zprofile", ".config/fish", ".ssh",
	".gitconfig", ".config/git", ".npmrc", ".npm", ".config/uv", ".cache/uv", ".local/bin",
	".config/autostart", ".config/systemd", "Library/LaunchAgents",
}

// A protector finds the protected paths of a layout.
type protector struct {
	*layout
	inProjects []string
	// granted are the writable paths that the policy names.
	granted []string
	err     error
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
		p.reserve(path)
	}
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
			p.reserve(path)
		} else {
			p.add(path)
		}
	}
	gitDir := filepath.Join(dir, ".git")
	if !isDir(gitDir) {
		p.add(gitDir) // In a linked work tree or a submodule, this file says where the hooks and the config are.
		return
	}
	p.addGitDir(gitDir)
	p.add(filepath.Join(dir, ".husky"))
	config, _ := os.ReadFile(filepath.Join(gitDir, "config"))
	for line := range strings.Lines(string(config)) {
		if key, value, _ := strings.Cut(line, "="); strings.EqualFold(strings.TrimSpace(key), "hooksPath") {
			if hooks := strings.Trim(value, " \t\r\n\""); filepath.IsAbs(hooks) {
				p.add(hooks)
			} else {
				p.add(filepath.Join(dir, hooks))
			}
		}
	}
}

// addGitDir protects a repository's hooks and config, and those of its linked work trees and submodules.
func (p *protector) addGitDir(dir string) {
	p.reserve(filepath.Join(dir, "hooks"))
	p.add(filepath.Join(dir, "config"))
	// A "commondir" file would send git to another folder for both. Git writes one only for a linked work tree.
	if redirect := realPath(filepath.Join(dir, "commondir")); !exists(redirect) && p.access(redirect) == writable && !slices.Contains(p.forbidden, redirect) {
		p.forbidden = append(p.forbidden, redirect)
	}
	for _, pattern := range []string{"commondir", "config.worktree", "worktrees/*/commondir", "worktrees/*/config.worktree"} {
		for _, path := range matching(dir, pattern) {
			p.add(path)
		}
	}
	for _, pattern := range []string{"modules/*/HEAD", "modules/*/*/HEAD", "modules/*/*/*/HEAD"} {
		for _, head := range matching(dir, pattern) {
			if module := filepath.Dir(head); isDir(filepath.Join(module, "objects")) && within(realPath(module), realPath(dir)+"/modules") {
				p.addGitDir(module)
			}
		}
	}
}

// add protects a path if it exists.
func (p *protector) add(path string) {
	if exists(path) {
		p.reserve(path)
	}
}

// reserve protects a path, whether or not it exists.
func (p *protector) reserve(path string) {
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
	wantsDir := filepath.Ext(strings.TrimPrefix(filepath.Base(resolved), ".")) == ""
	for !exists(filepath.Dir(resolved)) || isPlaceholder(filepath.Dir(resolved)) {
		resolved, wantsDir = filepath.Dir(resolved), true
	}
	p.rules[resolved] = readable
	p.protected = append(p.protected, protectedPath{resolved, wantsDir})
}
