package install

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func TestAnUpdateReplacesOnlyWhatThePublisherWrote(t *testing.T) {
	t.Parallel()
	fixed := func(a, b string) string {
		return pkg("npm", `"environmentVariables":[{"name":"A","value":"`+a+`"},{"name":"B","value":"`+b+`"}]`)
	}
	secretKey := `"environmentVariables":[{"name":"KEY","isRequired":true,"isSecret":true}]`
	directory := `"packageArguments":[{"valueHint":"dir","isRequired":true}`
	for name, test := range map[string]struct{ before, inputs, editKey, editJSON, after, want string }{
		"fixed values":       {fixed("1", "1"), "", "env.B", `"mine"`, fixed("2", "2"), "p@2.0.0\n  with A=2\n"},
		"a value taken out":  {fixed("1", "1"), "", "env", `{"A":"1"}`, fixed("1", "2"), "p@2.0.0\n"},
		"a value withdrawn":  {fixed("1", "1"), "", "env.B", `"mine"`, pkg("npm", ""), "p@2.0.0\n  without A\n"},
		"a secret":           {pkg("oci", secretKey), "KEY=k", "env.DOCKER_HOST", `"h"`, pkg("oci", secretKey), "--rm -e KEY p:2.0.0\n"},
		"a new secret":       {pkg("npm", ""), "", "", "", pkg("npm", `"environmentVariables":[{"name":"GITHUB_TOKEN","isRequired":true}]`), "--env 'NAME=${YOURS}'"},
		"given arguments":    {pkg("npm", directory+"]"), "dir=/d", "args.-1", `"--mine"`, pkg("npm", directory+`,{"value":"new"}]`), "p@2.0.0 /d new --mine\n"},
		"a dropped argument": {pkg("npm", directory+"]"), "dir=/d", "", "", pkg("npm", ""), "npx -y p@2.0.0\n"},
		"changed arguments":  {pkg("npm", directory+"]"), "dir=/d", "args", `["p@0.9.0","--token","hunter22"]`, pkg("npm", directory+"]"), "will run: npx p@2.0.0 --token '****'\n"},
		"another command":    {pkg("npm", ""), "", "args", `["q"]`, pkg("npm", ""), "remove it and install it again"},
		"another package":    {pkg("npm", ""), "", "", "", pkg("npm", `"identifier":"q"`), "was p, and is now another: q\n"},
		"another host":       {`"remotes":[{"url":"https://a.example/{o}"}]`, "o=1", "", "", `"remotes":[{"url":"https://b.example/{o}"}]`, "/1\nit has moved from a.example to b.example, which will get its headers\n"},
		"the user's own URL": {`"remotes":[{"url":"https://a.example"}]`, "", "url", `"https://c.example"`, `"remotes":[{"url":"https://b.example"}]`, "c.example\nyour own URL is kept, although the publisher's has changed to: https://b.example\n"},
	} {
		installed, err := published("1.0.0", test.before).Plan(Request{Inputs: strings.Fields(test.inputs)})
		if err != nil {
			t.Fatal(name, err)
		}
		entry := installed.server.JSON
		if test.editKey != "" {
			entry, _ = sjson.SetRawBytes(entry, test.editKey, []byte(test.editJSON))
		}
		u := Update{Latest: published("2.0.0", test.after), current: registry.ParseServer("x", entry)}
		if err := json.Unmarshal([]byte(gjson.GetBytes(entry, sourceKey).Raw), &u.source); err != nil {
			t.Fatal(name, err)
		}
		if got := outcome(u.Plan(Request{})); !strings.HasSuffix(got, test.want) {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, test.want)
		}
	}
}

func TestAnOlderVersionIsNoUpdate(t *testing.T) {
	t.Parallel()
	for latest, want := range map[string]bool{"1.10.0": true, "1.9.0": false, "1.8.0": false, "1.9.0-rc.1": false, "spring": true} {
		if u := (Update{Installed: "1.9.0", Latest: Server{Version: latest}}); u.Available() != want {
			t.Errorf("%s: want %v", latest, want)
		}
	}
}

func TestAFileThatDescribesAnotherServerIsNoUpdate(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "server.json")
	if err := os.WriteFile(file, []byte(`{"name":"io.other/x","version":"2.0.0"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	entry, _ := sjson.SetBytes([]byte(`{"command":"npx"}`), sourceKey, source{Name: "io.example/x", From: file})
	if _, err := checkSource(t.Context(), "", registry.ParseServer("x", entry)); err == nil || !strings.Contains(err.Error(), "now describes io.other/x") {
		t.Errorf("got %v", err)
	}
}
