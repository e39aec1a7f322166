package proc

import (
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
