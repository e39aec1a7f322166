package hosts

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A Scope says whom a config serves.
type Scope string

// The scopes.
const (
	User    Scope = "user"    // one user, in every project
	Project Scope = "project" // everyone, in the working directory
	Local   Scope = "local"   // one user, in the working directory; Claude Code alone has it
)

// A Place is one config of a host.
type Place struct {
	Host    *Host
	Scope   Scope
	Profile string // of DeepSeek Harness; "" for all profiles

	paths  []string // the files that the host may read
	path   string   // the one to write
	skills string
	dir    string // the project, unless the scope is User
}

// Place finds the host's config for a scope, which for a project is in the working directory.
func (h *Host) Place(scope Scope, profile string) (Place, error) {
	d, err := currentDirs()
	if err != nil {
		return Place{}, err
	}
	return h.place(d, scope, profile)
}

func (h *Host) place(d dirs, scope Scope, profile string) (Place, error) {
	p := Place{Host: h, Scope: scope, Profile: profile}
	if scope != User {
		p.dir = d.work
	}
	switch {
	case profile != "" && h != dsh:
		return p, errors.New("only dsh has profiles")
	case scope != User && scope != Project && scope != Local:
		return p, fmt.Errorf("unknown scope %q; use user or project", scope)
	case scope == Local && h != claudeCode, scope == Project && h.project == nil:
		return p, fmt.Errorf("%s has no %s scope", h.Title, scope)
	case scope == Project:
		for _, name := range h.project {
			p.paths = append(p.paths, filepath.Join(d.work, name))
		}
		p.skills = filepath.Join(d.work, h.projectSkills)
	case h == dsh:
		files, err := dshPatchFiles(profile)
		if err != nil {
			return p, err
		}
		if profile == "" {
			files = files[len(files)-1:]
		}
		p.paths = files[:1]
	default:
		for _, path := range h.user(d) {
			p.paths = append(p.paths, filepath.Clean(path))
		}
	}
	if scope == User && h.userSkills != nil {
		p.skills = filepath.Clean(h.userSkills(d))
	}
	p.path = inUse(p.paths)
	return p, nil
}

// inUse returns the last file that exists, else the last that has a folder of its own, else the first.
func inUse(paths []string) string {
	for _, path := range slices.Backward(paths) {
		if exists(path) {
			return path
		}
	}
	for _, path := range slices.Backward(paths) {
		if dir := filepath.Dir(path); dir != filepath.Dir(paths[0]) && exists(dir) {
			return path
		}
	}
	return paths[0]
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Path returns the config file, which need not exist.
func (p Place) Path() string { return p.path }

// SkillsDir returns the folder from which the host reads skills in this scope, or "" if it has none.
func (p Place) SkillsDir() string { return p.skills }

// String returns the place as a command's arguments name it.
func (p Place) String() string {
	switch {
	case p.Profile != "":
		return p.Host.Name + " --profile " + p.Profile
	case p.Scope != User:
		return p.Host.Name + " --scope " + string(p.Scope)
	}
	return p.Host.Name
}

// places returns every config that the host may read when it starts in the working directory.
func (h *Host) places(d dirs) []Place {
	var places []Place
	add := func(scope Scope, profile string) {
		// In the home directory, a project's config may be the user's.
		if p, err := h.place(d, scope, profile); err == nil && (scope != Project || p.path != places[0].path) {
			places = append(places, p)
		}
	}
	for _, scope := range []Scope{User, Project, Local} {
		add(scope, "")
	}
	if h == dsh {
		for _, profile := range dshProfiles(d.dshHome) {
			add(User, profile)
		}
	}
	return places
}

// dirs are the folders that hosts keep their files under.
type dirs struct {
	os              string
	work, home      string
	apps, localApps string // the system's folders for programs' settings
	xdg             string // ~/.config on every system
	dotConfig       string // ~/.config, except on Windows
	dshHome         string
}

func currentDirs() (dirs, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return dirs{}, err
	}
	work, err := os.Getwd()
	return newDirs(runtime.GOOS, home, work), err
}

func newDirs(goos, home, work string) dirs {
	d := dirs{os: goos, home: home, work: work, xdg: envOr("XDG_CONFIG_HOME", home+"/.config")}
	d.apps, d.dotConfig = d.xdg, d.xdg
	switch goos {
	case "darwin":
		d.apps, d.dotConfig = home+"/Library/Application Support", home+"/.config"
	case "windows":
		d.apps, d.localApps = envOr("APPDATA", home+"/AppData/Roaming"), envOr("LOCALAPPDATA", home+"/AppData/Local")
		d.dotConfig = d.apps
	}
	d.dshHome = envOr("DSH_HOME", "~/.dsh")
	if rest, ok := strings.CutPrefix(filepath.ToSlash(d.dshHome)+"/", "~/"); ok {
		d.dshHome = filepath.Join(home, rest)
	}
	d.dshHome = absolute(work, d.dshHome)
	return d
}

func envOr(name, otherwise string) string {
	return cmp.Or(strings.TrimSpace(os.Getenv(name)), otherwise)
}

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}
