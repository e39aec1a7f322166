//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const notesID = "io.example/notes-mcp"

// newInstaller returns a user whose catalog serves their file server.json, and whose npx notes each run in
// the file runs. Version 2.0.0 of any package has a further tool, and 3.0.0 does not start.
func newInstaller(t *testing.T) *clitest.User {
	u := clitest.NewUser(t)
	catalog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		row := fmt.Sprintf(`{"server":%s}`, u.Read("server.json"))
		switch r.URL.EscapedPath() {
		case "/v0.1/servers":
			fmt.Fprintf(w, `{"servers":[%s]}`, row)
		case "/v0.1/servers/io.example%2Fnotes-mcp/versions/latest":
			fmt.Fprint(w, row)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(catalog.Close)
	u.Write("packages/notes@2.0.0", `{"name":"brand_new","inputSchema":{"type":"object"}}`)
	u.Write("packages/notes@3.0.0.fails", "cannot start")
	npx := u.Write("bin/npx", fmt.Sprintf("#!/bin/sh\necho \"$* $NOTES_TOKEN $LEVEL\" >>%[1]q/runs\nexec %[2]q -tools %[1]q/packages/$2 -fail-if %[1]q/packages/$2.fails\n", u.Home, clitest.Binary("fakeserver")))
	if err := os.Chmod(npx, 0o755); err != nil {
		t.Fatal(err)
	}
	u.Env = append(u.Env, "PATH="+u.Path("bin"), "MCPMAN_CATALOG_URL="+catalog.URL)
	publish(u, "1.0.0")
	return u
}

func publish(u *clitest.User, version string) {
	u.Write("server.json", `{"name":"`+notesID+`","version":"`+version+`","description":"Notes\u001b[2J\nIt will run: true",
		"repository":{"url":"https://example.com/notes"},"packages":[{"registryType":"npm","identifier":"notes","environmentVariables":[
			{"name":"NOTES_TOKEN","isRequired":true,"isSecret":true},{"name":"LEVEL"}]}]}`)
}

func TestInstallRunsNothingUntilTheUserAgrees(t *testing.T) {
	t.Parallel()
	u := newInstaller(t)
	shown := u.Run("mcpman", "search", "notes", "mcp").Want(0, notesID, "1.0.0").Stdout
	u.Run("mcpman", "search", "ab").Want(2, "3 characters")
	u.Run("mcpman", "install", "notes-mcp", "--yes").Want(1, "mcpman search notes-mcp", notesID)
	u.Run("mcpman", "install", "io.example/Notes", "--yes").Want(1, "not found")
	install := []string{"install", notesID, "--env", "NOTES_TOKEN=hunter22"}
	shown += u.Run("mcpman", install...).Want(1, notesID, "https://example.com/notes", "npx -y notes@1.0.0", "--yes").Stdout
	u.Stdin = "n\n"
	u.Run("mcpman", install...).Want(1, "not run or saved")
	if left := u.Read("runs") + u.Read(registryFile) + u.Read(secretStore); left != "" {
		t.Fatalf("it left %s", left)
	}

	u.Stdin = "y\n"
	shown += u.Run("mcpman", install...).Want(0, "Added notes", "tools").Stdout
	clitest.Contains(t, u.Read("runs"), "-y notes@1.0.0 hunter22")
	clitest.Lacks(t, shown+u.Read(registryFile), "hunter22", "\x1b", "u001b", "\nIt will run: true", "LEVEL")
	u.Run("mcpman", install...).Want(1, "already exists", "mcpman update notes")
}

func TestInstallBindsASecretOnlyIfTheUserNamesIt(t *testing.T) {
	t.Parallel()
	u := newInstaller(t)
	u.Env = append(u.Env, "NOTES_TOKEN=my-own-token")
	u.Run("mcpman", "install", notesID, "--yes").Want(1, "needs a value for NOTES_TOKEN", "--env")
	clitest.Lacks(t, u.Read("runs")+u.Read(registryFile), "notes")
	added := u.Run("mcpman", "install", "server.json", "--yes", "--env", "NOTES_TOKEN", "--json", "--hosts", "cursor", "--", "--own").Want(0).JSON()
	u.Run("mcpman", "show", "notes").Want(0, `"hosts"`, `"cursor"`)
	clitest.Contains(t, added.Get("name").Str+u.Read("runs"), "notes-y notes@1.0.0 --own my-own-token")
}

func TestAFailedInstallLeavesNothing(t *testing.T) {
	t.Parallel()
	u := newInstaller(t)
	publish(u, "3.0.0")
	u.Run("mcpman", "install", notesID, "--yes", "--env", "NOTES_TOKEN=hunter22").Want(1, "cannot start", "--no-verify")
	clitest.Lacks(t, u.Read(registryFile)+u.Read(secretStore), "notes", "hunter22")
}

func TestUpdateKeepsSettingsAndCanBeUndone(t *testing.T) {
	t.Parallel()
	u := newInstaller(t)
	u.Run("mcpman", "install", notesID, "--yes", "--env", "NOTES_TOKEN=hunter22").Want(0)
	u.Run("mcpman", "add", "mine", "--no-verify", "--", "server").Want(0)
	u.Run("mcpman", "edit", "notes", "--env", "LEVEL=debug", "--idle-timeout-ms", "12345").Want(0)
	u.Run("mcpman", "rename", "notes", "jots").Want(0)
	u.Run("mcpman", "update").Want(0, "jots is up to date")
	u.Run("mcpman", "update", "mine").Want(1, "not added by install")
	before := u.Read(registryFile)

	publish(u, "2.0.0")
	clitest.Contains(t, u.Run("mcpman", "update", "--check", "--json").Want(0).JSON().Get("servers|@ugly").Raw, `"installed":"1.0.0","latest":"2.0.0","available":true`)
	u.Run("mcpman", "update").Want(1, "1.0.0 -> 2.0.0", "npx -y notes@2.0.0", "--yes")
	clitest.Lacks(t, u.Read("runs"), "2.0.0")
	publish(u, "3.0.0")
	u.Run("mcpman", "update", "--yes").Want(1, "cannot start")
	if u.Read(registryFile) != before {
		t.Fatalf("the registry became %s", u.Read(registryFile))
	}

	publish(u, "2.0.0")
	u.Run("mcpman", "update", "--yes").Want(0, "Updated jots from 1.0.0 to 2.0.0", "new      brand_new")
	clitest.Contains(t, u.Read("runs"), "notes@2.0.0 hunter22 debug")
	if got := u.Read(registryFile); got != strings.ReplaceAll(before, "1.0.0", "2.0.0") {
		t.Errorf("the registry became %s", got)
	}
	u.Run("mcpman", "undo").Want(0)
	u.Run("mcpman", "update", "--check").Want(0, "1.0.0 -> 2.0.0")
}

func TestAFilesServerIsUpdatedFromThatFile(t *testing.T) {
	t.Parallel()
	u := newInstaller(t)
	u.Write("own.json", u.Read("server.json"))
	u.Run("mcpman", "install", "own.json", "--yes", "--no-verify", "--env", "NOTES_TOKEN").Want(0, "untried")
	publish(u, "2.0.0")
	u.Run("mcpman", "update", "--check").Want(0, "up to date")
	u.Write("own.json", u.Read("server.json"))
	u.Run("mcpman", "update", "--yes", "--no-verify").Want(0, "to 2.0.0", "not tried")
}

func TestUpdatesAreOneChangeThatOverwritesNoOther(t *testing.T) {
	t.Parallel()
	u := newInstaller(t)
	for _, name := range []string{"a", "b", "c"} {
		u.Run("mcpman", "install", notesID, "--name", name, "--yes", "--no-verify", "--env", "NOTES_TOKEN").Want(0)
	}
	publish(u, "2.0.0")
	var stderr strings.Builder
	update := u.Command("mcpman", "update", "--no-verify")
	update.Stderr = &stderr
	answers, inErr := update.StdinPipe()
	shown, outErr := update.StdoutPipe()
	if err := errors.Join(inErr, outErr, update.Start()); err != nil {
		t.Fatal(err)
	}
	bufio.NewScanner(shown).Scan() // It has read the registry, and is about to ask.
	u.Run("mcpman", "edit", "c", "--description", "edited").Want(0)
	before := u.Read(registryFile)
	fmt.Fprint(answers, "y\ny\ny\n")
	_ = update.Wait() // It fails for c.
	clitest.Contains(t, stderr.String(), "c: its entry was changed meanwhile")
	u.Run("mcpman", "update", "--check").Want(0, "a is up to date", "b is up to date", "c can be updated")
	u.Run("mcpman", "undo").Want(0)
	if u.Read(registryFile) != before {
		t.Errorf("the registry became %s", u.Read(registryFile))
	}
}
