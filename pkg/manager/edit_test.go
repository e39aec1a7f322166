package manager

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// openWith returns a manager of these servers, in a throwaway home that is also the working directory.
func openWith(t *testing.T, servers string) *Manager {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	path := filepath.Join(home, "servers.json")
	mustSucceed(t, os.WriteFile(path, []byte(`{"mcpServers": {`+servers+`}}`), 0o600))
	m, err := Open(Options{Path: path})
	mustSucceed(t, err)
	t.Cleanup(m.Close)
	return m
}

func mustSucceed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEntry(t *testing.T, m *Manager, want string) {
	t.Helper()
	server, err := m.Server("s")
	if err != nil || string(server.JSON) != want {
		t.Errorf("got %s, %v\nwant %s", server.JSON, err, want)
	}
}

func TestAnEditKeepsNewerChangesAndReportsConflicts(t *testing.T) {
	m := openWith(t, `"s": {"command": "x", "env": {"TOKEN": "first-secret"}}`)
	listing, _ := m.List(t.Context())
	form := listing.Servers[0]
	edit := func(e Edit) error {
		e.NoVerify = true
		_, err := m.Edit(t.Context(), "s", e)
		return err
	}
	mustSucceed(t, edit(Edit{Patch: []byte(`{"env":{"TOKEN":"second-secret"},"excludeTools":["a"],"enabled":false}`)}))

	text := `{"mcpServers": {"s": ` + strings.Replace(string(form.Entry), `"env":{`, `"description":"d", /* new */ "env":{"B":"2",`, 1) + `}}`
	mustSucceed(t, edit(Edit{Base: form.Revision, Entry: []byte(text)}))
	const merged = `{"command":"x","env":{"TOKEN":"second-secret","B":"2"},"excludeTools":["a"],"enabled":false,"description":"d"}`
	wantEntry(t, m, merged)

	for _, stale := range []Edit{{Base: form.Revision, Patch: []byte(`{"env":{"TOKEN":"third-secret"}}`)}, {Base: "unknown", Patch: []byte(`{}`)}} {
		if err := edit(stale); !errors.Is(err, ErrConflict) || strings.Contains(err.Error(), "-secret") {
			t.Errorf("got %v, want a conflict", err)
		}
	}
	wantEntry(t, m, merged)
}

func TestBadEntriesCanBeMended(t *testing.T) {
	m := openWith(t, `"100%": {"command": "x", "url": "http://127.0.0.1:1"}`)
	_, err := m.Rename(t.Context(), "100%", "s")
	mustSucceed(t, err)
	_, err = m.Edit(t.Context(), "s", Edit{Patch: []byte(`{"url":null}`), NoVerify: true})
	mustSucceed(t, err)
	wantEntry(t, m, `{"command":"x"}`)
}

func TestAddAnchorsPathsAndSavesNeitherAMaskNorACancelledServer(t *testing.T) {
	m := openWith(t, "")
	add := func(ctx context.Context, entry string) error {
		_, err := m.Add(ctx, registry.ParseServer("s", []byte(entry)), AddOptions{NoVerify: true, Replace: true})
		return err
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if add(cancelled, `{"command":"x"}`) == nil || add(t.Context(), `{"command":"x","env":{"TOKEN":"****"}}`) == nil {
		t.Fatal("it was saved")
	}
	for range 2 { // The second time, it replaces an entry with the same argument.
		mustSucceed(t, add(t.Context(), `{"command":"x","args":["."]}`))
		wantEntry(t, m, `{"command":"x","args":["."],"cwd":`+strconv.Quote(filepath.Dir(m.path))+`}`)
	}
}

func TestAWrongTokenDoesNotPassForAMissingLogin(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("WWW-Authenticate", `Bearer resource_metadata="http://`+r.Host+`/metadata"`)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	good := `{"url":"` + server.URL + `","headers":{"X-API-Key":"good"}}`
	m := openWith(t, `"s": `+good)
	if _, err := m.Edit(t.Context(), "s", Edit{Patch: []byte(`{"headers":{"x-api-key":"bad"}}`)}); err == nil {
		t.Error("it was saved")
	}
	wantEntry(t, m, good)
}

func TestNoReaderSeesAHalfSavedRegistry(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	whole, _ := os.ReadFile(m.path)
	mounted, _ := m.Bridge().Server("s")
	for stage, begin := range map[string]func() error{
		"emptied":    func() error { return os.WriteFile(m.path, nil, 0o600) },
		"cut short":  func() error { return os.WriteFile(m.path, whole[:20], 0o600) },
		"moved away": func() error { return os.Remove(m.path) },
		"emptied, but not yet dated": func() error {
			longAgo := time.Now().Add(-time.Hour)
			return errors.Join(os.Truncate(m.path, 0), os.Chtimes(m.path, longAgo, longAgo))
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			mustSucceed(t, begin())
			saved := make(chan error)
			time.AfterFunc(55*time.Millisecond, func() { saved <- os.WriteFile(m.path, whole, 0o600) })
			_, err := m.Server("s")
			if now, _ := m.Bridge().Server("s"); err != nil || now != mounted {
				t.Errorf("with the file %s, the server was lost: %v", stage, err)
			}
			mustSucceed(t, <-saved)
		})
	}
}

func TestAServerThatIsLeftToTheHostStaysHiddenUnderAnotherName(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}, "other": {"command": "y"}`)
	m.View()
	m.hide("s")
	_, err := m.Rename(t.Context(), "s", "t")
	mustSucceed(t, err)
	if servers := m.Bridge().Servers(); len(servers) != 1 || servers[0].Config().Name != "other" {
		t.Errorf("%d servers are served", len(servers))
	}
}

func TestUndoingTheFirstAdditionLeavesNoFile(t *testing.T) {
	m := openWith(t, "")
	mustSucceed(t, os.Remove(m.path))
	_, err := m.Add(t.Context(), registry.ParseServer("s", []byte(`{"command":"x"}`)), AddOptions{NoVerify: true})
	mustSucceed(t, err)
	if _, _, err = m.Undo(t.Context(), 0); err != nil || exists(m.path) {
		t.Errorf("the file is still there: %v", err)
	}
}

func TestAChangeThatIsCancelledUnderWayIsNotSaved(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := m.Change(ctx, func(f *registry.File) error {
		cancel()
		return f.Remove("s")
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantEntry(t, m, `{"command":"x"}`)
}
