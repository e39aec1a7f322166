package unity

import (
	"fmt"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// compileSettleTime is how long the log must be quiet before compile errors are treated as final. During an import,
	// the plugin and Unity's API updater fix some errors by themselves.
	compileSettleTime = 2 * time.Second
	maxQuotedErrors   = 5
)

// A diagnosis says why an Editor does not answer. Check, Wait, activation and calls all report it.
type diagnosis struct {
	cause, fix string
	// final is set if the Editor will not answer until somebody acts, so waiting cannot help.
	final bool
}

// Error gives the cause alone. Use [diagnosis.withFix] for an error that also has the next step.
func (d diagnosis) Error() string { return d.cause }

func (d diagnosis) withFix() error { return report.WithFix(d, d.fix) }

// diagnose explains a state in which the Editor does not answer, with the help of the project's log.
func (a address) diagnose(state serverState) diagnosis {
	if state == editorBusy {
		return diagnosis{cause: state.describe(""), fix: "close any dialog in Unity, or let it finish; console-get-logs works meanwhile"}
	}
	if d, found := a.project.problemInLog(); found {
		return d
	}
	var host string
	if a.mcp != nil {
		host = a.mcp.Host
	}
	d := diagnosis{cause: state.describe(host)}
	hasProject := a.project.Dir != ""
	switch {
	case hasProject && !a.project.editorOpen():
		d.fix = "the project seems to be closed, so run: unitymcp open && unitymcp wait"
		if exists(a.project.path(lockFile)) {
			d.cause += ", and the project's last Editor left its lock file behind, as after a crash"
		}
	case state == nothingListening:
		d.fix = "if Unity is still importing, run 'unitymcp wait'; else run 'unitymcp open --restart', or start the server in its AI Game Developer window"
	case state == silent:
		d.fix = "restart the Unity Editor; if the server is another project's, run: unitymcp check --fix --port FREE-PORT"
	default:
		d.fix = "if Unity is reloading its scripts, run 'unitymcp wait'; else press Connect in its AI Game Developer window"
	}
	return d
}

// problemInLog returns what prevents the project's Editor from running the plugin, if the Editor's log shows that.
func (p Project) problemInLog() (d diagnosis, found bool) {
	if p.Dir == "" {
		return d, false
	}
	// Check the process before reading the log, so that the log is complete if the process has ended.
	open, died := p.editorOpen(), p.launchedEditorDied()
	log := p.readLog()
	standing, edited := p.currentErrors(log)
	reopen := "run: unitymcp open && unitymcp wait"
	if open {
		reopen = "switch to Unity so that it compiles again, or run: unitymcp open --restart && unitymcp wait"
	}
	switch {
	case log.crash != "":
		return diagnosis{fmt.Sprintf("the Editor has crashed (%s: %s)", log.path, log.crash), "close any crash reporter, then run: unitymcp open && unitymcp wait", true}, true
	case log.licence != "":
		return diagnosis{fmt.Sprintf("Unity has no valid licence (%s: %s)", log.path, log.licence), "activate one in Unity Hub, then run: unitymcp open && unitymcp wait", true}, true
	case len(standing) > 0:
		situation := "the project's scripts do not compile, so the plugin has not started"
		if !open {
			situation = "the Editor is closed, and the project's scripts did not compile when it last ran"
		} else if log.safeMode {
			situation = "Unity is in Safe Mode, where the plugin does not run, because the project's scripts do not compile"
		}
		final := log.safeMode || !open || time.Since(log.modified) > compileSettleTime
		return diagnosis{fmt.Sprintf("%s:\n%s\n(from %s)", situation, quoteErrors(standing), log.path), "correct the scripts, then " + reopen, final}, true
	case log.safeMode && open && len(edited) > 0:
		return diagnosis{"Unity is in Safe Mode, where the plugin does not run, and has not compiled the latest changes to " + listed(edited), reopen, true}, true
	case log.safeMode && open:
		return diagnosis{"Unity is in Safe Mode, where the plugin does not run", "correct the errors in its Console, then " + reopen, !log.compiling}, true
	case died:
		return diagnosis{"the Editor has crashed or was killed: it has ended, and left its lock file behind", "run: unitymcp open && unitymcp wait", true}, true
	}
	return d, false
}

func quoteErrors(errors []string) string {
	var lines []string
	for _, text := range errors[:min(len(errors), maxQuotedErrors)] {
		lines = append(lines, "  "+quoteLine(text))
	}
	if more := len(errors) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", more))
	}
	return strings.Join(lines, "\n")
}
