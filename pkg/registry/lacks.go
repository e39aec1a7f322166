package registry

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

var (
	// passedOn matches the -e or --env flag with which docker and similar programs pass one of their own variables to a
	// container.
	passedOn = regexp.MustCompile(`(?:^|\s)(?:-e\s*|--env[\s=]+)([A-Z_][A-Z0-9_]*)\b(=?)`)
	// readByShell matches a variable in a script that is given as an argument.
	readByShell = regexp.MustCompile(`\$([A-Z_][A-Z0-9_]*)\b(=?)`)
)

// Lacks returns the variables that the entry's arguments take from the environment, but that a server
// is not given unless "env" names them, because they look like credentials.
func (e Entry) Lacks() []string {
	if e.Type != Stdio || e.InheritEnv || e.EnvFile != "" {
		return nil
	}
	line := strings.Join(e.Args, " ")
	var names []string
	for _, match := range slices.Concat(passedOn.FindAllStringSubmatch(line, -1), readByShell.FindAllStringSubmatch(line, -1)) {
		name, hasOwnValue := match[1], match[2] != ""
		if _, given := e.Env[name]; !given && !slices.Contains(e.PassEnv, name) && !hasOwnValue && proc.Scrubbed(name) {
			names = append(names, name)
		}
	}
	return sortedSet(names)
}
