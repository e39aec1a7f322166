package changelog

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func newLog(t *testing.T) *Log {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return Of(filepath.Join(home, "servers.json"))
}

func text(n int) []byte { return fmt.Appendf(nil, "text %d", n) }

func begin(t *testing.T, l *Log, from int) {
	t.Helper()
	if _, err := l.Begin(Record{By: "shell"}, text(from), text(from+1)); err != nil {
		t.Fatal(err)
	}
}

func TestAnInterruptedChangeCountsOnlyIfItWasWritten(t *testing.T) {
	l := newLog(t)
	begin(t, l, 0)
	for present, want := range []int{0, 1} {
		if records, err := l.Records(text(present)); err != nil || len(records) != want {
			t.Errorf("with text %d: got %v, %v", present, records, err)
		}
	}
}

func TestOnlyTheOldestChangesAreForgotten(t *testing.T) {
	l := newLog(t)
	for i := range kept + 1 {
		begin(t, l, i)
		l.Finish(true)
	}
	records, _ := l.Records(text(kept + 1))
	if len(records) != kept || kept < 50 || l.HasTextBefore(Record{ID: 1}) {
		t.Fatalf("%d changes are kept", len(records))
	}
	if before, _ := os.ReadFile(l.PathBefore(records[0])); !bytes.Equal(before, text(1)) {
		t.Errorf("the oldest change goes back to %q", before)
	}
}

func TestEraseTakesOnlyTheTextsWithAToken(t *testing.T) {
	l := newLog(t)
	for i := range 2 {
		begin(t, l, i)
		l.Finish(true)
	}
	for _, dryRun := range []bool{true, false} {
		paths, err := Erase(func(before []byte) bool { return bytes.Equal(before, text(0)) }, dryRun)
		if err != nil || len(paths) != 1 || l.HasTextBefore(Record{ID: 1}) != dryRun || !l.HasTextBefore(Record{ID: 2}) {
			t.Errorf("with dryRun %v: got %v, %v", dryRun, paths, err)
		}
	}
}
