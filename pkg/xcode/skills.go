package xcode

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/skills"
)

const (
	ownSkill = "xcode-mcp"
	// receiptName is the file in which we record the digests of an installed skill's files. Apple's files can then stay
	// exactly as Xcode wrote them, and we can still tell which skills we installed and whether they have been edited.
	receiptName   = ".xcodemcp.json"
	exportTimeout = time.Minute
)

// A SkillPlan is what it takes to bring a host's skills up to date, or to remove ours.
type SkillPlan struct {
	Changes         []edit.Change
	Notes, Warnings []string
}

// PlanSkills plans to install under root our own skill, and Apple's if this Xcode can export them.
// A skill that somebody else put there or edited is left as it is.
func PlanSkills(ctx context.Context, config Config, root string) (SkillPlan, error) {
	var plan SkillPlan
	if err := plan.install(root, skills.Xcode, ownSkill); err != nil || !config.possible() {
		return plan, err
	}
	dir, err := os.MkdirTemp("", "xcodemcp-skills")
	if err != nil {
		return plan, err
	}
	defer os.RemoveAll(dir)
	export := prober{config.Command()[0], exportTimeout}.run(ctx, "agent", "skills", "export", "--output-dir", dir)
	switch {
	case missing(export):
		plan.Notes = append(plan.Notes, "This Xcode has no skills to export; Xcode 27 does.")
		return plan, nil
	case export.err != nil:
		plan.Warnings = append(plan.Warnings, fmt.Sprintf("Apple's skills were not installed: %v; open Xcode, and connect again", export.err))
		return plan, nil
	}
	exported := os.DirFS(dir)
	mains, _ := fs.Glob(exported, "*/SKILL.md") // The pattern is sound.
	for _, main := range mains {
		if err := plan.install(root, exported, path.Dir(main)); err != nil {
			return plan, err
		}
	}
	return plan, nil
}

// PlanSkillRemoval plans to remove the skills that [PlanSkills] installed under root, unless they were edited.
func PlanSkillRemoval(root string) (SkillPlan, error) {
	var plan SkillPlan
	receipts, _ := fs.Glob(os.DirFS(root), "*/"+receiptName) // The pattern is sound.
	for _, receipt := range receipts {
		if err := plan.replace(filepath.Join(root, path.Dir(receipt)), nil); err != nil {
			return plan, err
		}
	}
	return plan, nil
}

func (p *SkillPlan) install(root string, source fs.FS, name string) error {
	files := map[string][]byte{}
	err := fs.WalkDir(source, name, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[strings.TrimPrefix(file, name+"/")], err = fs.ReadFile(source, file)
		}
		return err
	})
	if err != nil {
		return err
	}
	receipt := map[string]string{}
	for file, data := range files {
		receipt[file] = digest(data)
	}
	files[receiptName] = append(wire.Marshal(receipt), '\n')
	return p.replace(filepath.Join(root, name), files)
}

// replace plans to make a skill's folder hold the wanted files in place of those on its receipt.
func (p *SkillPlan) replace(dir string, wanted map[string][]byte) error {
	receipt, err := readReceipt(dir)
	if err != nil {
		return err
	}
	names := slices.Concat(slices.Collect(maps.Keys(wanted)), slices.Collect(maps.Keys(receipt)), []string{receiptName})
	slices.Sort(names)
	var changes []edit.Change
	for _, name := range slices.Compact(names) {
		change, err := edit.Open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		untouched := change.Before == nil || name == receiptName || digest(change.Before) == receipt[name]
		if !untouched {
			p.Warnings = append(p.Warnings, fmt.Sprintf("left the skill in %s as it is, because %s was edited or is not ours", dir, name))
			return nil
		}
		change.After = wanted[name]
		if change.Before == nil || change.After == nil || digest(change.Before) != digest(change.After) {
			changes = append(changes, change)
		}
	}
	p.Changes = append(p.Changes, changes...)
	return nil
}

// readReceipt returns each file's digest by its path in the folder. A damaged receipt is treated as empty.
func readReceipt(dir string) (map[string]string, error) {
	data, err := os.ReadFile(filepath.Join(dir, receiptName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var receipt map[string]string
	_ = json.Unmarshal(data, &receipt)
	// A receipt can come from a cloned project, so ignore any path in it that leads outside the folder.
	maps.DeleteFunc(receipt, func(name, _ string) bool { return !filepath.IsLocal(name) })
	return receipt, nil
}

// digest ignores a byte order mark and line ends, which editors and Git change.
func digest(data []byte) string {
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
}
