// Package skillfile writes agent skills: a SKILL.md with an index, and reference pages that describe tools.
//
// Each file ends in a stamp with its checksum. The stamp tells our files from other people's, and edited
// files from untouched ones, on any machine that the folder is copied or checked out to.
//
// Render the files with [FrontMatter], [Index] and [Page.Markdown]. Then compare them with the disk by
// [Author.Read] and [Plan.Reconcile], and apply the plan's changes.
package skillfile

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
)

// Main is the file of a skill that hosts read first.
const Main = "SKILL.md"

// An Author is the name of the program that writes a skill. Each program touches only the files that it has stamped.
type Author string

func (a Author) stampText() string { return "Written by " + string(a) + ", checksum " }

func (a Author) stamp(name, body string) string {
	format := "%s\n<!-- %s%08x -->\n"
	if path.Ext(name) == ".yaml" {
		format = "%s\n# %s%08x\n"
	}
	return fmt.Sprintf(format, body, a.stampText(), crc32.ChecksumIEEE([]byte(body)))
}

// A File is one file of a skill as it is on disk.
type File struct {
	// Body is the text without the stamp, and with LF line ends whatever Git has made of them.
	Body string
	// Ours is set if the file has the author's stamp, and Intact if it has not been edited since.
	Ours, Intact bool

	saved []byte
}

// A Folder holds those files of a skill that could be the author's, by their paths in the folder.
type Folder struct {
	Files map[string]File

	dir    string
	author Author
}

// Read reads a skill's folder, which need not exist.
func (a Author) Read(dir string) (Folder, error) {
	folder := Folder{map[string]File{}, dir, a}
	names, err := fs.Glob(os.DirFS(dir), "reference/*.md")
	if err != nil {
		return folder, err
	}
	for _, name := range append(names, Main, "agents/openai.yaml") {
		change, err := edit.Open(filepath.Join(dir, name))
		if err != nil {
			return folder, err
		}
		if change.Before == nil {
			continue
		}
		text := strings.ReplaceAll(string(change.Before), "\r\n", "\n")
		f := File{Body: text, saved: change.Before}
		if at := strings.LastIndex(text, a.stampText()); at >= 0 {
			f.Body = text[:max(0, strings.LastIndexByte(text[:at], '\n'))]
			f.Ours, f.Intact = true, a.stamp(name, f.Body) == text
		}
		folder.Files[name] = f
	}
	return folder, nil
}

// A Plan is what it takes to bring skills up to date.
type Plan struct {
	Changes []edit.Change
	// Kept lists the files that are left as they are, because somebody else wrote or edited them.
	Kept []string
}

// Warnings returns a warning for each file that is kept.
func (p *Plan) Warnings() (warnings []string) {
	for _, path := range p.Kept {
		warnings = append(warnings, "left "+path+" as it is, because it was edited or is not ours")
	}
	return warnings
}

// Reconcile adds the changes that make a folder hold the wanted files, and no other file of the author's.
// A file that somebody else wrote or edited is replaced only if overwrite is set.
func (p *Plan) Reconcile(folder Folder, wanted map[string]string, overwrite bool) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(wanted)), maps.Keys(folder.Files))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		f, exists := folder.Files[name]
		body, isWanted := wanted[name]
		change := edit.Change{Path: filepath.Join(folder.dir, name), Before: f.saved}
		if isWanted {
			change.After = []byte(folder.author.stamp(name, body))
		}
		switch {
		case !isWanted && !f.Ours, isWanted && f.Intact && f.Body == body:
		case exists && !f.Intact && !overwrite:
			p.Kept = append(p.Kept, change.Path)
		default:
			p.Changes = append(p.Changes, change)
		}
	}
}

// Remove adds the changes that remove the author's files from a folder.
// A skill whose SKILL.md has been edited stays whole, since it needs its other files.
func (p *Plan) Remove(folder Folder) {
	if main := folder.Files[Main]; main.Intact {
		p.Reconcile(folder, nil, false)
	} else if main.Ours {
		p.Kept = append(p.Kept, filepath.Join(folder.dir, Main))
	}
}

// Dir returns the folder's path.
func (f Folder) Dir() string { return f.dir }

// Skills returns the skills under root that the author wrote, whatever they were named.
func (a Author) Skills(root string) (folders []Folder, err error) {
	entries, err := os.ReadDir(root)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		// A folder that we cannot read is not one that we wrote.
		if folder, err := a.Read(filepath.Join(root, entry.Name())); err == nil && folder.Files[Main].Ours {
			folders = append(folders, folder)
		}
	}
	return folders, nil
}

// PlanRemoval plans to remove every skill that the author wrote under root.
func (a Author) PlanRemoval(root string) (plan Plan, err error) {
	folders, err := a.Skills(root)
	for _, folder := range folders {
		plan.Remove(folder)
	}
	return plan, err
}
