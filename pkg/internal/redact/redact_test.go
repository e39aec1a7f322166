package redact

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// random is no one's key.
const random = "q7Zk2LmP9xWv4TnB8cRd5YhJ"

// marked splits a text that has «these marks» around its secrets into the text and its masked form.
func marked(example string) (text, masked string) {
	for i, part := range strings.Split(strings.ReplaceAll(example, "»", "«"), "«") {
		text += part
		if i%2 == 1 {
			part = Mask
		}
		masked += part
	}
	return text, masked
}

func TestText(t *testing.T) {
	for _, example := range []string{
		`"token": "«abc\"d»",`,
		`"Authorization": "Bearer «abc»"`,
		`"Authorization": "Bearer ${T}"`,
		`"Authorization": "Bearer ${T:-«abc»}"`,
		`PASSWORD=«pa${ss» TOKEN=«${x!y» --password «a${1}b» postgres://u:«p${w»@db/x https://h/?key=«a${b»`,
		`"password": "«Pa55»${word}«x9»", "secret": "«my-${literal:own}-word»", "token": "${A}«-${b»"`,
		`"token": "${A}:${B}", "cookie": "id=${ID}; a=b", "key": "${HOME}/key.json", "secret": "sk-${env:REST}"`,
		`"token": "Bearer ${literal:T}", "key": "${input:my-key}", "secret": "${{ secrets.S }}", "pass": "${A:-${B}}"`,
		`sh -c 's --token ${T:?is not set} (TOKEN=${T})'`,
		`API_KEY = '«abc»'`,
		`  MY_TOKEN: «abc»`,
		`  password: «swordfish»`,
		`  MY_TOKEN: !!js process.env.MY_TOKEN`,
		`https://h/mcp?api_key=«abc»&x=1`,
		`https://h/mcp?api_key=${K}&profile=dev&version=2025-01-01`,
		`https://h/mcp?code=«a1b2c3d4e5»`,
		`https://h/s/«` + random + `»/mcp`,
		`https://h/«3f2b8c1e-7a4d-4e9b-b1c6-0d5e8f7a9c21»/sse`,
		`https://«abc»@h/mcp`,
		`postgres://u:«p@ss»@db/x`,
		`postgres://${U:-me}:${P}@db/x`,
		`mongodb://u:«pass/word»@host/db`,
		`mongodb+srv://u:«12/a?b#c@d/e»@host/db?appName=x@y`,
		`redis://:«a/b»@host:6379/0`,
		`https://u:«pass/word»@h/mcp`,
		`https://h:8080/@scope/pkg@1 https://u:«p»@h/@scope https://${H:-h}/@scope`,
		`postgres://db:5432/x?user=me@example.com`,
		`dsn root:«p/w»@tcp(db:3306)/x`,
		`["s","«aBc9XyZ/K7MQENG/bPxRfiCYQWERTYuiopASD+x1»"]`,
		`KeyError: 'JIRA_BASE_URL'`,
		`KeyError: 'jira'; TokenExpiredError: jwt expired; NoCredentialsError: Unable to locate`,
		`KeyError: '«ghp_abcdefgh12345678»'`,
		`    api_key = os.environ["JIRA_API_KEY"]`,
		`const token = process.env.GITHUB_TOKEN;`,
		`missing key: 'JIRA_BASE_URL'. Missing required secret: GITHUB_TOKEN`,
		`GITHUB_TOKEN: not set. api_key: Field required. Option --token is required`,
		`usage: s [--api-key API_KEY] --token TOKEN`,
		`PASSWORD: «MY_PASS»`,
		`ssh://git@h/x`,
		`https://github.com/o/r/archive/0123456789abcdef0123456789abcdef01234567`,
		`npx s --api-key «abc» --fast`,
		`npx s --no-auth serve --token-file f --max-tokens 4096`,
		"-  \"--api-key\",\n-  \"«abc»\"",
		`["--token","«abc»"]`,
		`["--header","X-API-Key:«abc»","-e","GITHUB_PAT=«abc»"]`,
		`["s","«` + random + `»","«` + random + `»"]`,
		"args:\n  - s\n  - «" + random + "»\n",
		`["--tenant","3f2b8c1e-7a4d-4e9b-b1c6-0d5e8f7a9c21"]`,
		`"Server=db;Uid=me;Pwd=«abc»;Encrypt=true"`,
		`["--config","{\"apiKey\":\"«abc»\",\"n\":1}"]`,
		`"X": "${MY_TOKEN:-«abc»} ${PORT:-8080}"`,
		`"log": "a\n«sk-abcdefgh12345678ijkl» task-abcdefgh12345678ijkl «eyJhbGciOiJI.eyJzdWIiOiIx.c2ln»"`,
		"-----BEGIN EC PRIVATE KEY-----«\nMHcCAQEE\n»-----END EC PRIVATE KEY-----",
		`pushed with «ghp_abcdefgh12345678» today`,
		`"authOption": "none", "AUTH_ENABLED": "true", "MAX_TOKENS": 4096, "outputTokens": 4096, "PASSWORD": "«123456»"`,
		`GOOGLE_APPLICATION_CREDENTIALS=/home/me/key.json PWD=/home/me monkey=business`,
		`Needs API key: ask me. Got an invalid token: expired. It takes Bearer authentication.`,
		`docker run ghcr.io/o/vault-secret:latest`,
		`no page "3f2b8c1e-7a4d-4e9b-b1c6-0d5e8f7a9c21"`,
	} {
		text, want := marked(example)
		if got := Text(text); got != want {
			t.Errorf("Text(%s) = %s, want %s", text, got, want)
		}
	}
}

func TestKnownValues(t *testing.T) {
	text, want := marked("it said x«hunter22» on port 1, and «4096» is true of 140960")
	if got := Text(text, "hunter22", "1", "true", "4096"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestInArgument(t *testing.T) {
	for _, example := range [][2]string{
		{"--header", "X-API-Key:«a b»"},
		{"--header", "Authorization: Bearer «abc»"},
		{"--header", "Authorization:${AUTH}"},
		{"--header", "Accept: text/plain"},
		{"-e", "GITHUB_PAT=«a,b c»"},
		{"-e", "GITHUB_TOKEN"},
		{"-e", "AUTH_ENABLED=true"},
		{"-e", "OTHER=«" + random + "»"},
		{"", "--password=«1234»"},
		{"--password", "«a=b»"},
		{"--password", "${P:-«abc»}"},
		{"--token", "--verbose"},
		{"", `{"apiKey": "«abc»"}`},
		{"", "Server=db;Pwd=«abc»;"},
		{"", "«" + random + "»"},
		{"-k", "«" + random + "==»"},
		{"", "«0123456789abcdef0123456789abcdef»"},
		{"", "«aBc9XyZ/K7MQENG/bPxRfiCYQWERTYuiopASD+x1»"},
		{"", "123456789:«" + random + "»"},
		{"", "Assets/Scripts/MyGameManager2/Editor"},
		{"--project-id", random},
		{"", "--tenant=3f2b8c1e-7a4d-4e9b-b1c6-0d5e8f7a9c21"},
		{"-y", "@modelcontextprotocol/server-filesystem@2025.8.21"},
		{"", "awslabs.aws-documentation-mcp-server"},
		{"", "/tmp/TestSomething1234567890/001"},
		{"", "quarterly20240101final.sqlite"},
		{"", "mcp/fetch@sha256:0123456789abcdef0123456789abcdef"},
		{"--from", "git+https://example.com/o/r@0123456789abcdef0123456789abcdef01234567"},
	} {
		argument, want := marked(example[1])
		if got := Hide(argument, InArgument(example[0], argument)); got != want {
			t.Errorf("%s %s is shown as %s, want %s", example[0], argument, got, want)
		}
	}
}

func TestSpansAreInOrderAndInsideTheirText(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"--token", "key", "=", ":", " ", "${", "A", ":-", "}", "Bearer ", "https://", "@", "/", "?", "&", `"`, `\`, ";", ",", "\n", "1234", "é", random}
	for range 3000 {
		chosen := make([]string, r.IntN(10))
		for i := range chosen {
			chosen[i] = pieces[r.IntN(len(pieces))]
		}
		text := strings.Join(chosen, "")
		for _, spans := range [][]Span{Find(text), InValue("TOKEN", text), InArgument("--key", text), InArgument("", text)} {
			end := 0
			for _, span := range spans {
				if span.Start < end || span.End <= span.Start || span.End > len(text) {
					t.Fatalf("%q has the spans %v", text, spans)
				}
				end = span.End
			}
		}
	}
}

func BenchmarkText(b *testing.B) {
	text := strings.Repeat(`  "files": {"command": "npx", "args": ["-y", "server", "--token", "abc"], "url": "https://h/mcp?a=b"},`+"\n", 1000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Text(text)
	}
}

func BenchmarkOddText(b *testing.B) {
	for _, piece := range []string{"x", "key=", "key=/a/", `key:"`, "sk-", "eyJ-", "--key ", "a://", "${KEY:-", " ", "- ", `"`} {
		text := strings.Repeat(piece, 1<<18/len(piece))
		b.Run(piece, func(b *testing.B) {
			for b.Loop() {
				Text(text)
			}
		})
	}
}
