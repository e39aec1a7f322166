package dialect

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// This file reads how git links several work trees to one repository.

// readGitPath returns the path in one of git's one-line files, which may be relative to that file's folder, or "".
func readGitPath(file string) string {
	text, err := userfile.Read(file)
	if err != nil {
		return ""
	}
	return absolute(filepath.Dir(file), strings.TrimSpace(strings.TrimPrefix(string(text), "gitdir:")))
}

// repositoryOf returns the folder that all work trees of the repository at top have in common.
func repositoryOf(top string) string {
	own := filepath.Join(top, ".git")
	if linked := readGitPath(own); linked != "" {
		if common := readGitPath(filepath.Join(linked, "commondir")); common != "" {
			return common
		}
	}
	return own
}

// MainCheckout returns the real path of the top of the work tree that dir is in or, for a linked work tree, of the main one.
// Outside a work tree it is the real path of dir.
func MainCheckout(dir string) string {
	repository := repositoryOf(projectTop(userfile.Canonical(dir)))
	if filepath.Base(repository) == ".git" { // Otherwise the repository is bare, and stands for the project itself.
		repository = filepath.Dir(repository)
	}
	return userfile.Canonical(repository)
}

// counterparts returns the folders that stand where dir does, in the other work trees of its repository.
func counterparts(dir string) (folders []string) {
	dir = userfile.Canonical(dir)
	top := projectTop(dir)
	below, _ := filepath.Rel(top, dir) // It is inside.
	tops := []string{MainCheckout(top)}
	records := filepath.Join(repositoryOf(top), "worktrees")
	linked, _ := os.ReadDir(records) // Most repositories have none.
	for _, record := range linked {
		if path := readGitPath(filepath.Join(records, record.Name(), "gitdir")); path != "" {
			tops = append(tops, filepath.Dir(path))
		}
	}
	for _, other := range tops {
		if !SamePath(other, top) {
			folders = append(folders, filepath.Join(other, below))
		}
	}
	return folders
}

// sharers returns the other folders in which a project's config, with this name below dir, is the very same file.
func sharers(dir, name string) []string {
	path := filepath.Join(dir, name)
	if !config.Exists(path) {
		return nil
	}
	folders := counterparts(dir)
	if target, isConfig := strings.CutSuffix(userfile.Canonical(path), filepath.FromSlash("/"+name)); isConfig && !SamePath(target, dir) {
		folders = slices.Insert(folders, 0, target)
	}
	return slices.DeleteFunc(folders, func(other string) bool { return !SameFile(filepath.Join(other, name), path) })
}

func isSharedByLink(place Place) bool {
	return slices.ContainsFunc(place.Host.project, func(name string) bool { return len(sharers(place.Dir, name)) > 0 })
}

// LinkedRegistry looks at and above dir for a host's config that is linked to another folder's, as an ignored file often is
// between work trees. It returns the project's registry in that other folder, and the folder of the link, or "" for both.
func LinkedRegistry(dir string) (path, project string) {
	for _, project := range UpToTop(userfile.Canonical(dir)) {
		for _, h := range All {
			for _, name := range h.project {
				for _, other := range sharers(project, name) {
					if path := filepath.Join(other, registry.ProjectFile); config.Exists(path) {
						return path, project
					}
				}
			}
		}
	}
	return "", ""
}
