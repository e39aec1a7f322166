package oauth

import (
	"net/url"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/oauthex"
)

func TestAResourceCoversOnlyItsOwnPaths(t *testing.T) {
	t.Parallel()
	server, _ := url.Parse("https://a.example/api/mcp?key=1")
	for resource, want := range map[string]bool{
		"https://a.example/api/mcp/": true, "https://A.example:443/api": true, "https://a.example": true, "https://a.example/api/mcp?x=2": true,
		"https://a.example/ap": false, "https://a.example/api/mcp/x": false, "http://a.example/api": false, "https://a.example:8443": false, "https://b.example": false,
	} {
		if covers(resource, server) != want {
			t.Errorf("%s: want %v", resource, want)
		}
	}
}

// The addresses are only judged. None is a name to look up, and none is dialled.
func TestWhereALoginMayGo(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ server, address, want string }{
		{"192.0.2.1", "https://192.0.2.2/token", ""},
		{"192.0.2.1", "http://localhost:8080/token", ""},
		{"10.0.0.1", "https://10.0.0.2/token", ""},
		{"192.0.2.1", "https://10.0.0.2/token", "private network"},
		{"192.0.2.1", "http://192.0.2.2/token", "HTTPS"},
		{"192.0.2.1", "javascript://localhost/x", "not a web address"},
	} {
		err := (&web{server: &url.URL{Host: test.server}}).check(t.Context(), test.address)
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v", test, err)
		}
	}
}

func TestWhatWasForOneAuthorityIsNotForAnother(t *testing.T) {
	t.Parallel()
	moved := authority{address: "https://new.example", AuthServerMeta: oauthex.AuthServerMeta{Issuer: "https://new.example"}}
	for want, last := range map[string]settings{
		"the client app is one of": {ClientID: "app"},
		"--allow-unlisted-pkce":    {ClientID: "https://me.example/client.json", AllowUnlistedPKCE: true},
	} {
		last.Authority = "https://old.example"
		if err := (&flow{settings: last}).accept(moved); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnAnswerMustComeFromTheIssuerThatWasAsked(t *testing.T) {
	t.Parallel()
	asked := authority{AuthServerMeta: oauthex.AuthServerMeta{Issuer: "a", AuthorizationResponseIssParameterSupported: true}}
	for query, good := range map[string]bool{"code=1&iss=a": true, "code=1&iss=b": false, "code=1": false, "iss=a": false} {
		answer, _ := url.ParseQuery(query)
		if err := checkAnswer(answer, asked); (err == nil) != good {
			t.Errorf("%s: got %v", query, err)
		}
	}
}
