package sandbox

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestAPolicyIsReadAsUsersTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		`true`: `true`, `"True"`: `true`, `{}`: `true`, `false`: `false`, `null`: `false`, `{"network": true, "read": null}`: `true`,
		`{"Read": "~/docs", "WRITE": ["out"], "network": []}`: `{"read":["~/docs"],"write":["out"],"network":false}`,
		`{"network": ["*.example.com", "[::1]:80"]}`:          `{"network":["*.example.com","[::1]:80"]}`,
		`{"netwrk": false}`:                    "did you mean network",
		`{"network": false, "Network": true}`:  "twice",
		`{"network": ["https://example.com"]}`: "is not HOST or HOST:PORT",
		`{"network": ["*"]}`:                   "is not HOST or HOST:PORT",
		`{"network": ["example.com:0"]}`:       "is not HOST or HOST:PORT",
		`{"network": 0}`:                       "not true, false or a list",
		`{"read": [1]}`:                        "not a list of paths",
		`["/tmp"]`:                             "must be true, false, or an object",
	} {
		var p Policy
		if err := p.UnmarshalJSON([]byte(text)); err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s gave the error %q, want %s", text, err, want)
			}
		} else if got, _ := json.Marshal(p); string(got) != want {
			t.Errorf("%s gave %s, want %s", text, got, want)
		}
	}
}

func TestHostsMatchByNameAndPort(t *testing.T) {
	for _, c := range []struct {
		pattern, host, port string
		want                bool
	}{
		{"Example.com", "example.COM.", "22", true},
		{"example.com", "api.example.com", "443", false},
		{"example.com:443", "example.com", "80", false},
		{"*.example.com", "a.b.example.com", "443", true},
		{"*.example.com:443", "a.example.com", "80", false},
		{"*.example.com", "example.com", "443", false},
		{"*.example.com", "badexample.com", "443", false},
		{"*.2.1", "192.0.2.1", "443", false},
		{"localhost:80", "::1", "80", true},
	} {
		if pattern, err := parseHost(c.pattern); err != nil || pattern.matches(c.host, c.port) != c.want {
			t.Errorf("%+v does not hold (%v)", c, err)
		}
	}
}

func TestRefusalsCanBeReadBackFromAdvice(t *testing.T) {
	refusals := []Refusal{{Read, "/it's; a --allow-net b"}, {Write, "/out"}, {Network, "[::1]:80"}}
	if got := RefusalsIn("it failed; " + Advice("mcpman edit s", refusals) + "\nIts last output: --allow-read /x"); !slices.Equal(got, refusals) {
		t.Errorf("got %v", got)
	}
}

func TestWithinSeesEveryWidening(t *testing.T) {
	limit := Policy{Enabled: true, Read: []string{"/a"}, Write: []string{"/b"}, LimitNetwork: true, Hosts: []string{"a.test"}, Project: "/p"}
	if narrower := (Policy{Enabled: true, Read: []string{"/b"}, LimitNetwork: true, Project: "/p"}); !narrower.Within(limit) || !limit.Within(Policy{}) {
		t.Error("a narrower policy is taken for a wider one")
	}
	for i, widen := range []func(*Policy){
		func(p *Policy) { p.Enabled = false },
		func(p *Policy) { p.Read = []string{"/c"} },
		func(p *Policy) { p.Write = []string{"/a"} },
		func(p *Policy) { p.LimitNetwork = false },
		func(p *Policy) { p.Hosts = []string{"b.test"} },
		func(p *Policy) { p.Project = "" },
	} {
		wider := limit
		if widen(&wider); wider.Within(limit) {
			t.Errorf("widening %d was not seen", i)
		}
	}
}
