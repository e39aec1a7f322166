package manager

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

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
	mustSucceed(t, m.saveBaseline("s", newBaseline(fuller.All, false)))
	counts = append(counts, changed(plain, fuller), changed(fuller, plain), changed(plain))
	mustSucceed(t, m.saveBaseline("s", newBaseline(plain.All, true)))
	if counts = append(counts, changed(plain, fuller)); !slices.Equal(counts, []int{0, 0, 1, 0, 0, 1, 1}) {
		t.Errorf("changes reported: %v", counts)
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
	wantEntry(t, m, `{"command":"x"}`)
}

func TestOnlyTheToolsThatWereShownArePinned(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	server, _ := m.Server("s")
	config, fake := m.configOf(server), &mcptest.Server{Tools: []string{"a"}}
	config.Endpoint = func(context.Context) (upstream.Endpoint, error) { return upstream.Endpoint{Dial: fake.Dial}, nil }
	mustSucceed(t, m.bridge.Mount(config).Connect(t.Context()))
	shown, err := m.Changes(t.Context(), "s")
	mustSucceed(t, err)

	fake.SetTools("a", "unseen")
	if m.Pin(t.Context(), "s", Changes{Digest: shown.Digest}) == nil || m.baselineOf("s").Pinned {
		t.Fatal("a tool that was never shown has been accepted")
	}
	mustSucceed(t, m.Pin(t.Context(), "s", shown))

	// A listing in another process may have read the baseline just before it was pinned.
	mustSucceed(t, m.updateUnpinned("s", newBaseline(nil, false)))
	if pin := m.baselineOf("s"); !pin.Pinned || len(pin.Tools) != 1 {
		t.Errorf("the pin is now %+v", pin)
	}
}
