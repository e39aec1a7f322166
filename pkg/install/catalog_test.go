package install

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
)

// It is not parallel, as it replaces the default client's transport.
func TestAMuteCatalogIsAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		http.DefaultClient.Transport = &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return near, nil }}
		defer func() { http.DefaultClient.Transport = nil }()
		if _, _, err := Search(t.Context(), "http://127.0.0.1", "abc"); err == nil || !strings.Contains(err.Error(), "timed out after 45s") {
			t.Errorf("got %v", err)
		}
	})
}

func TestAnAnswerThatIsNoListIsNotAnEmptyOne(t *testing.T) {
	t.Parallel()
	for _, answer := range []struct {
		status     int
		body, want string
	}{
		{200, "<html>", "not JSON"}, {200, `{"ok":true}`, "no list"}, {404, "", "404"}, {429, `{"detail":"slow\u001b down"}`, "429 Too Many Requests slow down"},
	} {
		catalog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(answer.status)
			fmt.Fprint(w, answer.body)
		}))
		_, _, err := Search(t.Context(), strings.Replace(catalog.URL, "//", "//me:hunter2@", 1), "abc")
		if err == nil || !strings.Contains(err.Error(), answer.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%v: got %v", answer, err)
		}
		catalog.Close()
	}
}

func TestACatalogIsHeldToTheQuestion(t *testing.T) {
	t.Parallel()
	catalog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"server":{"name":"io.other/abc"},"servers":[{"server":{"name":"io.other/abc"}}],"metadata":{"nextCursor":"again"}}`)
	}))
	defer catalog.Close()
	if _, err := Find(t.Context(), catalog.URL, "io.example/abc"); err == nil || !strings.Contains(err.Error(), `gave "io.other/abc"`) {
		t.Errorf("got %v", err)
	}
	if found, more, err := Search(t.Context(), catalog.URL, "abc"); len(found) != 1 || !more || err != nil {
		t.Errorf("got %v, %v, %v", found, more, err)
	}
}
