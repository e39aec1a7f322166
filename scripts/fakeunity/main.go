// Command fakeunity stands in for the Unity plugin's server with an Editor behind it, quirks included.
// It prints its base URL, and then serves MCP at /mcp and the REST routes under /api.
// Started as Unity is, with -projectPath DIR, it locks that project and takes its port from the config,
// where it listens once DIR/Temp/importing does not exist.
//
// Tests steer it with requests of their own:
//
//	POST /fake/editor/off   the Editor drops, as in a domain reload
//	POST /fake/editor/on    it connects again, and reads the project's config
//	POST /fake/editor/busy  it stays connected, but its main thread does not answer
//	POST /fake/editor/slow  gameobject-create takes 12 s of imagined time, and is repeated if timeoutMs is less
//	POST /fake/editor/held  gameobject-create really waits, until the state changes
//	POST /fake/join         the Editor of the folder in the body takes the server over
//	POST /fake/fail         gameobject-create throws the text in the body
//	POST /fake/token        the server wants the token in the body
//	POST /fake/expire       every session is forgotten
//	GET  /fake/state        {"enabled":[ids],"calls":[ids],"sessions":n,"requests":n}
//
// Calling assets-refresh runs, and drops the Editor before it can answer.
package main

import (
	"cmp"
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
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
	flag.Parse()

	*project = cmp.Or(*launched, *project)
	e, err := newEditor(*project, *toolsFile, *patience)
	if err == nil && *project != "" {
		err = lock(*project)
	}
	if err != nil {
		log.Fatal(err)
	}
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
		awaitImport(*launched)
		*addr = strings.TrimPrefix(e.setting("host").Str, "http://")
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, s.routes()))
}

// lock writes the file by which Unity marks a project as open. Like Unity's, it survives a crash.
func lock(project string) error {
	if err := os.MkdirAll(filepath.Join(project, "Temp"), 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(project, "Temp", "UnityLockfile"), binary.LittleEndian.AppendUint32(nil, uint32(os.Getpid())), 0o644)
}

func awaitImport(project string) {
	for {
		if _, err := os.Stat(filepath.Join(project, "Temp", "importing")); err != nil {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
}
