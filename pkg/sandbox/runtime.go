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
var commonRuntimes = []string{"node", "npm", "npx", "python3", "uv", "uvx"}

// installationMarks are the files by which a folder is known as the installation of a language, such as
// those of nvm, conda and virtualenv. Only the installationParts of such a folder are revealed.
// If a language is installed straight into the home or ~/.local, which also hold the user's own scripts, only the languageParts are.
var (
	installationMarks = []string{"pyvenv.cfg", "conda-meta", "include/node", "lib/node_modules", "lib/python3*", "lib/ruby", "lib/jvm.cfg"}
	installationParts = []string{"bin", "lib", "lib64", "libexec", "include", "ssl", "conf", "pyvenv.cfg"}
	languageParts     = []string{"include/node", "include/python3*", "lib/node_modules", "lib/python3*", "lib/libpython3*", "lib/ruby"}
)

// managerParts are the folders of a version manager, such as pyenv, asdf or mise, that its shims need.
var managerParts = []string{"shims", "bin", "lib", "libexec", "plugins", "pyenv.d", "rbenv.d", "version", "versions", "installs"}

// A runtimeFinder collects the paths that programs need in order to run.
type runtimeFinder struct {
	// lookup has the server's PATH and working directory.
	lookup proc.Program
	// userHome is the user's real home, without symbolic links.
	userHome string
	paths    []string
	// seen holds the programs and the folders of programs that have been looked at.
	seen []string
}

// runtimeOf returns the paths that a server's program needs: its file, its interpreter, and the installations of both.
// Only executable files lead to a path, so that a command cannot be used to reveal a document.
func runtimeOf(p proc.Program, privateHome string) []string {
	userHome, _ := os.UserHomeDir() // Without a home, the layout fails.
	f := runtimeFinder{lookup: p, userHome: realPath(userHome)}
	for _, command := range append([]string{p.Command}, commonRuntimes...) {
		f.addCommand(command, !within(command, privateHome) && !within(command, realPath(privateHome)))
	}
	return f.paths
}

// addCommand adds a program. If the user has not chosen the program, the server may have chosen it, by writing a link
// or a script's first line. The file is then added only if it is compiled: one of the user's scripts could hold
// a secret, and on some file systems, such as a Windows drive in WSL, every document counts as executable.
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
	if isUsersChoice || isCompiled(resolved) {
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
		if prefix := realPath(top); parts != nil && (prefix == f.userHome || prefix == realPath(filepath.Join(f.userHome, ".local"))) {
			parts = languageParts
		}
	case "shims":
		if isDir(filepath.Join(top, "versions")) || isDir(filepath.Join(top, "installs")) {
			parts = managerParts
		}
	}
	for _, part := range parts {
		for _, path := range matching(top, part) {
			// A part that is a link could lead anywhere, and the server may be able to write here.
			if within(realPath(path), realPath(top)) {
				f.paths = append(f.paths, path)
			}
		}
	}
}

// pythonUserBase returns ~/.local if "pip install --user" has put the program there, and otherwise "".
// Python would look for the program's packages below HOME, which is the private home in a sandbox.
func pythonUserBase(program, userHome string) string {
	base := filepath.Join(userHome, ".local")
	if filepath.Dir(realPath(program)) != realPath(filepath.Join(base, "bin")) || !strings.Contains(interpreterOf(program), "python") {
		return ""
	}
	return base
}

// firstLine returns the start of a regular file, up to its first line break.
func firstLine(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(io.LimitReader(file, 256)).ReadString('\n')
	return line
}

// isCompiled reports whether a file is a program in the ELF, Mach-O or universal Mach-O format.
func isCompiled(path string) bool {
	start := firstLine(path)
	return slices.ContainsFunc([]string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}, func(magic string) bool { return strings.HasPrefix(start, magic) })
}

// interpreterOf returns the command that a script's first line names, or "" if the file is no script.
func interpreterOf(path string) string {
	line, isScript := strings.CutPrefix(firstLine(path), "#!")
	for word := range strings.FieldsSeq(line) {
		if isScript && filepath.Base(word) != "env" && !strings.HasPrefix(word, "-") {
			return word
		}
	}
	return ""
}
