//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// Each scenario is its own run of the suite, which would otherwise start them all at once.
func TestClientConformance(t *testing.T) {
	t.Parallel()
	for revision, count := range map[string]int{"2025-11-25": 18, "2026-07-28": 32} {
		scenarios := requiredOfClients(t, revision)
		if len(scenarios) != count {
			t.Errorf("%s requires %d scenarios of a client, and the docs say %d", revision, len(scenarios), count)
		}
		for _, scenario := range scenarios {
			t.Run(revision+"/"+strings.ReplaceAll(scenario, "/", "-"), func(t *testing.T) {
				t.Parallel()
				u := newUser(t)
				report := u.run("conformance", "client", "--command", "node "+u.script("conformanceclient.mjs"),
					"--scenario", scenario, "--spec-version", revision, "--timeout", "120000")
				contains(t, report, "OVERALL: PASSED")
			})
		}
	}
}

func requiredOfClients(t *testing.T, revision string) []string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(nodeModules, "@modelcontextprotocol/conformance/requirements", revision+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	var requirements struct{ Client []string }
	if err := yaml.Unmarshal(text, &requirements); err != nil {
		t.Fatal(err)
	}
	return requirements.Client
}
