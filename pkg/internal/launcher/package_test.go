package launcher

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlyAPlainPackageIsUnderstood(t *testing.T) {
	for line, want := range map[string]string{
		"npx -y @scope/name@latest --yes a":         "-y @scope/name@1.2.3 --yes a, not exact, [--yes a]",
		"/usr/bin/npx name@1.0.0-rc.1":              "name@1.2.3, exact, []",
		"npx --registry http://r.test -- name@^1 a": "--registry http://r.test -- name@1.2.3 a, not exact, [a]",
		"npx --package=name@1.0 -y program a":       "--package=name@1.2.3 -y program a, not exact, [a]",
		"npx -p name program":                       "-p name@1.2.3 program, not exact, []",
		"uvx name a":                                "name@1.2.3 a, not exact, [a]",
		"uvx name[cli]==1.0 a":                      "name[cli]==1.2.3 a, exact, [a]",
		"uvx -p 3.13 --from name>=1 program a":      "-p 3.13 --from name==1.2.3 program a, not exact, [a]",
		"uvx name@latest":                           "name@1.2.3, not exact, []",
		"uvx name==1.*":                             "name==1.2.3, not exact, []",

		"node name": "", "npx": "", "npx -y": "", "npx -p": "", "npx -c name": "", "npx --node-options=-r name": "", "npx -p a -p b c": "",
		"npx ./folder": "", "npx user/repo": "", "npx name@github:a/b": "", "npx name.tgz": "", "npx ${PACKAGE}": "",
		"uvx --from git+https://example.test/a b": "", "uvx python3.13": "", "uvx --env-file .env name": "", "uvx name@git+https://example.test": "",
	} {
		words, got := strings.Fields(line), ""
		if p, ok := Parse(words[0], words[1:]); ok {
			exact := map[bool]string{true: "exact", false: "not exact"}[p.IsExact()]
			got = fmt.Sprintf("%s, %s, %v", strings.Join(p.WithVersion("1.2.3"), " "), exact, p.serverArgs())
		}
		if got != want {
			t.Errorf("%s gave %q, want %q", line, got, want)
		}
	}
}
