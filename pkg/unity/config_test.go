package unity

import "testing"

func TestDerivedPort(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		path, version string
		want          int
	}{
		{"/home/user/MyGame/", "0.89.0", 24998},
		{`C:\Users\dev\MyGame`, "", 23536},
		{`C:\Users\dev\MyGame`, "0.84.3", 23301},
		{`D:\Projects\游戏`, "0.85.0", 28741},
		{"/home/user/ÄÖÜ", "0.89.0", 21864},
		{"/home/İstanbul/Game", "0.89.0", 25303},
	} {
		c := config{project: Project{Dir: test.path}, plugin: upmPackage{version: test.version}}
		if got := c.port(); got != test.want {
			t.Errorf("%s with plugin %q: got port %d, want %d", test.path, test.version, got, test.want)
		}
	}
}
