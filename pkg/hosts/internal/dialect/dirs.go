package dialect

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Dirs are the folders that hosts keep their files under.
type Dirs struct {
	os              string
	Work, home      string
	apps, localApps string // the system's folders for programs' settings
	xdg             string // ~/.config on every system
	dotConfig       string // ~/.config, except on Windows
	DSHHome         string
	root            string // put before the system's folders, so that a test need not write there
}

// CurrentDirs returns the folders of this user, in the working directory.
func CurrentDirs() (Dirs, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return Dirs{}, err
	}
	work, err := os.Getwd()
	return newDirs(runtime.GOOS, home, work), err
}

func newDirs(goos, home, work string) Dirs {
	d := Dirs{os: goos, home: home, Work: work, xdg: envOr("XDG_CONFIG_HOME", home+"/.config")}
	d.apps, d.dotConfig = d.xdg, d.xdg
	switch goos {
	case "darwin":
		d.apps, d.dotConfig = home+"/Library/Application Support", home+"/.config"
	case "windows":
		d.apps, d.localApps = envOr("APPDATA", home+"/AppData/Roaming"), envOr("LOCALAPPDATA", home+"/AppData/Local")
		d.dotConfig = d.apps
	}
	d.DSHHome = envOr("DSH_HOME", "~/.dsh")
	if rest, ok := strings.CutPrefix(filepath.ToSlash(d.DSHHome)+"/", "~/"); ok {
		d.DSHHome = filepath.Join(home, rest)
	}
	d.DSHHome = absolute(work, d.DSHHome)
	return d
}

func envOr(name, otherwise string) string {
	return cmp.Or(strings.TrimSpace(os.Getenv(name)), otherwise)
}

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// system returns the folder of a program's settings for all users, by its name on Linux and elsewhere.
func (d Dirs) system(linuxName, name string) string {
	switch d.os {
	case "darwin":
		return d.root + "/Library/Application Support/" + name
	case "windows":
		return envOr("ProgramData", `C:\ProgramData`) + "/" + name
	}
	return d.root + "/etc/" + linuxName
}

// codexSystem returns the folder of Codex's configs for all users, which is in /etc on a Mac too.
func (d Dirs) codexSystem() string {
	if d.os == "windows" {
		return d.system("", "OpenAI/Codex")
	}
	return d.root + "/etc/codex"
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// SamePath is SameFile for a file that need not exist.
func SamePath(a, b string) bool { return a == b || SameFile(a, b) }
