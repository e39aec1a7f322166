package launcher

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Package is a command line of npx or uvx that runs one package from a registry.
type Package struct {
	Name string
	// Version is what the command asks for: an exact version, a range, a tag, or "" for none.
	Version string

	runner runner
	args   []string
	// specAt is the index in args of the word that names the package, and specPrefix is a flag that is joined to it.
	specAt     int
	specPrefix string
	// named is set if a flag names the package, and the first other word is the program.
	named bool
	// programAt is the index of the first word that is not one of the runner's flags. The server's arguments follow it.
	programAt int
	// extras are a Python package's optional parts, in brackets.
	extras string
}

// A syntax lists the flags of a runner that we know to change nothing but how the package is found.
type syntax struct {
	switches, options []string
	// naming are the options that name the package.
	naming []string
	// spec matches a package from a registry. Its groups are the name, the extras and the version.
	spec func() *regexp.Regexp
	// exact matches a version that can mean only one release.
	exact func() *regexp.Regexp
}

// lazyPattern compiles a pattern at its first use, so that an idle bridge does not pay for it.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func runnerOf(command string) (runner, bool) {
	r, ok := map[string]runner{"npx": npx{}, "npx.cmd": npx{}, "uvx": uvx{}, "uvx.exe": uvx{}}[filepath.Base(command)]
	return r, ok
}

// IsRunner reports whether a command is npx or uvx.
func IsRunner(command string) bool {
	_, ok := runnerOf(command)
	return ok
}

// Parse reads a command line. It reports false for another command than npx and uvx, for a flag that
// we do not know, and for a package that comes from a folder, a URL or git.
func Parse(command string, args []string) (Package, bool) {
	r, ok := runnerOf(command)
	if !ok {
		return Package{}, false
	}
	p, known := Package{runner: r, args: args}, r.syntax()
	i := 0
	for ; i < len(args) && strings.HasPrefix(args[i], "-") && args[i] != "--"; i++ {
		flag, _, joined := strings.Cut(args[i], "=")
		if slices.Contains(known.switches, args[i]) {
			continue
		}
		isNaming := slices.Contains(known.naming, flag)
		if isNaming && p.named || !isNaming && !slices.Contains(known.options, flag) {
			return Package{}, false
		}
		if !joined {
			i++
		}
		if isNaming {
			p.named, p.specAt = true, i
		}
		if isNaming && joined {
			p.specPrefix = flag + "="
		}
	}
	if i < len(args) && args[i] == "--" {
		i++
	}
	if i >= len(args) || p.named && strings.ContainsAny(args[i], "/ $`\"\\") {
		return Package{}, false
	}
	if p.programAt = i; !p.named {
		p.specAt = i
	}
	match := known.spec().FindStringSubmatch(p.spec())
	if match == nil || slices.Contains([]string{".tgz", ".gz", ".tar", ".whl", ".zip", ".py"}, filepath.Ext(p.spec())) {
		return Package{}, false
	}
	p.Name, p.extras, p.Version = match[1], match[2], match[3]
	// For uvx, "python" is no package but the interpreter.
	return p, r != uvx{} || !strings.HasPrefix(p.Name, "python") || strings.Trim(p.Name[len("python"):], "0123456789.w") != ""
}

// spec returns the package as the command names it, with its version.
func (p Package) spec() string { return strings.TrimPrefix(p.args[p.specAt], p.specPrefix) }

// IsExact reports whether the command asks for one version, which then never has to be resolved again.
func (p Package) IsExact() bool { return p.runner.syntax().exact().MatchString(p.Version) }

// WithVersion returns the command's arguments, changed to ask for exactly this version.
func (p Package) WithVersion(version string) []string {
	separator := "@"
	if p.runner == (uvx{}) && (p.named || strings.Contains(p.spec(), "==")) {
		separator = "=="
	}
	args := slices.Clone(p.args)
	args[p.specAt] = p.specPrefix + p.Name + p.extras + separator + version
	return args
}

// RunnerArgs returns the arguments up to the name of the program, with that name.
func (p Package) RunnerArgs() []string { return slices.Clone(p.args[:p.programAt+1]) }

// Plain returns the package's name with the server's arguments, which is the same however the runner's flags and the version are spelled.
func (p Package) Plain() []string { return append([]string{p.Name}, p.serverArgs()...) }

func (p Package) serverArgs() []string { return p.args[p.programAt+1:] }

// options returns the runner's options that are among those wanted, each as one word.
func (p Package) options(wanted ...string) (words []string) {
	for i, word := range p.args[:p.programAt] {
		if flag, _, joined := strings.Cut(word, "="); slices.Contains(wanted, flag) && joined {
			words = append(words, word)
		} else if slices.Contains(wanted, flag) {
			words = append(words, flag+"="+p.args[i+1])
		}
	}
	return words
}
