package manager

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A shared server works for every host, so it gets no host's credentials or profiles: only its entry's
// variables and the common ones. This file applies that rule, and explains it to the user.

// maxVariablesNamed keeps the explanation short in a shell that has many credentials.
const maxVariablesNamed = 8

// unsharedVariables returns the names of our own variables that an entry does not get because it is shared.
func unsharedVariables(e registry.Entry) (names []string) {
	if !e.Shared || e.Type != registry.Stdio {
		return nil
	}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if _, given := e.Env[name]; !given && name != "" && !keeper.IsCommon(name) && !slices.Contains(e.PassEnv, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// explainSharedEnvironment says what a shared program loses of its hosts' environments, and how to pass that.
// It names the variables of this process that the server would otherwise get and that look like a login or a profile.
func explainSharedEnvironment(server registry.Server) (loss, fix string, namesAny bool) {
	e := server.Entry
	lost := slices.DeleteFunc(unsharedVariables(e), func(name string) bool {
		wouldGet := (e.InheritEnv || !proc.Scrubbed(name)) && !slices.Contains(e.UnsetEnv, name)
		return !wouldGet || !looksPersonal(name)
	})
	loss = fmt.Sprintf("%s is shared, so it gets only the variables in its entry, with PATH, HOME, the locale, the display, proxies and certificates, "+
		"and none of a host's other variables, such as tokens and profiles", server.Name)
	if e.InheritEnv {
		loss += ", whatever inheritEnv says"
	}
	example := "NAME"
	if len(lost) > 0 {
		loss += ". Of this shell's, it loses " + strings.Join(lost[:min(len(lost), maxVariablesNamed)], ", ")
		if len(lost) > maxVariablesNamed {
			loss += fmt.Sprintf(" and %d more", len(lost)-maxVariablesNamed)
		}
		example = lost[0]
	}
	fix = fmt.Sprintf("to pass one, run: mcpman edit %s --env %s (hosts with different values then get different processes)", server.Name, example)
	return loss, fix, len(lost) > 0
}

// looksPersonal reports whether a variable's name suggests a credential, an account or a profile.
func looksPersonal(name string) bool {
	name = strings.ToUpper(name)
	signs := []string{"KEY", "TOKEN", "SECRET", "PASSWORD", "CREDENTIAL", "AUTH", "PROFILE", "ACCOUNT", "REGION", "PROJECT", "CONFIG", "CONTEXT"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(name, sign) })
}

// checkNewlyShared warns whoever has just made a program shared.
func checkNewlyShared(c serverChange) []string {
	if c.isRemoval() || c.old.Entry.Shared || !c.now.Entry.Shared || c.now.Entry.Type != registry.Stdio {
		return nil
	}
	loss, fix, _ := explainSharedEnvironment(c.now)
	return []string{loss + "; " + fix}
}
