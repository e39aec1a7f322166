package unity

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
)

const (
	// projectLog is where recent versions of Unity keep the log, and where Open has a headless Editor write it.
	projectLog = "Logs/Editor.log"
	// A log can grow to gigabytes, so only its two ends are read. The start names the project, and the end shows the
	// Editor's current state.
	logHeadBytes = 64 << 10
	logTailBytes = 2 << 20
	// startupSlack is how much older than the project's lock file a log may be, and still belong to the same Editor.
	startupSlack = 10 * time.Second
)

// An editorLog is the current state of a project's latest Editor, as its log shows it. Problems that later lines show
// to be resolved are left out.
type editorLog struct {
	path     string // "" if no log of this project was found
	modified time.Time

	errors    []compileError // of the latest compilation
	compiling bool           // A compilation has started, and has not reported yet.
	safeMode  bool
	licence   string // the line that says that the licence is missing
	crash     string // the first line of a crash report
}

// A compileError is a compiler's message, such as "Assets/Player.cs(12,9): error CS1002: ; expected".
type compileError struct{ file, text string }

// userLogFolder returns the folder of the log that all of a user's projects share.
func userLogFolder(system string) string {
	home, _ := os.UserHomeDir() // Without a home, no log is found.
	switch system {
	case "windows":
		return filepath.Join(os.Getenv("LOCALAPPDATA"), "Unity", "Editor")
	case "darwin":
		return filepath.Join(home, "Library", "Logs", "Unity")
	}
	config, _ := os.UserConfigDir()
	return filepath.Join(config, "unity3d")
}

// readLog reads the log of the Editor that has the project open, or that had it open last. It skips the logs of other
// projects, and those that an earlier Editor left behind.
func (p Project) readLog() editorLog {
	launch := p.lastLaunch()
	notBefore := launch.Started
	if locked := modTime(p.path(lockFile)).Add(-startupSlack); locked.After(notBefore) {
		notBefore = locked
	}
	shared := userLogFolder(runtime.GOOS)
	// An Editor that starts renames Editor.log to Editor-prev.log, and one that is running goes on writing there.
	paths := []string{p.path(projectLog), launch.LogFile, filepath.Join(shared, "Editor.log"), filepath.Join(shared, "Editor-prev.log")}
	slices.SortStableFunc(paths, func(a, b string) int { return modTime(b).Compare(modTime(a)) })
	for _, path := range paths {
		modified := modTime(path)
		if modified.IsZero() || modified.Before(notBefore) {
			break
		}
		head := readPart(path, false, logHeadBytes)
		named := projectInLog(head)
		isOurs := p.isAt(named) || named == "" && (path == p.path(projectLog) || path == launch.LogFile)
		if isOurs && !strings.Contains(head, "Logs moved to project-relative") {
			log := parseLog(readPart(path, true, logTailBytes))
			log.path, log.modified = path, modified
			return log
		}
	}
	return editorLog{}
}

// modTime returns the zero time for a file that is missing.
func modTime(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// readPart returns up to limit bytes from the start or the end of a regular file, or "" if it cannot be read.
func readPart(path string, fromEnd bool, limit int64) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	var offset int64
	if fromEnd {
		offset = max(0, info.Size()-limit)
	}
	data, _ := io.ReadAll(io.NewSectionReader(file, offset, limit)) // What was read is still of use.
	text := strings.TrimPrefix(string(data), "\ufeff")
	if offset > 0 {
		_, text, _ = strings.Cut(text, "\n") // The first line is incomplete.
	}
	return text
}

// logLines splits a log into trimmed lines, without the prefix that Unity's -timestamps option adds.
func logLines(text string) []string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if fields := strings.SplitN(line, "|", 3); len(fields) == 3 && strings.HasSuffix(fields[0], "Z") {
			line = fields[2]
		}
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

// projectInLog returns the absolute path of the project that the start of a log names, or "".
func projectInLog(head string) (dir string) {
	lines := logLines(head)
	for i, line := range lines {
		if changed, found := strings.CutPrefix(line, "Successfully changed project path to: "); found && filepath.IsAbs(changed) {
			return changed
		}
		// The command line is logged one argument to a line. Unity Hub writes the option in lower case.
		if dir == "" && i > 0 && strings.EqualFold(lines[i-1], "-projectPath") && filepath.IsAbs(line) {
			dir = line
		}
	}
	return dir
}

var compileErrorPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(.+\.cs)\(\d+,\d+\): )?error [A-Z]+\d+: `)
})

// parseLog replays the events in a log, and returns the Editor's resulting state.
func parseLog(text string) (log editorLog) {
	seen := map[string]bool{} // Unity prints each error up to three times.
	for _, line := range logLines(text) {
		startsWith := func(starts ...string) bool {
			return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(line, start) })
		}
		switch {
		case startsWith("*** Tundra build success", "Reloading assemblies after successful script compilation", "Reloading assemblies after finishing script compilation"):
			log = editorLog{}
			clear(seen)
		case startsWith("[ScriptCompilation] Requested script compilation"), startsWith("Starting: ") && strings.Contains(line, "bee_backend"):
			log.errors, log.compiling = nil, true // The new compilation reports the errors that remain.
			clear(seen)
		case startsWith("Begin MonoManager ReloadAssembly", "Mono: successfully reloaded assembly"):
			log.crash = "" // The Editor is alive, so the line was a script's own message, or a helper process has crashed.
		case startsWith("*** Tundra build failed"):
			log.compiling = false
		case startsWith("Safe Mode: Only loading", "Entering Safe Mode"), strings.HasSuffix(line, "ChangeMode(safe_mode)"):
			log.safeMode = true
		case startsWith("Exiting Safe Mode"), log.safeMode && strings.HasSuffix(line, "ChangeMode(default)"):
			log.safeMode = false
		case strings.Contains(line, "No valid Unity Editor license found"), strings.Contains(line, "Unity has not been activated with a valid License"):
			log.licence = quoteLine(line)
		case startsWith("Crash!!!", "Native Crash Reporting", "Caught fatal signal", "Received signal SIG", "Got a SIG", "Launching bug reporter"):
			if log.crash == "" {
				log.crash = quoteLine(line)
			}
		case strings.Contains(line, "error ") && !seen[line]:
			if match := compileErrorPattern().FindStringSubmatch(line); match != nil {
				seen[line] = true
				log.errors = append(log.errors, compileError{strings.ReplaceAll(match[1], `\`, "/"), line})
			}
		}
	}
	return log
}

// quoteLine makes a line of the Editor's output fit to show: short, and without secrets.
func quoteLine(line string) string {
	const limit = 300
	runes := []rune(redact.Text(line[:min(len(line), 8*limit)]))
	if len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return string(runes)
}

// currentErrors returns the log's compile errors that still apply, and the files with errors that have been edited or
// deleted since they were compiled. The errors in those files may have been fixed.
func (p Project) currentErrors(log editorLog) (standing, editedFiles []string) {
	// Unity rewrites this file in each compilation, while the Editor's log also grows for other reasons.
	compiled := modTime(p.path("Library/Bee/tundra.log.json"))
	if compiled.IsZero() || compiled.After(log.modified) {
		compiled = log.modified
	}
	for _, e := range log.errors {
		path := e.file
		if !filepath.IsAbs(path) {
			path = p.path(path)
		}
		if !exists(path) {
			path = filepath.Dir(path) // Deleting a file changes its folder.
		}
		switch {
		case e.file == "" || !modTime(path).After(compiled):
			standing = append(standing, e.text)
		case !slices.Contains(editedFiles, e.file):
			editedFiles = append(editedFiles, e.file)
		}
	}
	return standing, editedFiles
}
