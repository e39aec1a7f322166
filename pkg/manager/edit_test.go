package manager

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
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

func wantEntry(t *testing.T, m *Manager, name, want string) {
	t.Helper()
	server, err := m.Server(name)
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
	wantEntry(t, m, "s", merged)

	for _, stale := range []Edit{{Base: form.Revision, Patch: []byte(`{"env":{"TOKEN":"third-secret"}}`)}, {Base: "unknown", Patch: []byte(`{}`)}} {
		if err := edit(stale); !errors.Is(err, ErrConflict) || strings.Contains(err.Error(), "-secret") {
			t.Errorf("got %v, want a conflict", err)
		}
	}
	wantEntry(t, m, "s", merged)
}

func TestBadEntriesCanBeMended(t *testing.T) {
	m := openWith(t, `"100%": {"command": "x", "url": "http://127.0.0.1:1"}`)
	_, err := m.Rename(t.Context(), "100%", "s")
	mustSucceed(t, err)
	_, err = m.Edit(t.Context(), "s", Edit{Patch: []byte(`{"url":null}`), NoVerify: true})
	mustSucceed(t, err)
	wantEntry(t, m, "s", `{"command":"x"}`)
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
		wantEntry(t, m, "s", `{"command":"x","args":["."],"cwd":`+jsonOf(filepath.Dir(m.path)).Raw+`}`)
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
	wantEntry(t, m, "s", good)
}

func TestSwitchingAToolOnLetsNoOtherThrough(t *testing.T) {
	names := []string{"read", "write_a", "write_b", "odd,*"}
	e, warnings := withTool(registry.Entry{IncludeTools: []string{"write_b"}, ExcludeTools: []string{"write_*"}}, "write_a", names)
	e, _ = withTool(e, "odd,*", names)
	offered := slices.DeleteFunc(names, func(name string) bool { return isFiltered(e, name) })
	if !slices.Equal(offered, []string{"write_a", "odd,*"}) || len(warnings) != 1 {
		t.Errorf("offered %q, with warnings %q", offered, warnings)
	}
}

func TestAPinOutlastsDamageAndItsServer(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	tool := upstream.Tool{Name: "a", Definition: []byte(`{"name": "a", "title": "\u0041"}`)}
	mustSucceed(t, m.saveBaseline("s", newBaseline([]upstream.Tool{tool}, true)))
	mustSucceed(t, m.Remove(t.Context(), "s"))
	_, err := m.Add(t.Context(), registry.ParseServer("s", []byte(`{"command":"y"}`)), AddOptions{NoVerify: true})
	mustSucceed(t, err)
	pin := m.baselineOf("s")
	if pin.holdsBack(upstream.Tool{Name: "a", Definition: []byte(`{"title":"A","name":"a"}`)}) || !pin.holdsBack(upstream.Tool{Name: "b", Definition: []byte(`{}`)}) {
		t.Errorf("the pin is now %+v", pin)
	}
	mustSucceed(t, os.WriteFile(m.baselinePath("s"), []byte(`{"pinn`), 0o600))
	if !m.baselineOf("s").holdsBack(tool) {
		t.Error("a damaged pin lets a tool through")
	}
}

func TestAChangeOfUnpinnedToolsIsReportedForAWeek(t *testing.T) {
	m := openWith(t, "")
	synctest.Test(t, func(t *testing.T) {
		changed := func(name string) int {
			changes, _ := m.compareWithBaseline("s", []upstream.Tool{{Name: name, Definition: []byte(`{}`)}})
			return len(changes)
		}
		counts := []int{changed("a"), changed("b"), changed("b")}
		time.Sleep(noticePeriod + time.Second)
		if counts = append(counts, changed("b")); !slices.Equal(counts, []int{0, 2, 2, 0}) {
			t.Errorf("changes reported: %v", counts)
		}
	})
}

func TestNoReaderSeesAHalfSavedRegistry(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	whole, _ := os.ReadFile(m.path)
	mounted, _ := m.bridge.Server("s")
	for stage, begin := range map[string]func() error{
		"emptied":    func() error { return os.WriteFile(m.path, nil, 0o600) },
		"cut short":  func() error { return os.WriteFile(m.path, whole[:20], 0o600) },
		"moved away": func() error { return os.Remove(m.path) },
	} {
		synctest.Test(t, func(t *testing.T) {
			mustSucceed(t, begin())
			saved := make(chan error)
			time.AfterFunc(55*time.Millisecond, func() { saved <- os.WriteFile(m.path, whole, 0o600) })
			_, err := m.Server("s")
			if now, _ := m.bridge.Server("s"); err != nil || now != mounted {
				t.Errorf("with the file %s, the server was lost: %v", stage, err)
			}
			mustSucceed(t, <-saved)
		})
	}
}

func TestAServerThatIsLeftToTheHostStaysHiddenUnderAnotherName(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}, "other": {"command": "y"}`)
	m.hide("s")
	_, err := m.Rename(t.Context(), "s", "t")
	mustSucceed(t, err)
	if servers := m.bridge.Servers(); len(servers) != 1 || servers[0].Config().Name != "other" {
		t.Errorf("%d servers are served", len(servers))
	}
}

func TestAServerThatIsStillStartingFailsAReload(t *testing.T) {
	reports := []report{{Servers: map[string]Instance{"s": {Status: upstream.Status{State: upstream.Connecting}}}}}
	noteStillStarting(reports)
	if got := reports[0].Servers["s"].Error; !strings.Contains(got, "has not answered") {
		t.Errorf("its error is %q", got)
	}
}

func TestToolsThatOnlySomeHostsGetAreNoChange(t *testing.T) {
	m := openWith(t, "")
	list := func(version string, names ...string) (l upstream.CachedList) {
		l.Hello.ServerInfo = []byte(`{"version":"` + version + `"}`)
		for _, name := range names {
			l.All = append(l.All, upstream.Tool{Name: name, Definition: []byte(`{}`)})
		}
		return l
	}
	changed := func(lists ...upstream.CachedList) int {
		changes, _ := m.changesIn("s", lists)
		return len(changes)
	}
	plain, fuller := list("1", "a"), list("1", "a", "ask")
	counts := []int{changed(plain), changed(fuller, plain), changed(list("2", "a", "ask"), plain)}
	mustSucceed(t, m.saveBaseline("s", newBaseline(plain.All, true)))
	if counts = append(counts, changed(plain, fuller)); !slices.Equal(counts, []int{0, 0, 1, 1}) {
		t.Errorf("changes reported: %v", counts)
	}
}

func TestExplainStillSplitsOurOwnErrors(t *testing.T) {
	m := openWith(t, "")
	unset := &registry.UnsetError{Names: []string{"A"}}
	if cause, fix := m.Explain(ServerInfo{}, unset.Error()); cause+"; "+fix != unset.Error() {
		t.Errorf("got %q and %q", cause, fix)
	}
	if _, fix := m.Explain(ServerInfo{}, "bad config; check the manual"); strings.Contains(fix, "manual") {
		t.Errorf("the server's words became the fix %q", fix)
	}
}

func TestUndoingTheFirstAdditionLeavesNoFile(t *testing.T) {
	m := openWith(t, "")
	mustSucceed(t, os.Remove(m.path))
	_, err := m.Add(t.Context(), registry.ParseServer("s", []byte(`{"command":"x"}`)), AddOptions{NoVerify: true})
	mustSucceed(t, err)
	if _, err = m.Undo(t.Context()); err != nil || exists(m.path) {
		t.Errorf("the file is still there: %v", err)
	}
}

func TestAListingFollowsTheToolsAndTheirSwitches(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	server, _ := m.Server("s")
	want := func(text string) {
		t.Helper()
		var tools []string
		for _, tool := range m.AllTools("s") {
			tools = append(tools, tool.Name+":"+tool.Hidden)
		}
		if got := strings.Join(tools, " "); got != text {
			t.Errorf("got %q, want %q", got, text)
		}
	}
	want("")

	config := m.configOf(server)
	fake := &mcptest.Server{Tools: []string{"a", "b"}}
	config.Endpoint = func(context.Context) (upstream.Endpoint, error) { return upstream.Endpoint{Dial: fake.Dial}, nil }
	elsewhere := upstream.New(config, nil)
	defer elsewhere.Close()
	mustSucceed(t, elsewhere.FillCache(t.Context()))
	want("a: b:")

	_, err := m.SetToolEnabled(t.Context(), "s", "a", false)
	mustSucceed(t, err)
	want("a:filter b:")
	mustSucceed(t, m.saveBaseline("s", newBaseline(nil, true)))
	want("a:filter b:pin")
	_, err = m.SetToolEnabled(t.Context(), "s", "a", true)
	mustSucceed(t, err)
	wantEntry(t, m, "s", `{"command":"x"}`)
}
