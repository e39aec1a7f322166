package xcode

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	settingsFix = "turn on Xcode Settings > Intelligence > Model Context Protocol"
	enableFix   = settingsFix + ", or run: sudo xcrun mcp-server enable"
	updateFix   = "install Xcode 26.3 or later, and run: sudo xcode-select --switch /Applications/Xcode.app"
	silenceFix  = "answer Xcode's Allow dialog if one is up; else open your project in the Xcode that `xcode-select -p` names, " +
		settingsFix + ", and allow Automation in System Settings > Privacy & Security"
)

// FixFor returns what to do about the error with which Xcode's bridge failed to connect, or "" if that is not known.
func FixFor(err error) string {
	exit, exited := errors.AsType[*upstream.ExitError](err)
	switch {
	case err == nil:
		return ""
	case declined(err):
		return "try again, and choose Allow in Xcode's dialog"
	case exited:
		return Fix(exit.Output)
	case errors.Is(err, upstream.ErrTimeout):
		return silenceFix
	}
	return Fix(err.Error()) // Xcode may have refused the handshake, and the error then quotes its words.
}

// Fix returns what to do about a failure that Xcode's bridge has printed, or "" if that is not known.
func Fix(failure string) string {
	switch failure = strings.ToLower(failure); {
	case strings.Contains(failure, "no running xcode"):
		return "open Xcode with your project: open -a Xcode"
	case strings.Contains(failure, "access is disabled"):
		return enableFix
	case strings.Contains(failure, "unable to find utility"):
		return updateFix
	}
	return ""
}

// declined reports whether Xcode's bridge exited cleanly with no known error, as it does after the user chooses Don't
// Allow.
func declined(err error) bool {
	exit, exited := errors.AsType[*upstream.ExitError](err)
	return exited && exit.Code == 0 && Fix(exit.Output) == ""
}

// promptTools are the only ones that make Xcode 27 ask the user to approve a program.
var promptTools = []string{openWorkspaceTool, "XcodeNewProject"}

// FilterWarnings describes the effects of the server's filters that the user is unlikely to have meant.
func FilterWarnings(server *upstream.Server) (warnings []string) {
	all := toolNames(server.AllTools())
	if len(all) == 0 {
		return nil
	}
	tools, _ := server.Tools()
	visible, config := toolNames(tools), server.Config()
	if len(visible) == 0 {
		warnings = append(warnings, fmt.Sprintf("the filters hide all %d of Xcode's tools", len(all)))
	}
	warnings = append(warnings, unmatched("--include-tools", config.IncludeTools, all)...)
	warnings = append(warnings, unmatched("--exclude-tools", config.ExcludeTools, all)...)
	prompts := func(name string) bool { return slices.Contains(promptTools, name) }
	if slices.ContainsFunc(all, prompts) && !slices.ContainsFunc(visible, prompts) {
		warnings = append(warnings, "the filters hide both "+strings.Join(promptTools, " and ")+
			", the only tools that raise Xcode's approval prompt")
	}
	return warnings
}

func unmatched(flag string, patterns, names []string) (warnings []string) {
	for _, pattern := range patterns {
		if slices.ContainsFunc(names, func(name string) bool { return tooldef.Match(pattern, name) }) {
			continue
		}
		var hint string
		switch {
		case strings.HasPrefix(pattern, "xcode_"):
			hint = " (leave out xcode_)"
		case slices.ContainsFunc(names, func(name string) bool { return tooldef.Match(strings.ToLower(pattern), strings.ToLower(name)) }):
			hint = " (letter case counts)"
		default:
			hint = report.Hint(pattern, names)
		}
		warnings = append(warnings, fmt.Sprintf("the pattern %q of %s matches no tool%s", pattern, flag, hint))
	}
	return warnings
}

func toolNames(tools []upstream.Tool) []string {
	names := make([]string, len(tools))
	for i, tool := range tools {
		names[i] = tool.Name
	}
	return names
}
