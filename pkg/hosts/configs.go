package hosts

import "github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"

// Configs returns where hosts take commands to run from: absolute paths of the user's, and paths relative to any project.
func Configs() (user, inProjects []string, err error) {
	d, err := dialect.CurrentDirs()
	return dialect.UserConfigs(d), dialect.ProjectConfigs(), err
}
