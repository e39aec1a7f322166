//go:build e2e

package e2e

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// publishWheel puts a version of python/notes.py in the user's folder of wheels.
func (u *user) publishWheel(version string) {
	u.t.Helper()
	source, err := os.ReadFile("python/notes.py")
	info := "test_notes-" + version + ".dist-info/"
	files := map[string]string{
		"test_notes/__init__.py":  string(source),
		info + "METADATA":         "Metadata-Version: 2.1\nName: test-notes\nVersion: " + version + "\n",
		info + "WHEEL":            "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
		info + "entry_points.txt": "[console_scripts]\ntest-notes = test_notes:main\n",
		info + "RECORD":           "",
	}
	for name := range maps.Clone(files) {
		files[info+"RECORD"] += name + ",,\n"
	}
	var wheel strings.Builder
	archive := zip.NewWriter(&wheel)
	for name, text := range files {
		file, _ := archive.Create(name) // Writing to memory does not fail.
		_, _ = io.WriteString(file, text)
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		u.t.Fatal(err)
	}
	u.write("wheels/test_notes-"+version+"-py3-none-any.whl", wheel.String())
}

func TestAUvxServerIsStartedDirectlyAndItsDataFollowsIt(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withUvx()
	u.write(".config/uv/uv.toml", fmt.Sprintf("no-index = true\nfind-links = [%q]\n", u.home+"/wheels"))
	u.publishWheel("1.0")
	note := func(text string) string { return u.call("n", "note", "text="+text) }
	u.run("mcpman", "add", "n", "--", "uvx", "test-notes", "two words", "--from")
	// With a flag that we do not know, the command is run as written.
	u.run("mcpman", "add", "written", "--no-verify", "--", "uvx", "--no-progress", "test-notes", "two words", "--from")
	ours, theirs := gjson.Parse(u.call("n", "about")), gjson.Parse(u.call("written", "about"))
	wantSameStart(t, ours, theirs)

	note("a")
	u.publishWheel("1.1")
	u.run("mcpman", "reload")
	contains(t, note("b"), "1.1 has a;b;")
	u.publishWheel("2.0")
	contains(t, u.run("mcpman", "lock", "n"), "at test-notes 1.1")
	u.run("mcpman", "edit", "n", "--no-network")
	contains(t, note("c"), "1.1 has a;b;c;")
	contains(t, u.run("mcpman", "update", "--yes"), "Updated n from 1.1 to 2.0")
	contains(t, note("d"), "2.0 has a;b;c;d;")
}
