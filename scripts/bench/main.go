// Bench measures mcpman against a trivial server, beside no bridge, a byte relay and any other bridge,
// and prints Markdown tables.
//
//	go run ./scripts/bench [-rounds N] [-only stdio,http,launch,scale,soak] [-baseline BINARY] [-peer NAME=ADDRESS]...
//
// The section "conversations" runs only when it is named. It needs Linux, the npm packages of the end-to-end tests, and 8 GiB.
//
// A peer's ADDRESS is a shell command that serves on stdio, the URL of a streamable HTTP endpoint,
// or "sse:" and the URL of a legacy SSE endpoint. Build this program and give the peer "bench server"
// as its only server. Memory is read from /proc, so it is reported on Linux only.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// longestRun ends a run in which a bridge has stopped answering.
const longestRun = 30 * time.Minute

var sections = []struct {
	name string
	run  func(*bench) error
}{
	{"stdio", (*bench).stdio},
	{"http", (*bench).http},
	{"launch", (*bench).launch},
	{"scale", (*bench).scale},
	{"soak", (*bench).soak},
	{"conversations", (*bench).conversations},
}

// roles are the other programs that this binary can be.
var roles = map[string]func(args []string) error{"server": serve, "relay": relay, "http-relay": httpRelay}

type peer struct{ name, address string }

type bench struct {
	ctx      context.Context // ends every process
	rounds   int
	peers    []peer
	self     string
	mcpman   string
	baseline string // another build of mcpman
	dir      string
}

func main() {
	log.SetFlags(0)
	run, args := measure, os.Args[1:]
	if len(args) > 0 && roles[args[0]] != nil {
		run, args = roles[args[0]], args[1:]
	}
	if err := run(args); err != nil {
		log.Fatal("bench: ", err)
	}
}

func measure(args []string) error {
	var b bench
	var known []string
	for _, section := range sections {
		known = append(known, section.name)
	}
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	flags.IntVar(&b.rounds, "rounds", 15, "how many times each bridge takes its turn")
	flags.StringVar(&b.mcpman, "mcpman", "", "measure this `binary` and do not build one")
	only := flags.String("only", "stdio,http,launch,scale,soak", "the `sections` to run, of "+strings.Join(known, ", "))
	flags.StringVar(&b.baseline, "baseline", "", "also measure this other `binary` of mcpman, given by its full path")
	flags.Func("peer", "another bridge, as `NAME=ADDRESS`: a shell command, a URL, or sse:URL", func(value string) error {
		name, address, ok := strings.Cut(value, "=")
		if !ok {
			return errors.New("want NAME=ADDRESS")
		}
		b.peers = append(b.peers, peer{name, address})
		return nil
	})
	_ = flags.Parse(args) // It exits on an error.
	wanted := strings.Split(*only, ",")
	if flags.NArg() > 0 || b.rounds < 1 || slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(known, name) }) {
		flags.Usage()
		os.Exit(2)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	b.ctx, stop = context.WithTimeout(ctx, longestRun)
	defer stop()
	var err error
	if b.dir, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := b.findPrograms(); err != nil {
		return err
	}

	if os.Getenv(modulesVariable) == "" { // The run outside the sandbox has said this.
		fmt.Printf("%s on %s/%s, %d cores, %d interleaved rounds.\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.rounds)
		fmt.Println("A time is the median of the rounds' medians. A ratio is taken within each round: its median, then its quartiles.")
	}
	for _, section := range sections {
		if !slices.Contains(wanted, section.name) {
			continue
		}
		if err := section.run(&b); err != nil {
			return fmt.Errorf("%s: %w", section.name, errors.Join(b.ctx.Err(), err))
		}
	}
	return nil
}

func (b *bench) findPrograms() (err error) {
	if b.self, err = os.Executable(); err != nil || b.mcpman != "" {
		return err
	}
	b.mcpman = filepath.Join(b.dir, "mcpman")
	return b.build("cmd/mcpman")
}

// build compiles one of the project's programs into the benchmark's folder.
func (b *bench) build(program string) error {
	build := exec.CommandContext(b.ctx, "go", "build", "-ldflags=-s -w", "-o", b.dir, "github.com/mcpkit/mcpkit/"+program)
	build.Env = append(os.Environ(), "CGO_ENABLED=0") // As in a release.
	build.Stderr = os.Stderr
	return build.Run()
}
