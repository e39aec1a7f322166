package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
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

	// Paths are the files that the host may read.
	Paths []string
	// Path is the one of them that we write. It need not exist.
	Path string
	// Named says that the user named the file.
	Named bool
	// SkillsDir is the folder from which the host reads skills in this scope, or "" if it has none.
	SkillsDir string
	// Dir is the project's folder, or "" in the user scope.
	Dir string
}

// Place finds the host's config for a scope, which for a project is in the working directory.
func (h *Host) Place(scope Scope, profile string) (Place, error) {
	d, err := CurrentDirs()
	if err != nil {
		return Place{}, err
	}
	p, err := h.PlaceIn(d, scope, profile)
	if err == nil && scope == Local && p.Dir != d.Work {
		// Older releases of Claude Code kept local servers for each work tree, or for the very folder that they were started in.
		for _, dir := range []string{p.Dir, projectTop(d.Work), d.Work} {
			older := p
			if older.Dir = dir; hasEntries(older) {
				return older, nil
			}
		}
	}
	return p, err
}

func hasEntries(p Place) bool {
	source, err := Reader{Files: new(config.Files)}.Read(p)
	return err == nil && len(source.Entries) > 0
}

// PlaceIn returns the host's config for a scope, under the given folders and not the current user's.
func (h *Host) PlaceIn(d Dirs, scope Scope, profile string) (Place, error) {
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
			p.Paths = append(p.Paths, filepath.Join(d.Work, name))
		}
		p.Dir, p.SkillsDir = d.Work, filepath.Join(d.Work, h.projectSkills)
	case profile != "":
		files, err := dshpatch.Paths(d.DSHHome, profile)
		if err != nil {
			return p, err
		}
		p.Paths = files[:1]
	default:
		for _, path := range h.User(d) {
			p.Paths = append(p.Paths, filepath.Clean(path))
		}
	}
	if scope == Local {
		p.Dir = MainCheckout(d.Work) // Claude Code keeps one set of local servers for all work trees of a repository.
	}
	if scope == User && h.userSkills != nil {
		p.SkillsDir = filepath.Clean(h.userSkills(d))
	}
	p.Path = inUse(p.Paths, scope == User)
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
		if dir := filepath.Dir(path); byFolder && dir != filepath.Dir(paths[0]) && config.Exists(dir) {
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

// FilePlace returns the place of a config that the user names. It has the shape of the given host or, with nil,
// of the host that is known to read it; failing that, it is a plain map of servers under "mcpServers".
func FilePlace(h *Host, path string) (Place, error) {
	d, err := CurrentDirs()
	if err != nil {
		return Place{}, err
	}
	path = absolute(d.Work, path)
	if known := placeOf(d, path); known.Host != nil && (h == nil || h == known.Host) {
		return known, nil
	}
	if h = cmp.Or(h, Other); h.hasProfiles {
		return Place{}, fmt.Errorf("%s has a config for each profile; give --profile, or set DSH_HOME", h.Title)
	}
	return Place{Host: h, Scope: User, Paths: []string{path}, Path: path, Named: true}, nil
}

// placeOf returns the place whose config is at path, or one without a host.
func placeOf(d Dirs, path string) Place {
	for _, h := range All {
		places := h.Places(d)
		for _, name := range h.project {
			if dir, ok := strings.CutSuffix(path, filepath.FromSlash("/"+name)); ok {
				places = append(places, Place{Host: h, Scope: Project, Paths: []string{path}, Dir: filepath.Clean(dir + "/"), Named: true})
			}
		}
		for _, place := range places {
			if slices.ContainsFunc(place.Paths, func(p string) bool { return p == path || SameFile(p, path) }) {
				place.Path, place.Paths = path, []string{path}
				return place
			}
		}
	}
	return Place{Path: path}
}

// Nearest returns the place itself or, if that is a project's config that does not exist,
// the nearest one above it within its work tree.
func (p Place) Nearest() Place {
	if p.Scope != Project || p.Named {
		return p
	}
	for _, dir := range UpToTop(p.Dir) {
		if above, err := p.Host.PlaceIn(Dirs{Work: dir}, Project, ""); err == nil && config.Exists(above.Path) {
			return above
		}
	}
	return p
}

// UpToTop returns a folder and those above it, up to the top of its work tree.
func UpToTop(dir string) []string {
	folders := []string{dir}
	for top := projectTop(dir); dir != top && dir != filepath.Dir(dir); folders = append(folders, dir) {
		dir = filepath.Dir(dir)
	}
	return folders
}

// String returns the place as a command's arguments name it.
func (p Place) String() string {
	switch {
	case p.Named && p.Host == Other:
		return "--file " + report.ShellWord(p.Path)
	case p.Named:
		return p.Host.Name + " --file " + report.ShellWord(p.Path)
	case p.Profile != "":
		return p.Host.Name + " --profile " + p.Profile
	case p.Scope != User:
		return p.Host.Name + " --scope " + string(p.Scope)
	}
	return p.Host.Name
}

// location says where and how the place's entries are stored.
func (p Place) location() config.Location {
	h := p.Host
	if h == nil {
		return config.Location{Path: p.Path, MayBeBare: true}
	}
	at := config.Location{Layout: h.Layout, Path: p.Path, Others: p.Paths, Container: []string{h.key}, MayBeBare: h.bareProject && p.Scope == Project}
	if p.Scope == Local {
		at.Container, at.OnlyContainer = []string{h.localKey, filepath.ToSlash(p.Dir), h.key}, true
	}
	if h.hasProfiles && !p.Named {
		at.DSHHome, at.Profile = p.DSHHome(), p.Profile
	}
	return at
}

// DSHHome returns the home of DeepSeek Harness that the patch file is in.
func (p Place) DSHHome() string {
	if p.Profile != "" {
		return filepath.Join(p.Path, "../../..")
	}
	return filepath.Dir(p.Path)
}

// Same reports whether two places are one config.
func (p Place) Same(q Place) bool {
	return (p.Scope == Local) == (q.Scope == Local) && (p.Scope != Local || SamePath(p.Dir, q.Dir)) &&
		slices.ContainsFunc(q.Paths, func(path string) bool { return SamePath(path, p.Path) })
}

// Overlaps reports whether one session of the host can read both configs.
func (p Place) Overlaps(q Place) bool {
	return (p.Dir == "" || q.Dir == "" || SamePath(p.Dir, q.Dir)) && (p.Profile == "" || q.Profile == "" || p.Profile == q.Profile)
}

// Places returns every config that the host may read when it starts in the working directory, the user's first.
func (h *Host) Places(d Dirs) []Place {
	var places []Place
	add := func(d Dirs, scope Scope, profile string) {
		// In the home directory, a project's config may be the user's.
		if p, err := h.PlaceIn(d, scope, profile); err == nil && (scope != Project || !SamePath(p.Path, places[0].Path)) {
			places = append(places, p)
		}
	}
	add(d, User, "")
	for _, dir := range UpToTop(d.Work) {
		add(Dirs{Work: dir}, Project, "")
	}
	add(d, Local, "")
	if h.hasProfiles {
		for _, profile := range dshpatch.Profiles(d.DSHHome) {
			add(d, User, profile)
		}
	}
	return places
}
