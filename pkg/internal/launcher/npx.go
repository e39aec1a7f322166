package launcher

import (
	"context"
	"crypto/sha512"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

type npx struct{}

var npxSyntax = syntax{
	switches: []string{"-y", "--yes", "--yes=true", "-q", "--quiet", "--silent", "--prefer-offline", "--offline", "--no-install", "--ignore-scripts"},
	options:  []string{"--registry", "--loglevel"},
	naming:   []string{"-p", "--package"},
	spec:     lazyPattern(`^((?:@[\w][\w.-]*/)?[\w][\w.-]*)()(?:@([\w.^~<>=*|+ -]+))?$`),
	exact:    lazyPattern(`^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$`),
}

func (npx) syntax() syntax { return npxSyntax }

// recorder is given to npx as the shell for scripts. In place of running the server, it prints what it was to run, and how.
// The install scripts of packages come here too, and are run.
const recorder = `#!/bin/sh
if [ "$npm_lifecycle_event" != npx ]; then
	unset npm_config_script_shell
	exec /bin/sh "$@"
fi
eval "set -- $2"
printf '\000mcpkit\000'
printf '%s\000' "$PWD" "$PATH" "$*"
exec /usr/bin/env -0
`

func writeRecorder() (string, error) {
	path, err := userfile.StatePath("servers", "npx-shell")
	if err != nil {
		return "", err
	}
	if text, _ := os.ReadFile(path); string(text) == recorder {
		return path, nil
	}
	return path, userfile.Write(path, []byte(recorder), 0o700)
}

// situation has the npm project that the server starts in, since npx prefers that project's own packages and settings.
func (npx) situation(r *resolver) situation {
	project, config := npmProject(workingDir(r.program)), loadNpmConfig(r.program)
	s := situation{place: []string{project, r.program.Getenv("HOME"), config["cache"], config["prefix"], config["node-options"], config["script-shell"]}}
	for _, key := range slices.Sorted(maps.Keys(config)) {
		if isRegistryKey(key) {
			s.settings = append(s.settings, key, config[key])
		}
	}
	if project != "" {
		s.files = []string{filepath.Join(project, ".npmrc"), filepath.Join(project, "node_modules", r.pkg.Name, "package.json")}
	}
	return s
}

// npmProject returns the nearest folder at or above dir that npm takes for a project, or "".
func npmProject(dir string) string {
	for _, bin := range projectBins(dir) {
		modules := filepath.Dir(bin)
		for _, mark := range []string{modules, filepath.Join(modules, "..", "package.json")} {
			if _, err := os.Stat(mark); err == nil {
				return filepath.Dir(modules)
			}
		}
	}
	// Outside a project, npm reads the settings in the working directory.
	if _, err := os.Stat(filepath.Join(dir, ".npmrc")); err == nil && !userfile.Same(dir, os.Getenv("HOME")) {
		return dir
	}
	return ""
}

// projectBins returns the folders that npx puts on the PATH for a working directory.
func projectBins(dir string) (bins []string) {
	for {
		bins = append(bins, filepath.Join(dir, "node_modules", ".bin"))
		if dir == filepath.Dir(dir) {
			return bins
		}
		dir = filepath.Dir(dir)
	}
}

func (n npx) ask(ctx context.Context, r *resolver, isRenewal bool) (resolution, error) {
	if usual, err := n.isUsual(ctx, r); !usual {
		return resolution{}, err
	}
	shell, err := writeRecorder()
	if err != nil {
		return resolution{}, &runnerError{err}
	}
	install := step{command: r.program.Command, args: r.pkg.RunnerArgs(), needs: r.installNeeds()}
	install.needs.paths = append(install.needs.paths, shell)
	install.env = map[string]string{"npm_config_script_shell": shell, "npm_config_update_notifier": "false"}
	if !slices.ContainsFunc(install.args, func(arg string) bool { return strings.HasSuffix(arg, "-offline") }) {
		// Otherwise npx can learn of a new version from the registry, and then fail to find it in its cached list of versions.
		install.env["npm_config_prefer_online"] = "true"
	}
	if isRenewal {
		install.env["npm_config_fetch_retries"], install.env["npm_config_fetch_timeout"] = "0", "10000"
	}
	output, err := r.run(ctx, n.guardCredentials(r, install))
	if err != nil {
		return resolution{}, err
	}
	found := n.readAnswer(r, fieldsOf(output))
	if install.needs.hasCredentials && found.Package.IsCached {
		err = n.runInstallScripts(ctx, r, found)
	}
	return found, err
}

// guardCredentials keeps a package from the user's credentials, if a step in the sandbox has any.
func (npx) guardCredentials(r *resolver, s step) step {
	if !s.needs.hasCredentials {
		return s
	}
	home, _ := r.server.home() // Without it, the step fails.
	// Npm and Node must take no settings or modules from a folder that the server can write, and must leave no log there.
	s.dir = "/usr"
	s.env = merged(s.env, map[string]string{
		"HOME": "/usr", "npm_config_cache": filepath.Join(home, ".npm"), "npm_config_logs_max": "0",
		// No package's code may run. Git would run that of a dependency.
		"npm_config_ignore_scripts": "true", "npm_config_git": "false",
	})
	return s
}

// isUsual reports whether the command is npm's own npx, in a version that starts programs through the shell for scripts.
func (npx) isUsual(ctx context.Context, r *resolver) (bool, error) {
	command, err := r.program.Find()
	if err != nil || loadNpmConfig(r.program)["script-shell"] != "" && !r.server.Box.Policy.Enabled {
		return false, err
	}
	script, _ := filepath.EvalSymlinks(command)
	isVersion := func(version string) bool {
		major, err := strconv.Atoi(strings.Split(version, ".")[0])
		return err == nil && major >= 7
	}
	if manifest, err := os.ReadFile(filepath.Join(script, "..", "..", "package.json")); err == nil && filepath.Base(script) == "npx-cli.js" {
		return isVersion(gjson.GetBytes(manifest, "version").Str), nil
	}
	return r.isGenuine(ctx, isVersion)
}

// readAnswer makes a resolution of what the recorder has printed. It is empty if anything is unusual.
func (npx) readAnswer(r *resolver, fields []string) resolution {
	if len(fields) < 3 {
		return resolution{}
	}
	dir, path, name := fields[0], fields[1], fields[2]
	added, keepsPath := strings.CutSuffix(path, ":"+r.program.SearchPath())
	inSandbox := r.server.Box.Policy.Enabled
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	if !keepsPath || strings.ContainsAny(name, "/ ") {
		return resolution{}
	}
	before, after, hasBins := strings.Cut(":"+added+":", ":"+strings.Join(projectBins(dir), ":")+":")
	program := findIn(strings.Split(added, ":"), name)
	if !hasBins || program == "" {
		return resolution{}
	}
	isColon := func(r rune) bool { return r == ':' }
	found := resolution{Program: program, Path: slices.Concat(strings.FieldsFunc(before, isColon), []string{""}, strings.FieldsFunc(after, isColon))}
	modules := filepath.Dir(filepath.Dir(program))
	if filepath.Base(modules) != "node_modules" {
		modules = filepath.Join(modules, "lib", "node_modules") // It is installed globally.
	}
	found.Package = r.installedAt(modules, r.pkg.Name, filepath.Base(filepath.Dir(filepath.Dir(modules))) == "_npx")
	if inSandbox && found.Package.IsCached && !found.Package.InHome {
		return resolution{} // The answer comes from inside the sandbox, and is not trusted to name a folder outside.
	}
	if !inSandbox && (dir != workingDir(r.program) || r.changesEnvironment(fields[3:])) {
		found.Program = ""
	}
	return found
}

// runInstallScripts runs, without credentials, the scripts that were left out of an installation.
func (n npx) runInstallScripts(ctx context.Context, r *resolver, found resolution) error {
	modules, err := r.open(found.Package)
	if err != nil {
		return err
	}
	defer modules.Close()
	const done = ".mcpkit-scripts"
	lock, _ := modules.ReadFile(hiddenLock)
	ran, _ := modules.ReadFile(done)
	isOff := loadNpmConfig(r.program)["ignore-scripts"] == "true" || slices.Contains(r.pkg.RunnerArgs(), "--ignore-scripts")
	if isOff || !strings.Contains(string(lock), `"hasInstallScript"`) || string(ran) == digest(string(lock)) {
		return nil
	}
	prefix := filepath.Dir(filepath.Dir(filepath.Dir(found.Program)))
	if _, err := r.run(ctx, step{command: r.sibling("npm"), args: []string{"rebuild", "--prefix", prefix}, needs: n.needs(r.program, false)}); err != nil {
		return err
	}
	// What the scripts have written is part of the installation, and no data.
	return errors.Join(modules.WriteFile(done, []byte(digest(string(lock))), 0o600), modules.Chtimes(hiddenLock, time.Now(), time.Now()))
}

func (n npx) latest(ctx context.Context, r *resolver) (string, error) {
	args := append([]string{"view", r.pkg.Name + "@latest", "version", "--json", "--prefer-online"}, r.pkg.options("--registry")...)
	env := map[string]string{"npm_config_fetch_retries": "0", "npm_config_update_notifier": "false"}
	output, err := r.run(ctx, n.guardCredentials(r, step{command: r.sibling("npm"), args: args, env: env, needs: r.installNeeds()}))
	version := gjson.Parse(output)
	if version.IsArray() {
		version = version.Get("0")
	}
	return version.Str, err
}

// cached knows the name that npx gives a package's folder. Nothing is ever started on the strength of it:
// it only finds data that we would otherwise not know of until npx had replaced it.
func (npx) cached(r *resolver, inSandbox bool) (installed, bool) {
	home, err := os.UserHomeDir()
	cache := loadNpmConfig(r.program)["cache"]
	if cache == "" && runtime.GOOS == "windows" {
		cache = filepath.Join(os.Getenv("LOCALAPPDATA"), "npm-cache")
	}
	if inSandbox {
		home, err = r.server.home()
		cache = ""
	}
	if !filepath.IsAbs(cache) {
		cache = filepath.Join(home, ".npm")
	}
	sum := sha512.Sum512([]byte(r.pkg.spec()))
	modules := filepath.Join(cache, "_npx", fmt.Sprintf("%x", sum[:8]), "node_modules")
	return r.installedAt(modules, r.pkg.Name, true), err == nil
}

func (npx) version(pkg Package, modules *os.Root) (string, error) {
	manifest, err := readRegular(modules, pkg.Name+"/package.json")
	return gjson.GetBytes(manifest, "version").Str, err
}

// hiddenLock is the file in node_modules that npm writes at the end of an installation.
const hiddenLock = ".package-lock.json"

// data returns the files in the package that have been written since it was installed. Code is never data.
func (npx) data(modules *os.Root, at installed) (files []string) {
	since, known := installTime(modules, at.Name)
	_ = fs.WalkDir(modules.FS(), at.Name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !known || entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		isCode := entry.Name() == "package.json" || slices.Contains([]string{".js", ".mjs", ".cjs", ".node", ".map"}, filepath.Ext(path))
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && !isCode && info.ModTime().After(since) {
			files = append(files, path)
		}
		return nil
	})
	return files
}

// installTime returns when a package was complete. Npm links its programs after unpacking it, and then runs its install scripts.
// The time of the hidden lock file is later still, but npm may write that file again without installing anything.
func installTime(modules *os.Root, name string) (since time.Time, known bool) {
	manifest, _ := readRegular(modules, name+"/package.json")
	programs := []string{filepath.Base(name)}
	if bin := gjson.GetBytes(manifest, "bin"); bin.IsObject() {
		programs = slices.Sorted(maps.Keys(bin.Map()))
	}
	var marks []string
	if !gjson.GetBytes(manifest, `[scripts.preinstall,scripts.install,scripts.postinstall].0`).Exists() && len(programs) > 0 {
		marks = append(marks, ".bin/"+filepath.Base(programs[0]))
	}
	for _, mark := range append(marks, hiddenLock) {
		if info, err := modules.Lstat(mark); err == nil {
			return info.ModTime(), true
		}
	}
	// A global installation has neither, and is unpacked well within this time.
	info, err := modules.Lstat(name + "/package.json")
	if err != nil {
		return time.Time{}, false
	}
	return info.ModTime().Add(time.Minute), true
}
