//go:build e2e

package e2e

import (
	"cmp"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

var screenshots = flag.String("screenshots", "", "the absolute path of a folder in which to keep the web page's screenshots")

// TestWebPage runs each topic in the folder page, as a user of its own. One runs alone with -run TestWebPage/TOPIC.
// They take turns, since a browser with its servers fills a small machine.
func TestWebPage(t *testing.T) {
	t.Parallel()
	for _, topic := range []string{"adding", "editing", "calling", "typing", "mending", "watching", "limits", "access", "hosts", "powers", "looks", "firefox"} {
		t.Run(topic, func(t *testing.T) {
			browser := "chromium"
			if topic == "firefox" {
				browser = "firefox-esr"
			}
			program, err := exec.LookPath(browser)
			if err != nil {
				t.Fatal(err)
			}
			u := newUser(t)
			u.env = append(u.env, "PAGE_BROWSER="+program, "PAGE_SCREENSHOTS="+cmp.Or(*screenshots, t.TempDir()))
			if topic == "access" || topic == "firefox" {
				u.env = append(u.env, "PAGE_OIDC_SERVER="+u.serveBehindOIDC())
			}
			t.Log(u.run("node", filepath.Join(pageScripts(t), topic+".mjs")))
		})
	}
}

// pageScripts copies the folder page to where its scripts can import the pinned packages.
func pageScripts(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := errors.Join(os.CopyFS(dir, os.DirFS("page")), os.Symlink(nodeModules, dir+"/node_modules")); err != nil {
		t.Fatal(err)
	}
	return dir
}
