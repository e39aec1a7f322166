//go:build unix

package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestASharedServerGetsNoHostsCredentials(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("inheritEnv", true).with("env", entry{"OWN": "${WORD}"})})
	t.Cleanup(func() { u.mcpman("disable", "s") })
	u.Env = append(u.Env, "GITHUB_TOKEN=of-the-first", "AWS_PROFILE=prod", "ODD=1", "WORD=w", "LC_TIME=C", "https_proxy=http://127.0.0.1:9")
	clitest.Contains(t, u.mcpman("edit", "s", "--shared").Want(0).Stderr, "it loses AWS_PROFILE, GITHUB_TOKEN", "mcpman edit s --env AWS_PROFILE")
	clitest.Contains(t, u.mcpman("doctor", "s").Stdout, "it loses AWS_PROFILE, GITHUB_TOKEN", "mcpman edit s --env AWS_PROFILE")

	env := u.mcpman("call", "s", "env").Want(0, "OWN=w", "LC_TIME=C", "https_proxy=", "PATH=", "HOME=").Stdout
	clitest.Lacks(t, env, "GITHUB_TOKEN", "AWS_PROFILE", "ODD=")

	first := u.sharedPID()
	u.Env = append(u.Env, "https_proxy=http://me:pw@127.0.0.1:9")
	equal(t, "the same server for a user with a proxy login", u.sharedPID() == first, false)

	u.mcpman("edit", "s", "--env", "AWS_PROFILE").Want(0)
	u.mcpman("call", "s", "env").Want(0, "AWS_PROFILE=prod")
	u.Env = append(u.Env, "AWS_PROFILE=test")
	u.mcpman("call", "s", "env").Want(0, "AWS_PROFILE=test")
}

func TestASharedServerWorksInAFolderThatWasClonedAgain(t *testing.T) {
	for name, server := range map[string]entry{"the project": fake(), "its cwd": fake().with("cwd", "~/project")} {
		t.Run(name, func(t *testing.T) {
			u := sharingUser(t, server)
			u.Write("project/.git/HEAD", "")
			u.Dir = u.Path("project")
			first := u.sharedPID()
			equal(t, "error", os.RemoveAll(u.Dir), nil)
			u.Write("project/.git/HEAD", "")
			equal(t, "the same process", u.sharedPID() == first, false)
			u.mcpman("call", "s", "env").Want(0, "cwd="+u.Dir)
		})
	}
}

func TestANewConversationGetsTheUpgradeOfASharedServer(t *testing.T) {
	u := sharingUser(t, entry{"command": "sh", "args": []string{"server.sh"}})
	for _, release := range []string{"old", "upgraded"} {
		u.Write("server.sh", "exec "+clitest.Binary("fakeserver")+" -label "+release)
		clitest.Contains(t, u.listOnce("host"), "use "+release)
	}
}

func TestReloadSaysThatItHasEndedASharedServer(t *testing.T) {
	u := sharingUser(t, fake())
	pid := u.sharedPID()
	clitest.Lacks(t, u.mcpman("reload", "s").Want(0, "Ended the shared process of s").Stdout, "Nothing to reload")
	equal(t, "running", isRunning(pid), false)
	u.mcpman("reload", "s").Want(0, "Nothing to reload")
}

func TestEachUserOfASharedServerIsToldOfItsRestartOnce(t *testing.T) {
	u := sharingUser(t, fake())
	hosts := []*clitest.Host{u.Serve("mcpman", "serve", "--server", "s"), u.Serve("mcpman", "serve", "--server", "s")}
	hosts[0].Request("tools/call", `{"name":"reply","arguments":{"error":{"code":-32000,"message":"an error is no restart"}}}`)
	for _, end := range [][]string{{"list"}, {"call", "s", "crash"}, {"reload", "s"}} {
		u.mcpman(end...)
		for _, h := range hosts {
			result := h.Call("echo", "{}").Raw
			equal(t, fmt.Sprint("notices after ", end), strings.Count(result, "has restarted") == 1, end[0] != "list")
			clitest.Lacks(t, h.Call("echo", "{}").Raw, "restarted")
			clitest.Lacks(t, fmt.Sprint(h.Received()), "mcpkit/run")
		}
	}
}

// A situation is what a conversation brings to a shared server.
type situation struct {
	project, profile, root string
	modern                 bool
}

// Everything that is one conversation's own carries a mark, such as "mark-root-1".
var markPattern = regexp.MustCompile(`mark-[a-z]+-\d+`)

func TestManyHostsOfASharedServerGetNothingOfEachOthers(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			u := sharingUser(t, fake("-roots").with("inheritEnv", true).with("env", entry{"PROFILE": "${PROFILE}"}))
			random := rand.New(rand.NewPCG(seed, 0))
			var all sync.WaitGroup
			var mu sync.Mutex
			pids := map[situation]string{}
			for i := range 8 {
				pick := func(kind string, n int) string { return fmt.Sprintf("mark-%s-%d", kind, random.IntN(n)) }
				s := situation{pick("project", 2), pick("profile", 2), []string{"", "mark-root-1", "mark-root-2"}[random.IntN(3)], random.IntN(2) == 0}
				token, own := fmt.Sprintf("mark-token-%d", i), fmt.Sprintf("mark-call-%d", i)
				h := u.joinIn(s, "GITHUB_TOKEN="+token)
				all.Go(func() {
					env := callWithRoots(h, s.root, "env", "{}")
					clitest.Contains(t, env, "PROFILE="+s.profile, "cwd="+u.Path(s.project))
					equal(t, "its roots", markPattern.FindString(callWithRoots(h, s.root, "roots", "{}")), s.root)
					callWithRoots(h, s.root, "reply", `{"before":[{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"`+own+`"}}]}`)
					pid := callWithRoots(h, s.root, "pid", "{}")
					for _, mark := range markPattern.FindAllString(fmt.Sprint(h.Received()), -1) {
						if !slices.Contains([]string{s.project, s.profile, s.root, own}, mark) {
							t.Errorf("host %d, with %v, saw %s", i, s, mark)
						}
					}
					mu.Lock()
					defer mu.Unlock()
					s.modern = false
					for other, otherPID := range pids {
						equal(t, fmt.Sprint("one process for ", s, other), otherPID == pid, other == s)
					}
					pids[s] = pid
				})
			}
			all.Wait()
		})
	}
}

// joinIn starts a conversation with the server s.
func (u user) joinIn(s situation, env ...string) *clitest.Host {
	u.Write(s.project+"/.git/HEAD", "")
	own := *u.User
	own.Dir, own.Env = u.Path(s.project), slices.Concat(u.Env, env, []string{"PROFILE=" + s.profile})
	capabilities := `{"roots":{}}`
	if s.root == "" {
		capabilities = `{}`
	}
	h := own.Spawn("mcpman", "serve", "--server", "s")
	if s.modern {
		h.Meta = `"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":` + capabilities
		return h
	}
	h.AnswerWith("roots/list", rootsAt(s.root))
	h.Begin("initialize", `{"protocolVersion":"2025-11-25","capabilities":`+capabilities+`}`)
	h.Send(`{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return h
}

func rootsAt(root string) string { return `{"roots":[{"uri":"file:///` + root + `"}]}` }

// callWithRoots returns the text of a call, after answering a modern host's questions for roots. For an error it returns the whole response.
func callWithRoots(h *clitest.Host, root, tool, arguments string) string {
	call := `{"name":"` + tool + `","arguments":` + arguments
	response := h.Request("tools/call", call+"}")
	for response.Get("result.requestState").Exists() {
		answers := `{` + response.Get("result.inputRequests.@keys.0").Raw + `:` + rootsAt(root) + `}`
		response = h.Request("tools/call", call+`,"requestState":`+response.Get("result.requestState").Raw+`,"inputResponses":`+answers+`}`)
	}
	return cmp.Or(clitest.Text(response.Get("result")), response.Raw)
}
