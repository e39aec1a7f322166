package bridge

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestFolderOf(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ uri, system, want string }{
		{"file:///home/me/My%20Game", "linux", "/home/me/My Game"},
		{"file://localhost/Users/me", "darwin", "/Users/me"},
		{"file:///c%3A/Games/Hopper", "windows", "c:/Games/Hopper"},
		{"file://nas/games/Hopper", "windows", "//nas/games/Hopper"},
		{"vscode-remote://ssh/home/me", "linux", ""},
	} {
		if got := folderOf(c.uri, c.system); got != c.want {
			t.Errorf("%s on %s: got %q, want %q", c.uri, c.system, got, c.want)
		}
	}
}

func TestProgressFlowsUntilItIsStopped(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		reports := make(chan string, 100)
		stop := keepInformed(t.Context(),
			func(_ context.Context, elapsed time.Duration) string { return elapsed.String() },
			func(_ context.Context, text string) { reports <- text })
		time.Sleep(7 * time.Second)
		stop()
		time.Sleep(time.Minute)
		var got []string
		for len(reports) > 0 {
			got = append(got, <-reports)
		}
		if want := []string{"2s", "4s", "6s"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
