//go:build linux || darwin

package sandbox

import (
	"cmp"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxSearched is how much of a server's complaint is searched, and maxCandidates how many of the paths in it.
const (
	maxSearched   = 16 << 10
	maxCandidates = 64
)

var (
	pathInText = lazyPattern(`'(/[^'\n]+)'|"(/[^"\n]+)"|(?:^|file://|[\s(=\[,])(/[^\s'"(),\]]+)`)
	// These are the words of Node, Python, Go and the C library.
	readOnlyFailure = lazyPattern(`(?i)EROFS|read-?only (file|database)`)
	deniedFailure   = lazyPattern(`(?i)EACCES|EPERM|not permitted|permission denied`)
	createFailure   = lazyPattern(`(?i)mkdir|write|creat|unable to open database`)
	openFailure     = lazyPattern(`ENOENT.*open|No such file or directory: '|open /.*: no such file`)
	hostFailure     = lazyPattern(`(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH|lookup|dial tcp|resolve host:?|resolve|host name) ['"]?([\w-]+(?:\.[\w-]+)+(?::\d+)?|localhost:\d+)`)
)

// refusals is [Process.Refusals]. The system does not tell us what it has refused,
// so a path counts if the text names it and the server lacks access to it.
// A path that no policy could give is left out.
func (l *launch) refusals(complaint string) (refusals []Refusal) {
	complaint = complaint[:min(len(complaint), maxSearched)]
	add := func(r Refusal) {
		covers := func(other Refusal) bool { return other.Kind == r.Kind && within(r.Target, other.Target) }
		if r.Target != "" && len(refusals) < maxRefusals && !slices.ContainsFunc(refusals, covers) {
			refusals = append(refusals, r)
		}
	}
	if l.proxy != nil {
		for _, address := range l.proxy.takeRefused() {
			add(Refusal{Network, strings.TrimSuffix(address, ":443")})
		}
		for _, match := range hostFailure().FindAllStringSubmatch(complaint, maxCandidates) {
			host, port, err := net.SplitHostPort(match[1])
			if err != nil {
				host = match[1]
			}
			// Port 53 is that of the resolver, which the server could not reach either.
			if port != "53" && !l.proxy.allows(host, cmp.Or(port, "443")) && CheckHost(match[1]) == nil {
				add(Refusal{Network, match[1]})
			}
		}
	}
	candidates := 0
	for line := range strings.Lines(complaint) {
		if readOnlyFailure().MatchString(line) && !pathInText().MatchString(line) {
			add(l.layout.refusalOf(l.request.Dir, line)) // The server has used a relative path.
		}
		for _, match := range pathInText().FindAllStringSubmatch(line, maxCandidates-candidates) {
			candidates++
			if path := cmp.Or(match[1], match[2], strings.TrimRight(match[3], ".:;")); !strings.HasPrefix(strings.TrimSpace(line), "at ") {
				add(l.layout.refusalOf(filepath.Clean(path), line))
			}
		}
	}
	return refusals
}

// refusalOf returns what would have let the server use a path that a line of its complaint names, or the zero Refusal.
func (l *layout) refusalOf(path, line string) Refusal {
	path = realPath(path)
	nearest := path
	for !exists(nearest) {
		nearest = filepath.Dir(nearest)
	}
	info, err := os.Stat(nearest)
	isProtected := slices.ContainsFunc(l.protected, func(p protectedPath) bool { return within(path, p.path) })
	if err != nil || isProtected || l.access(path) == writable || within(path, l.stateDir) || within(path, "/proc") || within(path, "/dev") {
		return Refusal{}
	}
	isHidden, isMissing := l.access(path) == hidden, nearest != path
	wantsWrite := readOnlyFailure().MatchString(line)
	switch {
	case !isHidden:
		wantsWrite = wantsWrite || deniedFailure().MatchString(line)
	case createFailure().MatchString(strings.ReplaceAll(line, path, "")):
		wantsWrite = true
	case isMissing && filepath.Dir(path) == nearest && openFailure().MatchString(line):
		wantsWrite = true // Outside the sandbox the folder exists, so the server may have meant to create the file.
	}
	switch {
	case info.Mode()&os.ModeSocket != 0:
		return Refusal{Write, nearest}
	case !wantsWrite && isHidden && !isMissing && (path == l.userHome || !holdsHome(path, l.userHome)):
		return Refusal{Read, l.packageOf(path)}
	case !wantsWrite:
		return Refusal{}
	}
	// Programs save a file by writing another beside it, so they need its folder.
	if !info.IsDir() {
		nearest = filepath.Dir(nearest)
	}
	if holdsHome(nearest, l.userHome) || nearest == "/tmp" {
		// That would be far too much. The user can create the path, and allow that alone.
		return Refusal{Write, path}
	}
	return Refusal{Write, nearest}
}

// packageOf returns the folder of the Node or Python package that holds a script, since a script rarely runs without
// the rest of its package. For any other file, and for a script that is in no package, it returns the path itself.
func (l *layout) packageOf(path string) string {
	if !slices.Contains([]string{".js", ".mjs", ".cjs", ".ts", ".py"}, filepath.Ext(path)) {
		return path
	}
	if above, _, found := strings.Cut(path, "/node_modules/"); found {
		return above + "/node_modules"
	}
	for _, dir := range ancestors(path) {
		if holdsHome(dir, l.userHome) {
			break
		}
		if exists(filepath.Join(dir, "package.json")) || exists(filepath.Join(dir, "pyproject.toml")) {
			return dir
		}
	}
	return path
}
