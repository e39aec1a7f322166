package hosts

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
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
	named  bool     // the user named the file
	skills string
	dir    string // the project, unless the scope is User
}

// Place finds the host's config for a scope, which for a project is in the working directory.
func (h *Host) Place(scope Scope, profile string) (Place, error) {
	d, err := currentDirs()
	if err != nil {
		return Place{}, err
	}
	p, err := h.place(d, scope, profile)
	if err == nil && scope == Local && p.dir != d.work {
		here := p // Older releases of Claude Code kept local servers for the very folder that they were started in.
		here.dir = d.work
		if !hasEntries(p) && hasEntries(here) {
			return here, nil
		}
	}
	return p, err
}

func hasEntries(p Place) bool {
	source, err := new(Plan).read(p)
	return err == nil && len(source.entries) > 0
}

func (h *Host) place(d dirs, scope Scope, profile string) (Place, error) {
	p := Place{Host: h, Scope: scope, Profile: profile}
	switch {
	case profile != "" && !h.hasProfiles:
		return p, errors.New("only dsh has profiles")
	case scope != User && scope != Project && scope != Local:
		return p, fmt.Errorf("unknown scope %q; use user, project or local", scope)
	case scope == Local && h.localKey == "", scope == Project && h.project == nil:
		return p, fmt.Errorf("%s has no %s scope", h.Title, scope)
	case scope == Project:
		for _, name := range h.project {
			p.paths = append(p.paths, filepath.Join(d.work, name))
		}
		p.dir, p.skills = d.work, filepath.Join(d.work, h.projectSkills)
	case profile != "":
		files, err := dshpatch.Paths(d.dshHome, profile)
		if err != nil {
			return p, err
		}
		p.paths = files[:1]
	default:
		for _, path := range h.user(d) {
			p.paths = append(p.paths, filepath.Clean(path))
		}
	}
	if scope == Local {
		p.dir = projectTop(d.work) // Claude Code keeps one set of local servers for a whole work tree.
	}
	if scope == User && h.userSkills != nil {
		p.skills = filepath.Clean(h.userSkills(d))
	}
	p.path = inUse(p.paths, scope == User)
	return p, nil
}

func projectTop(dir string) string {
	if top, ok := registry.WorkTree(dir); ok {
		return top
	}
	return dir
}

// inUse returns the config to write. A newer build of a host shows itself by a folder of its own,
// and reads only that. Otherwise it is the largest file, since a host may make an empty one beside the user's.
func inUse(paths []string, byFolder bool) string {
	for _, path := range slices.Backward(paths) {
		if dir := filepath.Dir(path); byFolder && dir != filepath.Dir(paths[0]) && exists(dir) {
			return path
		}
	}
	size := func(path string) int64 {
		if info, err := os.Stat(path); err == nil {
			return info.Size()
		}
		return -1
	}
	return slices.MaxFunc(paths, func(a, b string) int { return cmp.Compare(size(a), size(b)) })
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// FilePlace returns the place of a config that the user names. It has the shape of the given host or, with nil,
// of the host that is known to read it; failing that, it is a plain map of servers under "mcpServers".
func FilePlace(h *Host, path string) (Place, error) {
	d, err := currentDirs()
	if err != nil {
		return Place{}, err
	}
	path = absolute(d.work, path)
	if known := placeOf(d, path); known.Host != nil && (h == nil || h == known.Host) {
		return known, nil
	}
	if h = cmp.Or(h, other); h.hasProfiles {
		return Place{}, fmt.Errorf("%s has a config for each profile; give --profile, or set DSH_HOME", h.Title)
	}
	return Place{Host: h, Scope: User, paths: []string{path}, path: path, named: true}, nil
}

// placeOf returns the place whose config is at path, or one without a host.
func placeOf(d dirs, path string) Place {
	for _, h := range all {
		places := h.places(d)
		for _, name := range h.project {
			if dir, ok := strings.CutSuffix(path, filepath.FromSlash("/"+name)); ok {
				places = append(places, Place{Host: h, Scope: Project, paths: []string{path}, dir: filepath.Clean(dir + "/"), named: true})
			}
		}
		for _, place := range places {
			if slices.ContainsFunc(place.paths, func(p string) bool { return p == path || SameFile(p, path) }) {
				place.path, place.paths = path, []string{path}
				return place
			}
		}
	}
	return Place{path: path}
}

// Nearest returns the place itself or, if that is a project's config that does not exist,
// the nearest one above it within its work tree.
func (p Place) Nearest() Place {
	if p.Scope != Project || p.named {
		return p
	}
	for _, dir := range upToTop(p.dir) {
		if above, err := p.Host.place(dirs{work: dir}, Project, ""); err == nil && exists(above.path) {
			return above
		}
	}
	return p
}

// upToTop returns a folder and those above it, up to the top of its work tree.
func upToTop(dir string) []string {
	folders := []string{dir}
	for top := projectTop(dir); dir != top && dir != filepath.Dir(dir); folders = append(folders, dir) {
		dir = filepath.Dir(dir)
	}
	return folders
}

// Path returns the config file, which need not exist.
func (p Place) Path() string { return p.path }

// Dir returns the project's folder, or "" in the user scope.
func (p Place) Dir() string { return p.dir }

// SkillsDir returns the folder from which the host reads skills in this scope, or "" if it has none.
func (p Place) SkillsDir() string { return p.skills }

// String returns the place as a command's arguments name it.
func (p Place) String() string {
	switch {
	case p.named && p.Host == other:
		return "--file " + report.ShellWord(p.path)
	case p.named:
		return p.Host.Name + " --file " + report.ShellWord(p.path)
	case p.Profile != "":
		return p.Host.Name + " --profile " + p.Profile
	case p.Scope != User:
		return p.Host.Name + " --scope " + string(p.Scope)
	}
	return p.Host.Name
}

// container returns the path to the object that holds the entries.
func (p Place) container() []string {
	switch {
	case p.Host == nil:
		return nil
	case p.Scope == Local:
		return []string{p.Host.localKey, filepath.ToSlash(p.dir), p.Host.key}
	}
	return []string{p.Host.key}
}

// dshHome returns the home of DeepSeek Harness that the patch file is in.
func (p Place) dshHome() string {
	if p.Profile != "" {
		return filepath.Join(p.path, "../../..")
	}
	return filepath.Dir(p.path)
}

// same reports whether two places are one config.
func (p Place) same(q Place) bool {
	return slices.Contains(q.paths, p.path) && (p.Scope == Local) == (q.Scope == Local) && (p.Scope != Local || p.dir == q.dir)
}

// overlaps reports whether one session of the host can read both configs.
func (p Place) overlaps(q Place) bool {
	meet := func(a, b string) bool { return a == "" || b == "" || a == b }
	return meet(p.dir, q.dir) && meet(p.Profile, q.Profile)
}

// places returns every config that the host may read when it starts in the working directory, the user's first.
func (h *Host) places(d dirs) []Place {
	var places []Place
	add := func(d dirs, scope Scope, profile string) {
		// In the home directory, a project's config may be the user's.
		if p, err := h.place(d, scope, profile); err == nil && (scope != Project || p.path != places[0].path) {
			places = append(places, p)
		}
	}
	add(d, User, "")
	for _, dir := range upToTop(d.work) {
		add(dirs{work: dir}, Project, "")
	}
	add(d, Local, "")
	if h.hasProfiles {
		for _, profile := range dshpatch.Profiles(d.dshHome) {
			add(d, User, profile)
		}
	}
	return places
}
