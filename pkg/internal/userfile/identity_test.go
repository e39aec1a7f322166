package userfile

import (
	"os"
	"path/filepath"
	"testing"
)

func TestEverySpellingOfAPathHasOneCanonicalForm(t *testing.T) {
	t.Parallel()
	top := Canonical(t.TempDir())
	app := filepath.Join(top, "App")
	if err := os.Mkdir(app, 0o755); err != nil {
		t.Fatal(err)
	}
	spellings := []string{app, filepath.Join(top, "App") + "/./"}
	if link := filepath.Join(top, "link"); os.Symlink(app, link) == nil {
		spellings = append(spellings, link)
	}
	if _, err := os.Stat(filepath.Join(top, "aPP")); err == nil { // The file system ignores letter case.
		spellings = append(spellings, filepath.Join(top, "aPP"))
	}
	for _, spelling := range spellings {
		for _, below := range []string{"", "not/yet.json"} {
			path, want := spelling+"/"+below, filepath.Join(app, below)
			if got := Canonical(path); got != want || !Same(path, want) {
				t.Errorf("%s is %s, want %s", path, got, want)
			}
		}
	}
	if Same(app, top) || Same(filepath.Join(app, "a"), filepath.Join(app, "b")) || Same("", ".") {
		t.Error("different paths count as the same")
	}
}

func TestANameIsSpeltAsItsFolderListsIt(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"Another", "App"} {
		if err := os.Mkdir(filepath.Join(dir, name), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	found, _ := os.Lstat(filepath.Join(dir, "App")) // This is what a Mac finds for "app".
	if got := storedName(dir, "app", found); got != "App" {
		t.Errorf("got %s", got)
	}
}
