package unity

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// lockWait is how long Open gives a new Editor to lock the project, so that a second Open sees it.
	lockWait = 5 * time.Second
	// earlyExitWait is how long Open goes on watching the Editor once the project is locked.
	earlyExitWait = 500 * time.Millisecond
	// noLicenceExitCode is what the Editor exits with if it finds no licence.
	noLicenceExitCode = 198
	maxQuotedOutput   = 15 // lines
)

// OpenOptions say which Editor [Project.Open] starts, and how.
type OpenOptions struct {
	// Editor is the program, or the folder of its version. By default it is the project's own version from Unity Hub.
	Editor string
	// Arguments are passed to the Editor, such as -batchmode.
	Arguments []string
	// Restart first closes an Editor that has the project open, as [Project.Close] does.
	// If Open started that Editor without a window, and there are no Arguments, the new one has no window either.
	Restart bool
	// CloseTimeout limits the wait for that Editor to quit. Zero is no limit.
	CloseTimeout time.Duration
}

// A launch records the latest Editor that Open has started on a project, so that later commands find its log.
// Of the Editor's arguments it keeps only the [headlessOptions], because others may hold a password.
type launch struct {
	PID      int       `json:"pid"`
	Started  time.Time `json:"started"`
	LogFile  string    `json:"logFile,omitempty"`
	Headless []string  `json:"headless,omitempty"`
}

// headlessOptions are the Editor's options that keep it from opening a window.
var headlessOptions = []string{"-batchmode", "-nographics"}

func (p Project) launchFile() state.File[launch] {
	dir := userfile.Canonical(p.Dir)
	return state.File[launch]{Name: fmt.Sprintf("unity-editors/%.8x.json", sha256.Sum256([]byte(dir))), Disposable: true}
}

func (p Project) lastLaunch() launch {
	last, _ := p.launchFile().Load() // Without a record, the log is looked for in Unity's usual places.
	return last
}

// launchedEditorDied reports whether the Editor that Open started has ended without unlocking the project.
// The lock of any other Editor proves nothing, since its process may be hidden from us, as under Docker or WSL.
func (p Project) launchedEditorDied() bool {
	pid, known := p.editorPID()
	return known && exists(p.path(lockFile)) && pid == p.lastLaunch().PID && !alive(pid)
}

// Open starts an Editor on the project, and returns the program's path, or "" if the project is open already.
// It does not wait for the import, but it fails if the Editor exits with an error at once.
func (p Project) Open(ctx context.Context, o OpenOptions) (started string, err error) {
	if p.editorOpen() && !o.Restart {
		return "", nil
	}
	program, err := p.findEditor(o.Editor) // This comes first, so that no Editor is closed which cannot be opened again.
	if err != nil {
		return "", err
	}
	if o.Restart {
		pid, _ := p.editorPID()
		if last := p.lastLaunch(); len(o.Arguments) == 0 && last.PID == pid {
			o.Arguments = last.Headless
		}
		if _, err := p.Close(ctx, o.CloseTimeout); err != nil {
			return "", err
		}
	}
	process, outputFile, err := p.startEditor(ctx, program, o.Arguments)
	if err != nil {
		return "", fmt.Errorf("start the Editor: %w", err)
	}
	if exit := p.watchStart(ctx, process); exit != nil && !exit.Success() {
		return "", p.earlyExitError(exit, outputFile)
	}
	return program, ctx.Err()
}

// startEditor starts the program, with its standard output and error in a private file beside the launch record.
func (p Project) startEditor(ctx context.Context, program string, arguments []string) (process *os.Process, outputFile string, err error) {
	recordFile, err := p.launchFile().Path()
	if err != nil {
		return nil, "", err
	}
	outputFile = strings.TrimSuffix(recordFile, ".json") + ".log"
	if err := os.MkdirAll(filepath.Dir(outputFile), 0o700); err != nil {
		return nil, "", err
	}
	output, err := os.OpenFile(outputFile, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, "", err
	}
	defer output.Close()

	// The start is timed by the file system's clock, because it is compared with the times of log files.
	record := launch{Started: modTime(outputFile), Headless: among(headlessOptions, arguments)}
	switch at := indexOfOption(arguments, "-logFile"); {
	case at >= 0 && (at+1 == len(arguments) || strings.HasPrefix(arguments[at+1], "-") || arguments[at+1] == "/dev/stdout"):
		record.LogFile = outputFile
	case at >= 0:
		record.LogFile, err = filepath.Abs(arguments[at+1])
	case indexOfOption(arguments, "-batchmode") >= 0: // Headless Editors run side by side, and would share one log.
		arguments = slices.Concat(arguments, []string{"-logFile", p.path(projectLog)})
		err = os.MkdirAll(filepath.Dir(p.path(projectLog)), 0o755)
	}
	if err != nil {
		return nil, "", err
	}
	cmd := exec.Command(program, slices.Concat([]string{"-projectPath", p.Dir}, arguments)...)
	cmd.Stdout, cmd.Stderr = output, output
	if process, err = proc.StartInOwnSession(cmd); err != nil {
		return nil, "", err
	}
	record.PID = process.Pid
	// The Editor is running now, so a record that cannot be saved is no reason to fail.
	_ = p.launchFile().Update(ctx, func(saved *launch) error {
		*saved = record
		return nil
	})
	return process, outputFile, nil
}

// indexOfOption finds one of the Editor's options, which it reads in any letter case.
func indexOfOption(arguments []string, option string) int {
	return slices.IndexFunc(arguments, func(argument string) bool { return strings.EqualFold(argument, option) })
}

// watchStart waits until a new Editor has locked the project. It returns the Editor's exit status if it ends meanwhile.
func (p Project) watchStart(ctx context.Context, process *os.Process) *os.ProcessState {
	exited := make(chan *os.ProcessState, 1)
	go func() {
		exit, _ := process.Wait() // Without a status, the start counts as good.
		exited <- exit
	}()
	deadline, locked := time.Now().Add(lockWait), false
	for ctx.Err() == nil && time.Now().Before(deadline) {
		select {
		case exit := <-exited:
			return exit
		case <-time.After(50 * time.Millisecond):
		}
		if !locked && p.editorOpen() {
			deadline, locked = time.Now().Add(earlyExitWait), true
		}
	}
	return nil
}

// earlyExitError quotes what an Editor printed or logged before it gave up.
func (p Project) earlyExitError(exit *os.ProcessState, outputFile string) error {
	cause, fix := fmt.Sprintf("the Editor ended at once (%v)", exit), ""
	if exit.ExitCode() == noLicenceExitCode {
		cause, fix = cause+", which means that it has no licence", "activate one in Unity Hub"
	}
	log := p.readLog()
	if d, found := p.problemInLog(); found && (log.crash != "" || log.licence != "" || len(log.errors) > 0) {
		cause, fix = cause+": "+d.cause, d.fix
	} else if log.path != "" && log.path != outputFile {
		cause += quoteEnd("Its log, "+log.path, log.path)
	}
	cause += quoteEnd("Its output", outputFile)
	return report.WithFix(diagnosis{cause: cause}, fix)
}

// quoteEnd returns the last lines of a file under a title, or "" if the file is empty.
func quoteEnd(title, path string) string {
	lines := slices.DeleteFunc(logLines(readPart(path, true, logHeadBytes)), func(line string) bool { return line == "" })
	if len(lines) == 0 {
		return ""
	}
	quoted := []string{"\n" + title + ":"}
	for i := max(0, len(lines)-maxQuotedOutput); i < len(lines); i++ {
		line := lines[i]
		if i > 0 && strings.HasPrefix(lines[i-1], "-") { // Unity logs its command line, one argument to a line.
			line = redact.Hide(line, redact.InArgument(lines[i-1], line))
		}
		quoted = append(quoted, quoteLine(line))
	}
	return strings.Join(quoted, "\n  ")
}
