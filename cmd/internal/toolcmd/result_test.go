package toolcmd

import (
	"path/filepath"
	"testing"

	"github.com/tidwall/gjson"
)

func TestAServerChoosesNeitherTheFolderNorTheExtension(t *testing.T) {
	dir := t.TempDir()
	items := gjson.Parse(`[{"type":"resource","resource":{"mimeType":"application/x-sh","blob":"aGk="}}]`).Array()
	saved, err := saveAll(dir, "../up", items, false)
	if want := filepath.Join(dir, "___up.bin"); err != nil || saved[0] != want {
		t.Errorf("got %v, %v; want %s", saved, err, want)
	}
}
