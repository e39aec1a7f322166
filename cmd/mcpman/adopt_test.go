package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const geminiFile = ".gemini/settings.json"

// hostEntry returns an entry in a plain JSON config.
func (u user) hostEntry(file, name string) gjson.Result {
	return gjson.Get(u.Read(file), "mcpServers."+gjson.Escape(name)+"|@ugly")
}

// startEntry starts one of our entries in a plain JSON config, as its host would.
func (u user) startEntry(file, name string) *clitest.Host {
	u.t.Helper()
	var args []string
	for _, arg := range u.hostEntry(file, name).Get("args").Array() {
		args = append(args, arg.Str)
	}
	return u.Serve("mcpman", args...)
}

func TestAdoptThenDisconnectGivesBackTheBytes(t *testing.T) {
	t.Parallel()
	for host, config := range configs {
		t.Run(host, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, entry{"gained": entry{"command": "other"}})
			config = "\ufeff" + strings.ReplaceAll(config, "\n", "\r\n")
			path := u.Write(u.configPath(host), config)
			clitest.Lacks(t, u.mcpman("adopt", host, "--dry-run").Want(0, "own: would be adopted").Stdout, `\u000d`)
			u.mcpman("adopt", host, "--no-verify").Want(0, "own: adopted", "gains: gained", "without mcpman")
			adopted := u.Read(path)
			clitest.Contains(t, adopted, "--server", "existing", "mine", "kept")
			clitest.Lacks(t, adopted, `"prog"`, "command: prog")
			clitest.Contains(t, u.registered("own").Raw, `"toolCallTimeoutMs":0`, `"inheritEnv":true`)
			equal(t, "changed the second time", u.mcpman("adopt", host, "--json").Want(0).JSON().Get("changed").Bool(), false)

			u.mcpman("disable", "own", "gained").Want(0, "Updated")
			u.mcpman("enable", "own", "gained").Want(0, "Updated")
			u.mcpman("rename", "gained", "renamed").Want(0, "Updated")
			clitest.Lacks(t, strings.ReplaceAll(u.Read(path), "id: mcpman-gained", ""), "gained")

			u.Write(registryFile, "{broken")
			u.mcpman("disconnect", host).Want(0, "runs own itself again")
			equal(t, "file", u.Read(path), config)
		})
	}
}

func TestAdoptKeepsNamesAndRulesAndLeavesAloneWhatItCannotTake(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"taken": entry{"command": "mine", "enabled": false}})
	u.Env = append(u.Env, "MY_TOKEN=hunter2")
	u.Write(geminiFile, toJSON(entry{"mcp": entry{"excluded": []string{"off"}}, "mcpServers": entry{
		"a/b c":   fake().with("env", entry{"T": "$MY_TOKEN"}).with("excludeTools", []string{"crash"}).with("timeout", 5000),
		"off":     fake("-journal", u.Path("journal")),
		"failing": entry{"command": "no-such-program"},
		"partial": fake().with("envFile", ".env"),
		"taken":   fake(),
	}}))
	before := u.Read(geminiFile) + u.Read(registryFile)
	u.mcpman("adopt", "gemini", "--dry-run").Want(0, "Nothing was changed")
	u.mcpman("adopt", "gemini", "failing").Want(1, "command not found")
	u.mcpman("adopt", "gemini", "faling").Want(1, "did you mean failing?")
	equal(t, "files", u.Read(geminiFile)+u.Read(registryFile), before)

	report := u.mcpman("adopt", "gemini", "--json").Want(0, "mcp.excluded", "command not found", "envFile").JSON()
	equal(t, "adopted", report.Get("servers.#(adopted==true)#.name").Raw, `["a/b c","taken"]`)
	equal(t, "starts of the one that is off", u.journalled("start"), 0)
	equal(t, "registry", gjson.Get(u.Read(registryFile), "mcpServers.@keys").Raw, `["taken","a-b-c","taken-gemini"]`)
	equal(t, "order", gjson.Get(u.Read(geminiFile), "mcpServers.@keys").Raw, `["a/b c","failing","off","partial","taken","mcpman"]`)
	equal(t, "the host's keys", u.hostEntry(geminiFile, "a/b c").Get("[excludeTools,timeout,env]").Raw, `[["crash"],5000,{"MY_TOKEN":"${MY_TOKEN}"}]`)
	u.mcpman("rename", "a-b-c", "abc").Want(0)
	clitest.Contains(t, callText(u.startEntry(geminiFile, "a/b c"), "env", "{}"), "T=hunter2")
}

func TestDisconnectKeepsLaterEditsAndSaysWhatIsNotCarriedBack(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	const remote = `{"httpUrl":"http://127.0.0.1:1/mcp","headers":{"A":"b"}}`
	u.Write(geminiFile, `{"mcpServers":{"a":{"command":"prog","env":{"T":"${MY_TOKEN}"}},"web":`+remote+`,"gone":{"command":"x"}}}`)
	u.mcpman("adopt", "gemini", "--no-verify").Want(0)
	u.Write(geminiFile, strings.Replace(u.Read(geminiFile), `"a":{`, `"a":{"trust":true,`, 1))
	u.mcpman("edit", "a", "--exclude-tools", "write", "--no-verify").Want(0)
	u.mcpman("remove", "gone").Want(0)
	u.mcpman("disable", "web").Want(0)
	u.mcpman("disconnect", "gemini").Want(0, "later changes to excludeTools", "web was off in mcpman, and stays off")
	equal(t, "file", gjson.Get(u.Read(geminiFile), "@ugly").Raw,
		`{"mcpServers":{"a":{"trust":true,"command":"prog","env":{"T":"${MY_TOKEN}"}},"web":`+remote+`},"mcp":{"excluded":["web"]}}`)
}

func TestUndoingAdoptGivesTheHostItsServersBack(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(geminiFile, `{"mcpServers":{"a":{"command":"prog"}}}`)
	u.mcpman("adopt", "gemini", "--no-verify").Want(0)
	u.mcpman("undo").Want(0)
	equal(t, "entry", u.hostEntry(geminiFile, "a").Raw, `{"command":"prog"}`)
}

func TestAdoptTakesOverFromImportAndKeepsTheEntrysLimits(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.Write(geminiFile, `{"mcpServers":{"a":{"command":"prog","excludeTools":["x"]},"b":{"command":"other"}}}`)
	u.mcpman("import", "gemini").Want(0)
	u.mcpman("edit", "b", "--read-only", "--no-verify").Want(0)
	u.mcpman("connect", "gemini", "--", "--manage", "off").Want(0)
	u.mcpman("adopt", "gemini", "--no-verify").Want(0, "a: adopted", "b: left alone: the registry has it with fewer tools")
	u.mcpman("connect", "gemini").Want(0, "already")
	clitest.Contains(t, u.hostEntry(geminiFile, "mcpman").Raw, `"--manage","off"`, `"--host","gemini"`)
	u.mcpman("connect", "gemini", "--http", ":1").Want(1, "way round its rules")
}

func TestADSHProfileIsAdoptedBesideTheHome(t *testing.T) {
	t.Parallel()
	const home, profile = ".dsh/cordis.patch.yml", ".dsh/profiles/web/cordis.patch.yml"
	u := newUser(t, nil)
	u.Write(profile, configs["dsh"])
	u.mcpman("adopt", "dsh").Want(0, "mcpman adopt dsh --profile web")
	equal(t, "warnings", u.mcpman("adopt", "dsh", "--profile", "web", "--no-verify").Want(0, "own: adopted").Stderr, "")
	u.mcpman("add", "new", "--no-verify", "--", "other").Want(0)
	for _, name := range []string{"own", "new", "mcpman"} { // With two rows of a name, DSH would not boot.
		equal(t, "rows for "+name, strings.Count(u.Read(home)+u.Read(profile), "serverName: "+name), 1)
	}
	u.mcpman("disconnect", "dsh", "--profile", "web").Want(0)
	equal(t, "file", u.Read(profile), configs["dsh"])
}

func TestAdoptTakesAnyFileWithAPlainMap(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	const config = `{"mcpServers": {"a": {"command": "prog", "args": ["${env:KEY}"], "autoApprove": ["x"]}}}`
	u.Write("kiro.json", config)
	u.mcpman("adopt", "--file", "kiro.json", "a", "--no-verify").Want(0, "a: adopted", "disconnect --file")
	equal(t, "kept", u.hostEntry("kiro.json", "a").Get("[autoApprove,env]").Raw, `[["x"],{"KEY":"${env:KEY}"}]`)
	u.mcpman("add", "b", "--no-verify", "--", "other").Want(0)
	clitest.Contains(t, u.hostEntry("kiro.json", "b").Raw, "--server")
	u.mcpman("disconnect", "--file", "kiro.json").Want(0, "no longer has b")
	equal(t, "file", u.Read("kiro.json"), config)
}

// newProject makes a work tree with a subfolder, and works there.
func (u user) newProject(files map[string]string) {
	u.Write("project/.git/HEAD", "")
	u.Dir = filepath.Dir(u.Write("project/sub/file", ""))
	for name, text := range files {
		u.Write("project/"+name, text)
	}
}

func TestAnAdoptedProjectWorksInAClone(t *testing.T) {
	t.Parallel()
	const config, token = "project/.mcp.json", "hunter2-hunter2"
	u := newUser(t, nil)
	u.Env = append(u.Env, "PATH="+filepath.Dir(clitest.Binary("mcpman")))
	original := toJSON(entry{"mcpServers": entry{
		"a":        entry{"command": "fakeserver", "args": []string{"-label", u.Path("project/sub")}, "env": entry{"API_TOKEN": token}},
		"stranger": entry{"command": "fakeserver", "args": []string{"-journal", "journal"}},
	}})
	u.newProject(map[string]string{".mcp.json": original, ".claude/settings.local.json": `{"enabledMcpjsonServers": ["a"]}`})
	u.mcpman("adopt", "claude-code", "--scope", "project").Want(0, "mcpman secret set A_TOKEN_", "Teammates will need mcpman", "stranger: left alone: it is not approved")
	clitest.Lacks(t, u.Read(config)+u.Read("project/.mcpman.json"), token, filepath.Base(u.Home), "mcpkit-bin")
	files, _ := os.ReadDir(u.Path("project"))
	equal(t, "files in the project", len(files), len([]string{".claude", ".git", ".mcp.json", ".mcpman.json", "sub"}))
	equal(t, "the user's registry", u.Read(registryFile), "")
	clitest.Contains(t, callText(u.startEntry(config, "a"), "env", "{}"), "API_TOKEN="+token)

	mate := newUser(t, nil)
	mate.newProject(map[string]string{".mcp.json": u.Read(config), ".mcpman.json": u.Read("project/.mcpman.json")})
	mate.mcpman("--project", "add", "b", "--no-verify", "--", "prog").Want(0)
	equal(t, "the teammate's entry", mate.hostEntry(config, "b").Get("[command,args]").Raw, `["mcpman",["serve","--server","b","--start-on-call","--project","--host","claude-code"]]`)
	mate.mcpman("disconnect", "claude-code", "--scope", "project").Want(0, "runs a itself again")
	equal(t, "command", mate.hostEntry(config, "a").Get("command").Str, "fakeserver")

	u.mcpman("disconnect", "claude-code", "--scope", "project").Want(0)
	equal(t, "file", u.Read(config), original)
}

func TestAFolderOfAWorkTreeIsGivenBackWithoutItsRegistry(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.newProject(map[string]string{"sub/.cursor/mcp.json": configs["cursor"]})
	u.mcpman("adopt", "cursor", "--scope", "project", "--no-verify").Want(0)
	equal(t, "error", os.Remove(u.Path("project/sub/.mcpman.json")), nil)
	u.mcpman("disconnect", "cursor", "--scope", "project").Want(0)
	equal(t, "file", u.Read("project/sub/.cursor/mcp.json"), configs["cursor"])
}

func TestAProjectCannotApproveItself(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.newProject(nil)
	trust := "[projects.'" + u.Path("project") + "']\ntrust_level = 'trusted'\n"
	u.Write("project/.codex/config.toml", trust+"[mcp_servers.a]\ncommand = 'prog'\n")
	u.mcpman("adopt", "codex", "--scope", "project", "--dry-run").Want(0, "not approved")
	u.Write(".codex/config.toml", trust)
	u.mcpman("adopt", "codex", "--scope", "project", "--dry-run").Want(0, "a: would be adopted")
}

func TestLocalServersStayOutOfTheRepositoryAndOtherProjects(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	u.newProject(nil)
	u.Write(".claude.json", toJSON(entry{"projects": entry{filepath.ToSlash(u.Path("project")): entry{"mcpServers": entry{"a": entry{"command": "prog"}}}}}))
	u.mcpman("connect", "claude-code").Want(0)
	before := u.Read(".claude.json")
	u.mcpman("adopt", "claude-code", "--scope", "local", "--no-verify").Want(0, "a: adopted", filepath.Join(".mcpkit", "projects"))
	equal(t, "other registries", u.Read(registryFile)+u.Read("project/.mcpman.json"), "")
	// Under its usual name, our entry would hide the user's, and all the servers behind that.
	equal(t, "entries", gjson.Get(u.Read(".claude.json"), "projects.*.mcpServers.@keys").Raw, `["a","mcpman-local"]`)
	u.mcpman("disconnect", "claude-code", "--scope", "local").Want(0)
	equal(t, "file", u.Read(".claude.json"), before)
}
