// Command fakeoauth is an MCP server behind an OAuth authorization server, both on one loopback port.
// It prints the MCP endpoint, and then one line for each token that it grants or refuses.
//
// It is as strict as hosted servers are: PKCE and the resource are required, a refresh token is good
// once, and using one twice ends the login. Its authorization page approves at once.
// POST /expire ends every access token, and POST /revoke every login. POST /fail?status=N&error=CODE
// has token requests fail so, until it is posted with neither. The tool "save" needs the scope "write".
// The flags give it the shapes of hosted providers.
package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"golang.org/x/oauth2"
)

var (
	lifetime = flag.Int("lifetime", 3600, "the seconds that an access token is said to last")
	delay    = flag.Duration("delay", 0, "how long a refresh takes")
	client   = flag.String("client", "", "ID:SECRET of the only client; turns registration off")
	anyScope = flag.Bool("any-scope", false, "grant scopes that the client did not register for")
	deny     = flag.Bool("deny", false, "the user refuses")
	issuer   = flag.String("issuer", "", "the issuer that the metadata names, instead of its own address")
	pkce     = flag.String("pkce", "S256", "the PKCE methods that the metadata lists")
	resource = flag.String("resource", "/mcp", "the resource that the metadata names, relative to the server")
	path     = flag.String("path", "/mcp", "where the MCP server is; /mcp redirects there")
)

type authority struct {
	base string

	mu      sync.Mutex
	clients map[string]registration // by id
	codes   map[string]url.Values   // the request that each code answered
	access  map[string][]string     // the scopes of each token
	refresh string
	scopes  []string   // of the last login
	failure url.Values // as posted to /fail
}

type registration struct {
	Redirects []string `json:"redirect_uris"`
	Scope     string   `json:"scope"`
}

func main() {
	flag.Parse()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	a := &authority{
		base:    "http://" + listener.Addr().String(),
		clients: map[string]registration{}, codes: map[string]url.Values{}, access: map[string][]string{},
	}
	if !strings.Contains(*resource, "://") {
		*resource = a.base + *resource
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "fakeoauth", Version: "1"}, nil)
	for name, text := range map[string]string{"whoami": "a logged-in user", "save": "saved"} {
		mcp.AddTool(server, &mcp.Tool{Name: name}, func(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}, nil, nil
		})
	}
	mux := http.NewServeMux()
	mux.Handle(*path, a.protect(mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, nil)))
	mux.HandleFunc("GET /resource-metadata", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, object{"resource": *resource, "authorization_servers": []string{a.base}, "scopes_supported": []string{"read"}})
	})
	mux.HandleFunc("GET /.well-known/oauth-authorization-server", a.metadata)
	mux.HandleFunc("POST /register", a.locked(a.register))
	mux.HandleFunc("GET /authorize", a.locked(a.authorize))
	mux.HandleFunc("POST /token", a.locked(a.token))
	mux.HandleFunc("POST /expire", a.locked(func(http.ResponseWriter, *http.Request) { clear(a.access) }))
	mux.HandleFunc("POST /revoke", a.locked(func(http.ResponseWriter, *http.Request) { a.revoke() }))
	mux.HandleFunc("POST /fail", a.locked(func(_ http.ResponseWriter, r *http.Request) { a.failure = r.URL.Query() }))
	fmt.Println(a.base + "/mcp")
	log.Fatal(http.Serve(listener, mux))
}

type object = map[string]any

func reply(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

func (a *authority) locked(handle http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		a.mu.Lock()
		defer a.mu.Unlock()
		handle(w, r)
	}
}

func (a *authority) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a.mu.Lock()
		scopes, valid := a.access[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")]
		a.mu.Unlock()
		body, _ := io.ReadAll(r.Body) // The MCP handler refuses what is cut short.
		r.Body = io.NopCloser(bytes.NewReader(body))
		switch {
		case !valid:
			w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer resource_metadata="%s/resource-metadata"`, a.base))
			http.Error(w, "not valid: "+r.Header.Get("Authorization"), http.StatusUnauthorized) // Real servers do quote it.
		case gjson.GetBytes(body, "params.name").Str == "save" && !slices.Contains(scopes, "write"):
			w.Header().Set("WWW-Authenticate", `Bearer error="insufficient_scope", scope="write"`)
			w.WriteHeader(http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (a *authority) metadata(w http.ResponseWriter, _ *http.Request) {
	metadata := object{
		"issuer": cmp.Or(*issuer, a.base), "authorization_endpoint": a.base + "/authorize", "token_endpoint": a.base + "/token",
		"response_types_supported": []string{"code"}, "code_challenge_methods_supported": strings.Fields(*pkce),
		"token_endpoint_auth_methods_supported": []string{"none", "client_secret_post"},
	}
	if *client == "" {
		metadata["registration_endpoint"] = a.base + "/register"
	}
	reply(w, http.StatusOK, metadata)
}

func (a *authority) register(w http.ResponseWriter, r *http.Request) {
	var request registration
	_ = json.NewDecoder(r.Body).Decode(&request) // Without redirects, the client cannot authorize.
	id := rand.Text()
	a.clients[id] = request
	reply(w, http.StatusCreated, object{"client_id": id, "redirect_uris": request.Redirects, "token_endpoint_auth_method": "none"})
}

func (a *authority) authorize(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	registered := a.clients[query.Get("client_id")]
	if *client == "" && !slices.Contains(registered.Redirects, query.Get("redirect_uri")) {
		http.Error(w, "unknown client or redirect", http.StatusBadRequest)
		return
	}
	answer := url.Values{"state": {query.Get("state")}}
	switch {
	case *deny:
		answer.Set("error", "access_denied")
	case *client == "" && !*anyScope && registered.Scope != query.Get("scope"): // The Python SDK grants only what a client registered for.
		answer.Set("error", "invalid_scope")
	default:
		answer.Set("code", rand.Text())
		a.codes[answer.Get("code")] = query
	}
	http.Redirect(w, r, query.Get("redirect_uri")+"?"+answer.Encode(), http.StatusFound)
}

func (a *authority) token(w http.ResponseWriter, r *http.Request) {
	if status, err := strconv.Atoi(a.failure.Get("status")); err == nil {
		reply(w, status, object{"error": a.failure.Get("error")})
		return
	}
	if refusal := a.check(r); refusal != "" {
		fmt.Println("refused", refusal)
		reply(w, http.StatusBadRequest, object{"error": refusal})
		return
	}
	access := "access-" + rand.Text()
	a.access[access], a.refresh = a.scopes, "refresh-"+rand.Text()
	fmt.Println("granted", r.FormValue("grant_type"))
	reply(w, http.StatusOK, object{"access_token": access, "refresh_token": a.refresh, "token_type": "Bearer", "expires_in": *lifetime})
}

// check returns the OAuth error for a token request, or "".
func (a *authority) check(r *http.Request) string {
	id := r.FormValue("client_id")
	switch {
	case a.clients[id].Redirects == nil && id+":"+r.FormValue("client_secret") != *client:
		return "invalid_client"
	case r.FormValue("resource") != *resource:
		return "invalid_target"
	case r.FormValue("grant_type") == "refresh_token":
		time.Sleep(*delay)
		if a.refresh == "" || r.FormValue("refresh_token") != a.refresh {
			a.revoke()
			return "invalid_grant"
		}
		return ""
	}
	asked := a.codes[r.FormValue("code")]
	delete(a.codes, r.FormValue("code"))
	if asked.Get("code_challenge") != oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) {
		return "invalid_grant"
	}
	a.scopes = strings.Fields(asked.Get("scope"))
	return ""
}

func (a *authority) revoke() {
	clear(a.access)
	a.refresh = ""
}
