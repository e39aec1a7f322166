//go:build e2e

package e2e

import (
	"regexp"
	"strings"
	"testing"
)

var requiredScenarios = map[string]int{"2025-11-25": 30, "2026-07-28": 37}

// The fixture speaks both eras. One bridge serves both, whichever comes first.
func TestConformance(t *testing.T) {
	t.Parallel()
	for _, revisions := range [][]string{{"2025-11-25", "2026-07-28"}, {"2026-07-28", "2025-11-25"}} {
		t.Run(revisions[0]+" first", func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.run("mcpman", "add", "fixture", "--", "everything-server")
			url := u.serve("mcpman", "serve", "--http", "127.0.0.1:0", "--no-auth", "--names", "raw", "--manage", "off")
			for _, revision := range revisions {
				conform(u, url, revision, requiredScenarios[revision])
			}
		})
	}
}

// conform runs the suite, which exits 1 when a required scenario fails, and counts those that ran checks and passed.
func conform(u *user, url, revision string, required int) {
	u.t.Helper()
	report := u.run("conformance", "server", "--url", url, "--requirements", revision)
	_, summary, _ := strings.Cut(report, "=== SUMMARY ===")
	_, unscored, _ := strings.Cut(summary, "Not scored")
	passed := 0
	for _, scenario := range regexp.MustCompile(`(?m)^✓ (\S+): [1-9]\d* passed, 0 failed`).FindAllStringSubmatch(summary, -1) {
		if !strings.Contains(unscored, " "+scenario[1]+" (") {
			passed++
		}
	}
	u.t.Logf("%d of %d required scenarios passed", passed, required)
	if passed != required {
		u.t.Error(summary)
	}
}
