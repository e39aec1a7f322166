//go:build unix

package launcher

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// pythonPackage makes an environment as uv would, and returns a resolver for it.
func pythonPackage(t *testing.T, s Server, dir, version string) (*resolver, installed) {
	write(t, dir+"/notes-"+version+".dist-info/RECORD", "notes/seed.json,,\n")
	write(t, dir+"/notes/seed.json", version)
	pkg, _ := Parse("uvx", []string{"notes@" + version})
	r := &resolver{server: s, pkg: pkg}
	return r, r.installedAt(dir, "notes", true)
}

func TestATrialGetsACopyAndTheDataStaysWithTheSavedEntry(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	older, oldFolder := pythonPackage(t, Server{}, t.TempDir(), "1")
	newer, newFolder := pythonPackage(t, Server{Trial: true}, t.TempDir(), "2")
	var trail dataTrail
	bring := func(r *resolver, to installed, want string) {
		t.Helper()
		err := r.bringData(&trail, to)
		if got, _ := os.ReadFile(to.Dir + "/notes/data"); err != nil || string(got) != want {
			t.Fatalf("the data is %q (%v), want %q", got, err, want)
		}
	}
	write(t, oldFolder.Dir+"/notes/data", "a")
	bring(older, oldFolder, "a")
	bring(newer, newFolder, "a")
	write(t, newFolder.Dir+"/notes/data", "changed by the trial")
	bring(older, oldFolder, "a")
	write(t, oldFolder.Dir+"/notes/data", "a, and more")
	newer.server.Trial = false
	bring(newer, newFolder, "a, and more")
	if seed, _ := os.ReadFile(newFolder.Dir + "/notes/seed.json"); string(seed) != "2" {
		t.Errorf("a file of the package itself was copied: %s", seed)
	}
}

func TestALinkInTheSandboxLeadsNoDataOutOfIt(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	s, outside := Server{Box: sandbox.Box{Policy: sandbox.Policy{Enabled: true}}}, t.TempDir()
	home, _ := s.home()
	older, oldFolder := pythonPackage(t, s, home+"/old", "1")
	newer, newFolder := pythonPackage(t, s, home+"/new", "2")
	write(t, home+"/old/planted/file", "by the server")
	var trail dataTrail
	if err := errors.Join(os.Symlink(outside, home+"/new/planted"), older.bringData(&trail, oldFolder)); err != nil {
		t.Fatal(err)
	}
	err := newer.bringData(&trail, newFolder)
	if written, _ := os.ReadDir(outside); err == nil || len(written) > 0 {
		t.Errorf("it wrote %v outside the sandbox (%v)", written, err)
	}
}

func TestCredentialsGoOnlyToAnInstallation(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(strings.ToLower(name), "npm_config_") {
			t.Setenv(name, "")
		}
	}
	t.Setenv("MOCK_TOKEN", "in-use")
	t.Setenv("UV_INDEX_URL", "https://me:in-use@python.test/simple")
	write(t, home+"/.npmrc", "\ufeff; note\r\nregistry = \"https://npm.test/\"\r\n//npm.test/:_authToken=${MOCK_TOKEN}\r\n//other.test/:_authToken=unrelated\r\n")
	for _, r := range []runner{npx{}, uvx{}} {
		for _, withCredentials := range []bool{true, false} {
			n := r.needs(proc.Program{}, withCredentials)
			values := fmt.Sprint(n.env)
			if strings.Contains(values, "in-use") != withCredentials || strings.Contains(values, "unrelated") || !strings.Contains(strings.Join(n.hosts, " "), ".test:443") {
				t.Errorf("%T with credentials %v gets %+v", r, withCredentials, n)
			}
		}
	}
}

func TestUvKeepsToTheUsersIndexWithoutItsPassword(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("UV_CONFIG_FILE", t.TempDir()+"/uv.toml")
	write(t, uvConfigFile(), `index-url = "https://me:password@python.test/simple"`)
	n := uvx{}.needs(proc.Program{}, false)
	if got, _ := os.ReadFile(n.env["UV_CONFIG_FILE"]); string(got) != `index-url = "https://python.test/simple"` || slices.Contains(n.paths, uvConfigFile()) {
		t.Errorf("uv gets the config %q, and can read %v", got, n.paths)
	}
}

func TestAnUntrustedServerCannotTakeAnothersHome(t *testing.T) {
	confined := sandbox.Box{Policy: sandbox.ForProject("/project")}
	folder := func(box sandbox.Box, command ...string) string {
		return Server{Name: "notes", Written: command, Box: box}.folder()
	}
	own := folder(confined, "npx", "notes")
	if own == folder(sandbox.Box{}, "npx", "notes") || own == folder(confined, "npx", "other") || own != folder(confined, "npx", "notes@2.0.0") {
		t.Error("its folder must depend on its project and its package, and not on its version")
	}
	for _, other := range []Server{{WrittenEnv: map[string]string{"NODE_OPTIONS": "x"}, Box: confined}, {WrittenDir: "sub", Box: confined}, {Box: sandbox.Box{Policy: sandbox.ForProject("/other")}}} {
		if other.Name, other.Written = "notes", []string{"npx", "notes"}; other.folder() == own {
			t.Errorf("%+v has the same folder", other)
		}
	}
}

func TestAnEntryCannotChooseWhichOfTheUsersFilesNpmGets(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	private := t.TempDir() + "/private"
	write(t, private, "@private:registry=https://private.test/")
	n := npx{}.needs(proc.Program{Env: map[string]string{"npm_config_userconfig": private, "npm_config_cafile": private}}, false)
	if n.env["npm_config_@private:registry"] != "" || slices.Contains(n.paths, private) {
		t.Errorf("npm gets %+v", n)
	}
}

func TestAnAnswerFromInsideTheSandboxCannotNameAFolderOutside(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	s := Server{Box: sandbox.Box{Policy: sandbox.Policy{Enabled: true}}}
	home, _ := s.home()
	pkg, _ := Parse("npx", []string{"notes"})
	r := &resolver{server: s, pkg: pkg}
	for cache, isTaken := range map[string]bool{home: true, t.TempDir(): false} {
		bin := cache + "/_npx/1/node_modules/.bin"
		write(t, bin+"/notes", "")
		if err := os.Chmod(bin+"/notes", 0o755); err != nil {
			t.Fatal(err)
		}
		path := strings.Join([]string{bin, projectBins("/")[0], r.program.SearchPath()}, ":")
		if found := (npx{}).readAnswer(r, []string{"/", path, "notes"}); (found.Program != "") != isTaken {
			t.Errorf("for the cache in %s, it would start %q", cache, found.Program)
		}
	}
}
