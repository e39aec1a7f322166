package sandbox

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

func TestByDefaultAServerGetsTheSystemTheProjectAndTheNetwork(t *testing.T) {
	t.Parallel()
	f, home := newFixture(t), os.Getenv("HOME")
	document, key, secrets := f.write("other/notes.txt"), f.write(home+"/.ssh/id_mock"), f.write(home+"/.mcpkit/secrets.json")
	temporary := f.write(t.TempDir() + "/file")
	f.must(os.Symlink(key, f.path("project/link")))
	program := probeProgram()
	program.Args, program.Env["GIVEN"], program.InheritEnv = append(program.Args, document), "by the entry", true
	p := f.startProgram(program)

	p.can("read", "/etc/passwd", f.path("project/README"))
	p.cannot("read", document, key, secrets, temporary, f.path("project/link"), fmt.Sprintf("/proc/%d/environ", os.Getpid()))
	p.cannot("write", f.path("project/README"), f.path("project/new"), home+"/new", "/new", "/usr/new", home+"/.mcpkit/new")
	p.can("write", f.Home+"/data", f.Home+"/folder/a", "/tmp/"+filepath.Base(f.dir))
	p.can("move", f.Home+"/folder/a "+f.Home+"/a")
	if exists("/tmp/" + filepath.Base(f.dir)) {
		t.Error("it wrote to our temporary folder")
	}
	p.cannot("env", "LEAKED_SETTING")
	if status := p.can("read", "/proc/self/status"); !strings.Contains(status, "CapPrm:\t0000000000000000") {
		t.Errorf("it has capabilities:\n%s", status)
	}
	if got := p.can("env", "GIVEN", "PATH", "HOME"); got != f.Home {
		t.Errorf("HOME is %s", got)
	}
	if got := p.can("cwd", ""); got != f.Project {
		t.Errorf("it started in %s", got)
	}
	p.cannot("signal", strconv.Itoa(os.Getpid()))
	p.cannot("unix", f.listen("unix", f.path("other/sock")), f.listen("unix", "@"+f.dir), f.listen("unix", f.path("project/sock")))
	if canShareNetwork() {
		p.can("tcp", f.listen("tcp", "127.0.0.1:0"))
	}

	again := f.start()
	again.can("read", f.Home+"/data")
	again.cannot("read", "/tmp/"+filepath.Base(f.dir))
	newFixture(t).start().cannot("read", f.Home+"/data")
}

func TestWithoutLandlockSocketsAreClosedAndTheNetworkGoesThroughTheProxy(t *testing.T) {
	f, actual := newFixture(t), landlockVersion
	landlockVersion = func() int { return 0 }
	defer func() { landlockVersion = actual }()
	sockets := []string{f.listen("unix", "@"+f.dir), f.listen("unix", f.path("project/sock"))}
	p := f.start()
	p.cannot("unix", sockets...)
	p.can("tunnel", f.listen("tcp", "127.0.0.1:0"))
}

func TestASocketThatAppearsLaterInTheProjectIsClosed(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	if landlockVersion() < landlockSocketPaths {
		t.Skip("this kernel's Landlock does not know sockets' paths")
	}
	f.start().cannot("unix", f.listen("unix", f.path("project/sock")))
}

func TestOurDescriptorsAndKeysAreNotInherited(t *testing.T) {
	f := newFixture(t)
	file, err := os.Open(f.write("other/notes.txt"))
	f.must(err)
	defer file.Close()
	inherited, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD, 100)
	f.must(err)
	defer unix.Close(inherited)
	runtime.LockOSThread() // A keyring belongs to a thread.
	defer runtime.UnlockOSThread()
	_, _ = unix.KeyctlInt(unix.KEYCTL_JOIN_SESSION_KEYRING, 0, 0, 0, 0)
	_, _ = unix.AddKey("user", "mock", []byte("value"), unix.KEY_SPEC_SESSION_KEYRING)
	p := f.start()
	p.cannot("descriptor", strconv.Itoa(inherited))
	p.cannot("keyring", "mock")
}

func TestTheServerHasNoTerminal(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	if terminal, err := os.Open("/dev/tty"); err == nil && os.Getenv("IN_MOCK_TERMINAL") != "" {
		defer terminal.Close()
		f.start().cannot("terminal", "")
		return
	}
	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	f.must(err)
	defer master.Close()
	f.must(unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(master.Fd()), unix.TIOCGPTN)
	f.must(err)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	f.must(err)
	defer terminal.Close()
	cmd := exec.Command(probeProgram().Command, "-test.run=^"+t.Name()+"$")
	cmd.Env, cmd.Stdin = append(os.Environ(), "IN_MOCK_TERMINAL=1"), terminal
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

func TestNeitherTheHomeNorAFolderAboveItIsAProject(t *testing.T) {
	t.Parallel()
	f, home := newFixture(t), os.Getenv("HOME")
	f.must(os.Symlink(home, f.path("link")))
	beside := f.write(filepath.Dir(home) + "/beside")
	for _, f.Project = range []string{home, filepath.Dir(home), "/", f.path("link"), home + "/.mcpkit"} {
		p := f.start()
		p.cannot("read", f.path("project/README"), beside)
		if got := p.can("cwd", ""); got != f.Home {
			t.Errorf("with the project %s, it started in %s", f.Project, got)
		}
	}
	if said := ForProject(home).String(); !strings.Contains(said, "no project") {
		t.Errorf("the user is told that it %s", said)
	}
	if IsProject("/run/user/1000") || IsProject("/proc/self") {
		t.Error("a folder of the desktop's sockets, or of the kernel, counts as a project")
	}
}

func TestATemporaryFolderIsNoProjectAndShowsNoBridgesSocket(t *testing.T) {
	f := newFixture(t)
	inSocketFolder, other := f.write("temp/mcpkit123/file"), f.write("temp/file")
	f.Project = f.path("temp")
	t.Setenv("TMPDIR", f.Project)
	f.start().cannot("read", other)
	f.Policy.Write = []string{f.Project}
	p := f.start()
	p.can("read", other)
	p.cannot("read", inSocketFolder)
}

func TestAPolicyForOneProjectReadsNoOther(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.Policy = ForProject(filepath.Dir(f.write("first/file")))
	p := f.start()
	p.can("read", f.path("first/file"))
	p.cannot("read", f.path("project/README"))

	program := probeProgram()
	program.Dir = f.Project
	_, err := f.Start(t.Context(), program)
	if refused, ok := errors.AsType[*RefusedError](err); !ok || refused.Refusals[0] != (Refusal{Read, f.Project}) {
		t.Errorf("a working directory outside the sandbox gave %v", err)
	}
}

func TestReadAndWriteWiden(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.write("docs/file")
	f.write("out/file")
	f.must(os.Symlink("docs", f.path("alias")))
	socket := f.listen("unix", f.path("sock"))
	f.Policy.Read, f.Policy.Write = []string{f.path("alias"), f.path("missing")}, []string{f.path("out"), socket}
	p := f.start()
	p.can("read", f.path("alias/file"), f.path("docs/file"), f.path("out/file"))
	p.cannot("write", f.path("docs/file"), f.path("beside"))
	p.can("write", f.path("out/new"))
	p.can("unix", socket)
	if entries, _ := os.ReadDir(f.path("out")); len(entries) != 2 {
		t.Errorf("the folder holds %v, want the old file and the new one", entries)
	}

	f.Policy.Write = []string{f.path("missing")}
	f.wantStartError("does not exist")
}

func TestAPathThatTheServerCouldHaveRedirectedIsRefused(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(os.Symlink(filepath.Dir(f.write("private/key")), f.path("project/docs")))
	f.Policy.Read, f.Policy.Write = []string{f.path("project/docs")}, []string{f.Project}
	f.wantStartError("could redirect")
}

func TestNoPolicyRevealsOurOwnFolder(t *testing.T) {
	f, home := newFixture(t), os.Getenv("HOME")
	secrets, registry := f.write(home+"/.mcpkit/secrets.json"), f.write(home+"/.dsh/mcp-manage/servers.json")
	f.Protected.Paths = []string{registry, home + "/.absent/config.json"}
	f.Policy.Write = []string{home}
	profile := f.write(home + "/.profile")
	p := f.start()
	p.can("write", f.path("file"), f.Home+"/file", home+"/.dsh/other")
	p.cannot("read", secrets)
	p.cannot("unix", f.listen("unix", home+"/.mcpkit/sock"))
	p.cannot("write", registry, profile, home+"/.absent/config.json", home+"/.gitconfig", home+"/.config/git/config")
	p.cannot("rename", home+"/.mcpkit", home+"/.dsh", home+"/.dsh/mcp-manage")

	f.Policy = Policy{Enabled: true, Read: []string{"/"}}
	p = f.start()
	p.can("read", "/etc/passwd")
	p.cannot("read", secrets)

	for path, cause := range map[string]string{secrets: "no sandbox can be given", "/proc": "no sandbox can be given", "/dev": "no sandbox can be given", "docs": "is relative"} {
		f.Policy.Read = []string{path}
		f.wantStartError(cause)
	}
}

func TestARuntimeRevealsNothingOfAnotherServersHome(t *testing.T) {
	t.Parallel()
	f, theirs := newFixture(t), newFixture(t).Home+"/node_modules"
	f.must(os.Chmod(f.write(theirs+"/.bin/node"), 0o755))
	data := f.write(theirs + "/server/data")
	program := probeProgram()
	program.Env["PATH"] = theirs + "/.bin"
	f.startProgram(program).cannot("read", data)
}

func TestAServerCannotReplaceBubblewrap(t *testing.T) {
	f := newFixture(t)
	actual, err := exec.LookPath("bwrap")
	f.must(err)
	bwrap := f.write("project/bin/bwrap", "#!/bin/sh", "exec "+actual+` "$@"`)
	f.must(os.Chmod(bwrap, 0o755))
	t.Setenv("PATH", filepath.Dir(bwrap))
	f.Policy.Write = []string{f.Project}
	f.start().cannot("write", bwrap)
}

func TestWhatWouldRunUnconfinedStaysReadOnly(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.write("project/.git/modules/lib/objects/pack")
	f.write("project/.git/modules/lib/HEAD")
	existing := []string{
		f.write("project/.git/config", "[core]", "\thooksPath = tools/hooks"), f.write("project/.git/hooks/pre-push"),
		f.write("project/tools/hooks/pre-commit"), f.write("project/.git/modules/lib/config"), f.write("project/lib/.git"),
		f.write("project/.git/worktrees/other/commondir"), f.write("project/.git/config.worktree"), f.write("project/.mcp.json"),
		f.write("project/apps/web/.git/config"), f.write("project/apps/api/.cursor/mcp.json"),
	}
	missing := []string{f.path("project/.mcpman.json"), f.path("project/.cursor/mcp.json"), f.path("project/.github/mcp.json"), f.path("project/.git/hooks/new")}
	// In an earlier run, the server may have made a folder unlistable in order to hide a repository from us.
	existing = append(existing, f.write("project/masked/.git/config"))
	f.must(os.Chmod(f.path("project/masked"), 0o300))
	defer func() { f.must(os.Chmod(f.path("project/masked"), 0o700)) }()
	f.Policy.Write = []string{f.Project}
	first, second := f.start(), f.start()
	_ = first.End(nil) // The other still needs the placeholders.
	second.can("write", f.path("project/new"), f.path("project/.git/index"), f.path("project/apps/web/new"))
	second.cannot("write", slices.Concat(existing, missing)...)
	second.cannot("rename", append(existing, f.path("project/.git"), f.path("project/.git/hooks"), f.path("project/apps"))...)
	f.write("project/.cursor/rules")
	_ = second.End(nil)
	for path, want := range map[string]bool{".mcpman.json": false, ".github": false, ".mcp.json": true, ".cursor/rules": true} {
		if exists(f.path("project/"+path)) != want {
			t.Errorf("after the server has ended, %s exists: %v", path, !want)
		}
	}

	f.Policy.Write = []string{f.path("project/.git/hooks")}
	f.wantStartError("no sandbox can write to")
	f.Policy.Write = []string{f.Project}
	f.must(os.Symlink(".mcp.json", f.path("project/.mcpman.json")))
	f.wantStartError("could replace the link")
}

func TestAProtectedPathThatNobodyCanCreateNeedsNoPlaceholder(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.Policy.Write, f.Protected.Paths = []string{"/usr/bin"}, []string{"/usr/bin/absent.json"}
	f.start().can("read", "/etc/passwd")
}

func TestGitsHooksAndConfigStayReadOnlyWhereverGitFindsThem(t *testing.T) {
	f := newFixture(t)
	t.Setenv("XDG_CONFIG_HOME", f.path("config"))
	f.write("config/git/config", "[core]", "hooksPath = "+f.path("project/users-hooks"))
	f.write("project/.git/config", "[submodule \"docs\"]", "path = ../README", "[include]", "\tpath = ../team.conf ; shared", `[includeIf "gitdir:/"] path = "../.later"`)
	f.write("project/.git/hooks/README")
	f.write("project/remote.git/objects/pack")
	f.write("project/remote.git/HEAD")
	f.must(os.Symlink("../../scripts/check", f.path("project/.git/hooks/pre-commit")))
	protected := []string{
		f.write("project/team.conf", "\ufeff[core]\r", "HooksPath = .githooks # not made yet\r"), f.path("project/.githooks/pre-commit"), f.path("project/.later"),
		f.write("project/scripts/check"), f.write("project/users-hooks/pre-push"), f.write("project/.husky/pre-commit"),
		f.write("project/remote.git/config"), f.path("project/remote.git/hooks/post-receive"),
	}
	f.Policy.Write = []string{f.Project}
	p := f.start()
	p.cannot("write", protected...)
	p.can("write", f.path("project/README"), f.path("project/scripts/other"), f.path("project/remote.git/objects/new"))
	if isDir(f.path("project/.later")) {
		t.Error("the placeholder of an included config is a folder, on which git would fail")
	}

	// The repository may also be above the writable folder.
	f.Policy.Write = []string{f.path("project/scripts")}
	f.start().cannot("write", f.path("project/scripts/check"))
}

func TestAServerIsStoppedWhenAProtectionLapses(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	config := f.write("project/.git/config")
	f.Policy.Write = []string{f.Project}
	wantStopped := func(p *probe, cause string) {
		t.Helper()
		_ = p.Stdout.SetReadDeadline(patience())
		_, _ = io.ReadAll(p.answers)
		if err := p.End(nil); !strings.Contains(err.Error(), cause) {
			t.Errorf("it ended with %v, want %q", err, cause)
		}
	}
	p := f.start()
	if command, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", p.PID)); !strings.Contains(string(command), "--die-with-parent") {
		t.Error("it could outlive the process that watches its protected paths")
	}
	f.must(os.Rename(f.write("project/.git/config.lock"), config))
	wantStopped(p, "was replaced")

	p = f.start()
	f.must(p.Stdin.Send([]byte("write " + f.path("project/.git/commondir") + "\n")))
	wantStopped(p, "for creating")
	if exists(f.path("project/.git/commondir")) {
		t.Error("the file that redirects git is still there")
	}
}

func TestAProgramGetsItsRuntimeAndNothingBesideIt(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	interpreter := f.write("local/bin/mockrun", "#!/bin/sh", `exec "$PROBE" --probe`)
	script := f.write("tools/node_modules/server/main", "#!/usr/bin/env mockrun")
	f.must(errors.Join(os.Chmod(interpreter, 0o755), os.Chmod(script, 0o755), os.Symlink(script, f.path("tools/server"))))
	needed := []string{f.write("local/lib/python3.13/os.py"), f.write("tools/node_modules/dependency/index.js")}
	private := []string{f.write("local/share/keyrings/login"), f.write("tools/.env"), f.write("private/key")}
	f.must(os.Symlink(f.path("private"), f.path("local/libexec")))
	program := probeProgram()
	f.Tools, program.Env["PROBE"] = []string{program.Command}, program.Command
	program.Command, program.Env["PATH"] = f.path("tools/server"), f.path("local/bin")
	p := f.startProgram(program)
	p.can("read", needed...)
	p.cannot("read", private...)
	p.cannot("write", needed...)
}

func TestALanguageInTheUsersOwnPrefixRevealsNoneOfTheirScripts(t *testing.T) {
	t.Parallel()
	f, prefix := newFixture(t), os.Getenv("HOME")+"/.local"
	python, server := f.write("bin/python9", "#!/bin/sh", `exec "$PROBE" --probe`), f.write(prefix+"/bin/server", "#!/usr/bin/env python9")
	library, private := f.write(prefix+"/lib/python3.13/site-packages/server.py"), f.write(prefix+"/bin/deploy", "TOKEN=mock")
	f.must(errors.Join(os.Chmod(python, 0o755), os.Chmod(server, 0o755)))
	program := probeProgram()
	f.Tools, program.Env["PROBE"] = []string{program.Command}, program.Command
	program.Command, program.Env["PATH"] = server, f.path("bin")
	p := f.startProgram(program)
	p.can("read", library)
	p.cannot("read", private)
	if got := p.can("env", "PYTHONUSERBASE"); got != prefix {
		t.Errorf("Python would look for its packages in %s", got)
	}
}

func TestAProgramInThePrivateHomeCannotRevealAScriptOfTheUsers(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	private := f.write("other/deploy.sh", "#!/bin/sh", "TOKEN=mock")
	planted := f.write(f.Home+"/server", "#!/usr/bin/env -S -u "+private+" /bin/sh", `exec "$PROBE" --probe`)
	f.must(errors.Join(os.Chmod(private, 0o755), os.Chmod(planted, 0o755), os.Symlink(private, f.Home+"/link")))
	program := probeProgram()
	f.Tools, program.Env["PROBE"], program.Command = []string{program.Command}, program.Command, planted
	f.startProgram(program).cannot("read", private)
	f.write(private, "a document on a drive where every file is executable")
	f.startProgram(program).cannot("read", private)
	if slices.Contains(runtimeOf(proc.Program{Command: f.Home + "/link"}, f.Home), f.Home+"/link") {
		t.Error("a link that the server has made is followed")
	}
}

func TestTheNetworkIsOffOrLimitedToAList(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	allowed, other := f.listen("tcp", "127.0.0.1:0"), f.listen("tcp", "127.0.0.1:0")
	f.Policy.LimitNetwork = true
	off := f.start()
	f.Policy.Hosts = []string{allowed}
	limited := f.start()
	for _, action := range []string{"tcp", "get", "tunnel"} {
		off.cannot(action, allowed, other)
		limited.cannot(action, other)
		if got := limited.can(action, allowed); got != "hello" {
			t.Errorf("%s gave %q", action, got)
		}
	}
	if got := limited.Refusals("fetch failed"); !slices.Equal(got, []Refusal{{Network, other}}) {
		t.Errorf("the refusals are %v", got)
	}
}

func TestNothingOfOursOutlivesTheServer(t *testing.T) {
	f := newFixture(t)
	f.Policy = Policy{Enabled: true, Write: []string{f.Project}, LimitNetwork: true, Hosts: []string{"localhost:5432"}}
	_ = f.start().End(nil)
	for deadline := patience(); ; time.Sleep(10 * time.Millisecond) {
		stacks := make([]byte, 1<<20)
		stacks = stacks[:runtime.Stack(stacks, true)]
		if !regexp.MustCompile(`\(\*proxy\)|watchProtected`).Match(stacks) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("the proxy or the watcher still runs:\n%s", stacks)
		}
	}
}

func TestTheProxyFollowsTheUsersOwnProxy(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	own := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		said := r.Method + " " + r.Host + " " + r.Header.Get("Proxy-Authorization")
		if r.Method != http.MethodConnect {
			fmt.Fprint(w, said)
			return
		}
		conn, buffered, _ := http.NewResponseController(w).Hijack()
		defer conn.Close()
		fmt.Fprint(conn, "HTTP/1.1 200 OK\r\n\r\n")
		_, _ = http.ReadRequest(buffered.Reader)
		fmt.Fprint(conn, "HTTP/1.0 200 OK\r\n\r\n", said)
	}))
	defer own.Close()
	f.Policy.LimitNetwork, f.Policy.Hosts = true, []string{"*.example.test"}
	program := probeProgram()
	for _, name := range proxyVariables {
		program.Env[name] = "http://me:pw@" + own.Listener.Addr().String()
	}
	program.Env["NO_PROXY"], program.Env["no_proxy"] = "", ""
	p := f.startProgram(program)
	if got := p.can("tunnel", "api.example.test:443"); got != "CONNECT api.example.test:443 Basic bWU6cHc=" {
		t.Errorf("the user's proxy got %q", got)
	}
	if got := p.can("get", "api.example.test"); got != "GET api.example.test Basic bWU6cHc=" {
		t.Errorf("the user's proxy got %q", got)
	}
	p.cannot("tunnel", "example.test:443", "badexample.test:443", own.Listener.Addr().String())
	if got := p.can("env", "HTTPS_PROXY"); strings.Contains(got, "pw") {
		t.Errorf("the server was given the password of the user's proxy: %s", got)
	}

	// An agent's server has the whole network, but not the password.
	f.Policy = ForProject(f.Project)
	p = f.startProgram(program)
	if got := p.can("get", "other.test") + p.can("env", "HTTPS_PROXY"); !strings.Contains(got, "bWU6cHc=") || strings.Contains(got, "pw") {
		t.Errorf("the user's proxy and the server got %s", got)
	}
}

func TestAnAllowedNameDoesNotLeadToThisMachine(t *testing.T) {
	t.Parallel()
	p, _ := newProxy(Policy{LimitNetwork: true, Hosts: []string{"example.test"}}, nil)
	// Go takes an empty name for this machine, so that stands in for a name which its owner has pointed at our listener.
	_, port, _ := net.SplitHostPort(newFixture(t).listen("tcp", "127.0.0.1:0"))
	p.allowed = append(p.allowed, hostPattern{})
	if _, err := p.dial(t.Context(), "tcp4", ":"+port); !errors.Is(err, errNotAllowed) {
		t.Errorf("loopback gave %v", err)
	}
	if err := p.checkResolved("192.0.2.1:443"); err != nil {
		t.Errorf("an ordinary address gave %v", err)
	}
}

// Each stand-in runs the real bubblewrap with one of its guards taken away.
func TestAStartFailsUnlessTheConfinementHolds(t *testing.T) {
	f, actual := newFixture(t), landlockVersion
	landlockVersion = func() int { return 0 }
	defer func() { landlockVersion = actual }()
	bwrap, err := exec.LookPath("bwrap")
	f.must(err)
	f.Policy.LimitNetwork = true
	standIn := func(script string) {
		f.must(os.Chmod(f.write("bin/bwrap", "#!/bin/bash", script), 0o755))
	}
	with := func(extra string) string {
		return fmt.Sprintf(`exec %s "${@:1:$#-3}" %s "${@: -3}"`, bwrap, extra)
	}
	t.Setenv("PATH", f.path("bin"))
	for script, cause := range map[string]string{
		`exec "${@: -2}"`: "it can read /",
		with("--bind " + f.Project + " " + f.Project):          "it can write to " + f.Project,
		with("--share-net"):                                    "it can reach your Unix sockets",
		`exec ` + bwrap + ` --unshare-net "${@:2}"`:            "it can reach your other processes",
		`echo "bwrap: setting up uid map: denied" >&2; exit 1`: "setting up uid map: denied; bubblewrap needs user namespaces",
	} {
		standIn(script)
		f.wantStartError(cause)
	}
	if landlockVersion = actual; canShareNetwork() {
		standIn(with("--share-net"))
		f.wantStartError("it can reach the network")
	}
	t.Setenv("PATH", f.path("nothing"))
	f.wantStartError("apt install bubblewrap")
	if _, ok := errors.AsType[*UnavailableError](Check(t.Context())); !ok {
		t.Error("Check does not say that the sandbox is unavailable")
	}
}

func TestAnEntryCannotAffectWhatRunsOutside(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.must(Check(t.Context()))
	f.must(os.Chmod(f.write("project/bwrap", "#!/bin/sh", "exit 1"), 0o755))
	program := probeProgram()
	program.Env["PATH"], program.Env["GIVEN"] = f.Project, "by the entry"
	p := f.startProgram(program)
	for _, file := range []string{"environ", "cmdline"} {
		if text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.PID, file)); err != nil || strings.Contains(string(text), "by the entry") || strings.Contains(string(text), "of the user") {
			t.Errorf("bubblewrap's %s is %q (%v)", file, text, err)
		}
	}
}

func TestNothingThatTheServerStartedOutlivesIt(t *testing.T) {
	t.Parallel()
	p := newFixture(t).startProgram(proc.Program{Command: "/bin/sh", Args: []string{"-c", "setsid sleep 600 & echo; read _"}})
	_, _ = p.answers.ReadString('\n')
	_ = p.End(nil)
	_ = p.Stdout.SetReadDeadline(patience())
	if _, err := io.ReadAll(p.answers); err != nil {
		t.Errorf("the daemon still holds the pipe: %v", err)
	}
}

func TestRefusalsAreGuessedFromAComplaint(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	notes, secrets := f.write("my docs/notes.txt"), f.write(os.Getenv("HOME")+"/.mcpkit/secrets.json")
	script := f.write("server/dist/index.js")
	f.write("server/package.json")
	f.Policy.LimitNetwork = true
	p := f.start()
	for complaint, want := range map[string][]Refusal{
		"Error: ENOENT: no such file or directory, open '" + notes + "'":             {{Read, notes}},
		"Cannot access directory " + f.dir + ", skipping":                            {{Read, f.dir}},
		p.cannot("write", f.path("project/README")):                                  {{Write, f.Project}},
		"OSError: [Errno 30] Read-only file system: '" + f.path("project/a/b") + "'": {{Write, f.Project}},
		"getaddrinfo EAI_AGAIN db.example.test":                                      {{Network, "db.example.test"}},
		"ENOENT: no such file or directory, open '" + f.path("project/typo") + "'":   nil,
		"ENOENT: no such file or directory, open '" + secrets + "'":                  nil,
		"Cannot find module '" + script + "'":                                        {{Read, f.path("server")}},
		"[Errno 30] Read-only file system: 'relative.txt'":                           {{Write, f.Project}},
		"[Errno 2] No such file or directory: '" + f.path("my docs/new") + "'":       {{Write, f.path("my docs")}},
		"GET /api/v1/users failed in /usr/lib":                                       nil,
	} {
		if got := p.Refusals(complaint); !slices.Equal(got, want) {
			t.Errorf("%q gave %v, want %v", complaint, got, want)
		}
	}
}

// BenchmarkStart shows the time that the sandbox adds to a start: the difference from "unconfined".
func BenchmarkStart(b *testing.B) {
	f := newFixture(b)
	f.write("project/.git/config")
	program := proc.Program{Command: "true"}
	b.Run("unconfined", func(b *testing.B) {
		for b.Loop() {
			_, _, err := program.Output(b.Context(), 0)
			f.must(err)
		}
	})
	for _, c := range []struct {
		name   string
		policy Policy
	}{
		{"default", Policy{Enabled: true}},
		{"host list", Policy{Enabled: true, LimitNetwork: true, Hosts: []string{"example.test"}}},
		{"writable project", Policy{Enabled: true, Write: []string{f.Project}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			f.Policy = c.policy
			for b.Loop() {
				process, err := f.Start(b.Context(), program)
				f.must(err)
				<-process.Exited()
				b.StopTimer()
				_, _, err = process.Output(b.Context(), 0)
				f.must(err)
				b.StartTimer()
			}
		})
	}
}
