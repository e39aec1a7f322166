package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

// modulesVariable names the folder of npm packages. It is set only inside the namespaces.
const modulesVariable = "MCPKIT_BENCH_MODULES"

// A realServer is started by npx with these arguments, as its README advises. It lists its tools with no network.
type realServer struct {
	name string
	args []string
	// tool is set for the three servers that get used, and is called with arguments.
	tool, arguments string
}

var realServers = []realServer{
	{"memory", []string{"@modelcontextprotocol/server-memory"}, "read_graph", "{}"},
	{"filesystem", []string{"@modelcontextprotocol/server-filesystem", "."}, "list_allowed_directories", "{}"},
	{"thinking", []string{"@modelcontextprotocol/server-sequential-thinking"}, "sequentialthinking",
		`{"thought":"a","thoughtNumber":1,"totalThoughts":1,"nextThoughtNeeded":false}`},
	{name: "playwright", args: []string{"@playwright/mcp@latest"}},
	{name: "chrome-devtools", args: []string{"chrome-devtools-mcp@latest", "--no-usage-statistics"}},
	{name: "notion", args: []string{"@notionhq/notion-mcp-server"}},
	{name: "context7", args: []string{"@upstash/context7-mcp"}},
	{name: "sentry", args: []string{"@sentry/mcp-server@latest", "--access-token=dummy"}},
	{name: "firecrawl", args: []string{"firecrawl-mcp"}},
	{name: "github", args: []string{"@modelcontextprotocol/server-github"}},
}

// usedServers is how many of the real servers, from the first, have a tool to call.
const usedServers = 3

// conversations runs this program again in new namespaces. There the real servers have no network
// but loopback, and every process that can be seen is one to measure.
func (b *bench) conversations() error {
	if modules := os.Getenv(modulesVariable); modules != "" {
		return b.measureRealServers(modules)
	}
	modules, err := filepath.Abs(".tools/node_modules")
	if _, missing := os.Stat(modules); err != nil || missing != nil {
		return errors.New("it needs Linux and Node 24; run scripts/e2e/install.sh, and then this from the project's top folder")
	}
	if err := b.build("scripts/npmregistry"); err != nil {
		return err
	}
	inside := exec.CommandContext(b.ctx, "unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child",
		"sh", "-c", `PATH=$PATH:/usr/sbin:/sbin ip link set lo up && "$@"; exit`, "sh",
		b.self, "-mcpman", b.mcpman, "-baseline", b.baseline, "-rounds", strconv.Itoa(b.rounds), "-only", "conversations")
	inside.Env = append(os.Environ(), modulesVariable+"="+modules, "PATH="+b.dir+":"+os.Getenv("PATH"))
	inside.Stdout, inside.Stderr = os.Stdout, os.Stderr
	return inside.Run()
}

// A setup is one way to mount the real servers. It has a subject for each, in their order.
type setup struct {
	name    string
	servers []subject
}

// newSetups starts an npm registry, and returns the servers mounted directly, and behind mcpman as adopt leaves them.
// Each setup has had one conversation, so every package is installed and every list is cached.
func (b *bench) newSetups(modules string) (setups []setup, registry *process, err error) {
	if registry, err = start(exec.CommandContext(b.ctx, "npmregistry", modules)); err != nil {
		return nil, nil, err
	}
	url, err := registry.receive()
	if err != nil {
		return nil, nil, err
	}
	// The registry has only the versions that are installed, so npm must not insist on other versions of optional peers.
	npmrc := fmt.Sprintf("registry=%s\ncache=%s\naudit=false\nfund=false\nupdate-notifier=false\nlegacy-peer-deps=true\n", bytes.TrimSpace(url), filepath.Join(b.dir, "npm"))
	for _, kind := range [][2]string{{"Direct", ""}, {"mcpman", b.mcpman}, {"Baseline", b.baseline}} {
		if kind[0] == "Baseline" && b.baseline == "" {
			continue
		}
		s, err := b.newSetup(kind[0], kind[1], npmrc)
		if err != nil {
			return nil, nil, err
		}
		for _, server := range s.servers { // They take turns, since ten installations at once would exhaust a small machine.
			session, err := b.open(server)
			if err != nil {
				return nil, nil, err
			}
			time.Sleep(time.Second) // A bridge saves its lists after it has answered.
			session.close()
		}
		setups = append(setups, s)
	}
	return setups, registry, nil
}

// newSetup makes a home in which Claude Code has the servers, and has this binary of mcpman adopt them, unless it is "".
func (b *bench) newSetup(name, mcpman, npmrc string) (setup, error) {
	home, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return setup{}, err
	}
	type entry struct {
		Command string   `json:"command"`
		Args    []string `json:"args"`
	}
	var config struct {
		Servers map[string]entry `json:"mcpServers"`
	}
	config.Servers = map[string]entry{}
	for _, server := range realServers {
		config.Servers[server.name] = entry{"npx", append([]string{"-y"}, server.args...)}
	}
	path := filepath.Join(home, ".claude.json")
	text, _ := json.Marshal(config) // Strings always encode.
	if err := errors.Join(os.WriteFile(path, text, 0o600), os.WriteFile(filepath.Join(home, ".npmrc"), []byte(npmrc), 0o600)); err != nil {
		return setup{}, err
	}
	if mcpman != "" {
		if out, err := b.command(subject{home: home}, []string{mcpman, "adopt", "claude-code", "--no-verify"}).CombinedOutput(); err != nil {
			return setup{}, fmt.Errorf("adopt: %w: %s", err, out)
		}
		text, err := os.ReadFile(path)
		if err := errors.Join(err, json.Unmarshal(text, &config)); err != nil {
			return setup{}, err
		}
	}
	s := setup{name: name}
	for _, server := range realServers {
		e := config.Servers[server.name]
		command := append([]string{e.Command}, e.Args...)
		s.servers = append(s.servers, subject{name: server.name, command: command, home: home, env: []string{"FIRECRAWL_API_KEY=dummy"}, tools: 1})
	}
	return s.inNewProject()
}

// inNewProject returns the setup with a working folder in which it has had no conversation.
func (s setup) inNewProject() (setup, error) {
	project, err := os.MkdirTemp(s.servers[0].home, "project")
	moved := setup{name: s.name}
	for _, server := range s.servers {
		server.dir = project
		moved.servers = append(moved.servers, server)
	}
	return moved, err
}

// openAtOnce opens the subjects side by side, as hosts do, and returns how long it took until all had listed their tools.
func (b *bench) openAtOnce(subjects []subject) (sessions, time.Duration, error) {
	all := make(sessions, len(subjects))
	var opening errgroup.Group
	begin := time.Now()
	for i, subject := range subjects {
		opening.Go(func() (err error) {
			all[i], err = b.open(subject)
			return err
		})
	}
	err := opening.Wait()
	return all, time.Since(begin), err // After an error the benchmark ends, and its namespace ends every process.
}

// use calls the session's server, if it is one of those that get used, and returns how long the call took.
func (s *session) use() (time.Duration, error) {
	for _, server := range realServers[:usedServers] {
		if server.name == s.name {
			_, took, err := s.request(s.callMessage(server.tool, server.arguments))
			return took, err
		}
	}
	return 0, nil
}
