//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// withNpx gives the user an npm registry that has the pinned packages, and those that publishNotes adds.
// It fails while the file "offline" exists, and notes its requests in the file "requests". With a token, it wants that.
func (u *user) withNpx(token string) {
	u.t.Helper()
	url := u.serve("npmregistry", "-token", token, "-published", u.home+"/published", "-journal", u.home+"/requests", "-fail-if", u.home+"/offline", nodeModules)
	settings := "registry=" + url + "\naudit=false\nfund=false\nupdate-notifier=false\n"
	if token != "" {
		settings += strings.TrimPrefix(url, "http:") + ":_authToken=" + token + "\n"
	}
	u.write(".npmrc", settings)
}

// publishNotes publishes a version of notes.mjs, with further members of its package.json.
func (u *user) publishNotes(version, members string) {
	u.t.Helper()
	source, err := os.ReadFile("notes.mjs")
	if err != nil {
		u.t.Fatal(err)
	}
	u.write("published/"+version+"/notes.mjs", string(source))
	u.write("published/"+version+"/package.json", fmt.Sprintf(`{%s"name":"@test/notes","version":%q,"bin":{"notes-server":"notes.mjs"}}`, members, version))
}

// wantFailure runs a program, which must fail, and returns its stdout and stderr together.
func (u *user) wantFailure(args ...string) string {
	u.t.Helper()
	out, err := u.command(args...).CombinedOutput()
	if err == nil {
		u.t.Errorf("%s did not fail:\n%s", strings.Join(args, " "), out)
	}
	return string(out)
}

func (u *user) remove(name string) {
	u.t.Helper()
	if err := os.RemoveAll(filepath.Join(u.home, name)); err != nil {
		u.t.Fatal(err)
	}
}

func TestAServerGetsTheSameFromUsAsFromNpx(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withNpx("")
	u.publishNotes("1.0.0", "")
	u.write("project/package.json", "{}")
	u.write("project/sub dir/file", "")
	arguments := []string{"--yes", "two words", "", `$HOME "'\;*`, "line\nbreak", "--", "-p", "é"}
	for i, naming := range [][]string{{"-y", "@test/notes@latest"}, {"--package=@test/notes@1.0.0", "-y", "notes-server"}} {
		settings := []string{"--cwd", u.dir + "/sub dir", "--env", "GREETING=a b", "--"}
		direct, written := fmt.Sprint("direct", i), fmt.Sprint("written", i)
		u.run(slices.Concat([]string{"mcpman", "add", direct}, settings, []string{"npx"}, naming, arguments)...)
		// With a flag that we do not know, the command is run as written.
		u.run(slices.Concat([]string{"mcpman", "add", written, "--no-verify"}, settings, []string{"npx", "--no-audit"}, naming, arguments)...)
		ours, theirs := gjson.Parse(u.call(direct, "about")), gjson.Parse(u.call(written, "about"))
		wantSameStart(t, ours, theirs)
		if got := ours.Get("args.#").Int(); int(got) != len(arguments)+1 {
			t.Errorf("it got %d arguments", got)
		}
	}

	// A wrapper that sets a variable does more than we would repeat, so it is run as written.
	npx, _ := exec.LookPath("npx")
	u.write("bin/npx", "#!/bin/sh\nADDED=yes exec "+npx+` "$@"`)
	if err := os.Chmod(u.home+"/bin/npx", 0o755); err != nil {
		t.Fatal(err)
	}
	u.run("mcpman", "add", "wrapped", "--no-verify", "--", u.home+"/bin/npx", "-y", "@test/notes@latest")
	contains(t, u.call("wrapped", "about"), `"ADDED":"yes"`)
	contains(t, u.run("mcpman", "lock", "wrapped"), "at @test/notes 1.0.0")
}

// call returns what a tool answers, without the warnings.
func (u *user) call(args ...string) string {
	u.t.Helper()
	var stderr strings.Builder
	cmd := u.command(append([]string{"mcpman", "call"}, args...)...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		u.t.Fatalf("call %v: %v\n%s%s", args, err, out, &stderr)
	}
	return string(out)
}

// wantSameStart compares what a server says about itself when we have started it, and when its runner has.
func wantSameStart(t *testing.T, ours, theirs gjson.Result) {
	t.Helper()
	if !strings.Contains(ours.Get("parent").Str, "mcpman") || strings.Contains(theirs.Get("parent").Str, "mcpman") {
		t.Errorf("the parents are %q and %q", ours.Get("parent"), theirs.Get("parent"))
	}
	if a, b := ours.Get("[args,cwd]").Raw, theirs.Get("[args,cwd]").Raw; a != b {
		t.Errorf("from us it got\n%s\nand from its runner\n%s", a, b)
	}
	if a, b := withoutRunnersVariables(t, ours), withoutRunnersVariables(t, theirs); !maps.Equal(a, b) {
		t.Errorf("from us it got\n%v\nand from its runner\n%v", a, b)
	}
}

func withoutRunnersVariables(t *testing.T, about gjson.Result) (env map[string]string) {
	if err := json.Unmarshal([]byte(about.Get("env").Raw), &env); err != nil {
		t.Fatal(err)
	}
	own := regexp.MustCompile(`^(npm_.*|UV|NODE|COLOR|EDITOR|_|SHLVL|OLDPWD)$`)
	maps.DeleteFunc(env, func(name, _ string) bool { return own.MatchString(name) })
	return env
}

func TestATagIsResolvedAgainAndItsDataIsKept(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withNpx("")
	u.publishNotes("1.0.0", "")
	note := func(args ...string) string { return u.call(append([]string{"n", "note"}, args...)...) }
	u.run("mcpman", "add", "n", "--", "npx", "-y", "@test/notes@latest")
	u.publishNotes("1.1.0", "")
	u.remove("requests")
	contains(t, note("text=a"), "1.0.0 has a;")
	if asked := u.read("requests"); asked != "" {
		t.Errorf("a start asked the registry for %s", asked)
	}

	u.write("offline", "")
	u.run("mcpman", "reload")
	contains(t, note(), "1.0.0 has a;")
	u.remove("offline")
	u.run("mcpman", "reload", "n")
	contains(t, note("text=b"), "1.1.0 has a;b;")

	u.publishNotes("1.2.0", "")
	memory, _ := filepath.Glob(u.home + "/.mcpkit/servers/n-*/launch.json")
	name := strings.TrimPrefix(memory[0], u.home)
	u.write(name, regexp.MustCompile(`("renew":\s*")\d{4}`).ReplaceAllString(u.read(name), "${1}2020"))
	contains(t, note(), "1.2.0 has a;b;")

	u.remove(".npm/_npx")
	contains(t, note("text=c"), "1.2.0 has c;")
}

func TestDataFollowsLockUpdateUndoAndTheSandbox(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withNpx("")
	u.publishNotes("1.0.0", "")
	note := func(name, text string) string { return u.call(name, "note", "text="+text) }
	u.run("mcpman", "add", "n", "--", "npx", "-y", "@test/notes", "--flag")
	note("n", "a")
	u.publishNotes("2.0.0", "")
	contains(t, u.wantFailure("mcpman", "update", "n"), "mcpman lock n")
	contains(t, u.run("mcpman", "lock"), "Locked n at @test/notes 1.0.0")
	contains(t, u.run("mcpman", "show", "n"), "@test/notes@1.0.0", "--flag")
	contains(t, note("n", "b"), "1.0.0 has a;b;")
	u.remove("requests")
	u.run("mcpman", "reload")
	if note("n", "c"); u.read("requests") != "" {
		t.Errorf("an exact version asked the registry for %s", u.read("requests"))
	}

	u.run("mcpman", "add", "unset", "--no-verify", "--env", "API_KEY", "--", "npx", "@test/notes@1.0.0", "${ALSO_UNSET}")
	contains(t, u.run("mcpman", "update", "--check"), "n can be updated: @test/notes 1.0.0 -> 2.0.0", "unset can be updated")
	u.run("mcpman", "remove", "unset")
	contains(t, u.run("mcpman", "update", "--yes"), "Updated n", "new      since_2_0_0", "removed  since_1_0_0")
	contains(t, note("n", "d"), "2.0.0 has a;b;c;d;")
	u.run("mcpman", "undo")
	contains(t, note("n", "e"), "1.0.0 has a;b;c;d;e;")

	u.run("mcpman", "edit", "n", "--no-network")
	u.run("mcpman", "rename", "n", "m")
	contains(t, note("m", "f"), "1.0.0 has a;b;c;d;e;f;")
	u.run("mcpman", "edit", "m", "--sandbox=false")
	contains(t, note("m", "g"), "1.0.0 has a;b;c;d;e;f;g;")

	// Another entry has data of its own in the folder of the new version.
	u.run("mcpman", "add", "other", "--", "npx", "-y", "@test/notes@2.0.0")
	note("other", "theirs")
	contains(t, u.wantFailure("mcpman", "update", "m", "--yes"), "its data is in", "notes.txt", "The old version stays")
	contains(t, note("other", "too"), "theirs;too;")
}

func TestLockAndUpdateFindNpxWhereAStartFindsIt(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withNpx("")
	u.publishNotes("1.0.0", "")
	u.run("mcpman", "add", "n", "--", "npx", "-y", "@test/notes")
	u.publishNotes("2.0.0", "")
	u.remove(".mcpkit/servers")
	u.env = append(u.env, "PATH="+binDir)
	contains(t, u.run("mcpman", "lock"), "Locked n at @test/notes 2.0.0")
	u.publishNotes("3.0.0", "")
	contains(t, u.run("mcpman", "update", "--check"), "2.0.0 -> 3.0.0")
}

func TestNpxInstallsInTheSandboxWithoutShowingTheToken(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	const token = "mock-registry-token"
	u.withNpx(token)
	u.publishNotes("1.0.0", `"scripts":{"postinstall":"(env; cat `+u.home+`/.npmrc) > built.txt; exit 0"},`)
	u.run("mcpman", "add", "n", "--no-network", "--", "npx", "-y", "@test/notes")
	about, built := u.call("n", "about"), u.call("n", "read", "path=built.txt")
	contains(t, built, "npm_lifecycle_event=postinstall")
	if strings.Contains(about+built, token) || !strings.Contains(gjson.Get(about, "parent").Str, "bwrap") {
		t.Errorf("the server got %s\nand its install script %s", about, built)
	}
	if _, err := os.Stat(u.home + "/.npm"); err == nil {
		t.Error("the user's own cache was written")
	}
	u.publishNotes("1.1.0", "")
	u.run("mcpman", "lock", "n")
	// The server could write these settings, and so npm must not read them while it has the token.
	homes, _ := filepath.Glob(u.home + "/.mcpkit/servers/n-*/home")
	u.write(strings.TrimPrefix(homes[0], u.home)+"/.npmrc", "offline=true\n")
	contains(t, u.run("mcpman", "update", "--check"), "1.0.0 -> 1.1.0")

	// A server that is confined to one project, as an agent's is, does not get to use the token at all.
	u.write("agent.json", `{"mcpServers":{"n":{"command":"npx","args":["-y","@test/notes"],"sandbox":{"project":"`+u.dir+`"}}}}`)
	contains(t, u.wantFailure("mcpman", "--registry", u.home+"/agent.json", "call", "n", "about"), "E401")
}
