package upstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// maxRetryAfter keeps a server's mistake from shutting it out for days.
const maxRetryAfter = time.Hour

// A refusal is an HTTP response with an error status.
type refusal struct {
	code       int
	reason     string      // the text of its body
	rpc        *wire.Error // its body, if that is a JSON-RPC error
	answered   bool        // that error has the request's id
	retryAfter time.Duration
}

func (r *refusal) Error() string {
	return strings.TrimSuffix(fmt.Sprintf("HTTP %d %s: %s", r.code, http.StatusText(r.code), r.reason), ": ")
}

func (r *refusal) Unwrap() error { return &HTTPError{r.code} }

func (r *refusal) asksToWait() bool { return r.code == http.StatusTooManyRequests || r.retryAfter > 0 }

func (r *refusal) isAboutAccess() bool {
	return r.code == http.StatusUnauthorized || r.code == http.StatusForbidden
}

// isTemporary reports whether the same request could succeed later.
func (r *refusal) isTemporary() bool {
	return r.code >= http.StatusInternalServerError && r.code != http.StatusNotImplemented || r.asksToWait() ||
		r.code == http.StatusRequestTimeout || r.code == http.StatusConflict || r.code == http.StatusUnauthorized
}

func (r *refusal) mayBeSSE() bool {
	return r.code == http.StatusBadRequest || r.code == http.StatusNotFound || r.code == http.StatusMethodNotAllowed
}

// retryAfter returns how long the server behind err has asked to be left alone.
func retryAfter(err error) time.Duration {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.retryAfter
	}
	return 0
}

// readRefusal reads the start of a response's body, and closes it. The request that it answers may be nil.
func readRefusal(response *http.Response, answers *request) *refusal {
	defer response.Body.Close()
	defer time.AfterFunc(probeWait, func() { response.Body.Close() }).Stop() // The body may never end.
	body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10))             // If the body is cut short, the status still gives a reason.
	body = wire.MendUnicode(body)
	refused := &refusal{code: response.StatusCode, reason: plainTextOf(body), retryAfter: parseRetryAfter(response.Header.Get("Retry-After"))}
	if m, bad := wire.Parse(body); bad == nil && m.Error != nil {
		refused.rpc, refused.reason = m.Error, m.Error.Message()
		refused.answered = answers != nil && wire.AsNumber(m.ID) == answers.id
	}
	refused.reason = fmt.Sprintf("%.300s", refused.reason)
	return refused
}

var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)<(?:style|script)\b.*?</(?:style|script)>|<[^>]*>`)
})

// plainTextOf returns a body on one line, and an HTML page without its markup.
func plainTextOf(body []byte) string {
	text := strings.TrimSpace(string(body))
	if strings.HasPrefix(text, "<") {
		text = markup().ReplaceAllString(text, " ")
	}
	return strings.Join(strings.Fields(text), " ")
}

func parseRetryAfter(value string) time.Duration {
	var wait time.Duration
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if at, err := http.ParseTime(value); err == nil {
		wait = time.Until(at).Round(time.Second)
	}
	return min(max(wait, 0), maxRetryAfter)
}

// explain adds the next step to a refusal. A refusal of access becomes a [finalError], so that no retry follows if it ends
// the link.
func (r *remote) explain(ctx context.Context, refused *refusal, response *http.Response, token string) error {
	location, _ := response.Location()
	switch {
	case refused.retryAfter > 0 && refused.code != http.StatusUnauthorized: // Some rate limits answer 403.
		return report.WithFixf(refused, "it asks for a pause of %.0f s: try again in %v, at %s",
			refused.retryAfter.Seconds(), refused.retryAfter, time.Now().Add(refused.retryAfter).Format(time.TimeOnly))
	case refused.isAboutAccess():
		if r.endpoint.OnChallenge != nil {
			r.endpoint.OnChallenge(response.Header.Values("WWW-Authenticate"))
		}
		return r.explainAccess(ctx, refused, response, token)
	case location != nil && refused.code/100 == 3:
		refused.reason = "it redirects to " + location.Redacted()
		return report.WithFixf(refused, "use that address as its url, if you trust it")
	}
	return refused
}

func (r *remote) explainAccess(ctx context.Context, refused *refusal, response *http.Response, token string) error {
	lacksScope := challengeParameter(response, "error") == "insufficient_scope"
	sentOwn := token == "" && response.Request.Header.Get("Authorization") != ""
	canLogIn := r.endpoint.Token != nil && !sentOwn
	say := func(format string, args ...any) error {
		text := fmt.Sprintf(format, args...)
		if reason := cmp.Or(challengeParameter(response, "error_description"), refused.reason); reason != "" {
			text += ": " + reason
		}
		return marked(errors.New(text), refused)
	}
	scope := challengeParameter(response, "scope")
	switch {
	case lacksScope && canLogIn:
		return finalError{report.WithFixf(say("the login lacks a permission (HTTP %d, scope %q)", refused.code, scope), "run: %s", r.endpoint.LoginHint), NeedsLogin}
	case lacksScope:
		return finalError{report.WithFixf(say("the token lacks a permission (HTTP %d, scope %q)", refused.code, scope), "give it a token with that scope"), Failed}
	case refused.code == http.StatusForbidden:
		return finalError{say("the server refused the request (HTTP 403 Forbidden)"), Failed}
	case canLogIn && (token != "" || r.offersLogin(ctx, response)):
		return finalError{report.WithFixf(say("the server wants a login (HTTP 401)"), "run: %s", r.endpoint.LoginHint), NeedsLogin}
	}
	return finalError{report.WithFixf(say("the server refused the credentials (HTTP 401 Unauthorized)"), "check the token in its headers"), Failed}
}

// challengeParameter returns a parameter of a response's WWW-Authenticate headers, or "" if they lack it or are malformed.
func challengeParameter(response *http.Response, name string) string {
	challenges, _ := oauthex.ParseWWWAuthenticate(response.Header.Values("WWW-Authenticate"))
	for _, challenge := range challenges {
		if value := challenge.Params[name]; value != "" {
			return value
		}
	}
	return ""
}

// offersLogin tells a server that uses OAuth from one that wants a fixed token.
func (r *remote) offersLogin(ctx context.Context, response *http.Response) bool {
	if challengeParameter(response, "resource_metadata") != "" {
		return true
	}
	at := response.Request.URL
	for _, name := range []string{"oauth-protected-resource" + at.Path, "oauth-protected-resource", "oauth-authorization-server"} {
		metadata := url.URL{Scheme: at.Scheme, Host: at.Host, Path: "/.well-known/" + name}
		found, err := r.doOnce(ctx, http.MethodGet, metadata.String(), http.Header{}, nil, "")
		if err != nil {
			continue
		}
		found.Body.Close()
		if found.StatusCode == http.StatusOK && hasType(found, "application/json") {
			return true
		}
	}
	return false
}
