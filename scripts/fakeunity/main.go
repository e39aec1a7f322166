// Command fakeunity stands in for the Unity plugin's server with an Editor behind it, quirks included.
// It prints its base URL, and then serves MCP at /mcp and the REST routes under /api.
// Started as Unity is, with -projectPath DIR, it locks that project and takes its port from the config,
// where it listens once DIR/Temp/importing does not exist. It then also writes an Editor log, quits on SIGTERM,
// and goes wrong as $FAKE_UNITY_FAULT says: see launch.go.
//
// Tests steer it with requests of their own:
//
//	POST /fake/editor/off   the Editor drops, as in a domain reload
//	POST /fake/editor/on    it connects again, and reads the project's config
//	POST /fake/editor/busy  it stays connected, but its main thread does not answer
//	POST /fake/editor/slow  gameobject-create takes 12 s of imagined time, and is repeated if timeoutMs is less
//	POST /fake/editor/held  gameobject-create really waits, until the state changes
//	POST /fake/editor/reloads  gameobject-create is cut off by a reload, and the server sends it again
//	POST /fake/unsaved      the scene named in the body has unsaved changes
//	POST /fake/join         the Editor of the folder in the body takes the server over
//	POST /fake/fail         gameobject-create throws the text in the body
//	POST /fake/token        the server wants the token in the body
//	POST /fake/expire       every session is forgotten
//	GET  /fake/state        {"enabled":[ids],"calls":[ids],"sessions":n,"requests":n}
//
// Calling assets-refresh runs, and drops the Editor before it can answer. Calling scene-get-data with
// {"objects":N} returns a scene of that size.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:0", "listen on this `address`")
	project := flag.String("project", "", "have the project in this `folder` open, and keep the tool states in its config")
	launched := flag.String("projectPath", "", "the same, and listen on the port in its config")
	nameless := flag.Bool("nameless", false, "lack the tool by which an Editor can be asked for its project")
	toolsFile := flag.String("tools", "", "also offer the tools in this `file`, as printed by unitymcp catalog --json")
	token := flag.String("token", "", "require this bearer `token`")
	patience := flag.Duration("patience", 200*time.Millisecond, "how long a request waits for an Editor; the real server waits 10s")
	silent := flag.Bool("silent", false, "never send tools/list_changed")
	noPins := flag.Bool("no-pins", false, "answer 404 under /p/, as older servers do")
	stdio := flag.Bool("stdio", false, "serve MCP on stdin and stdout instead")
	mainThreadOnly := flag.Bool("main-thread-only", false, "name the project only on the main thread")
	batchMode := flag.Bool("batchmode", false, "run without a window, as Unity does")
	flag.Bool("nographics", false, "accepted, as by Unity")
	logFile := flag.String("logFile", "", "write the Editor log to this `file`")
	flag.Parse()

	var editorLog *os.File
	if *launched != "" {
		editorLog = startUp(*launched, *logFile)
	}

	*project = cmp.Or(*launched, *project)
	e, err := newEditor(*project, *toolsFile, *patience)
	if err == nil && *project != "" {
		err = lock(*project)
	}
	if err != nil {
		log.Fatal(err)
	}
	e.mainThreadOnly = *mainThreadOnly
	if !*nameless {
		e.folder = *project
	}
	s := &server{editor: e, token: *token, noPins: *noPins, sessions: map[string]chan struct{}{}}
	if !*silent {
		e.changed = s.announce
	}
	if *stdio {
		s.serveStdio()
		return
	}
	if *launched != "" {
		load(*launched, editorLog, *batchMode)
		*addr = strings.TrimPrefix(e.setting("host").Str, "http://")
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, s.routes()))
}
