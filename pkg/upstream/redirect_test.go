package upstream

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestARedirectFromHTTPSToHTTPIsRefused(t *testing.T) {
	for to, followed := range map[string]bool{"https://example.test/new": true, "http://example.test/new": false} {
		first := httptest.NewRequest(http.MethodPost, "https://example.test/mcp", nil)
		err := checkRedirect(httptest.NewRequest(http.MethodPost, to, nil), []*http.Request{first})
		equal(t, "followed to "+to, err == nil, followed)
	}
}
