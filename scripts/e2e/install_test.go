//go:build e2e

package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// standInNpx runs a real server in place of each version of a package, since no package registry can be reached.
const standInNpx = `#!/bin/sh
case $2 in
  notes@1.0.0) exec mcp-server-everything ;;
  notes@2.0.0) exec mcp-server-memory ;;
esac
`

func serverJSON(name, version, more string) string {
	return fmt.Sprintf(`{"$schema":"https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
		"name":%q,"version":%q,"description":"Keeps \u001b[2Jjottings"%s}`, name, version, more)
}

func notesVersion(version string) string {
	return serverJSON("io.github.ada/notes", version, `,"packages":[{"registryType":"npm","identifier":"notes","version":"`+version+`",
		"transport":{"type":"stdio"},"environmentVariables":[{"name":"NOTES_KEY","isRequired":true,"isSecret":true},{"name":"LEVEL"}]}]`)
}

func TestInstallFromTheRealRegistry(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	seed := []string{
		notesVersion("1.0.0"), notesVersion("2.0.0"),
		strings.NewReplacer("ada", "eve", `"LEVEL"`, `"LEVEL","value":"${MINE}"`).Replace(notesVersion("1.0.0")),
		serverJSON("io.github.zed/github-mcp", "1.0.0", ""),
	}
	for i := range 520 { // More than a search fetches.
		seed = append(seed, serverJSON(fmt.Sprintf("io.github.filler/s%03d", i), "1.0.0", ""))
	}
	sql := u.serveMCPRegistry(seed)
	u.write("bin/npx", standInNpx)
	if err := os.Chmod(filepath.Join(u.home, "bin/npx"), 0o755); err != nil {
		t.Fatal(err)
	}
	u.env = append(u.env, "PATH="+u.home+"/bin:"+nodeModules+"/.bin:"+binDir+":"+os.Getenv("PATH"))
	refusal := func(args ...string) string {
		out, err := u.command(args...).CombinedOutput()
		if err == nil {
			t.Errorf("%v succeeded:\n%s", args, out)
		}
		return string(out)
	}

	contains(t, u.run("mcpman", "search", "Notes", "MCP", "jottings"), "io.github.ada/notes  2.0.0", "io.github.eve/notes")
	contains(t, u.run("mcpman", "search", "filler/s1"), "s100", "s199")
	contains(t, u.run("mcpman", "search", "github"), "DESCRIPTION\nio.github.zed/github-mcp", "more servers match")
	contains(t, u.run("mcpman", "search", "nothing-like-it"), "Nothing found")
	contains(t, refusal("mcpman", "install", "io.github.eve/notes", "--yes"), `holds "${"`)
	contains(t, refusal("mcpman", "install", "io.github.ada/Notes", "--yes"), "not found")

	screen := u.typeInTerminal("mcpman install io.github.ada/notes@1.0.0", "(hidden): ", "hunter22", "[y/N] ", "y", "[Y/n] ", "n")
	contains(t, screen, "npx -y notes@1.0.0", "Added notes")
	if strings.Contains(screen, "hunter22") || strings.Contains(screen, "\x1b[2J") {
		t.Errorf("the terminal was sent %q", screen)
	}
	contains(t, u.run("mcpman", "call", "notes", "get-env"), `"NOTES_KEY": "hunter22"`)

	sql("update servers set status='deprecated' where version='2.0.0'")
	contains(t, u.run("mcpman", "update", "--yes"), "1.0.0 -> 2.0.0", "deprecated", "new      read_graph", "removed  get-env")
	u.run("mcpman", "undo")
	contains(t, u.run("mcpman", "call", "notes", "get-env"), "hunter22")
	sql("update servers set status='deleted' where server_name='io.github.ada/notes'")
	contains(t, refusal("mcpman", "update", "--check"), "may have been deleted")
}

// serveMCPRegistry runs the MCP Registry's own program on PostgreSQL, makes it the user's catalog, and returns what runs SQL there.
func (u *user) serveMCPRegistry(seed []string) (sql func(string)) {
	u.t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin")
	if len(found) == 0 {
		u.t.Fatal("PostgreSQL is not installed")
	}
	// PostgreSQL refuses to run as root, which is who we are in the sandbox.
	notRoot := func(program string, args ...string) []string {
		return append([]string{"unshare", "--map-user=1", "--map-group=1", filepath.Join(found[0], program)}, args...)
	}
	databasePort, address := freePort(u.t), "127.0.0.1:"+freePort(u.t)
	database := "postgres://postgres@127.0.0.1:" + databasePort + "/postgres?sslmode=disable"
	u.run(notRoot("initdb", "-D", "db", "-U", "postgres", "-A", "trust", "--no-sync")...)
	u.startUntil(func() bool { return u.command(filepath.Join(found[0], "pg_isready"), "-d", database).Run() == nil },
		notRoot("postgres", "-D", "db", "-F", "-h", "127.0.0.1", "-p", databasePort, "-k", "", "-c", "dynamic_shared_memory_type=mmap")...)

	u.write("seed.json", "["+strings.Join(seed, ",")+"]")
	u.startUntil(func() bool {
		response, err := http.Get("http://" + address + "/v0.1/health")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	},
		"MCP_REGISTRY_SERVER_ADDRESS="+address, "MCP_REGISTRY_DATABASE_URL="+database, "MCP_REGISTRY_SEED_FROM="+filepath.Join(u.home, "seed.json"),
		"MCP_REGISTRY_ENABLE_REGISTRY_VALIDATION=false",
		"MCP_REGISTRY_JWT_PRIVATE_KEY="+strings.Repeat("0", 64), filepath.Join(nodeModules, "../bin/registry"))
	u.env = append(u.env, "MCPMAN_CATALOG_URL=http://"+address)
	return func(statement string) { u.run(filepath.Join(found[0], "psql"), database, "-c", statement) }
}

// startUntil starts a program that runs until the test ends, and waits until it is ready.
func (u *user) startUntil(ready func() bool, args ...string) {
	u.t.Helper()
	var output strings.Builder
	cmd := u.command(args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		u.t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // It is interrupted when the test ends.
		close(ended)
	}()
	u.t.Cleanup(func() { <-ended })
	for !ready() {
		select {
		case <-ended:
			u.t.Fatalf("%v ended:\n%s", args, &output)
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

// typeInTerminal runs a command line in a terminal, types each answer after its prompt, and returns all that was shown.
func (u *user) typeInTerminal(commandLine string, promptsAndAnswers ...string) string {
	u.t.Helper()
	cmd := u.command("script", "--quiet", "--return", "--command", "tty >tty; "+commandLine, "/dev/null")
	keyboard, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		u.t.Fatal(err)
	}
	var screen strings.Builder
	output := bufio.NewReader(io.TeeReader(stdout, &screen))
	for i := 0; i < len(promptsAndAnswers); i += 2 {
		prompt, answer := promptsAndAnswers[i], promptsAndAnswers[i+1]
		for !strings.HasSuffix(screen.String(), prompt) {
			if _, err := output.ReadByte(); err != nil {
				u.t.Fatalf("no prompt %q in:\n%s", prompt, &screen)
			}
		}
		if strings.Contains(prompt, "hidden") { // The echo goes off just after the prompt.
			u.run("sh", "-c", `until stty -F "$(cat tty)" | grep -qw -- -echo; do sleep 0.05; done`)
		}
		fmt.Fprintln(keyboard, answer)
	}
	_, _ = io.Copy(io.Discard, output) // The screen gets it.
	if err := cmd.Wait(); err != nil {
		u.t.Fatalf("%s: %v\n%s", commandLine, err, &screen)
	}
	return screen.String()
}
