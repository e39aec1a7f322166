package launcher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

const (
	// renewAfter is how long the resolution of a tag or a range is used, and retryAfter how long after a failure to renew it.
	renewAfter = 24 * time.Hour
	retryAfter = time.Hour
	// maxOutput is how much of what a runner prints is read.
	maxOutput = 4 << 20
)

// A runner is npx or uvx.
type runner interface {
	syntax() syntax
	// needs returns what the runner needs in a sandbox, in order to install from the user's registries.
	needs(p proc.Program, withCredentials bool) needs
	situation(r *resolver) situation
	// ask has the runner install the package and say what it would run. With isRenewal, it soon gives up on the registry.
	ask(ctx context.Context, r *resolver, isRenewal bool) (resolution, error)
	// latest asks the registry for the package's newest version.
	latest(ctx context.Context, r *resolver) (string, error)
	// cached returns where the runner keeps the package if we can tell without asking: in the sandbox, or else outside it.
	cached(r *resolver, inSandbox bool) (installed, bool)
	// version returns the version of an installed package, and data the files that the server has written in it.
	version(pkg Package, folder *os.Root) (string, error)
	data(folder *os.Root, at installed) []string
}

// A situation holds the folders, settings and files that decide which program a runner finds.
type situation struct {
	// place decides where packages are looked for. Each place has a resolution of its own.
	place []string
	// A change in settings or in files makes a resolution due, but the resolution is still used if the runner then fails.
	settings, files []string
}

// needs are what a program gets in a sandbox, on top of the server's policy.
type needs struct {
	env   map[string]string
	paths []string
	hosts []string
	// hasCredentials tells that env or paths hold a credential.
	hasCredentials bool
}

// needsAsWritten returns what a command that is run as written needs in its sandbox. If it mentions a runner,
// it is told of the user's registries. It gets neither credentials nor hosts, since the server would have those too.
func needsAsWritten(p proc.Program) (n needs) {
	for word := range strings.FieldsSeq(strings.Join(append([]string{p.Command}, p.Args...), " ")) {
		if r, ok := runnerOf(word); ok {
			n = r.needs(p, false)
			n.hosts = nil
			break
		}
	}
	return n
}

// A memory is the content of a server's launch.json: what its runner would run, and where its data is.
type memory struct {
	// Resolutions has one for each place in which the server has been started, such as each npm project.
	Resolutions map[string]resolution `json:"resolutions,omitempty"`
	Data        dataTrail             `json:"data,omitzero"`
}

// A resolution is what a runner would run.
type resolution struct {
	// Program is empty if the runner did something unusual, so that the command is to be run as written.
	// The package's folder may be known all the same.
	Program string `json:"program,omitempty"`
	// Path holds the folders that the runner puts at the start of the PATH. An empty one stands
	// for the node_modules/.bin of the working directory and of each folder above it.
	Path []string `json:"path,omitempty"`
	// Package is where the package is, if we could tell.
	Package installed `json:"package,omitzero"`
	// Runner is the path of the runner that was asked.
	Runner string `json:"runner"`
	// Inputs is a digest of the settings of the [situation], and of the sizes and times of its files.
	Inputs string `json:"inputs"`
	// Renew is when to resolve again. It is zero for an exact version.
	Renew time.Time `json:"renew,omitzero"`
}

func (found resolution) isInstalled() bool {
	_, err := os.Stat(found.Program)
	return err == nil
}

// direct returns the program that the runner would start for p.
func (found resolution) direct(pkg Package, p proc.Program) proc.Program {
	dir := workingDir(p)
	var path []string
	for _, folder := range found.Path {
		if folder == "" {
			path = append(path, projectBins(dir)...)
		} else {
			path = append(path, folder)
		}
	}
	env := map[string]string{"PATH": strings.Join(append(path, p.SearchPath()), ":")}
	if pkg.runner == (npx{}) {
		env["INIT_CWD"] = dir
		// The shell that npx uses corrects PWD.
		if !userfile.Same(p.Getenv("PWD"), dir) || p.Getenv("PWD") == "" {
			env["PWD"] = dir
		}
	}
	p.Command, p.Args, p.Env = found.Program, pkg.serverArgs(), merged(p.Env, env)
	return p
}

// workingDir returns the real path of the folder that a program starts in.
func workingDir(p proc.Program) string {
	dir, _ := filepath.Abs(p.Dir) // If our own folder is gone, the runner fails too.
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	return dir
}

// A resolver finds the program of one server's package.
type resolver struct {
	server  Server
	pkg     Package
	program proc.Program
	file    state.File[memory]
	// key names the place in [memory.Resolutions]. The runner and the inputs are as they would be in a new resolution.
	key, runner, inputs string
}

func (s Server) memory() state.File[memory] {
	return state.File[memory]{Name: s.folder() + "/launch.json", Disposable: true}
}

func (s Server) resolver(pkg Package, p proc.Program) *resolver {
	r := &resolver{server: s, pkg: pkg, program: p, file: s.memory()}
	r.runner, _ = p.Find() // If it is missing, running it gives the error.
	now := pkg.runner.situation(r)
	r.key = digest(slices.Concat([]string{s.folder(), p.Command, fmt.Sprint(s.Box.Policy.Enabled)}, pkg.RunnerArgs(), now.place)...)
	for _, file := range now.files {
		if info, err := os.Stat(file); err == nil {
			now.settings = append(now.settings, fmt.Sprint(file, info.Size(), info.ModTime().UnixNano()))
		}
	}
	r.inputs = digest(now.settings...)
	return r
}

// Expire has the next start resolve the server's tag or range again.
func (s Server) Expire(ctx context.Context) error {
	if known, err := s.memory().Load(); err != nil || len(known.Resolutions) == 0 {
		return err
	}
	return s.memory().Update(ctx, func(m *memory) error {
		for key, found := range m.Resolutions {
			if !found.Renew.IsZero() {
				found.Renew = time.Unix(1, 0).UTC()
				m.Resolutions[key] = found
			}
		}
		return nil
	})
}

func (r *resolver) isCurrent(found resolution) bool {
	// Every npx on a machine shares one cache, but each has its own global packages.
	return found.Inputs == r.inputs && (found.Package.IsCached || found.Runner == r.runner) &&
		(found.Renew.IsZero() || time.Now().Before(found.Renew)) && (found.Program == "" || found.isInstalled())
}

// prepare returns what to start, with the server's data in place. If its Program is empty, the command is to be run as written.
func (r *resolver) prepare(ctx context.Context) (found resolution, err error) {
	known, _ := r.file.Load() // If it cannot be read, it cannot be updated below either.
	if found = known.Resolutions[r.key]; r.isCurrent(found) && known.Data.isAt(found.Package) {
		return found, nil
	}
	var failure error
	err = r.update(ctx, func(m *memory) {
		if found, failure = r.resolve(ctx, m); failure == nil {
			failure = r.bringData(&m.Data, found.Package)
		}
	})
	_, runnerFailed := errors.AsType[*runnerError](failure)
	if err != nil && found.Program == "" || runnerFailed && !r.server.Box.Policy.Enabled {
		// The command as written either works, or fails in its own words.
		return resolution{}, context.Cause(ctx)
	}
	return found, failure
}

// update changes the server's memory. It waits for as long as another process is installing the package.
func (r *resolver) update(ctx context.Context, change func(*memory)) error {
	for {
		began, ran := time.Now(), false
		err := r.file.Update(ctx, func(m *memory) error {
			ran = true
			change(m)
			return nil
		})
		if waited := time.Since(began) > 10*time.Second; err == nil || ran || !waited || ctx.Err() != nil {
			return err
		}
	}
}

// resolve returns the current resolution, and asks the runner if there is none. If that fails, the last one is used.
func (r *resolver) resolve(ctx context.Context, m *memory) (resolution, error) {
	last := m.Resolutions[r.key]
	if r.isCurrent(last) {
		return last, nil
	}
	restore, err := r.saveData()
	if err != nil {
		return resolution{}, err
	}
	found, err := r.pkg.runner.ask(ctx, r, last.isInstalled())
	if restoreErr := restore(); restoreErr != nil {
		return resolution{}, restoreErr
	}
	switch {
	case err != nil && (!last.isInstalled() || ctx.Err() != nil):
		return resolution{}, err
	case err != nil:
		found, found.Renew = last, time.Now().Add(retryAfter)
	case !r.pkg.IsExact() || found.Program == "":
		found.Renew = time.Now().Add(renewAfter)
	}
	found.Runner, found.Inputs = r.runner, r.inputs
	if m.Resolutions == nil {
		m.Resolutions = map[string]resolution{}
	}
	maps.DeleteFunc(m.Resolutions, func(_ string, old resolution) bool {
		return old.Program != "" && !old.isInstalled() || !old.Renew.IsZero() && old.Renew.Unix() > 1 && time.Since(old.Renew) > 90*renewAfter
	})
	m.Resolutions[r.key] = found
	return found, nil
}

// A runnerError says that a runner ran and failed.
type runnerError struct{ error }

func (e *runnerError) Unwrap() error { return e.error }

// A step is one run of a package manager, with the server's environment and in its sandbox.
type step struct {
	command string
	args    []string
	// env wins over the entry's variables.
	env map[string]string
	// dir, if set, replaces the server's working directory.
	dir   string
	input string
	needs needs
}

// run returns what a step prints.
func (r *resolver) run(ctx context.Context, s step) (stdout string, err error) {
	p := r.program
	p.Command, p.Args, p.Env = s.command, s.args, merged(p.Env, s.env)
	p.Dir = cmp.Or(s.dir, p.Dir)
	server := r.server
	server.Box.Policy.Write = nil // Installing needs none of that.
	server.Box.Policy.Read = slices.Concat(r.server.Box.Policy.Read, r.server.Box.Policy.Write)
	started, err := server.start(ctx, p, s.needs)
	if err != nil {
		return "", err
	}
	if s.input != "" {
		_ = started.Stdin.Send([]byte(s.input)) // If it has gone, its exit says why.
	}
	stdout, stderr, err := started.Output(ctx, maxOutput)
	if err == nil || ctx.Err() != nil {
		return stdout, err
	}
	lines := slices.DeleteFunc(strings.Split(strings.TrimSpace(stderr), "\n"), func(line string) bool { return strings.Contains(line, "A complete log") })
	complaint := redact.Text(strings.Join(lines[max(0, len(lines)-8):], "\n  "))
	err = fmt.Errorf("%s could not get %s (%w):\n  %s", filepath.Base(s.command), r.pkg.spec(), err, complaint)
	if started.Refusals != nil {
		if refusals := started.Refusals(stderr); len(refusals) > 0 {
			err = &sandbox.RefusedError{Cause: err, Refusals: refusals}
		}
	}
	return "", &runnerError{err}
}

// installNeeds returns what the runner needs for a step that installs, which is nothing outside a sandbox.
func (r *resolver) installNeeds() needs {
	if !r.server.Box.Policy.Enabled {
		return needs{}
	}
	p := r.program
	p.Args = r.pkg.RunnerArgs()
	return r.pkg.runner.needs(p, !r.server.isUntrusted())
}

// isGenuine reports whether the command is the runner, or a wrapper of it such as a version manager's shim.
// Another program of that name would ignore our question, and start the server without its arguments.
// So a script must mention the runner, and the command must print a version that matches.
func (r *resolver) isGenuine(ctx context.Context, isVersion func(string) bool) (bool, error) {
	path, err := r.program.Find()
	if err != nil {
		return false, err
	}
	if script, isScript := readScript(path); isScript && filepath.Base(filepath.Dir(path)) != "shims" && !mentionsRunner().MatchString(script) {
		return false, nil
	}
	limited, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	version, err := r.run(limited, step{command: r.program.Command, args: []string{"--version"}})
	if _, failed := errors.AsType[*runnerError](err); failed || limited.Err() != nil {
		return false, context.Cause(ctx)
	}
	return isVersion(strings.TrimSpace(version)), err
}

var mentionsRunner = lazyPattern(`\b(npx|uvx?)\b`)

// readScript returns the start of a file, and whether that is a script.
func readScript(path string) (string, bool) {
	file, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, 8<<10))
	return string(text), strings.HasPrefix(string(text), "#!")
}

// sibling returns the runner's package manager, which is beside it or else on the PATH.
func (r *resolver) sibling(name string) string {
	beside := r.program
	if command, err := r.program.Find(); err == nil {
		beside.Command = filepath.Join(filepath.Dir(command), name)
		if path, err := beside.Find(); err == nil {
			return path
		}
	}
	return name
}

// answerMark precedes a runner's answer, whose fields each end with a zero byte.
const answerMark = "\x00mcpkit\x00"

func fieldsOf(output string) []string {
	_, answer, _ := strings.Cut(output, answerMark)
	fields := strings.Split(answer, "\x00")
	return fields[:len(fields)-1]
}

// runnersVariable matches the variables that a runner, its shell or a version manager sets for itself, or that we set for the runner.
var runnersVariable = lazyPattern(`^(npm_.*|NODE|COLOR|EDITOR|INIT_CWD|UV|UV_HTTP_.*|PATH|PWD|OLDPWD|SHLVL|_|__CF_.*|_*(ASDF|MISE|NODENV|PYENV|VOLTA)_.*)$`)

// changesEnvironment reports whether the runner gives its program a variable that a direct start would not.
func (r *resolver) changesEnvironment(variables []string) bool {
	return slices.ContainsFunc(variables, func(variable string) bool {
		name, value, _ := strings.Cut(variable, "=")
		return !runnersVariable().MatchString(name) && value != r.program.Getenv(name)
	})
}

// findIn returns the path of a program in the first of the folders that has it, or "".
func findIn(folders []string, name string) string {
	path, _ := proc.Program{Command: name, Env: map[string]string{"PATH": strings.Join(folders, ":")}}.Find()
	return path
}
