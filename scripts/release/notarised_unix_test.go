//go:build unix

package release

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestOnlyAcceptedBinariesAreReleasedAsSigned(t *testing.T) {
	script, err := filepath.Abs("notarised.sh")
	if err != nil {
		t.Fatal(err)
	}
	const first, second = "dist/mcpman_darwin_amd64_v1/mcpman", "dist/mcpman_darwin_arm64_v8.0/mcpman"
	// GoReleaser colours its log when it runs in CI.
	logged := func(message, binary string) string { return "  \x1b[1m" + message + "\x1b[m  binary=" + binary + "\n" }
	for name, test := range map[string]struct {
		certificate, log string
		released         bool
	}{
		"accepted":  {"p12", logged("notarized", first) + logged("notarized", second), true},
		"timed out": {"p12", logged("notarized", first) + logged("notarize timeout", second), false},
		"not tried": {"p12", logged("will not try to notarize", first) + logged("will not try to notarize", second), false},
		"unsigned":  {"", "", true},
	} {
		dir := t.TempDir()
		for path, text := range map[string]string{first: "", second: "", "log": test.log} {
			path = filepath.Join(dir, path)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
		gate := exec.Command(script, "dist", "log", "report")
		gate.Dir, gate.Env = dir, append(os.Environ(), "MACOS_SIGN_P12="+test.certificate)
		if out, err := gate.CombinedOutput(); (err == nil) != test.released {
			t.Errorf("%s: it ended with %v: %s", name, err, out)
		}
	}
}
