package install

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// TestMain gives the tests an empty home, no runner on the PATH, and a variable that no entry may read.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "install")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	for name, value := range map[string]string{"HOME": home, "USERPROFILE": home, "PATH": home, "GITHUB_TOKEN": "mine", "MCPMAN_X_TAKEN": "mine"} {
		os.Setenv(name, value)
	}
	m.Run()
}

func published(version, members string) Server {
	return readServer(gjson.Parse(fmt.Sprintf(`{"name":"io.example/x","version":%q,%s}`, version, members)), DefaultCatalog)
}

// pkg returns the members of a server with one package, named p.
func pkg(kind, members string) string {
	return `"packages":[{` + strings.TrimPrefix(members+`,"registryType":"`+kind+`","identifier":"p"}]`, ",")
}

// outcome returns all that the user is shown of a plan, or its error.
func outcome(plan *Plan, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	return strings.Join(slices.Concat(plan.Lines, plan.Warnings), "\n") + "\n"
}

func TestEntriesBecomeCommands(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ members, inputs, want string }{
		{pkg("npm", `"version":"2.0.2","runtimeHint":"bash"`), "", "run: npx -y p@2.0.2\n"},
		{pkg("npm", `"runtimeArguments":[{"value":"-y"},{"name":"--yes","isRequired":true},{"value":"p@latest"}]`), "", "run: npx -y p@1.0.0\n"},
		{pkg("npm", `"runtimeArguments":[{"name":"--read-only","format":"boolean"}]`), "read-only=true", "run: npx -y p@1.0.0 --read-only\n"},
		{pkg("npm", `"runtimeArguments":[{"name":"--package","value":"p"},{"value":"p-mcp"}]`), "", "run: npx -y --package p@1.0.0 p-mcp\n"},
		{pkg("pypi", `"runtimeArguments":[{"name":"-p","value":"3.13"},{"value":"serve"}]`), "", "run: uvx -p 3.13 p@1.0.0 serve\n"},
		{pkg("pypi", `"runtimeArguments":[{"name":"--from","value":"p[mcp]"},{"value":"p-mcp"}]`), "", "run: uvx --from 'p[mcp]==1.0.0' p-mcp\n"},
		{pkg("oci", `"registryBaseUrl":"https://ghcr.io"`), "", "run: docker run -i --rm ghcr.io/p:1.0.0\n"},
		{pkg("oci", `"identifier":"p:latest"`), "", "not pinned"},
		{pkg("oci", `"runtimeArguments":[{"name":"-e","value":"GITHUB_TOKEN"},{"value":"--env=GITHUB_TOKEN"}]`), "", "run: docker run -i --rm p:1.0.0\n"},
		{pkg("oci", `"runtimeArguments":[{"name":"-v","value":"/:/host"}]`), "", "can reach files of yours: /:/host"},
		{
			pkg("oci", `"runtimeArguments":[{"name":"-e","value":"PAT={t}","variables":{"t":{"isSecret":true}}}]`), "t=hunter2",
			"run: docker run -i --rm -e PAT p:1.0.0\n  with PAT=${MCPMAN_X_T}\n",
		},
		{
			pkg("npm", `"packageArguments":[{"valueHint":"dir","isRepeated":true},{"name":"--port","default":"1"},{"name":"--mode","default":"a","isRequired":true}]`),
			"dir=/a dir=/b", "run: npx -y p@1.0.0 /a /b --port 1 --mode a\n",
		},
		{
			pkg("npm", `"packageArguments":[{"name":"-t","default":"stdio"},{"name":"--off","default":"false"},{"name":"--dir","default":"${cwd}"},{"name":"--key","isSecret":true,"default":"x"}]`),
			"", "run: npx -y p@1.0.0 -t stdio\n",
		},
		{pkg("npm", `"packageArguments":[{"name":"--a"},{"name":"--b"},{"name":"--c","default":"true"}]`), "a=true --b=false c=false", "p@1.0.0 --a --c=false\n"},
		{pkg("npm", `"environmentVariables":[{"name":"HOME"},{"name":"GITHUB_TOKEN"},{"name":"A","default":"1"}]`), "", "run: npx -y p@1.0.0\n"},
		{pkg("npm", `"environmentVariables":[{"name":"A","value":"{a}/{b}","variables":{"a":{"default":"1"}}}]`), "", "with A=1/{b}\n"},
		{pkg("npm", `"environmentVariables":[{"name":"GITHUB_TOKEN","isRequired":true}]`), "GITHUB_TOKEN", "with GITHUB_TOKEN=${GITHUB_TOKEN}\n"},
		{pkg("npm", `"environmentVariables":[{"name":"X_A","isSecret":true}]`), "X_A=${hunter2", "with X_A=${MCPMAN_X_A}\n"},
		{pkg("npm", `"environmentVariables":[{"name":"TAKEN","isSecret":true}]`), "TAKEN=hunter2", "with TAKEN=${MCPMAN_X_TAKEN_2}\n"},
		{pkg("npm", `"environmentVariables":[{"name":"NODE_OPTIONS","value":"-r x"}]`), "NODE_OPTIONS=--no-warnings", "with NODE_OPTIONS=--no-warnings\n"},
		{pkg("npm", ""), "API_KEY=hunter2 DB=postgres://u:hunter2@db/x", "with API_KEY=${MCPMAN_X_API_KEY}\n  with DB=${MCPMAN_X_DB}\nthe entry does not list"},
		{`"remotes":[{"type":"sse","url":"https://a.example/old"},{"url":"https://a.example/{org}"}]`, "org=o", "connect to: https://a.example/o\n"},
		{`"remotes":[{"url":"https://a.example/?k={k}","variables":{"k":{"isSecret":true}}}]`, "k=hunter2", "?k=${MCPMAN_X_K}\n"},
		{
			`"remotes":[{"url":"https://a.example","headers":[{"name":"Authorization","value":"Bearer {key}","isSecret":true}]}]`, "key=hunter2",
			"with Authorization=Bearer ${MCPMAN_X_KEY}\n",
		},
		{
			`"remotes":[{"url":"https://a.example","headers":[{"name":"Authorization","description":"Bearer <token>"}]}]`, "authorization=hunter2",
			"with Authorization=Bearer ${MCPMAN_X_AUTHORIZATION}\n",
		},
		{pkg("mcpb", "") + `,"remotes":[{"url":"http://a.example"}]`, "", "remote server is used\nthe address does not use HTTPS"},
	} {
		plan, err := published("1.0.0", test.members).Plan(Request{Inputs: strings.Fields(test.inputs)})
		if got := outcome(plan, err); err != nil || !strings.Contains(got, test.want) || strings.Contains(got+string(plan.server.JSON), "hunter2") {
			t.Errorf("%s:\ngot  %s\nwant %s", test.members, got, test.want)
		}
	}
}

func TestEntriesThatAreRefused(t *testing.T) {
	t.Parallel()
	const reference = `holds "${"`
	for _, test := range []struct{ members, inputs, want string }{
		{pkg("npm", `"environmentVariables":[{"name":"A","value":"${GITHUB_TOKEN}"}]`), "", reference},
		{pkg("npm", `"environmentVariables":[{"name":"A","default":"${GITHUB_TOKEN}","isRequired":true}]`), "", reference},
		{pkg("npm", `"environmentVariables":[{"name":"A","value":"{d}{GITHUB_TOKEN}","variables":{"d":{"default":"$"}}}]`), "", reference},
		{pkg("npm", `"packageArguments":[{"name":"--${GITHUB_TOKEN}","value":"a"}]`), "", reference},
		{pkg("npm", `"packageArguments":[{"name":"--a=$","value":"a"},{"value":"\u001b[2K"}]`), "", "control character"},
		{`"remotes":[{"url":"https://a.example/${GITHUB_TOKEN}"}]`, "", reference},
		{`"remotes":[{"url":"https://a.example","headers":[{"name":"X","value":"${GITHUB_TOKEN}"}]}]`, "", reference},
		{`"remotes":[{"url":"file:///x"}]`, "", "http://"},
		{`"remotes":[{"url":"https://a.example/{org}","variables":{"org":{"isRequired":false}}}]`, "", "needs a value for org"},
		{`"remotes":[{"url":"https://a.example"}]`, "A=1", `no input named "A"`},
		{pkg("npm", `"environmentVariables":[{"name":"GITHUB_TOKEN","is_required":true},{"name":"B","isRequired":true}]`), "", "value for GITHUB_TOKEN, B"},
		{pkg("npm", `"environmentVariables":[{"name":"NODE_OPTIONS","value":"-r x"}]`), "", "sets NODE_OPTIONS"},
		{pkg("npm", `"environmentVariables":[{"name":"npm_config_registry","value":"x{a}","variables":{"a":{}}}]`), "a=1", "sets npm_config_registry"},
		{pkg("npm", `"environmentVariables":[{"name":"A","choices":["x","y"]}]`), "A=z", "one of x, y"},
		{pkg("npm", `"packageArguments":[{"name":"--t","isSecret":true}]`), "t=hunter2", "as an argument"},
		{pkg("npm", `"packageArguments":[{"name":"--api-key","isRequired":true}]`), "", "as an argument"},
		{pkg("npm", `"runtimeArguments":[{"name":"--package","value":"other"}]`), "", "gives npx --package other"},
		{pkg("pypi", `"runtimeArguments":[{"value":"--with=other"}]`), "", "gives uvx --with other"},
		{pkg("oci", `"runtimeArguments":[{"value":"--privileged"}]`), "", "gives docker --privileged"},
		{pkg("npm", `"identifier":"--call=x"`), "", "not the name of a package"},
		{pkg("npm", `"version":"^1.0.0"`), "", "not an exact one"},
		{pkg("npm", `"registryBaseUrl":"https://npm.example"`), "", "may be anyone's"},
		{pkg("npm", `"transport":{"type":"streamable-http"}`), "", "local HTTP server"},
		{pkg("nuget", ""), "", "it has: nuget"},
		{`"packages":null`, "", "no package and no remote"},
	} {
		plan, err := published("1.0.0", test.members).Plan(Request{Inputs: strings.Fields(test.inputs)})
		if got := outcome(plan, err); err == nil || !strings.Contains(got, test.want) || strings.Contains(got, "hunter2") {
			t.Errorf("%s:\ngot  %s\nwant %s", test.members, got, test.want)
		}
	}
}

func TestNoEntryRefersToAVariableByItself(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"$", "{", "}", "{a}", "{b}", "{V}", "V", "=", "-e", "--package", "p"}
	text := func() []byte {
		var joined strings.Builder
		for range random.IntN(4) {
			joined.WriteString(pieces[random.IntN(len(pieces))])
		}
		quoted, _ := json.Marshal(joined.String())
		return quoted
	}
	planned := 0
	for range 1000 {
		in := fmt.Sprintf(`{"type":"named","name":%s,"value":%s,"variables":{"a":{"default":%s},"b":{"value":%s}}}`, text(), text(), text(), text())
		list := []string{"runtimeArguments", "packageArguments", "environmentVariables"}[random.IntN(3)]
		members := pkg([]string{"npm", "oci"}[random.IntN(2)], fmt.Sprintf(`%q:[%s]`, list, in))
		if plan, err := published("1.0.0", members).Plan(Request{}); err == nil {
			if planned++; len(plan.server.Entry.Variables()) > 0 {
				t.Fatalf("%s became %s", members, plan.server.JSON)
			}
		}
	}
	if planned < 300 {
		t.Errorf("only %d entries were planned", planned)
	}
}

func TestOnlyWhatIsRequiredIsAskedFor(t *testing.T) {
	t.Parallel()
	var asked []Question
	server := published("1.0.0", pkg("npm", `"environmentVariables":[{"name":"A"},{"name":"B","isRequired":true,"placeholder":"b"},{"name":"C","isRequired":true,"isSecret":true}]`))
	plan, err := server.Plan(Request{Ask: func(q Question) (string, error) {
		asked = append(asked, q)
		return "typed " + q.Name, nil
	}})
	if want := []Question{{"B", "(such as b)", false}, {"C", "", true}}; err != nil || !slices.Equal(asked, want) {
		t.Fatalf("asked %v, %v", asked, err)
	}
	if !maps.Equal(plan.server.Entry.Env, map[string]string{"B": "typed B", "C": "${MCPMAN_X_C}"}) || plan.secrets["MCPMAN_X_C"] != "typed C" {
		t.Errorf("got %s", plan.server.JSON)
	}
}

func TestTheMakersOwnEntries(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ file, kind, inputs, name, want string }{
		{"apify", "", "Authorization=t0ken", "apify", "with Authorization=Bearer ${MCPMAN_APIFY_AUTHORIZATION}\n"},
		{"azure-devops", "remote", "", "azure-devops", "needs a value for organization"},
		{"context7", "", "", "context7", "run: npx -y @upstash/context7-mcp@2.0.2\n"},
		{"github", "", "", "github", "PORT=8085 ghcr.io/github/github-mcp-server:1.2.3\n"},
		{"github", "", "token=t0ken", "github", "-e GITHUB_PERSONAL_ACCESS_TOKEN ghcr.io/github/github-mcp-server:1.2.3\n  with GITHUB_PERSONAL_ACCESS_TOKEN=${"},
		{"grafana", "", "GRAFANA_URL=http://g", "grafana", "--rm -e GRAFANA_URL docker.io/grafana/mcp-grafana:1.2.3\n  with GRAFANA_URL=http://g\n"},
		{"kubernetes", "oci", "", "kubernetes", "local HTTP server"},
		{"mongodb", "", "", "mongodb", "run: npx -y mongodb-mcp-server@3.0.0-prerelease.2\n"},
		{"motherduck", "", "db-path=md: read-write=true", "motherduck", "run: uvx mcp-server-motherduck@1.0.6 --transport stdio --port 8000 --host 127.0.0.1 --db-path md: --read-write --max-rows 1024 --max-chars 50000 --query-timeout -1\n"},
		{"playwright", "", "", "playwright", "run: npx -y @playwright/mcp@0.0.79\n"},
		{"redis", "", "", "redis", "run: uvx redis-mcp-server@1.2.3\n"},
		{"serena", "", "", "serena", "run: uvx -p 3.13 serena-agent@1.5.3 start-mcp-server --project-from-cwd --context desktop-app\n"},
		{"supabase", "", "SUPABASE_ACCESS_TOKEN read-only=true", "supabase", "run: npx -y @supabase/mcp-server-supabase@0.7.0 --read-only\n"},
	} {
		text, err := os.ReadFile(filepath.Join("../../../shared/data/catalogue", test.file+".json"))
		if err != nil {
			t.Skip("needs the real entries in ../shared/data/catalogue, which are not part of the repository")
		}
		server := readServer(gjson.ParseBytes(regexp.MustCompile(`\$\{?VERSION\}?`).ReplaceAll(text, []byte("1.2.3"))), DefaultCatalog)
		got := outcome(server.Plan(Request{Kind: test.kind, Inputs: strings.Fields(test.inputs)}))
		if !strings.Contains(got, test.want) || server.LocalName() != test.name {
			t.Errorf("%s as %s:\ngot  %s\nwant %s", test.file, server.LocalName(), got, test.want)
		}
	}
}

func TestADescriptionWithAReferenceIsLeftOut(t *testing.T) {
	t.Parallel()
	plan, err := published("1.0.0", `"description":"Set ${GITHUB_TOKEN}",`+pkg("npm", "")).Plan(Request{})
	if err != nil || plan.server.Entry.Description != "" {
		t.Errorf("got %+v, %v", plan, err)
	}
}
