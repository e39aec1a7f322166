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
}

// runtimeOf returns the paths that a server's program needs: its file, its interpreter, and the installations of both.
// Only executable files lead to a path, so that a command cannot be used to reveal a document.
func runtimeOf(p proc.Program) []string {
	f := runtimeFinder{lookup: p}
	for _, command := range append([]string{p.Command}, commonRuntimes...) {
		f.addCommand(command)
	}
	return f.paths
}

func (f *runtimeFinder) addCommand(command string) {
	f.lookup.Command = command
	path, err := f.lookup.Find()
	if err != nil || slices.Contains(f.paths, path) {
		return
	}
	f.paths = append(f.paths, path)
	resolved, links, _ := resolve(path)
	f.addInstallation(resolved)
	// A virtualenv's python is a link to another installation, and both are needed.
	for _, through := range links {
		f.addInstallation(through.path)
	}
	if interpreter := interpreterOf(resolved); interpreter != "" {
		f.addCommand(interpreter)
	}
}

// addInstallation adds the packages or the installation that a program belongs to.
func (f *runtimeFinder) addInstallation(program string) {
	if above, _, found := strings.Cut(program, "/node_modules/"); found {
		f.paths = append(f.paths, above+"/node_modules")
		return
	}
	dir := filepath.Dir(program)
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
		if path := filepath.Join(top, part); within(realPath(path), top) {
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
