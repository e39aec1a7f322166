package launcher

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// Some servers keep the user's data inside their own package. A runner has a folder for each way of naming a
// package, and a sandbox has folders of its own. So whenever a server is about to start from another folder than
// last time, its data is copied there first. That one rule covers lock, update, undo, an edit and the sandbox.

// installed is where a package is.
type installed struct {
	// Dir is the folder that holds the package and its dependencies. With InHome, it is relative to the private home.
	Dir    string `json:"dir"`
	InHome bool   `json:"inHome,omitempty"`
	Name   string `json:"name"`
	// IsCached tells that the folder is the runner's own, and not that of a project or a global installation.
	IsCached bool `json:"isCached,omitempty"`
}

func (r *resolver) installedAt(dir, name string, isCached bool) installed {
	home, _ := r.server.home()
	for _, spelling := range []string{home, userfile.Canonical(home)} {
		if relative, err := filepath.Rel(spelling, dir); err == nil && filepath.IsLocal(relative) {
			return installed{relative, true, name, isCached}
		}
	}
	return installed{dir, false, name, isCached}
}

// open returns the folder of a package. A link that a sandboxed server has made cannot lead us out of its home.
func (r *resolver) open(at installed) (*os.Root, error) {
	if !at.InHome {
		return os.OpenRoot(at.Dir)
	}
	path, err := r.server.home()
	if err != nil {
		return nil, err
	}
	home, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	defer home.Close()
	return home.OpenRoot(at.Dir)
}

// A dataTrail says where a server's data is.
type dataTrail struct {
	// Current is the folder that the server last ran from, and Entry a digest of how its entry then named the package.
	Current installed `json:"current"`
	Entry   string    `json:"entry"`
	// Copies has the digest that each file of data had when it was last copied, from or to its folder.
	// A file that still has it holds nothing that would be lost. The digest is anyContent for a copy that was made for a trial.
	Copies map[string]string `json:"copies,omitempty"`
}

const anyContent = "*"

func (t dataTrail) isAt(at installed) bool { return !at.IsCached || t.Current == at }

// bringData copies the server's data to the folder that it is about to start from.
// A trial gets a copy, but the data's place stays the folder of the entry that is saved.
func (r *resolver) bringData(trail *dataTrail, to installed) error {
	if trail.isAt(to) {
		return nil
	}
	from, entry := trail.Current, digest(r.pkg.spec(), fmt.Sprint(to.InHome))
	if from.Name != to.Name {
		from = installed{}
	}
	if from.Dir == "" && to.InHome && !r.server.isUntrusted() {
		from, _ = r.pkg.runner.cached(r, false) // It may have run without a sandbox before we knew it.
	}
	if from.Dir != "" {
		if err := r.copyData(trail, from, to, entry != trail.Entry); err != nil {
			return err
		}
	}
	if !r.server.Trial || from.Dir == "" {
		trail.Current, trail.Entry = to, entry
	}
	return nil
}

// copyData never overwrites a file that has changes of its own. If the entry has been changed, two such files are an error.
// Otherwise the server is merely used in two contexts, each of which has its own data, as it would without us.
func (r *resolver) copyData(trail *dataTrail, from, to installed, entryHasChanged bool) error {
	source, err := r.open(from)
	if err != nil {
		return nil // The folder has been deleted, and its data with it.
	}
	defer source.Close()
	files := r.pkg.runner.data(source, from)
	if len(files) == 0 {
		return nil
	}
	target, err := r.open(to)
	if err != nil {
		return err
	}
	defer target.Close()
	if trail.Copies == nil {
		trail.Copies = map[string]string{}
	}
	targetData := r.pkg.runner.data(target, to)
	for _, file := range files {
		sourceKey, targetKey := filepath.Join(from.Dir, file), filepath.Join(to.Dir, file)
		ours, theirs := digestOf(source, file), digestOf(target, file)
		hasOwnChanges := slices.Contains(targetData, file) && theirs != ours && !slices.Contains([]string{theirs, anyContent}, trail.Copies[targetKey])
		switch {
		case hasOwnChanges && (!entryHasChanged || trail.Copies[sourceKey] == ours && trail.Copies[targetKey] != ""):
			continue
		case hasOwnChanges:
			return report.WithFixf(fmt.Errorf("its data is in %s, but the package that it is to run from has other data in %s",
				filepath.Join(source.Name(), file), filepath.Join(target.Name(), file)), "move one of the two files away")
		case theirs != ours:
			if err := copyFile(source, target, file); err != nil {
				return fmt.Errorf("its data in %s could not be carried over: %w", filepath.Join(source.Name(), file), err)
			}
		}
		trail.Copies[sourceKey], trail.Copies[targetKey] = ours, ours
		if r.server.Trial {
			trail.Copies[targetKey] = anyContent
		}
	}
	return nil
}

// saveData keeps the server's data safe while npx replaces its package with a newer version, which deletes that data.
// Restore puts it back. If we are killed in between, the next call restores it.
func (r *resolver) saveData() (restore func() error, err error) {
	at, known := r.pkg.runner.cached(r, r.server.Box.Policy.Enabled)
	if !known {
		return func() error { return nil }, nil
	}
	safe, err := userfile.StatePath(r.server.folder(), "saved-"+digest(at.Dir))
	if err != nil {
		return nil, err
	}
	restore = func() error {
		if err := r.restoreData(safe, at); err != nil {
			return fmt.Errorf("its data, which is saved in %s, could not be put back in its package: %w", safe, err)
		}
		return nil
	}
	folder, err := r.open(at)
	if err != nil {
		return restore, nil // It is not installed yet.
	}
	defer folder.Close()
	for _, file := range r.pkg.runner.data(folder, at) {
		if err := os.MkdirAll(safe, 0o700); err != nil {
			return nil, err
		}
		saved, err := os.OpenRoot(safe)
		if err != nil {
			return nil, err
		}
		if err := errors.Join(copyFile(folder, saved, file), saved.Close()); err != nil {
			return nil, fmt.Errorf("save its data before its package is updated: %w", err)
		}
	}
	return restore, nil
}

func (r *resolver) restoreData(safe string, at installed) error {
	saved, err := os.OpenRoot(safe)
	if err != nil {
		return nil // It has no data.
	}
	defer saved.Close()
	folder, err := r.open(at)
	if err != nil {
		return nil // The data stays saved until the package has been installed.
	}
	defer folder.Close()
	if _, err := r.pkg.runner.version(r.pkg, folder); err != nil {
		return nil
	}
	kept := r.pkg.runner.data(folder, at)
	err = fs.WalkDir(saved.FS(), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains(kept, file) {
			return err
		}
		return copyFile(saved, folder, file)
	})
	if err != nil {
		return err
	}
	return os.RemoveAll(safe)
}

// openRegular opens a file, and refuses a named pipe without waiting for it.
func openRegular(folder *os.Root, name string) (*os.File, fs.FileInfo, error) {
	file, err := folder.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		file.Close()
		return nil, nil, cmp.Or(err, fmt.Errorf("%s is not a regular file", name))
	}
	return file, info, nil
}

func readRegular(folder *os.Root, name string) ([]byte, error) {
	file, _, err := openRegular(folder, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxOutput))
}

// digestOf returns the digest of a file's content, or "" if it cannot be read.
func digestOf(folder *os.Root, name string) string {
	file, _, err := openRegular(folder, name)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}

// copyFile replaces a file atomically with the one of the same name in another folder.
func copyFile(from, to *os.Root, name string) error {
	source, info, err := openRegular(from, name)
	if err != nil {
		return err
	}
	defer source.Close()
	partial := name + ".mcpkit-partial"
	if err := errors.Join(to.MkdirAll(filepath.Dir(name), 0o755), to.RemoveAll(partial)); err != nil {
		return err
	}
	target, err := to.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	if err := errors.Join(err, target.Sync(), target.Close()); err != nil {
		return errors.Join(err, to.Remove(partial))
	}
	// The exact time is later than the installation's, which the file system's own coarse clock does not promise.
	return errors.Join(to.Chtimes(partial, time.Now(), time.Now()), to.Rename(partial, name))
}
