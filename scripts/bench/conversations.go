package main

import (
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

const (
	conversationCount = 5
	// settleWait lets the processes finish starting before their memory is read.
	settleWait = 3 * time.Second
	// usedServer is the one that each conversation calls, with usedTool.
	usedServer, usedTool = "memory", "read_graph"
)

// realServers are started through npx, as their READMEs advise. Each lists its tools with no network.
var realServers = map[string][]string{
	"playwright":          {"playwright-mcp"},
	"chrome-devtools":     {"chrome-devtools-mcp", "--no-usage-statistics"},
	"notion":              {"notion-mcp-server"},
	"context7":            {"context7-mcp"},
	"sentry":              {"sentry-mcp", "--access-token=dummy"},
	"firecrawl":           {"firecrawl-mcp"},
	"filesystem":          {"mcp-server-filesystem", "."},
	"memory":              {"mcp-server-memory"},
	"sequential-thinking": {"mcp-server-sequential-thinking"},
	"github":              {"mcp-server-github"},
}

// conversations runs this program again in new namespaces. There the real servers have no network
// but loopback, and every process that can be seen is one to measure.
func (b *bench) conversations() error {
	if modules := os.Getenv(modulesVariable); modules != "" {
		return b.conversationsInSandbox(modules)
	}
	modules, err := filepath.Abs(".tools/node_modules")
	if _, missing := os.Stat(modules); err != nil || missing != nil {
		return errors.New("it needs Linux and Node 24; run scripts/e2e/install.sh, and then this from the project's top folder")
	}
	sandbox := exec.CommandContext(b.ctx, "unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child",
		"sh", "-c", `PATH=$PATH:/usr/sbin:/sbin ip link set lo up && "$@"; exit`, "sh",
		b.self, "-mcpman", b.mcpman, "-rounds", strconv.Itoa(b.rounds), "-only", "conversations")
	sandbox.Env = append(os.Environ(), modulesVariable+"="+modules)
	sandbox.Stdout, sandbox.Stderr = os.Stdout, os.Stderr
	return sandbox.Run()
}

// modulesVariable names the folder of npm packages. It is set only inside the sandbox.
const modulesVariable = "MCPKIT_BENCH_MODULES"

// A setup is one way to mount the real servers: a subject for each, by name.
type setup map[string]subject

// newSetups returns the servers mounted directly, and behind mcpman as adopt leaves them. Of those, one is shared.
func (b *bench) newSetups(modules string) (direct, adopted setup, err error) {
	home, err := os.MkdirTemp(b.dir, "")
	if err != nil {
		return nil, nil, err
	}
	direct, adopted = setup{}, setup{}
	entries := map[string]any{}
	for name, args := range realServers {
		args = append([]string{"FIRECRAWL_API_KEY=dummy", "npm_config_update_notifier=false", "npx", "--no", "--"}, args...)
		entries[name] = map[string]any{"command": "env", "args": args, "startupTimeoutMs": 300_000, "shared": name == usedServer}
		direct[name] = subject{name: name, command: append([]string{"env"}, args...), home: home, tools: 1}
		adopted[name] = subject{name: name, command: []string{b.mcpman, "serve", "--server", name, "--start-on-call"}, home: home, tools: 1}
	}
	registry, _ := json.Marshal(map[string]any{"mcpServers": entries}) // Maps of strings always encode.
	err = errors.Join(os.Symlink(modules, filepath.Join(home, "node_modules")), os.WriteFile(filepath.Join(home, "servers.json"), registry, 0o600))
	if err == nil {
		_, err = b.ask(adopted[usedServer], "doctor") // This fills the cache, and leaves nothing running.
	}
	return direct, adopted, err
}

// A footprint is what the conversations cost once every server has listed its tools.
type footprint struct {
	launch       time.Duration
	unused, used usage
}

// converse opens every conversation at once, and then has each call the same server.
func (b *bench) converse(servers setup) (f footprint, err error) {
	opened := make(chan *session, conversationCount*len(servers))
	var opening errgroup.Group
	begin := time.Now()
	for range conversationCount {
		for _, server := range servers {
			opening.Go(func() error {
				s, err := b.open(server)
				if err == nil {
					opened <- s
				}
				return err
			})
		}
	}
	err = opening.Wait()
	f.launch = time.Since(begin)
	close(opened)
	var all sessions
	for s := range opened {
		all = append(all, s)
	}
	defer all.close()

	time.Sleep(settleWait)
	f.unused = usageOfOthers()
	for _, s := range all {
		if s.name == usedServer && err == nil {
			_, _, err = s.request(s.callMessage(usedTool, "{}"))
		}
	}
	time.Sleep(settleWait)
	f.used = usageOfOthers()
	return f, err
}

func (b *bench) conversationsInSandbox(modules string) error {
	direct, adopted, err := b.newSetups(modules)
	if err != nil {
		return err
	}
	ours, err := b.converse(adopted)
	if err != nil {
		return err
	}
	if err := b.endShared(adopted[usedServer]); err != nil {
		return err
	}
	theirs, err := b.converse(direct)
	if err != nil {
		return err
	}
	printFootprints(theirs, ours)
	return b.firstCall(direct[usedServer], adopted[usedServer])
}

// endShared ends the shared servers in a subject's home, which would outlast the benchmark.
func (b *bench) endShared(s subject) error {
	_, err := b.ask(s, "reload")
	return err
}

func printFootprints(direct, ours footprint) {
	entries := conversationCount * len(realServers)
	fmt.Printf("\n### %d conversations with %d real servers\n\n| | Direct | mcpman | |\n|---|---|---|---|\n", conversationCount, len(realServers))
	fmt.Printf("| Memory, none used | %.0f MiB | %.0f MiB | %.1f%%, and %.1f MiB an entry |\n",
		direct.unused.mib, ours.unused.mib, 100*ours.unused.mib/direct.unused.mib, ours.unused.mib/float64(entries))
	fmt.Printf("| Memory, each has used one shared server | %.0f MiB | %.0f MiB | %.1f%% |\n",
		direct.used.mib, ours.used.mib, 100*ours.used.mib/direct.used.mib)
	fmt.Printf("| Launch until all tools are listed | %.2f s | %.2f s | %.0f times as fast |\n",
		direct.launch.Seconds(), ours.launch.Seconds(), direct.launch.Seconds()/ours.launch.Seconds())
	fmt.Printf("| Processes, none used | %d | %d | |\n", direct.unused.processes, ours.unused.processes)
	fmt.Printf("| Processor time, none used | %.1f s | %.1f s | |\n", direct.unused.cpu.Seconds(), ours.unused.cpu.Seconds())
}

// firstCall compares a server's own time from launch to first result with that of a first call which starts it.
func (b *bench) firstCall(direct, adopted subject) error {
	// The time that npx takes varies by more than what is measured here.
	direct.command = []string{filepath.Join(direct.home, "node_modules", ".bin", realServers[usedServer][0])}
	if _, err := b.ask(adopted, "edit", usedServer, "--", direct.command[0]); err != nil {
		return err
	}
	const directRow, sharedRow = 0, 2
	subjects := []subject{direct, adopted, adopted}
	names := []string{"Direct: launch to first result", "mcpman: first call", "mcpman, shared: first call"}
	results, err := b.interleave(len(subjects), func(i int) (time.Duration, error) {
		if _, err := b.ask(adopted, "edit", usedServer, fmt.Sprint("--shared=", i == sharedRow), "--no-verify"); err != nil {
			return 0, err
		}
		s, err := b.open(subjects[i])
		if err != nil {
			return 0, err
		}
		_, took, err := s.request(s.callMessage(usedTool, "{}"))
		s.close()
		if i == directRow {
			took += s.firstList
		}
		return took, errors.Join(err, b.endShared(adopted))
	})
	if err != nil {
		return err
	}
	t := table{title: "The first call"}
	t.add("", len(names), func(row int) string { return names[row] })
	t.addRatios("Time", results)
	t.add("Beyond the server's own start", len(names), func(row int) string { return results[row].beyond(results[0]) })
	t.print()
	return nil
}
