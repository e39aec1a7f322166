package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// wantLink runs check, and wants one link to have the status, and the texts in its detail or fix.
func (m *mac) wantLink(args []string, id, status string, texts ...string) {
	m.t.Helper()
	result := m.run("check", append(args, "--json")...)
	report := result.JSON()
	link := report.Get(`checks.#(id=="` + id + `")`)
	if link.Get("status").Str != status {
		m.t.Fatalf("want %s to be %s in:\n%s", id, status, report)
	}
	clitest.Contains(m.t, link.Get("detail").Str+"\n"+link.Get("fix").Str, texts...)
	clitest.Lacks(m.t, report.Raw, "unsafe-always-allow")
	if failed := report.Get(`checks.#(status=="fail")`).Exists(); failed == report.Get("ok").Bool() || failed != (result.Code == 1) {
		m.t.Errorf("exit %d does not fit:\n%s", result.Code, report)
	}
	if link := report.Get(`checks.#(status!="ok")#|#(fix=="")`); link.Exists() {
		m.t.Errorf("no fix for %s", link)
	}
}

func TestCheckPassesOnEveryXcodeAndOnlyReads(t *testing.T) {
	t.Parallel()
	reads := []string{"xcode-select -p", "xcodebuild -version", "--find mcpbridge", "mcp-server status --format json", "mcpbridge"}
	for version, want := range map[string]string{
		"26.3": "Xcode 26 has no mcp-server", "26.5": "6 tools", "27.0b5": "27A5237l", "27.0": "approved until 20", "27.2": "idle",
	} {
		m := newMac(t, state{"xcode": version, "idle": true})
		clitest.Lacks(t, m.run("check").Want(0, want, "xcode-tools", "/usr/bin/mcpbridge").Stdout, "warn", "fix:")
		for _, event := range m.events("command") {
			if command := event.Get("command").Str; !slices.Contains(reads, command) {
				t.Errorf("check ran xcrun %s", command)
			}
		}
	}
}

func TestCheckNamesTheBrokenLinkAndItsFix(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		state      state
		args       []string
		id, status string
		text       string
	}{
		"command line tools": {state{"commandLineTools": true}, nil, "developer-dir", "fail", "sudo xcode-select --switch /Applications/Xcode.app"},
		"too old":            {state{"xcode": "26.2"}, nil, "version", "fail", "install Xcode 26.3"},
		"no bridge":          {state{"xcode": "26.2"}, nil, "mcpbridge", "fail", "install Xcode 26.3"},
		"disabled":           {state{"disabled": true}, nil, "permission", "fail", "sudo xcrun mcp-server enable"},
		"unapproved":         {state{"unapproved": true}, nil, "approval", "fail", "xcodemcp call XcodeOpenWorkspace"},
		"closed":             {state{"xcode": "26.5", "closed": true}, nil, "handshake", "fail", "open -a Xcode"},
		"closed beta":        {state{"xcode": "27.0b5", "closed": true, "idle": true}, nil, "handshake", "fail", "mcp-server start"},
		"closed release":     {state{"xcode": "27.0", "closed": true, "idle": true}, nil, "handshake", "fail", "\nopen Xcode"},
		"noisy status":       {state{"statusWarning": "warning: odd"}, nil, "approval", "ok", "approved"},
		"strange status":     {state{"status": "hello"}, nil, "service", "warn", `unexpected output "hello"`},
		"shadowed service":   {state{"statusWarning": "the service is running but did not answer"}, nil, "service", "warn", "quit Xcode"},
		"no tools":           {state{"noTools": true}, nil, "tools", "fail", "before approval"},
		"filtered":           {nil, []string{"--include-tools", "Xcode*"}, "tools", "ok", "5 of 9 tools"},
		"all filtered":       {nil, []string{"--exclude-tools", "*"}, "tools", "fail", "hide all 9"},
		"idle pattern":       {nil, []string{"--exclude-tools", "buildproject"}, "tools", "warn", "letter case counts"},
		"no xcrun":           {nil, []string{"--bridge-path", "no-such-xcrun"}, "xcrun", "fail", "correct --bridge-path"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			newMac(t, c.state).wantLink(c.args, c.id, c.status, c.text)
		})
	}
}

func TestCheckGivesEveryProbeADeadline(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"hold": []string{"xcode-select", "xcodebuild", "--find", "mcp-server", "initialize"}})
	m.run("check", "--timeout-ms", "200").Want(1, "`xcrun xcode-select -p` did not answer", "`xcrun xcodebuild -version` did not answer",
		"`xcrun --find mcpbridge` did not answer", "status --format json` did not answer", "fail  handshake")
}

func TestCheckTrustsNeitherTheHandshakeNorTheCache(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	m.run("check").Want(0)
	m.set(state{"noTools": true})
	m.wantLink(nil, "tools", "fail", "no tools")
	m.set(state{"noTools": false, "hold": []string{"tools/list"}})
	m.wantLink([]string{"--timeout-ms", "2000"}, "tools", "fail", "no answer in 2s", "Allow dialog", "Settings > Intelligence")
}

func TestCheckFindsThisBinaryAmongTheAgents(t *testing.T) {
	t.Parallel()
	self, _ := filepath.EvalSymlinks(clitest.Binary("xcodemcp"))
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(readFile(t, self))))
	const past, future = 810774804.04, 3e9
	unsigned := func(path, digest string, expiration float64) state {
		return state{"trust": state{"unsigned": state{"path": path, "sha256": digest, "expiration": expiration}}}
	}
	agents := func(list ...state) string {
		return toJSON(state{"permission": state{"enabled": true, "permittedAgents": list}})
	}
	signed := func(team string) state {
		return state{"trust": state{"signed": state{"teamIdentifier": team, "signingIdentifier": "xcodemcp"}}}
	}
	pending := `{"permission":{"enabled":true,"pendingAgentApprovals":[{"id":"A 1","subject":{"agent":{"_0":` + toJSON(unsigned(self, "", 0)) + `}}}]}}`
	for name, c := range map[string]struct{ status, want, text string }{
		"expired":     {agents(unsigned(self, digest, past)), "fail", "expired at 2026-09-1"},
		"renewed":     {agents(unsigned(self, digest, past), unsigned(self, digest, future)), "ok", "until 2096-01-2"},
		"upgraded":    {agents(unsigned(self, "00ff", future)), "fail", "has changed"},
		"moved":       {agents(unsigned("/elsewhere", digest, future)), "fail", "another path"},
		"signed":      {agents(signed("OURS")), "ok", "for good"},
		"others'":     {agents(signed("THEIRS")), "fail", "not approved"},
		"pending":     {pending, "fail", "sudo xcrun mcp-server approve 'A 1' --for-24-hours"},
		"all allowed": {"Permission: enabled (unsafe: always allow all agents)", "warn", "every program"},
		"as text": {fmt.Sprintf("Permission: enabled\nPermitted agents:\n  ID: unsigned %s %.12s… (expires 2096-01-25 12:00:00 +0000)", self, digest),
			"ok", "until 2096-01-2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			newMac(t, state{"status": c.status, "signature": "OURS xcodemcp"}).wantLink(nil, "approval", c.want, c.text)
		})
	}
}

func TestCheckFolder(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	for _, dir := range []string{"src/App", "src2/it's mine", "old"} {
		m.Write(dir+"/file", "")
	}
	folders := []state{{"subtreeRoot": m.Path("src")}, {"subtreeRoot": m.Path("old"), "expiration": 1}}
	m.set(state{"status": toJSON(state{"permission": state{"enabled": true, "permittedFolders": folders}})})
	m.wantLink([]string{"--folder", "src/App/"}, "folder", "ok", "for good")
	m.wantLink([]string{"--folder", "src2/it's mine"}, "folder", "fail", "sudo xcrun mcp-server allow-folder '", `it'\''s mine' --always`)
	m.wantLink([]string{"--folder", "old"}, "folder", "fail", "expired")
	m.wantLink([]string{"--folder", "typo"}, "folder", "fail", "does not exist")
	if os.Symlink(m.Path("src/App"), m.Path("link")) == nil {
		m.wantLink([]string{"--folder", "link"}, "folder", "ok")
	}
	m.set(state{"status": "Permission: enabled\nPermitted folders:\n  ID: " + m.Path("src2/it's mine") + "\nmcp-server: not running"})
	m.wantLink([]string{"--folder", "src2/it's mine"}, "folder", "ok")
	m.run("check", "src").Want(2, "--folder")
}

func TestCheckReadsRealStatuses(t *testing.T) {
	t.Parallel()
	with := func(capture string) *mac {
		return newMac(t, state{"status": readFile(t, clitest.Shared(t, "xcode/"+capture))})
	}
	with("status-27.0b5.txt").run("check").Want(1, "enabled", "running", "not approved")
	with("status-pending.fixture.json").wantLink(nil, "pending", "warn", "claude-code", "approve AGENT-1", "/nonexistent/other-worktree")
	if runtime.GOOS != "windows" {
		m := with("status-27.0-granted.json")
		m.Env = append(m.Env, "TZ=UTC")
		m.wantLink([]string{"--folder", "/Users/dev/projects/App"}, "folder", "fail", "expired at 2026-09-10 23:13:24 UTC")
	}
}

func TestCheckOffMacOSSaysSoInOneLine(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "darwin" {
		t.Skip("this is macOS")
	}
	result := clitest.NewUser(t).Run("xcodemcp", "check").Want(1, "only on macOS")
	if output := result.Stdout + result.Stderr; strings.Count(output, "\n") != 1 {
		t.Errorf("want one line, got %q", output)
	}
}
