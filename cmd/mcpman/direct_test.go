package main

import (
	"encoding/pem"
	"io"
	"log"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestOneServerIsServedAsItIsAndStartedByItsFirstCall(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal"), "other": fake("-journal", "journal")})
	u.fillCache("serve", "--server", "s")
	h := u.Serve("mcpman", "serve", "--server", "s", "--start-on-call")
	equal(t, "tools", len(h.Tools()), fakeTools)
	equal(t, "state", u.status("s").Get("state").Str, "idle")
	equal(t, "starts before a call", u.journalled("start "), 1)
	h.Call("pid", "{}")
	equal(t, "starts after a call", u.journalled("start "), 2)
	clitest.Contains(t, h.Answer(beginCall(h, "mcp_manage_list", "{}")).Raw, "unknown tool")

	none := u.serve("--manage", "none", "--only", "s", "--start-on-call")
	equal(t, "tools with --manage none", len(none.Tools()), fakeTools)
	u.mcpman("serve", "--manage", "none", "--lazy").Want(2, "--manage off")
	u.mcpman("serve", "--server", "s", "--lazy").Want(2, "does not go with")
}

func TestAServerThatCannotStartLooksFailedToItsHost(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	link := u.Path(filepath.Base(clitest.Binary("fakeserver")))
	equal(t, "error", os.Link(clitest.Binary("fakeserver"), link), nil)
	u.register(entry{
		"needy": fake().with("env", entry{"A": "${MY_TOKEN}"}), "gone": entry{"command": link},
		"off": fake().with("enabled", false), "invalid": entry{"args": []string{}}, "dying": fake("-fail-if", "broken"),
	})
	u.Write("broken", "no licence")
	bare := u.Env
	u.Env = append(u.Env, "MY_TOKEN=hunter2")
	u.mcpman("tools").Want(0, "needy: 11 tools", "gone: 11 tools") // From now on, both could be listed from the cache.
	u.Env = bare
	equal(t, "error", os.Remove(link), nil)

	for name, cause := range map[string]string{
		"neddy": "did you mean needy", "needy": "MY_TOKEN is not set", "gone": "command not found",
		"off": "mcpman enable off", "invalid": `needs a "command"`, "dying": "no licence",
	} {
		h := u.Spawn("mcpman", "serve", "--server", name, "--start-on-call")
		clitest.Contains(t, h.Request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{}}`).Get("error.message").Str, cause)
		equal(t, "exit code for "+name, h.Close(), 1)
	}
}

func TestABrokenRegistryIsServedFromItsLastGoodCopy(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("add", "s", "--exclude-tools", "crash", "--", clitest.Binary("fakeserver")).Want(0)
	good := u.Read(registryFile)
	for _, typo := range []string{good + "}", strings.Replace(good, "mcpServers", "mcpServer", 1)} {
		u.Write(registryFile, typo)
		h := u.Serve("mcpman", "serve", "--server", "s")
		equal(t, "tools", len(h.Tools()), fakeTools-1)
		equal(t, "exit code", h.Close(), 0)
		clitest.Contains(t, h.Stderr(), "last good copy")
	}
}

func TestInheritEnvPassesOnCredentials(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-label", "$FORGE_TOKEN")})
	u.Env = append(u.Env, "FORGE_TOKEN=hunter2")
	u.mcpman("doctor").Want(0, "will lack FORGE_TOKEN", "mcpman edit s --env FORGE_TOKEN")
	u.mcpman("edit", "s", "--inherit-env").Want(0)
	clitest.Contains(t, callText(u.serve(), "s__env", "{}"), "FORGE_TOKEN=")
}

func TestAPrivateAuthorityIsTrustedForOneServer(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	plain, err := url.Parse(u.Start("fakeserver", "-http", "streamable").FirstLine())
	equal(t, "error", err, nil)
	secure := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: plain.Host}))
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	defer secure.Close()
	u.Write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})))

	u.mcpman("add", "s", secure.URL+plain.Path).Want(1, "caFile")
	u.mcpman("add", "s", secure.URL+plain.Path, "--ca-file", "ca.pem").Want(0, "11 tools")
	u.Dir = filepath.Dir(u.Write("elsewhere/file", ""))
	u.mcpman("call", "s", "pid").Want(0)
}

func TestAProjectsRegistryWorksInACloneAndFromASubfolder(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(".mcpman.json", toJSON(entry{"mcpServers": entry{"above": fake()}}))
	u.Write("repo/.git/HEAD", "")
	u.Write("repo/sub/tools.txt", definition("local"))
	program := filepath.Join("..", filepath.Base(clitest.Binary("fakeserver")))
	equal(t, "error", os.Link(clitest.Binary("fakeserver"), filepath.Join(u.Path("repo/sub"), program)), nil)
	u.Dir = u.Path("repo/sub")
	u.mcpman("add", "--scope", "project", "s", "-e", "API_TOKEN=hunter2hunter2", program, "-tools", "tools.txt").Want(0, "12 tools", "git work tree")
	clitest.Lacks(t, u.Read("repo/.mcpman.json"), filepath.Base(u.Home), "above")
	files, _ := os.ReadDir(u.Path("repo"))
	equal(t, "files in the repository", len(files), 4)
	u.mcpman("add", "--scope", "local", "mine", "--no-verify", "--", "x").Want(0, ".mcpkit")
	equal(t, "servers without --project", u.mcpman("list", "--json").JSON().Get("servers.#").Int(), 0)

	equal(t, "error", os.Rename(u.Path("repo"), u.Path("clone")), nil)
	u.Dir = filepath.Dir(u.Write("clone/deep/er/file", ""))
	u.mcpman("tools", "s", "--project").Want(0, "local")
	u.mcpman("list", "--project", "--registry", "other.json").Want(2, "only one")
}

func TestAPathThatNoTeammateHasIsWarnedOf(t *testing.T) {
	u := newProjectUser(t)
	add := func(name, arg string) clitest.Result {
		return u.mcpman("add", name, "--project", "--no-verify", "--", "program", arg).Want(0)
	}
	add("inside", "--root="+u.Path("first/data")).Want(0, "holds the path "+u.Path("first")+",")
	add("home", u.Home).Want(0, "holds the path "+u.Home+",")
	clitest.Lacks(t, add("portable", "${HOME}/data").Stderr, "holds the path")
}

func TestADirectEntryThatIsMiswrittenSaysHow(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.mcpman("serve", "--server", "s", "--server", "t").Want(2, "server")
	h := u.Spawn("mcpman", "serve", "--server", "s")
	clitest.Contains(t, h.Request("initialize", `{"protocolVersion":"2025-11-25","capabilities":{}}`).Get("error.message").Str, "does not exist")
}
