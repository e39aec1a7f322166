package onwindows

import (
	"fmt"
	"net"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sys/windows"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestMain(m *testing.M) {
	clitest.Main(m, "./cmd/mcpman", "./cmd/unitymcp", "./scripts/fakeserver")
}

// shim writes a batch file that passes its arguments on to the fake server, as npx.cmd does to Node.
func shim(u *clitest.User) string {
	return u.Write("my tools/server.cmd", fmt.Sprintf("@echo off\r\n\"%s\" %%*\r\n", clitest.Binary("fakeserver")))
}

func underWine() bool {
	return windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version").Find() == nil
}

func TestArgumentsStayText(t *testing.T) {
	for _, argument := range []string{`two words`, `say "hi" & exit`, `100%`, `%PATH%`, `C:\a folder\`, `a|b>c^(d)!`, `{"a b":"c & d\" | e"}`} {
		for _, kind := range []string{".exe", ".cmd"} {
			t.Run(kind+" "+argument, func(t *testing.T) {
				u := clitest.NewUser(t)
				program := clitest.Binary("fakeserver")
				if kind == ".cmd" {
					if strings.Contains(argument, "%") && underWine() {
						t.Skip("Wine's cmd.exe expands its own output again, so no quoting can carry a % through it")
					}
					program = shim(u)
				}
				u.Run("mcpman", "add", "s", "--", program, "-tools", `one " quote`, "-label", "<"+argument+">").Want(0)
				u.Run("mcpman", "call", "s", "echo", "text=hello").Want(0, "hello")
				hello := u.Spawn("mcpman", "serve").Request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{}}`)
				clitest.Contains(t, hello.Get("result.instructions").Str, "<"+argument+">")
			})
		}
	}
}

func TestAShimIsFoundOnThePathWithoutItsExtension(t *testing.T) {
	u := clitest.NewUser(t)
	u.Env = append(u.Env, "PATH="+filepath.Dir(shim(u)))
	u.Run("mcpman", "add", "s", "--", "server").Want(0)
	u.Run("mcpman", "add", "broken", "--", "server", "two\nlines").Want(1, "line break")
}

func TestAProcessTreeEndsWithItsBridge(t *testing.T) {
	for _, killed := range []bool{false, true} {
		u := clitest.NewUser(t)
		u.Run("mcpman", "add", "s", "--", shim(u), "-stubborn").Want(0)
		host := u.Serve("mcpman", "serve", "--names", "raw")
		server, child := watch(t, host, "pid"), watch(t, host, "spawn")
		if killed {
			_ = host.Cmd.Process.Kill()
		}
		host.Close()
		for _, process := range []windows.Handle{server, child} {
			if event, err := windows.WaitForSingleObject(process, 20_000); event != windows.WAIT_OBJECT_0 {
				t.Errorf("killed is %t, and a process lives on: %v", killed, err)
			}
		}
	}
}

// watch opens the process whose id a tool returns.
func watch(t *testing.T, host *clitest.Host, tool string) windows.Handle {
	t.Helper()
	pid, _ := strconv.Atoi(clitest.Text(host.Call(tool, "{}")))
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = windows.CloseHandle(process) })
	return process
}

func TestWritersAtOnceBesideRunningBridgesLoseNothing(t *testing.T) {
	const bridges, writers = 10, 50
	u := clitest.NewUser(t)
	for range bridges {
		u.Serve("mcpman", "serve", "--lazy")
	}
	results := make([]clitest.Result, writers)
	var all sync.WaitGroup
	for i := range results {
		all.Go(func() { results[i] = u.Run("mcpman", "add", fmt.Sprint("s", i), "--no-verify", "--", "server") })
	}
	all.Wait()
	for _, result := range results {
		result.Want(0)
	}
	if saved := u.Run("mcpman", "list", "--json").JSON().Get("servers.#").Int(); saved != writers {
		t.Errorf("%d servers were saved, want %d", saved, writers)
	}
}

func TestAdoptAndDisconnect(t *testing.T) {
	u := clitest.NewUser(t)
	const file = "AppData/Roaming/Claude/claude_desktop_config.json"
	config := fmt.Sprintf("{\r\n  \"mcpServers\": {\r\n    \"s\": {\"command\": %q}\r\n  }\r\n}\r\n", shim(u))
	u.Write(file, config)
	u.Run("mcpman", "adopt", "claude-desktop").Want(0)
	clitest.Contains(t, u.Read(file), "mcpman.exe", "--server")
	clitest.Contains(t, clitest.Text(u.Serve("mcpman", "serve", "--server", "s").Call("echo", `{"text":"hello"}`)), "hello")
	u.Run("mcpman", "disconnect", "claude-desktop").Want(0)
	if got := u.Read(file); got != config {
		t.Errorf("the config is now:\n%s", got)
	}
}

func TestASharedServerWorksOrSaysThatItNeedsASocket(t *testing.T) {
	u := clitest.NewUser(t)
	u.Run("mcpman", "add", "s", "--shared", "--idle-timeout-ms", "20000", "--", clitest.Binary("fakeserver")).Want(0)
	first := u.Run("mcpman", "call", "s", "pid")
	socket, err := net.Listen("unix", u.Path("socket"))
	if err != nil {
		first.Want(1, "Unix socket", "--unset shared")
		t.Skipf("this system cannot share a server, and says so: %v", err)
	}
	socket.Close()
	u.Run("mcpman", "call", "s", "pid").Want(0, first.Want(0).Stdout)
	u.Run("mcpman", "disable", "s").Want(0)
}
