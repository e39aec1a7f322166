//go:build linux || darwin

package sandbox

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

// commonRuntimes are made available to every server, since so many are wrappers that run one of these.
var commonRuntimes = []string{"node", "python3", "uv", "uvx"}

// installationMarks are the files by which a folder is known as the installation of a language, such as
// those of nvm, conda and virtualenv. Only its installationParts are revealed: ~/.local is such a folder too.
var (
	installationMarks = []string{"pyvenv.cfg", "conda-meta", "include/node", "lib/node_modules", "lib/python3*", "lib/ruby", "lib/jvm.cfg"}
	installationParts = []string{"bin", "lib", "lib64", "libexec", "include", "ssl", "conf", "pyvenv.cfg"}
)

// managerParts are the folders of a version manager, such as pyenv, asdf or mise, that its shims need.
var managerParts = []string{"shims", "bin", "lib", "libexec", "plugins", "pyenv.d", "rbenv.d", "version", "versions", "installs"}

// A runtimeFinder collects the paths that programs need in order to run.
type runtimeFinder struct {
	// lookup has the server's PATH and working directory.
	lookup proc.Program
	paths  []string
	// seen holds the programs and the folders of programs that have been looked at.
	seen []string
}

// runtimeOf returns the paths that a server's program needs: its file, its interpreter, and the installations of both.
// Only executable files lead to a path, so that a command cannot be used to reveal a document.
func runtimeOf(p proc.Program, home string) []string {
	f := runtimeFinder{lookup: p}
	for _, command := range append([]string{p.Command}, commonRuntimes...) {
		f.addCommand(command, !within(command, home) && !within(command, realPath(home)))
	}
	return f.paths
}

// addCommand adds a program. Unless the user has chosen it, the server may have, by writing a link or a script's first line.
// A script is then left out, since one of the user's could hold a secret.
func (f *runtimeFinder) addCommand(command string, isUsersChoice bool) {
	f.lookup.Command = command
	path, err := f.lookup.Find()
	if err != nil || slices.Contains(f.seen, path) {
		return
	}
	f.seen = append(f.seen, path)
	resolved, links, _ := resolve(path)
	interpreter := interpreterOf(resolved)
	f.addInstallation(resolved)
	// A virtualenv's python is a link to another installation, and both are needed.
	for _, through := range links {
		f.addInstallation(through.path)
	}
	// The file comes after its installation, which usually holds it. It then needs no mount of its own.
	if isUsersChoice || interpreter == "" {
		f.paths = append(f.paths, path)
	}
	// The scripts of a movable virtualenv, such as uv makes, start the python beside them through a shell.
	if dir := filepath.Dir(resolved); exists(filepath.Join(dir, "..", "pyvenv.cfg")) {
		f.addCommand(filepath.Join(dir, "python"), false)
	}
	if interpreter != "" {
		f.addCommand(interpreter, !strings.Contains(interpreter, "/")) // A bare name is looked up in the user's PATH.
	}
}

// addInstallation adds the packages or the installation that a program belongs to.
func (f *runtimeFinder) addInstallation(program string) {
	if above, _, found := strings.Cut(program, "/node_modules/"); found {
		f.paths = append(f.paths, above+"/node_modules")
		return
	}
	dir := filepath.Dir(program)
	if slices.Contains(f.seen, dir) {
		return
	}
	f.seen = append(f.seen, dir)
	top := filepath.Dir(dir)
	var parts []string
	switch filepath.Base(dir) {
	case "bin":
		if slices.ContainsFunc(installationMarks, func(mark string) bool { return len(matching(top, mark)) > 0 }) {
			parts = installationParts
		}
	case "shims":
		if isDir(filepath.Join(top, "versions")) || isDir(filepath.Join(top, "installs")) {
			parts = managerParts
		}
	}
	for _, part := range parts {
		// A part that is a link could lead anywhere, and the server may be able to write here.
		path := filepath.Join(top, part)
		if info, err := os.Lstat(path); err == nil && (info.Mode()&os.ModeSymlink == 0 || within(realPath(path), top)) {
			f.paths = append(f.paths, path)
		}
	}
}

// interpreterOf returns the command that a script's first line names, or "" if the file is no script.
func interpreterOf(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(io.LimitReader(file, 256)).ReadString('\n')
	line, isScript := strings.CutPrefix(line, "#!")
	for word := range strings.FieldsSeq(line) {
		if isScript && filepath.Base(word) != "env" && !strings.HasPrefix(word, "-") {
			return word
		}
	}
	return ""
}
