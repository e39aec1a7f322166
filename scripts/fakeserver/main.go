// Fakeserver is an MCP server for tests. It writes exactly the bytes that a call asks for, and misbehaves
// in the ways that real servers do. It serves stdio, or with -http prints its URL first.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"
)

var (
	modern     = flag.Bool("modern", false, "speak only protocol 2026-07-28, in place of only the legacy one")
	overHTTP   = flag.String("http", "", "serve `TRANSPORT` on loopback: streamable or sse")
	token      = flag.String("token", "", "over HTTP, want this bearer token")
	toolsFile  = flag.String("tools", "", "also list the definitions in this `FILE`, one a line, read at each list")
	answers    = flag.String("answers", "", "take results from this `FILE`, a JSON object with a member for each method, read at each request")
	pageSize   = flag.Int("page", 0, "list this many tools a page")
	label      = flag.String("label", "fake", "the name in its instructions and resources")
	journal    = flag.String("journal", "", "append each start and each message received to this `FILE`")
	failIf     = flag.String("fail-if", "", "if this `FILE` exists, print it and exit at the start")
	unknown    = flag.String("unknown", "", "offer only tools, and `ignore` or exit on any other method")
	mute       = flag.Bool("mute", false, "answer nothing")
	muteIf     = flag.String("mute-if", "", "answer nothing if this `FILE` exists at the start")
	startDelay = flag.Duration("start-delay", 0, "wait this long before serving")
	noisy      = flag.Bool("noisy", false, "print log lines on stdout, and megabytes on stderr")
	stubborn   = flag.Bool("stubborn", false, "outlive its stdin and SIGTERM, for a minute")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	record(fmt.Sprint("start ", os.Getpid()))
	if complaint, err := os.ReadFile(*failIf); err == nil {
		log.Fatalf("%s", complaint)
	}
	if _, err := os.Stat(*muteIf); err == nil {
		*mute = true
	}
	time.Sleep(*startDelay)
	if *stubborn {
		signal.Ignore(syscall.SIGTERM)
		defer time.Sleep(time.Minute)
	}
	if *overHTTP != "" {
		log.Print(serveHTTP())
	} else {
		serveStdio()
	}
}

func record(line string) {
	if file, err := os.OpenFile(*journal, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		fmt.Fprintln(file, strings.TrimSpace(line))
		file.Close()
	}
}

func serveStdio() {
	var writing sync.Mutex
	send := func(message string) {
		writing.Lock()
		defer writing.Unlock()
		if *noisy {
			fmt.Print("Listening...\n", `{"level":"info","id":1,"msg":"ready"}`, "\n", `{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"?"}}`, "\n\nno line end ")
			fmt.Fprint(os.Stderr, strings.Repeat(strings.Repeat("x", 1023)+"\n", 1024))
		}
		fmt.Println(message)
	}
	for in := bufio.NewReader(os.Stdin); ; {
		line, err := in.ReadString('\n')
		if err != nil {
			return
		}
		if strings.Contains(line, `"name":"stall"`) {
			record(line)
			time.Sleep(time.Minute)
		}
		if work := receive(line, send); work != nil {
			go work()
		}
	}
}
