//go:build e2e

package e2e

import (
	"cmp"
	"flag"
	"os/exec"
	"testing"
)

var screenshots = flag.String("screenshots", "", "the absolute path of a folder in which to keep the web page's screenshots")

func TestWebPage(t *testing.T) {
	t.Parallel()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t)
	page, hosted := u.serve("mcpman", "ui", "--no-open"), u.serve("fakeoauth")
	t.Log(u.run("node", u.script("page.mjs"), chromium, page, hosted, cmp.Or(*screenshots, t.TempDir())))
}
