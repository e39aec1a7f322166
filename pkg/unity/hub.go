package unity

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// findEditor returns the program that was given, or else that of the project's own version in Unity Hub's folders.
func (p Project) findEditor(given string) (string, error) {
	if given != "" {
		return namedEditor(given)
	}
	const useFlag = "name an Editor with --editor PATH"
	if p.UnityVersion == "" || strings.ContainsAny(p.UnityVersion, `/\`) || p.UnityVersion[0] == '.' {
		return "", report.WithFixf(fmt.Errorf("%s names no version of Unity", p.path(versionFile)), useFlag)
	}
	hub := hubOn(runtime.GOOS)
	roots := hub.roots()
	for _, root := range roots {
		for _, folder := range versionFolders(p.UnityVersion) {
			if program := filepath.Join(root, folder, hub.program); exists(program) {
				return program, nil
			}
		}
	}
	// Never fall back to another version, because opening the project with it would convert the project.
	return "", report.WithFixf(fmt.Errorf("the project needs Unity %s, which is not in %s", p.UnityVersion, strings.Join(roots, " or ")),
		"install that version with Unity Hub, or "+useFlag)
}

// versionFolders returns the names that Unity Hub may give to a version's folder, with this machine's architecture first.
func versionFolders(version string) []string {
	if runtime.GOARCH == "arm64" {
		return []string{version + "-arm64", version, version + "-x86_64"}
	}
	return []string{version, version + "-x86_64", version + "-arm64"}
}

// namedEditor returns the Editor's program, given the program itself, a version's folder, its Editor folder, or
// Unity.app.
func namedEditor(given string) (string, error) {
	program := hubOn(runtime.GOOS).program
	_, belowFirstFolder, _ := strings.Cut(program, "/")
	for _, path := range []string{given, filepath.Join(given, program), filepath.Join(given, belowFirstFolder)} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return filepath.Abs(path)
		}
	}
	return "", report.WithFixf(fmt.Errorf("there is no Unity Editor at %s", given), "name the program, or the folder of its version")
}

// A hub says where Unity Hub installs Editors on one system.
type hub struct {
	defaultRoots []string
	program      string // within a version's folder
}

func hubOn(system string) hub {
	switch system {
	case "windows":
		return hub{[]string{filepath.Join(cmp.Or(os.Getenv("ProgramFiles"), `C:\Program Files`), "Unity/Hub/Editor")}, "Editor/Unity.exe"}
	case "darwin":
		return hub{[]string{"/Applications/Unity/Hub/Editor"}, "Unity.app/Contents/MacOS/Unity"}
	}
	roots := []string{"/opt/unity/hub/Editor"}
	if home, err := os.UserHomeDir(); err == nil {
		roots = append(roots, filepath.Join(home, "Unity/Hub/Editor"))
	}
	return hub{roots, "Editor/Unity"}
}

// roots returns the folders in which Unity Hub installs versions, including any that the user has chosen in Unity Hub.
func (h hub) roots() []string {
	roots := h.defaultRoots
	settings, err := os.UserConfigDir()
	if err != nil {
		return roots
	}
	text, _ := userfile.Read(filepath.Join(settings, "UnityHub/secondaryInstallPath.json")) // Most users have chosen none.
	for _, chosen := range gjson.ParseBytes(text).Array() {                                 // It is a string, or a list of them.
		if root := strings.TrimSpace(chosen.Str); root != "" {
			roots = append(roots, root)
		}
	}
	return roots
}
