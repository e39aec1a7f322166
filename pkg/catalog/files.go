package catalog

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

// Each file that we write ends in a stamp with its checksum. That tells ours from other people's,
// and edited from untouched, on any machine that the folder is copied or checked out to.
const stampText = "Written by unitymcp, checksum "

type file struct {
	change       edit.Change
	body         string // without the stamp, and with LF line ends whatever Git made of them
	ours, intact bool
}

func stamp(name, body string) string {
	format := "%s\n<!-- %s%08x -->\n"
	if path.Ext(name) == ".yaml" {
		format = "%s\n# %s%08x\n"
	}
	return fmt.Sprintf(format, body, stampText, crc32.ChecksumIEEE([]byte(body)))
}

// readSkill reads those files of a skill's folder that could be ours.
func readSkill(dir string) (map[string]file, error) {
	names, err := fs.Glob(os.DirFS(dir), "reference/*.md")
	if err != nil {
		return nil, err
	}
	files := map[string]file{}
	for _, name := range append(names, "SKILL.md", "agents/openai.yaml") {
		change, err := edit.Open(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if change.Before == nil {
			continue
		}
		text := strings.ReplaceAll(string(change.Before), "\r\n", "\n")
		f := file{change: change, body: text}
		if at := strings.LastIndex(text, stampText); at >= 0 {
			f.body = text[:max(0, strings.LastIndexByte(text[:at], '\n'))]
			f.ours, f.intact = true, stamp(name, f.body) == text
		}
		files[name] = f
	}
	return files, nil
}

func (p *Plan) reconcile(dir string, wanted map[string]string, present map[string]file, overwrite bool) {
	names := slices.AppendSeq(slices.Collect(maps.Keys(wanted)), maps.Keys(present))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		f, exists := present[name]
		body, isWanted := wanted[name]
		change := edit.Change{Path: filepath.Join(dir, name), Before: f.change.Before}
		if isWanted {
			change.After = []byte(stamp(name, body))
		}
		switch {
		case !isWanted && !f.ours, isWanted && f.intact && f.body == body:
		case exists && !f.intact && !overwrite:
			p.Kept = append(p.Kept, change.Path)
		default:
			p.Changes = append(p.Changes, change)
		}
	}
}

// PlanRemoval plans to remove the files that we wrote under root, whatever the skills were named.
// A skill whose SKILL.md has been edited stays whole, since it needs its other files.
func PlanRemoval(root string) (Plan, error) {
	var plan Plan
	entries, err := os.ReadDir(root)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return plan, err
	}
	for _, entry := range entries {
		dir := filepath.Join(root, entry.Name())
		present, _ := readSkill(dir) // What we cannot read, we did not write.
		if main := present["SKILL.md"]; main.intact {
			plan.reconcile(dir, nil, present, false)
		} else if main.ours {
			plan.Kept = append(plan.Kept, main.change.Path)
		}
	}
	return plan, nil
}
