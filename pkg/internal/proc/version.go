package proc

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// codeExtensions are those of files that an interpreter or a runtime is given to run.
var codeExtensions = []string{
	".js", ".mjs", ".cjs", ".ts", ".mts", ".tsx", ".py", ".pyz", ".rb", ".php", ".pl", ".lua", ".sh", ".ps1",
	".jar", ".dll", ".exe", ".wasm", ".go",
}

// interpreters are the programs whose first argument is a script, even if that has no extension.
var interpreters = []string{"node", "bun", "python", "ruby", "perl", "php", "sh", "bash", "zsh"}

// Version returns a text that changes when the program is upgraded or replaced. It describes the file of the command,
// and those of the arguments that are code. Other files are left out, since a server may be writing its data to them.
func (p Program) Version() string {
	command, _ := p.Find() // A missing program is a version of its own.
	versions := []string{fileVersion(command)}
	script := -1
	if slices.Contains(interpreters, strings.TrimRight(strings.TrimSuffix(filepath.Base(p.Command), ".exe"), "0123456789.")) {
		script = slices.IndexFunc(p.Args, func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	}
	for i, arg := range p.Args {
		if !filepath.IsAbs(arg) {
			arg = filepath.Join(p.Dir, arg)
		}
		info, err := os.Stat(arg)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		extension := strings.ToLower(filepath.Ext(arg))
		if slices.Contains(codeExtensions, extension) || extension == "" && (i == script || info.Mode()&0o111 != 0) {
			versions = append(versions, fileVersion(arg))
		}
	}
	return strings.Join(versions, "\n")
}

// fileVersion describes a file by its path, size and time. It resolves symlinks, as package managers upgrade a program
// by repointing one.
func fileVersion(path string) string {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return ""
	}
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano())
}
