package xcode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"golang.org/x/mod/semver"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// CheckOptions adjusts [Check].
type CheckOptions struct {
	Folder  string        // an absolute path that Xcode must have access to, if not empty
	Timeout time.Duration // for each probe; by default 5 s, and 15 s for the tool list
}

// startBuild is Xcode 27 beta 5, the only one with `mcp-server start`.
const startBuild = "27A5237l"

// Check tests each step between this program and Xcode's tools, and changes nothing.
func Check(ctx context.Context, config Config, options CheckOptions) []report.Check {
	if !config.possible() {
		return []report.Check{report.Fail("platform", errNotMac.Error(), "")}
	}
	p := prober{config.Command()[0], cmp.Or(options.Timeout, 5*time.Second)}
	if _, err := exec.LookPath(p.xcrun); err != nil {
		return []report.Check{report.Fail("xcrun", fmt.Sprintf("cannot run %s: %v", p.xcrun, errors.Unwrap(err)),
			"correct --bridge-path; on a Mac it is "+defaultBridgePath)}
	}
	selected, described := p.start(ctx, "xcode-select", "-p"), p.start(ctx, "xcodebuild", "-version")
	status := p.start(ctx, "mcp-server", "status", "--format", "json")
	found := p.run(ctx, "--find", "mcpbridge")
	version := described()
	results := []report.Check{checkDeveloperDir(selected(), version, found), checkVersion(version), checkBridge(found)}
	reported := status()
	if !report.Healthy(results) {
		return results
	}

	s, known := parseService(reported.stdout)
	if !known && !errors.Is(reported.err, errNoAnswer) && !missing(reported) {
		s, known = parseService(p.run(ctx, "mcp-server", "status").stdout)
	}
	var firstFix string
	if known {
		results = append(results, checkPermission(s), checkService(s, reported), p.checkApproval(ctx, s), checkPending(s))
		if options.Folder != "" {
			results = append(results, checkFolder(s, options.Folder))
		}
		if !s.running && field(version.stdout, "Build version") == startBuild {
			firstFix = "run `xcrun mcp-server start`, or "
		}
	} else {
		results = append(results, checkUnknownService(reported, version, options.Folder, config.KeeperCommand != nil)...)
	}
	return append(results, checkConnection(ctx, config, cmp.Or(options.Timeout, 15*time.Second), firstFix)...)
}

// missing reports whether xcrun found no such tool.
func missing(a answer) bool { return strings.Contains(a.stderr, "unable to find utility") }

func checkDeveloperDir(selected, version, found answer) report.Check {
	const id = "developer-dir"
	fix := "sudo xcode-select --switch /Applications/Xcode.app"
	dir, source := selected.stdout, ""
	if fromEnv := os.Getenv("DEVELOPER_DIR"); fromEnv != "" {
		source, fix = " (from DEVELOPER_DIR)", "unset DEVELOPER_DIR, or: export DEVELOPER_DIR=/Applications/Xcode.app/Contents/Developer"
	}
	if home, ok := strings.CutSuffix(found.stdout, "/usr/bin/mcpbridge"); ok && selected.err != nil {
		dir = home
	}
	switch {
	case strings.Contains(dir, "/CommandLineTools") || strings.Contains(version.stderr, "command line tools instance"):
		return report.Fail(id, "the Command Line Tools (CommandLineTools) are selected in place of Xcode"+source, fix)
	case dir != "":
		return report.OK(id, dir+source)
	case selected.err != nil && found.err != nil && !errors.Is(found.err, errNoAnswer):
		return report.Fail(id, selected.err.Error(), fix)
	}
	return report.Warn(id, "unknown: "+problem(selected), "see what `xcode-select -p` prints")
}

// problem describes why a probe returned no usable output.
func problem(a answer) string {
	if a.err != nil {
		return a.err.Error()
	}
	return fmt.Sprintf("unexpected output %.80q", a.stdout)
}

// release returns Xcode's version in the form that semver compares, which is invalid if it is unknown.
func release(version answer) string { return "v" + field(version.stdout, "Xcode ") }

func checkVersion(version answer) report.Check {
	const id = "version"
	name := fmt.Sprintf("Xcode %s (%s)", field(version.stdout, "Xcode "), field(version.stdout, "Build version"))
	switch {
	case strings.Contains(version.stderr, "license"):
		return report.Fail(id, problem(version), "sudo xcodebuild -license")
	case !semver.IsValid(release(version)):
		return report.Warn(id, "unknown: "+problem(version), "see what `xcodebuild -version` prints")
	case semver.Compare(release(version), "v26.3") < 0:
		return report.Fail(id, name+" has no MCP support, which came in 26.3", updateFix)
	}
	return report.OK(id, name)
}

func checkBridge(found answer) report.Check {
	const id = "mcpbridge"
	switch {
	case found.err == nil && found.stdout != "":
		return report.OK(id, found.stdout)
	case missing(found):
		return report.Fail(id, "not found in the selected developer directory", updateFix)
	}
	return report.Warn(id, "unknown: "+problem(found), "see what `xcrun --find mcpbridge` prints")
}

func checkPermission(s service) report.Check {
	if !s.enabled {
		return report.Fail("permission", "MCP access is disabled", enableFix)
	}
	return report.OK("permission", "enabled")
}

const stuckFix = "answer any approval prompt; else quit Xcode and run `xcrun mcp-server stop`, which interrupts every client"

func checkService(s service, reported answer) report.Check {
	const id = "service"
	switch {
	case strings.Contains(reported.stdout+reported.stderr, "did not answer"):
		return report.Warn(id, "running, but it did not answer", stuckFix)
	case s.running:
		return report.OK(id, "running")
	}
	return report.OK(id, "idle; the bridge starts it when it is needed")
}

// checkUnknownService replaces the checks that need the status of mcp-server, when there is no status.
func checkUnknownService(reported, version answer, folder string, shared bool) []report.Check {
	if missing(reported) && semver.Compare(release(version), "v27") < 0 {
		detail := "Xcode 26 has no mcp-server: it must be open, and asks about each new process in a dialog"
		if !shared {
			detail += ". To see one dialog for all conversations and commands, run: xcodemcp connect HOST -- --shared"
		}
		results := []report.Check{report.OK("service", detail)}
		if folder != "" {
			results = append(results, report.OK("folder", "Xcode 26 keeps no list of folders: open the project in it"))
		}
		return results
	}
	results := []report.Check{report.Warn("service", problem(reported)+", so permission and approvals are unknown", stuckFix)}
	if folder != "" {
		results = append(results, report.Warn("folder", "unknown without the service's status", "look for it in `xcrun mcp-server status`"))
	}
	return results
}
