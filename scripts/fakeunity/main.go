// Command fakeunity stands in for the Unity plugin's server with an Editor behind it, quirks included.
// It prints its base URL, and then serves MCP at /mcp and the REST routes under /api.
//
// Tests steer it with requests of their own:
//
//	POST /fake/editor/off   the Editor drops, as in a domain reload
//	POST /fake/editor/on    it connects again, and reads the project's config
//	POST /fake/editor/busy  it stays connected, but its main thread does not answer
//	POST /fake/expire       every session is forgotten
//	GET  /fake/state        {"enabled":[ids],"calls":[ids],"sessions":n,"requests":n}
//
// Calling assets-refresh runs, and drops the Editor before it can answer.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:0", "listen on this `address`")
	project := flag.String("project", "", "keep the tool states in the config of the project in this `folder`")
	toolsFile := flag.String("tools", "", "also offer the tools in this `file`, as printed by unitymcp catalog --json")
	token := flag.String("token", "", "require this bearer `token`")
	patience := flag.Duration("patience", 200*time.Millisecond, "how long a request waits for an Editor; the real server waits 10s")
	silent := flag.Bool("silent", false, "never send tools/list_changed")
	stdio := flag.Bool("stdio", false, "serve MCP on stdin and stdout instead")
	flag.Parse()

	e, err := newEditor(*project, *toolsFile, *patience)
	if err != nil {
		log.Fatal(err)
	}
	s := &server{editor: e, token: *token, sessions: map[string]chan struct{}{}}
	if !*silent {
		e.changed = s.announce
	}
	if *stdio {
		s.serveStdio()
		return
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, s.routes()))
}
