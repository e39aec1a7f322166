// Package unity installs, configures, diagnoses and bridges Unity's MCP plugin,
// com.ivanmurzak.unity.mcp, without Unity's or the plugin's own tooling.
//
// Start with [FindProject]. Methods that would edit a project return the edits, for the caller to show or apply.
package unity

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

const (
	versionFile = "ProjectSettings/ProjectVersion.txt"
	// The search below a folder is bounded, because a host may start us in a very large one.
	searchDepth   = 6
	searchFolders = 20_000
)

// ErrNoProject is returned by [FindProject] when there is none.
var ErrNoProject = errors.New("no Unity project")

// A Project is a Unity project's folder.
type Project struct {
	Dir string
	// UnityVersion is as in "6000.3.1f1", or "" if the project does not say.
	UnityVersion string
}

// FindProject returns the project at, above or below dir. If several are below dir, the error lists them.
func FindProject(dir string) (Project, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Project{}, err
	}
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return Project{}, fmt.Errorf("the folder %s does not exist", dir)
	}
	switch found := projectsAround(dir); len(found) {
	case 0:
		if isHome(dir) {
			return Project{}, fmt.Errorf("%w was found from the home folder, %s, whose personal folders are not searched", ErrNoProject, dir)
		}
		return Project{}, fmt.Errorf("%w at, above or below %s (a project has %s)", ErrNoProject, dir, versionFile)
	case 1:
		return openProject(found[0])
	default:
		return Project{}, fmt.Errorf("several Unity projects are below %s; name one of:\n  %s", dir, strings.Join(found, "\n  "))
	}
}

// projectsAround returns the project at or above each of the folders, or else those below it.
func projectsAround(dirs ...string) (found []string) {
	for _, dir := range dirs {
		dir, _ = filepath.Abs(dir) // It fails only without a working directory.
		if above := projectAbove(dir); above != "" {
			found = append(found, above)
		} else {
			found = append(found, projectsBelow(dir)...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func projectAbove(dir string) string {
	for ; !isProject(dir); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
	return dir
}

func isProject(dir string) bool { return exists(filepath.Join(dir, versionFile)) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// personalFolders are not entered by a search that passes through the home folder. They are large, and may be kept in a cloud.
var personalFolders = []string{"Desktop", "Documents", "Downloads", "Movies", "Music", "OneDrive", "Pictures", "Videos"}

func isHome(dir string) bool {
	home, err := os.UserHomeDir()
	return err == nil && Project{Dir: home}.isAt(dir)
}

func projectsBelow(root string) (found []string) {
	if root == filepath.Dir(root) {
		return nil // Desktop hosts start us in the root folder, which says nothing about what the user works on.
	}
	level, budget := []string{root}, searchFolders
	for range searchDepth {
		var next []string
		for _, dir := range level {
			atHome := isHome(dir)
			if atHome && runtime.GOOS == "darwin" {
				continue // A look into Desktop, Documents and other folders there raises consent dialogs.
			}
			entries, _ := os.ReadDir(dir) // A folder that we may not read holds no project of this user's.
			for _, entry := range entries {
				name := entry.Name()
				if !entry.IsDir() || name[0] == '.' || slices.Contains([]string{"node_modules", "Library", "AppData"}, name) || atHome && slices.Contains(personalFolders, name) {
					continue
				}
				if budget--; budget < 0 {
					return found
				}
				if path := filepath.Join(dir, name); isProject(path) {
					found = append(found, path)
				} else {
					next = append(next, path)
				}
			}
		}
		level = next
	}
	return found
}

func openProject(dir string) (Project, error) {
	p := Project{Dir: dir}
	text, err := userfile.Read(p.path(versionFile))
	_, value, _ := strings.Cut(string(text), "m_EditorVersion:")
	if fields := strings.Fields(value); len(fields) > 0 {
		p.UnityVersion = fields[0]
	}
	return p, err
}

func (p Project) path(name string) string { return filepath.Join(p.Dir, name) }

// SkillsRoot returns the folder that holds the project's own catalog of tools.
func (p Project) SkillsRoot() string { return p.path(".agents/skills") }

// IsSkillsRoot reports whether a folder is the [Project.SkillsRoot] of some project.
func IsSkillsRoot(dir string) bool {
	p := Project{Dir: filepath.Dir(filepath.Dir(dir))}
	return isProject(p.Dir) && p.SkillsRoot() == dir
}

// olderThan reports whether the project's Unity is known to be older than a release such as "2022.3".
func (p Project) olderThan(release string) bool {
	var year, minor, wantYear, wantMinor int
	_, err := fmt.Sscanf(release+" "+p.UnityVersion, "%d.%d %d.%d", &wantYear, &wantMinor, &year, &minor)
	return err == nil && cmp.Or(year-wantYear, minor-wantMinor) < 0
}
