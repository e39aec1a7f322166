package hosts

import (
	"path/filepath"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// ProjectRegistry looks for a registry as [registry.ProjectPath] does. It also finds the registry of a project whose host's config
// is linked from another folder, as an ignored file often is between git work trees.
func ProjectRegistry(dir string) (string, error) {
	path, err := registry.ProjectPath(dir)
	if err != nil || config.Exists(path) {
		return path, err
	}
	if linked, _ := dialect.LinkedRegistry(dir); linked != "" {
		return registry.ProjectPath(filepath.Dir(linked)) // This checks its owner.
	}
	return path, nil
}

// ProjectFolder returns the folder in which the servers of a project's registry run. That is the registry's own,
// unless the working directory is in a work tree that reaches the registry through a linked config.
func ProjectFolder(registryPath string) string {
	if own, err := registry.ProjectPath("."); err == nil && !config.Exists(own) {
		if linked, project := dialect.LinkedRegistry("."); userfile.Same(linked, registryPath) {
			return project
		}
	}
	return filepath.Dir(registryPath)
}

// LocalRegistry returns the user's own registry for the project that dir is in. All work trees of a repository
// share it, as they share Claude Code's local servers, unless this work tree has one of its own already.
func LocalRegistry(dir string) (string, error) {
	if own, err := registry.LocalPath(dir); err != nil || config.Exists(own) {
		return own, err
	}
	return registry.LocalPath(dialect.MainCheckout(dir))
}
