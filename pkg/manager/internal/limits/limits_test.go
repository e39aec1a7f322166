package limits

import (
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func newPins(t *testing.T) Pins {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return PinsOf(filepath.Join(home, "servers.json"))
}

func mustSucceed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A listing in another process may have read the baseline just before it was pinned.
func TestALateListingDoesNotEndAPin(t *testing.T) {
	p := newPins(t)
	mustSucceed(t, p.Set("s", NewBaseline(nil, true)))
	mustSucceed(t, p.updateUnpinned("s", NewBaseline(nil, false)))
	if !p.Of("s").Pinned {
		t.Error("the pin is gone")
	}
}

func TestSwitchingAToolOnLetsNoOtherThrough(t *testing.T) {
	names := []string{"read", "write_a", "write_b", "odd,*"}
	e, warnings := WithTool(registry.Entry{IncludeTools: []string{"write_b"}, ExcludeTools: []string{"write_*"}}, "write_a", names)
	e, _ = WithTool(e, "odd,*", names)
	offered := slices.DeleteFunc(names, func(name string) bool { return isFiltered(e, name) })
	if !slices.Equal(offered, []string{"write_a", "odd,*"}) || len(warnings) != 1 {
		t.Errorf("offered %q, with warnings %q", offered, warnings)
	}
}

func TestAChangeOfUnpinnedToolsIsReportedForAWeek(t *testing.T) {
	p := newPins(t)
	synctest.Test(t, func(t *testing.T) {
		changed := func(name string) int {
			changes, _ := p.Compare("s", []upstream.Tool{{Name: name, Definition: []byte(`{}`)}})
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
	p := newPins(t)
	list := func(version string, names ...string) (l upstream.CachedList) {
		l.Hello.ServerInfo = []byte(`{"version":"` + version + `"}`)
		for _, name := range names {
			l.All = append(l.All, upstream.Tool{Name: name, Definition: []byte(`{}`)})
		}
		return l
	}
	changed := func(lists ...upstream.CachedList) int {
		changes, _ := p.ChangesIn("s", lists)
		return len(changes)
	}
	plain, fuller := list("1", "a"), list("1", "a", "ask")
	counts := []int{changed(plain), changed(fuller, plain), changed(list("2", "a", "ask"), plain)}
	mustSucceed(t, p.save("s", NewBaseline(fuller.All, false)))
	counts = append(counts, changed(plain, fuller), changed(fuller, plain), changed(plain))
	mustSucceed(t, p.save("s", NewBaseline(plain.All, true)))
	if counts = append(counts, changed(plain, fuller)); !slices.Equal(counts, []int{0, 0, 1, 0, 0, 1, 1}) {
		t.Errorf("changes reported: %v", counts)
	}
}
