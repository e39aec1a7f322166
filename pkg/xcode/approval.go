package xcode

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	approveFix = "run `xcodemcp call XcodeOpenWorkspace path=/path/to/App.xcodeproj`, and allow it when Xcode asks"
	dateFormat = "2006-01-02 15:04:05 MST"
)

// checkApproval checks whether Xcode has approved this executable as an agent.
func (p prober) checkApproval(ctx context.Context, s service) report.Check {
	const id = "approval"
	if s.allowsAll {
		return report.Warn(id, "Xcode lets every program on this Mac use its tools, without asking",
			"to approve programs one by one: sudo xcrun mcp-server disable && sudo xcrun mcp-server enable")
	}
	self, err := thisProgram()
	if err != nil {
		return report.Warn(id, fmt.Sprint("cannot read this binary: ", err), "look for it in `xcrun mcp-server status`")
	}
	if slices.ContainsFunc(s.agents, func(g grant) bool { return g.signature != "" }) {
		signing := p.run(ctx, "codesign", "-dv", self.path).stderr
		self.signature = field(signing, "TeamIdentifier=") + " " + field(signing, "Identifier=")
	}
	sameBytes := func(g grant) bool { return g.digest != "" && strings.HasPrefix(self.digest, strings.ToLower(g.digest)) }
	samePath := func(g grant) bool { return sameFile(g.path, self.path) }
	g, found := longest(s.agents, func(g grant) bool {
		return g.signature != "" && g.signature == self.signature || sameBytes(g) && samePath(g)
	})
	fix := approveFix
	if i := slices.IndexFunc(s.pending, func(r request) bool { return sameFile(r.program, self.path) }); i >= 0 {
		fix = s.pending[i].command()
	}
	switch {
	case found && !g.expired():
		return report.OK(id, self.path+" is approved"+g.until())
	case found:
		return report.Fail(id, fmt.Sprintf("the approval of %s expired at %s", self.path, g.expires.Format(dateFormat)), fix)
	case slices.ContainsFunc(s.agents, samePath):
		return report.Fail(id, self.path+" has changed since Xcode approved it, as it does in an upgrade", fix)
	case slices.ContainsFunc(s.agents, sameBytes):
		return report.Fail(id, self.path+" is not approved: Xcode approved a copy of it at another path", fix)
	}
	return report.Fail(id, self.path+" is not approved yet", fix)
}

// thisProgram returns the path and digest by which Xcode knows an unsigned program.
func thisProgram() (self grant, err error) {
	if self.path, err = os.Executable(); err != nil {
		return self, err
	}
	if self.path, err = filepath.EvalSymlinks(self.path); err != nil {
		return self, err
	}
	file, err := os.Open(self.path)
	if err != nil {
		return self, err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	self.digest = fmt.Sprintf("%x", hash.Sum(nil))
	return self, err
}

func checkPending(s service) report.Check {
	const id = "pending"
	if len(s.pending) == 0 {
		return report.OK(id, "no approval is pending")
	}
	var subjects, commands []string
	for _, r := range s.pending {
		subjects, commands = append(subjects, fmt.Sprintf("%s (%s)", r.subject, r.id)), append(commands, r.command())
	}
	return report.Warn(id, "waiting for your answer: "+strings.Join(subjects, ", "),
		"answer from Xcode's MCP icon in the menu bar, or approve those that you know: "+strings.Join(commands, "; "))
}

func (r request) command() string {
	id := "ID"
	if r.id != "" {
		id = report.ShellWord(r.id)
	}
	return "sudo xcrun mcp-server approve " + id + " --for-24-hours"
}

// checkFolder checks whether Xcode allows access to a folder, which must be an absolute path.
func checkFolder(s service, folder string) report.Check {
	const id = "folder"
	resolved, err := filepath.EvalSymlinks(folder)
	if err == nil {
		folder = resolved
	}
	g, found := longest(s.folders, func(g grant) bool { return within(folder, g.path) })
	fix := "sudo xcrun mcp-server allow-folder " + report.ShellWord(folder) + " --always"
	switch {
	case found && !g.expired():
		return report.OK(id, fmt.Sprintf("%s is allowed%s, as part of %s", folder, g.until(), g.path))
	case found:
		return report.Fail(id, fmt.Sprintf("access to %s expired at %s", g.path, g.expires.Format(dateFormat)), fix)
	case err != nil:
		return report.Fail(id, folder+" is not allowed, and does not exist", "correct --folder, or create it and run: "+fix)
	}
	return report.Fail(id, folder+" is not allowed", fix)
}

func within(path, root string) bool {
	for ; !sameFile(path, root); path = filepath.Dir(path) {
		if path == filepath.Dir(path) {
			return false
		}
	}
	return true
}

// sameFile reports whether two paths lead to the same file. It also asks the file system, because macOS ignores letter
// case and has several names for /tmp.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// longest returns the grant that lasts longest among those that match.
func longest(grants []grant, matches func(grant) bool) (best grant, found bool) {
	for _, g := range grants {
		if matches(g) && (!found || !best.expires.IsZero() && (g.expires.IsZero() || g.expires.After(best.expires))) {
			best, found = g, true
		}
	}
	return best, found
}

func (g grant) until() string {
	if g.expires.IsZero() {
		return " for good"
	}
	return " until " + g.expires.Format(dateFormat)
}
