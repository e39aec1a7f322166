package dialect

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// oneShotProfiles are the profiles of DeepSeek Harness that, since 0.1.5, read their patch files only at the start.
var oneShotProfiles = []string{"headless", "acp", "sdk", "sdk-minimal"}

// ReloadsPatches reports whether a running DeepSeek Harness mounts a row that is added to its patch file.
// It takes that process's command line. If that names no profile, every profile must reload.
func ReloadsPatches(d Dirs, commandLine []string) bool {
	words := strings.FieldsFunc(strings.Join(commandLine, "\x00"), func(r rune) bool { return r == 0 || r == '=' })
	profiles, patches := dshpatch.Profiles(d.DSHHome), []string{}
	for i := 1; i < len(words); i++ {
		switch {
		case words[i-1] == "--profile", words[i] == "web" && filepath.Base(words[i-1]) == "dsh":
			profiles = []string{words[i]}
		case words[i-1] == "--patch":
			patches = append(patches, words[i])
		}
	}
	return !slices.ContainsFunc(profiles, func(profile string) bool { return readsOnce(d, profile, patches) })
}

func readsOnce(d Dirs, profile string, patches []string) bool {
	files := new(config.Files)
	own, _ := dshpatch.Paths(d.DSHHome, profile) // A profile that we do not know has no patches.
	for _, path := range slices.Backward(slices.Concat(own, patches)) {
		file, err := files.OpenPatch(path)
		if err != nil {
			continue
		}
		for _, row := range slices.Backward(file.Rows) {
			if row.ID == "hmr" && row.Keys().Get(config.RowSwitch).Exists() { // This row does the reloading.
				return row.Disabled
			}
		}
	}
	manifest, _ := files.Parse(filepath.Join(d.DSHHome, "profiles", profile, "package.json"), config.JSONMap) // It may be missing.
	if declared := manifest.Root.Get("dsh.profile.patchReload"); declared.Exists() {
		return declared.Str != "live"
	}
	// Only the releases in which every profile reloads link their own packages into the home.
	isOldRelease := config.Exists(filepath.Join(d.DSHHome, "profiles", "node_modules", "@deepseek-ai", "cordis-plugin-hmr"))
	return !isOldRelease && slices.Contains(oneShotProfiles, profile)
}
