package proc

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheScrubLeavesNoHalfOfASet(t *testing.T) {
	wantPassed := map[string]bool{
		"GIT_CONFIG_COUNT": false, "GIT_CONFIG_KEY_0": false, "GIT_CONFIG_VALUE_0": false,
		"FORGE_TOKEN": false, "DSH_HOME": false, "WORKER_COUNT": true, "LIMIT_VALUE_0": true,
	}
	for name := range wantPassed {
		t.Setenv(name, "1")
	}
	scrubbed, inherited := Program{}.environment(), Program{InheritEnv: true}.environment()
	for name, want := range wantPassed {
		if got := slices.Contains(scrubbed, name+"=1"); got != want {
			t.Errorf("%s: passed on is %t, want %t", name, got, want)
		}
		if !slices.Contains(inherited, name+"=1") {
			t.Errorf("%s is not inherited", name)
		}
	}
}

func TestARelativeFolderInPathIsNotSearched(t *testing.T) {
	project := t.TempDir()
	t.Chdir(project)
	if err := errors.Join(os.Mkdir("bin", 0o700), os.WriteFile(filepath.Join("bin", "tool.exe"), nil, 0o700)); err != nil {
		t.Fatal(err)
	}
	if _, err := lookPath("tool.exe", []string{"PATH=" + filepath.Join(project, "bin")}, ""); err != nil {
		t.Errorf("the folder was not searched by its full path: %v", err)
	}
	if path, err := lookPath("tool.exe", []string{"PATH=bin"}, ""); err == nil {
		t.Errorf("the project's own %s would be run", path)
	}
}
