package manager

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/launcher"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A starter starts the program of a registry's server. Bridges, keepers, trials and single calls all start programs
// through it.
type starter struct {
	m      *Manager
	server registry.Server
	// policy is the entry's sandbox, with its variables expanded.
	policy  sandbox.Policy
	isTrial bool
}

func (s starter) Start(ctx context.Context, program proc.Program) (*proc.Process, upstream.Adviser, error) {
	l, err := s.launcher()
	var started launcher.Started
	if err == nil {
		started, err = l.Start(ctx, s.m.withEnvironment(s.server, program))
	}
	if err != nil || started.Refusals == nil {
		return started.Process, nil, s.m.withSandboxFix(s.server.Name, err)
	}
	return started.Process, func(complaint string) *upstream.Advice {
		return s.m.adviceOn(s.server.Name, started.Refusals(complaint))
	}, nil
}

func (s starter) launcher() (l launcher.Server, err error) {
	l = s.m.launcherOf(s.server)
	l.Trial = s.isTrial
	l.Box, err = s.m.boxFor(s.server.Entry.Sandbox, s.policy)
	return l, err
}

// forTrial adapts config for a trial. The entry under trial may never be saved, so the start must not move the server's
// data away from where the saved entry keeps it.
func forTrial(config upstream.Config) upstream.Config {
	usual := config.Endpoint
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) {
		endpoint, err := usual(ctx)
		if s, isProgram := endpoint.Starter.(starter); isProgram {
			s.isTrial = true
			endpoint.Starter = s
		}
		return endpoint, err
	}
	return config
}

// launcherOf returns a [launcher.Server] with just the fields that are needed to locate the server's private folder.
func (m *Manager) launcherOf(server registry.Server) launcher.Server {
	e := server.Entry
	return launcher.Server{
		Registry: registry.Identity(m.path), Name: server.Name, Written: append([]string{e.Command}, e.Args...),
		WrittenEnv: e.Env, WrittenDir: e.Cwd, Box: sandbox.Box{Policy: e.Sandbox},
	}
}

// movePrivateFiles lets a server that an agent added keep its private home folder when the user edits the entry, or
// undoes such an edit.
func (m *Manager) movePrivateFiles(ctx context.Context, t *transaction) (warnings []string) {
	byAgent := m.actorOf(ctx).isAgent()
	if t.undoes != 0 {
		records, _ := m.PastChanges() // The undo has just read them.
		byAgent = slices.ContainsFunc(records, func(r PastChange) bool { return r.ID == t.undoes && r.By == agentKind })
	}
	for _, c := range changesBetween(t.before, t.after) {
		if byAgent || c.old.Name != c.now.Name {
			continue
		}
		if err := m.launcherOf(c.now).TakeOverFrom(m.launcherOf(c.old)); err != nil {
			warnings = append(warnings, fmt.Sprintf("the private files of %s were not moved: %v", c.now.Name, err))
		}
	}
	return warnings
}

// Project returns the folder that a sandboxed server, if started now, can read as its project. It is "" if there is none.
func (m *Manager) Project() string {
	here, _ := os.Getwd() // The home may be a git work tree, which does not make a folder in it less of a project.
	for _, dir := range []string{m.scope, here} {
		if sandbox.IsProject(dir) {
			return dir
		}
	}
	return ""
}

// boxFor returns a server's sandbox, given its policy as it is written and as it is expanded.
func (m *Manager) boxFor(written, expanded sandbox.Policy) (sandbox.Box, error) {
	if !written.Enabled {
		return sandbox.Box{}, nil
	}
	project := m.Project()
	// Outside a project, drop every path that is relative to the project. Otherwise a bridge started in the home folder
	// would give the server access to the whole home.
	absolute := func(written, expanded []string) (paths []string) {
		for i, path := range expanded {
			namesProject := strings.Contains(written[i], "${"+registry.WorkspaceFolder) || strings.Contains(written[i], "${"+registry.WorkingFolder)
			switch {
			case project == "" && (namesProject || !filepath.IsAbs(path)):
			case filepath.IsAbs(path):
				paths = append(paths, filepath.Clean(path))
			default:
				paths = append(paths, filepath.Join(project, path))
			}
		}
		return paths
	}
	expanded.Read, expanded.Write = absolute(written.Read, expanded.Read), absolute(written.Write, expanded.Write)
	if expanded.Project != "" {
		expanded.Project = m.inProject(expanded.Project)
	}
	box := sandbox.Box{Policy: expanded, Project: project}
	if len(expanded.Write) == 0 {
		return box, nil
	}
	user, inProjects, hostsErr := hosts.Configs()
	usersRegistry, registryErr := registry.DefaultPath()
	box.Protected = sandbox.Protected{Paths: append(user, usersRegistry, m.path), InProjects: append(inProjects, registry.ProjectFile)}
	return box, errors.Join(hostsErr, registryErr)
}

// editCommand returns the start of a command line that edits a server of this registry.
func (m *Manager) editCommand(name string) string {
	command := "mcpman edit " + report.ShellWord(name)
	if users, _ := registry.DefaultPath(); users != m.path {
		command += " --registry " + report.ShellWord(m.path)
	}
	return command
}

// adviceOn returns what to tell the user of a sandbox's refusals, or nil if there are none.
func (m *Manager) adviceOn(name string, refusals []sandbox.Refusal) *upstream.Advice {
	if len(refusals) == 0 {
		return nil
	}
	refused := &sandbox.RefusedError{Cause: errors.New("refused by the sandbox"), Refusals: refusals}
	return &upstream.Advice{Text: sandbox.Advice(m.editCommand(name), refusals), Cause: refused, MetaKey: sandbox.MetaKey, Meta: refusals}
}

// withSandboxFix adds the next step to the error of a start that the sandbox has prevented.
func (m *Manager) withSandboxFix(name string, err error) error {
	if refused, ok := errors.AsType[*sandbox.RefusedError](err); ok {
		return report.WithFix(err, sandbox.Advice(m.editCommand(name), refused.Refusals))
	}
	if cause, ok := errors.AsType[*sandbox.UnavailableError](err); ok {
		_, fix := report.Split(err)
		return report.WithFixf(cause, "%s; or, to run it with all your rights: %s --sandbox=false", fix, m.editCommand(name))
	}
	return err
}

// expireVersion has the next start of a server resolve its npx or uvx package again, unless that has an exact version.
func (m *Manager) expireVersion(server registry.Server) {
	_ = m.launcherOf(server).Expire(context.Background()) // If the file cannot be written, the version is resolved within a day.
}
