//go:build linux || darwin

package sandbox

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxIncludes is how deeply git lets one config include another.
const maxIncludes = 10

// addUsersGitConfig protects the configs that git reads for every repository, and the hooks that they name.
func (p *protector) addUsersGitConfig() {
	folder := filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(p.userHome, ".config")), "git")
	p.reserve(folder, true)
	for _, config := range []string{filepath.Join(p.userHome, ".gitconfig"), filepath.Join(folder, "config")} {
		p.usersHooks = append(p.usersHooks, p.addGitConfig(config, maxIncludes)...)
	}
	for _, hooks := range p.usersHooks {
		if filepath.IsAbs(hooks) {
			p.addHooks(hooks)
		}
	}
}

// addWorkTree protects the hooks and the config of the git work tree in dir, if there is one.
func (p *protector) addWorkTree(dir string) {
	gitDir := filepath.Join(dir, ".git")
	if !exists(gitDir) {
		return
	}
	p.add(filepath.Join(dir, ".husky"))
	if !isDir(gitDir) {
		// In a linked work tree or a submodule, .git is a file that says where the hooks and the config are.
		p.add(gitDir)
		return
	}
	p.addGitDir(gitDir, dir)
}

func isGitDir(dir string) bool {
	return exists(filepath.Join(dir, "HEAD")) && isDir(filepath.Join(dir, "objects"))
}

// addGitDir protects a repository's hooks and config, and those of its linked work trees and submodules.
// Git runs the hooks in the folder top, so a relative core.hooksPath starts there.
func (p *protector) addGitDir(dir, top string) {
	p.addHooks(filepath.Join(dir, "hooks"))
	for _, hooks := range slices.Concat(p.usersHooks, p.addGitConfig(filepath.Join(dir, "config"), maxIncludes)) {
		p.addHooks(pathFrom(top, hooks))
	}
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
			if module := filepath.Dir(head); isGitDir(module) && within(realPath(module), realPath(dir)+"/modules") {
				// A submodule is named after the path of its work tree, unless it has been moved.
				name, _ := filepath.Rel(filepath.Join(dir, "modules"), module)
				p.addGitDir(module, filepath.Join(top, name))
			}
		}
	}
}

// addHooks protects a folder of hooks, and the scripts elsewhere to which its hooks are links.
func (p *protector) addHooks(dir string) {
	p.reserve(dir, true)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Type()&os.ModeSymlink != 0 {
			p.reserve(filepath.Join(dir, entry.Name()), false)
		}
	}
}

// addGitConfig protects a git config and the files that it includes. It returns the values that they give core.hooksPath.
func (p *protector) addGitConfig(path string, depth int) (hooksPaths []string) {
	p.reserve(path, false)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || depth == 0 {
		return nil
	}
	text, _ := os.ReadFile(path)
	section := ""
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "[") {
			section, line, _ = strings.Cut(line[1:], "]")
		}
		key, value, _ := strings.Cut(line, "=")
		key, value = strings.TrimSpace(key), p.gitValue(value)
		switch {
		case value == "":
		case strings.EqualFold(key, "hooksPath"):
			hooksPaths = append(hooksPaths, value)
		case strings.EqualFold(key, "path") && strings.HasPrefix(strings.ToLower(section), "include"):
			hooksPaths = append(hooksPaths, p.addGitConfig(pathFrom(filepath.Dir(path), value), depth-1)...)
		}
	}
	return hooksPaths
}

// gitValue returns a path from a git config without its quotes or its comment, and with the home in place of a leading ~.
func (p *protector) gitValue(text string) string {
	value, isQuoted := strings.CutPrefix(strings.TrimSpace(text), `"`)
	if isQuoted {
		value, _, _ = strings.Cut(value, `"`)
	} else if comment := strings.IndexAny(value, "#;"); comment >= 0 {
		value = strings.TrimSpace(value[:comment])
	}
	if strings.HasPrefix(value, "~/") {
		return p.userHome + value[1:]
	}
	return value
}

// pathFrom returns path as an absolute one, taking a relative path to start in dir.
func pathFrom(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
