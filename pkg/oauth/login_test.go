package oauth

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// The server is of the oldest kind: it publishes no metadata, and answers unknown addresses with its home page.
func TestLoginAndRefreshTrustTheEntrysCertificate(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	site := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch r.URL.Path {
		case "/mcp":
			w.WriteHeader(http.StatusUnauthorized)
		case "/register":
			fmt.Fprint(w, `{"client_id":"app"}`)
		case "/token":
			fmt.Fprintf(w, `{"access_token":%q,"refresh_token":"r"}`, "by "+r.FormValue("grant_type"))
		default:
			fmt.Fprint(w, "<html>")
		}
	}))
	defer site.Close()
	entry := registry.Entry{Type: registry.HTTP, URL: site.URL + "/mcp", CAFile: filepath.Join(home, "ca.pem")}
	if err := os.WriteFile(entry.CAFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: site.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	approve := func(address string) {
		page, _ := url.Parse(address)
		if response, err := http.Get(page.Query().Get("redirect_uri") + "?code=c&state=" + page.Query().Get("state")); err == nil {
			response.Body.Close()
		}
	}
	if err := Login(t.Context(), registry.Server{Name: "s", Entry: entry}, Options{Visit: func(address string) { go approve(address) }}); err != nil {
		t.Fatal(err)
	}
	endpoint := WithLogin("s", upstream.Endpoint{URL: entry.URL, CAFile: entry.CAFile})
	if token, err := endpoint.Token(t.Context(), "by authorization_code"); token != "by refresh_token" {
		t.Errorf("got %q, %v", token, err)
	}
}

func TestOnlyAFailedCallWidensChosenScopes(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	const address = "http://127.0.0.1/mcp"
	key := storeKey("s", address)
	if err := editSettings(t.Context(), func(all map[string]settings) { all[key] = settings{Scopes: []string{"mine"}, ScopesChosen: true} }); err != nil {
		t.Fatal(err)
	}
	endpoint := WithLogin("s", upstream.Endpoint{URL: address})
	endpoint.OnChallenge([]string{`Bearer error="invalid_token", scope="all"`})
	endpoint.OnChallenge([]string{`Bearer error="insufficient_scope", scope="write"`})
	if all, err := settingsFile.Load(); fmt.Sprint(all[key].Scopes) != "[mine write]" {
		t.Errorf("got %v, %v", all, err)
	}
}

func TestALoginCarriesNoHeaderToAnotherOrigin(t *testing.T) {
	t.Parallel()
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("it was sent %v", r.Header) }))
	defer other.Close()
	server := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusTemporaryRedirect))
	defer server.Close()
	w, err := newWeb(registry.Entry{URL: server.URL, Headers: map[string]string{"X-Key": "k"}})
	if err != nil {
		t.Fatal(err)
	}
	if c, err := w.fetchChallenge(t.Context()); c.status != http.StatusTemporaryRedirect {
		t.Errorf("got %v, %v", c, err)
	}
}
