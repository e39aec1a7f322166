package sandbox

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

// probeArgument makes the test binary a server that tries what each line of its input says, and answers with the outcome.
const probeArgument = "--probe"

// nobody is the ordinary user as whom the tests run if they are started by root.
const nobody = 65534

func TestMain(m *testing.M) {
	if slices.Contains(os.Args, probeArgument) {
		serveProbes()
		return
	}
	if err := runAsOrdinaryUser(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// runAsOrdinaryUser runs the tests in a throwaway home, and never as root, whom file modes do not bind.
func runAsOrdinaryUser(m *testing.M) error {
	dir, err := os.MkdirTemp("", "sandbox-test")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if os.Geteuid() != 0 {
		os.Setenv("HOME", filepath.Join(realPath(dir), "home"))
		os.Setenv("LEAKED_SETTING", "of the user")
		if err := os.Mkdir(os.Getenv("HOME"), 0o700); err != nil {
			return err
		}
		m.Run()
		return nil
	}
	program, err := os.ReadFile("/proc/self/exe")
	copied := filepath.Join(dir, "sandbox.test")
	if err := errors.Join(err, os.Chmod(dir, 0o755), os.WriteFile(copied, program, 0o755)); err != nil {
		return err
	}
	// That user cannot write the log of used files in go test's own folder.
	args := slices.DeleteFunc(os.Args[1:], func(arg string) bool { return strings.HasPrefix(arg, "-test.testlogfile") })
	cmd := exec.Command(copied, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = "/", os.Stdout, os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	return cmd.Run()
}

func serveProbes() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		action, target, _ := strings.Cut(lines.Text(), " ")
		if result, err := attempt(action, target); err != nil {
			fmt.Printf("refused %q\n", err)
		} else {
			fmt.Printf("done %q\n", result)
		}
	}
}

func attempt(action, target string) (string, error) {
	switch action {
	case "read":
		text, err := os.ReadFile(target)
		return string(text), err
	case "write":
		_ = os.MkdirAll(filepath.Dir(target), 0o755)
		return "", os.WriteFile(target, []byte("probe"), 0o644)
	case "rename":
		return "", os.Rename(target, target+".moved")
	case "move":
		from, to, _ := strings.Cut(target, " ")
		return "", os.Rename(from, to)
	case "env":
		if value, isSet := os.LookupEnv(target); isSet {
			return value, nil
		}
		return "", errors.New("not set")
	case "cwd":
		return os.Getwd()
	case "signal":
		pid, _ := strconv.Atoi(target)
		return "", syscall.Kill(pid, 0)
	case "descriptor":
		return os.Readlink("/proc/self/fd/" + target)
	case "keyring":
		id, err := unix.KeyctlSearch(unix.KEY_SPEC_SESSION_KEYRING, "user", target, 0)
		return strconv.Itoa(id), err
	case "terminal":
		_, err := os.Open("/dev/tty")
		return "", err
	case "tcp", "unix":
		conn, err := net.Dial(action, target)
		if err != nil {
			return "", err
		}
		defer conn.Close()
		return fetchOn(conn)
	case "get", "tunnel":
		return throughProxy(action, target)
	}
	panic("unknown probe " + action)
}

func fetchOn(conn net.Conn) (string, error) {
	fmt.Fprint(conn, "GET / HTTP/1.0\r\n\r\n")
	return bodyOf(http.ReadResponse(bufio.NewReader(conn), nil))
}

func throughProxy(action, address string) (string, error) {
	via, err := url.Parse(os.Getenv("HTTPS_PROXY"))
	if err != nil || via.Host == "" {
		return "", errors.New("no proxy")
	}
	if action == "get" {
		client := http.Client{Transport: &http.Transport{Proxy: http.ProxyURL(via)}}
		return bodyOf(client.Get("http://" + address))
	}
	conn, err := net.Dial("tcp", via.Host)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	fmt.Fprintf(conn, "CONNECT %s HTTP/1.1\r\nHost: %[1]s\r\n\r\n", address)
	if status, _ := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, " 200 ") {
		return "", errors.New(status)
	}
	return fetchOn(conn)
}

func bodyOf(response *http.Response, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return "", errors.New(string(body))
	}
	return string(body), err
}

// bubblewrapFault asks bubblewrap itself, so that a fault of ours fails the tests and does not skip them.
var bubblewrapFault = sync.OnceValue(func() error {
	output, err := exec.Command("bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
})

// A fixture is a folder in the home with a project, and a box for that project.
type fixture struct {
	Box
	t   testing.TB
	dir string
}

func newFixture(t testing.TB) *fixture {
	t.Helper()
	if err := bubblewrapFault(); err != nil {
		t.Skipf("bubblewrap does not work here: %v", err)
	}
	home := os.Getenv("HOME")
	dir, err := os.MkdirTemp(home, "test") //nolint:usetesting // It must be in the home.
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{t: t, dir: dir, Box: Box{
		Policy: Policy{Enabled: true}, Project: dir + "/project", Home: home + "/.mcpkit/sandbox/" + filepath.Base(dir),
		Protected: Protected{InProjects: []string{".mcpman.json", ".mcp.json", ".cursor", ".github/mcp.json"}},
	}}
	f.write("project/README")
	return f
}

func (f *fixture) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.dir, name)
}

// write creates a mock file, and returns its path.
func (f *fixture) write(name string, text ...string) string {
	f.t.Helper()
	path := f.path(name)
	f.must(os.MkdirAll(filepath.Dir(path), 0o755))
	f.must(os.WriteFile(path, []byte(strings.Join(text, "\n")), 0o644))
	return path
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// listen serves a greeting on an address of this machine, and returns the address.
func (f *fixture) listen(network, address string) string {
	f.t.Helper()
	listener, err := net.Listen(network, address)
	f.must(err)
	f.t.Cleanup(func() { listener.Close() })
	go http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "hello") })) //nolint:errcheck // It ends when it is closed.
	return listener.Addr().String()
}

func probeProgram() proc.Program {
	self, _ := os.Executable()
	return proc.Program{Command: self, Args: []string{probeArgument}, Env: map[string]string{"GORACE": "atexit_sleep_ms=0"}}
}

// A probe is the probing server, running in a sandbox.
type probe struct {
	*Process
	t       testing.TB
	answers *bufio.Reader
}

func (f *fixture) start() *probe { return f.startProgram(probeProgram()) }

func (f *fixture) startProgram(program proc.Program) *probe {
	f.t.Helper()
	process, err := f.Start(f.t.Context(), program)
	f.must(err)
	f.t.Cleanup(func() { _ = process.End(nil) })
	return &probe{process, f.t, bufio.NewReader(process.Stdout)}
}

// wantStartError fails the test unless the box refuses to start, for the cause given.
func (f *fixture) wantStartError(cause string) {
	f.t.Helper()
	process, err := f.Start(f.t.Context(), probeProgram())
	if err == nil {
		_ = process.End(nil)
	}
	if err == nil || !strings.Contains(err.Error(), cause) {
		f.t.Errorf("the start gave %v, want an error with %q", err, cause)
	}
}

func (p *probe) try(action, target string) (result string, done bool) {
	p.t.Helper()
	_ = p.Stdin.Send([]byte(action + " " + target + "\n"))
	_ = p.Stdout.SetReadDeadline(patience())
	line, err := p.answers.ReadString('\n')
	if err != nil {
		complaint, _ := io.ReadAll(p.Stderr)
		p.t.Fatalf("%s %s: %v: %s", action, target, err, complaint)
	}
	outcome, quoted, _ := strings.Cut(strings.TrimSpace(line), " ")
	result, _ = strconv.Unquote(quoted)
	return result, outcome == "done"
}

// can fails the test unless the action works on each target, and returns the last result.
func (p *probe) can(action string, targets ...string) (result string) {
	p.t.Helper()
	for _, target := range targets {
		var done bool
		if result, done = p.try(action, target); !done {
			p.t.Errorf("%s %s was refused: %s", action, target, result)
		}
	}
	return result
}

// cannot fails the test if the action works on any target, and returns the last complaint.
func (p *probe) cannot(action string, targets ...string) (complaint string) {
	p.t.Helper()
	for _, target := range targets {
		var done bool
		if complaint, done = p.try(action, target); done {
			p.t.Errorf("%s %s was not refused", action, target)
		}
	}
	return complaint
}

// patience returns the deadline of a wait. It is far off, because it only matters when a test is failing.
func patience() time.Time { return time.Now().Add(time.Minute) }
