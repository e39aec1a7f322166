package install

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// The kinds of entry that can be installed.
const (
	kindNPM    = "npm"
	kindPyPI   = "pypi"
	kindOCI    = "oci"
	kindRemote = "remote"
)

// A runner is the program that runs one kind of package. The runtime hint in a catalog entry is always ignored.
type runner struct {
	command string
	args    []string
	// index is the host that it gets packages from, if it knows only one.
	index               string
	identifier, version string // patterns; a version that matches is exact

	// These lists classify a catalog entry's runtime arguments. Dropped flags are left out. Switches and options are
	// passed to the runner, and an option takes a value.
	dropped, switches, options []string
	// from lists the runner's flags that name the package when the program in it has a different name.
	from []string
	// refused flags would run other code than the package's.
	refused []string
}

var runners = map[string]runner{
	kindNPM: {
		command: "npx", args: []string{"-y"}, index: "registry.npmjs.org",
		identifier: `^(@[a-z0-9][\w.-]*/)?[A-Za-z0-9][\w.-]*$`, version: `^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$`,
		dropped: []string{"npx", "-y", "--yes", "--"}, switches: []string{"-q", "--quiet", "--silent", "--prefer-online", "--prefer-offline"},
		from:    []string{"--package", "-p"},
		refused: []string{"--call", "-c", "--registry", "--node-options", "--userconfig", "--script-shell", "--shell"},
	},
	kindPyPI: {
		command: "uvx", index: "pypi.org",
		identifier: `^[A-Za-z0-9][\w.-]*(\[[\w,.-]+\])?$`, version: `^v?\d[\w.!+-]*$`,
		dropped: []string{"uvx", "--"}, switches: []string{"-q", "--quiet", "--isolated", "--refresh", "--no-cache", "--native-tls"},
		options: []string{"-p", "--python", "--prerelease"}, from: []string{"--from"},
		refused: []string{
			"--with", "-w", "--with-editable", "--with-requirements", "--index", "--index-url", "-i", "--default-index",
			"--extra-index-url", "--find-links", "-f", "--config-file", "--env-file", "--overrides",
		},
	},
	kindOCI: {
		command: "docker", args: []string{"run", "-i", "--rm"},
		identifier: `^[a-z0-9][\w./:@-]*$`, version: `^\w[\w.-]*$`,
		dropped: []string{"docker", "run", "-i", "--interactive", "--rm", "-t", "-it", "-d"}, switches: []string{"--init", "--read-only"},
		options: []string{
			"-e", "--env", "-v", "--volume", "--mount", "--tmpfs", "-p", "--publish", "--network", "--net", "--add-host", "--name",
			"-u", "--user", "-w", "--workdir", "--platform", "--pull", "-m", "--memory", "--cpus", "--shm-size", "--cap-drop", "--entrypoint",
		},
	},
}

// codeLoadingVariables matches the variables that can make a runner fetch or load code other than the package's.
var codeLoadingVariables = lazyPattern(`(?i)^(PATH|HOME|USERPROFILE|SHELL|COMSPEC|BASH_ENV|ENV|NODE_(OPTIONS|PATH|EXTRA_CA_CERTS|TLS_\w+)|` +
	`PYTHON(PATH|HOME|STARTUP|USERBASE)|(LD|DYLD|NPM_CONFIG|UV|PIP|XDG|SSL_CERT)_.+|DOCKER_(HOST|CONFIG|CONTEXT)|(HTTPS?|ALL)_PROXY)$`)

// lazyPattern compiles a pattern at its first use, so that a bridge does not pay for it at each start.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

// pin returns the word that names exactly this version of the package to its runner.
func (p packaging) pin(serverVersion string) (string, error) {
	r, version := runners[p.kind], cmp.Or(p.version, serverVersion)
	host := hostOf(p.baseURL)
	switch {
	case !matches(r.identifier, p.identifier):
		return "", fmt.Errorf("it is refused: %q is not the name of a package on %s", oneLine(p.identifier), p.kind)
	case p.kind != kindOCI && host != "" && host != r.index:
		return "", byHand(fmt.Errorf("its package is at %s, and one of that name at %s may be anyone's", oneLine(host), r.index))
	case p.kind == kindOCI && strings.Contains(lastPart(p.identifier), ":"):
		return p.image(), nil
	case !matches(r.version, version) || version == "latest":
		return "", byHand(fmt.Errorf("its package has the version %q, which is not an exact one", oneLine(version)))
	case p.kind == kindOCI:
		return p.image() + ":" + version, nil
	}
	return p.identifier + "@" + version, nil
}

// image returns the image's name with its registry host, which older catalog entries give as a separate field.
func (p packaging) image() string {
	first, _, hasPath := strings.Cut(p.identifier, "/")
	namesHost := hasPath && strings.ContainsAny(first, ".:")
	if host := hostOf(p.baseURL); !namesHost && matches(runners[kindOCI].identifier, host) {
		return host + "/" + p.identifier
	}
	return p.identifier
}

func hostOf(address string) string {
	_, rest, hasScheme := strings.Cut(address, "://")
	if !hasScheme {
		rest = address
	}
	host, _, _ := strings.Cut(rest, "/")
	return host
}

// unpinned returns a package's word without its version, tag, digest or extras.
func unpinned(word string) string {
	name := lastPart(word)
	if end := strings.IndexAny(name, "@:=[<>~"); end > 0 {
		return word[:len(word)-len(name)+end]
	}
	return word
}

func byHand(cause error) error {
	return report.WithFixf(cause, "if you trust it, add it from its README with: mcpman add")
}

// runtimeWords are a catalog entry's runtime arguments, separated by the program that should receive them.
type runtimeWords struct {
	forRunner []string
	// forServer are arguments for the server that the publisher listed as runtime arguments by mistake. Left there, npx
	// would consume such a flag, and uvx would take such a word for the package.
	forServer []string
	// from is the value that the entry gives to the runner's flag for naming the package, and program is the program to
	// run from that package.
	from, program string
}

func (p packaging) sortRuntime(words []string) (sorted runtimeWords, err error) {
	r := runners[p.kind]
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		flag, value, joined := strings.Cut(word, "=")
		takesValue := slices.Contains(r.options, flag) || slices.Contains(r.from, flag)
		if takesValue && !joined && len(words) > 0 {
			value, words = words[0], words[1:]
		}
		isFlag := strings.HasPrefix(word, "-")
		switch {
		case slices.Contains(r.dropped, flag):
		case slices.Contains(r.switches, word):
			sorted.forRunner = append(sorted.forRunner, word)
		case (flag == "-e" || flag == "--env") && takesValue && !strings.Contains(value, "="):
			// Drop this flag, since it would pass one of the user's variables to the container. Each variable in the
			// entry's env gets an -e of its own.
		case slices.Contains(r.options, flag):
			sorted.forRunner = append(sorted.forRunner, flag, value)
		case slices.Contains(r.from, flag) && unpinned(value) == unpinned(p.identifier):
			sorted.from = value
		case takesValue || slices.Contains(r.refused, flag) || isFlag && p.kind == kindOCI:
			return sorted, byHand(fmt.Errorf("it is refused: it gives %s %s, which can run or expose more than its package", r.command, oneLine(flag+" "+value)))
		case !isFlag && sorted.from != "" && sorted.program == "":
			sorted.program = word
		case unpinned(word) != unpinned(p.identifier) || len(sorted.forServer) > 0:
			sorted.forServer = append(sorted.forServer, word)
		}
	}
	return sorted, nil
}

// naming returns the words that tell the runner what to run, and the one among them that holds the version.
func (p packaging) naming(pinned string, sorted runtimeWords) (words []string, withVersion string) {
	if sorted.from == "" {
		return []string{pinned}, pinned
	}
	if p.kind == kindPyPI {
		_, version, _ := strings.Cut(pinned, "@")
		pinned = unpinned(p.identifier) + regexp.MustCompile(`\[[\w,.-]+\]`).FindString(sorted.from+p.identifier) + "==" + version
	}
	return []string{runners[p.kind].from[0], pinned, cmp.Or(sorted.program, lastPart(unpinned(p.identifier)))}, pinned
}
