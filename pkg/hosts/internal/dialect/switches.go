package dialect

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// Gemini CLI keeps these beside its settings.
const (
	enablementFile = "mcp-server-enablement.json"
	trustFile      = "trustedFolders.json"
)

// A hostSettings is what a host's settings say of a server, outside its entry. Each text names a key and its file.
type hostSettings struct {
	off          string // it is off here
	offElsewhere string // it is off in another project
	byCommand    string // it is allowed for its command or URL, and not for its name
	rule         string // a rule names it or its tools
	obstacle     string // why the host would treat it differently with another command
	unapproved   bool
}

// readSettings reads the files in which the source's host keeps switches and rules for these projects,
// and the source's own. The host ignores a file that it cannot read, and so do we.
func (r Reader) readSettings(d Dirs, s *Source, projects ...string) []config.SettingsFile {
	files := slices.Clone(s.Config.Roots)
	if s.Place.Host == nil || s.Place.Host.settings == nil {
		return files
	}
	seen := map[string]bool{}
	for _, file := range files {
		seen[file.Path] = true
	}
	for _, project := range projects {
		for _, pattern := range s.Place.Host.settings(d, project) {
			for _, path := range filesLike(filepath.Clean(pattern)) {
				layout := config.JSONMap
				if filepath.Ext(path) == ".toml" {
					layout = config.TOMLMap
				}
				if doc, err := r.Files.Parse(path, layout); err == nil && !seen[path] {
					seen[path], files = true, append(files, config.SettingsFile{Path: path, Root: doc.Root})
				}
			}
		}
	}
	return files
}

// filesLike returns the files that a pattern matches. Only its last element may hold a star.
func filesLike(pattern string) (paths []string) {
	dir, name := filepath.Split(pattern)
	suffix, starred := strings.CutPrefix(name, "*")
	if !starred && config.Exists(pattern) {
		return []string{pattern}
	}
	if !starred {
		return nil
	}
	files, _ := os.ReadDir(dir) // A missing folder has none.
	for _, file := range files {
		if strings.HasSuffix(file.Name(), suffix) {
			paths = append(paths, dir+file.Name())
		}
	}
	return paths
}

// judge looks up what the host's settings say of each of the source's entries.
func (r Reader) judge(d Dirs, s *Source) {
	project := cmp.Or(s.Place.Dir, d.Work)
	files := r.readSettings(d, s, UpToTop(project)...)
	rules, overlays, obstacle := rulesIn(files), r.overlays(d, s, true), func(Entry) string { return "" }
	if h := s.Place.Host; h != nil && h.obstacles != nil {
		obstacle = h.obstacles(r, d, files)
	}
	for i := range s.Entries {
		e := &s.Entries[i]
		if e.obstacle = obstacle(*e); overlays[e.Name] != "" {
			e.obstacle = fmt.Sprintf("%s merges it with the entry of that name in %s", s.Place.Host.Title, overlays[e.Name])
		}
		for _, file := range files {
			s.applySwitches(e, file, project)
		}
		if h := s.Place.Host; h != nil {
			e.rule = h.RuleFor(rules, e.Name)
			others := files[len(s.Config.Roots):] // A project's config cannot approve itself.
			e.unapproved = s.Place.Scope == Project && h.Approves != nil && !h.Approves(others, project, e.Name)
		}
	}
}

// applySwitches reads the switches in one file. Hosts borrow each other's keys, so it takes them all from everyone.
func (s *Source) applySwitches(e *Entry, file config.SettingsFile, project string) {
	in := func(key string) string {
		if key == "" {
			return ""
		}
		return fmt.Sprintf("%q in %s", key, file.Path)
	}
	e.off = cmp.Or(e.off, in(s.switchIn(file.Root, *e)))
	if filepath.Base(file.Path) == enablementFile && config.At(file.Root, strings.ToLower(e.Name), "enabled").Type == gjson.False {
		e.off = cmp.Or(e.off, in(e.Name))
	}
	switch allowed := file.Root.Get("allowedMcpServers"); {
	case !allowed.IsArray():
	case describesServer(allowed, *e), namesServer(allowed, *e) && len(allowed.Get("#.serverCommand").Array()) > 0:
		e.byCommand = in("allowedMcpServers") // Once the list has one command, a name no longer lets a program run.
	case !namesServer(allowed, *e):
		e.off = cmp.Or(e.off, in("allowedMcpServers"))
	}
	for dir, settings := range file.Root.Get("projects").ForEach {
		switch key := s.switchIn(settings, *e); {
		case key == "":
		case isProject(dir.Str, project):
			e.off = cmp.Or(e.off, in(key))
		case s.Place.Dir == "":
			e.offElsewhere = in(key) + ", for " + dir.Str
		}
	}
}

// isProject reports whether a host's key for a project stands for this folder.
func isProject(key, dir string) bool {
	key = filepath.FromSlash(key)
	return SamePath(key, dir) || SamePath(key, projectTop(dir)) || SamePath(key, MainCheckout(dir))
}

// switchIn returns the key by which a settings object switches an entry off, or "".
func (s *Source) switchIn(settings gjson.Result, e Entry) string {
	for _, key := range []string{"disabledMcpServers", "disabledMcpjsonServers", "mcp.excluded", "excludeMCPServers"} {
		if key == "disabledMcpjsonServers" && s.Place.Host != nil && s.Place.Scope != Project {
			continue // It is about a project's servers alone.
		}
		if slices.Contains(config.Texts(settings.Get(key)), e.Name) {
			return key
		}
	}
	for _, key := range []string{"mcp.allowed", "allowMCPServers"} {
		if names := config.Texts(settings.Get(key)); settings.Get(key).IsArray() && len(names) > 0 && !slices.Contains(names, e.Name) {
			return key
		}
	}
	if denied := settings.Get("deniedMcpServers"); namesServer(denied, e) || describesServer(denied, e) {
		return "deniedMcpServers"
	}
	for _, rule := range config.Texts(settings.Get("permissions.deny")) {
		if rule == "mcp__"+e.Name || rule == "mcp__"+e.Name+"__*" {
			return "permissions.deny"
		}
	}
	for _, key := range []string{"tools", "permission"} {
		if deniesAllTools(settings.Get(key), e.Name) {
			return key
		}
	}
	return ""
}

// deniesAllTools reads OpenCode's patterns for tools, of which the last that matches wins.
func deniesAllTools(patterns gjson.Result, server string) (denied bool) {
	for pattern, value := range patterns.ForEach {
		coversAll := strings.HasSuffix(pattern.Str, "*") && tooldef.Match(pattern.Str, server+"_")
		if off := value.Type == gjson.False || value.Str == "deny"; coversAll || !off && strings.HasPrefix(pattern.Str, server+"_") {
			denied = off
		}
	}
	return denied
}

func namesServer(list gjson.Result, e Entry) bool {
	return slices.Contains(config.Texts(list.Get("#.serverName")), e.Name)
}

func describesServer(list gjson.Result, e Entry) bool {
	return slices.ContainsFunc(list.Array(), func(item gjson.Result) bool {
		command, url := config.Texts(item.Get("serverCommand")), item.Get("serverUrl").Str
		return command != nil && slices.Equal(command, config.CommandOf(e.Value)) || url != "" && config.URLOf(e.Value) != "" && tooldef.Match(url, config.URLOf(e.Value))
	})
}

// IsListedOff reports whether the config's own list switches a server off.
func (s *Source) IsListedOff(name string) bool {
	h := s.Place.Host
	return h != nil && h.OffList != nil && slices.Contains(config.Texts(config.At(s.Config.Roots[len(s.Config.Roots)-1].Root, h.OffList...)), name)
}

// forProject returns the files' objects that bear on a project: each file's top level, and its object for that project.
func forProject(files []config.SettingsFile, project string) (objects []gjson.Result) {
	for _, file := range files {
		objects = append(objects, file.Root)
		for dir, settings := range file.Root.Get("projects").ForEach {
			if isProject(dir.Str, project) {
				objects = append(objects, settings)
			}
		}
	}
	return objects
}

func claudeApproves(files []config.SettingsFile, project, server string) bool {
	return slices.ContainsFunc(forProject(files, project), func(settings gjson.Result) bool {
		return settings.Get("enableAllProjectMcpServers").Bool() || slices.Contains(config.Texts(settings.Get("enabledMcpjsonServers")), server)
	})
}

func codexApproves(files []config.SettingsFile, project, _ string) bool {
	return slices.ContainsFunc(forProject(files, project), func(settings gjson.Result) bool {
		return settings.Get("trust_level").Str == "trusted"
	})
}

func geminiApproves(files []config.SettingsFile, project, _ string) bool {
	if os.Getenv("GEMINI_CLI_TRUST_WORKSPACE") == "true" {
		return true
	}
	trusted, nearest := false, ""
	for _, file := range files {
		if file.Root.Get("security.folderTrust.enabled").Type == gjson.False {
			return true
		}
		for key, level := range file.Root.ForEach {
			dir := key.Str
			if level.Str == "TRUST_PARENT" {
				dir = filepath.Dir(dir)
			}
			if filepath.Base(file.Path) == trustFile && isWithin(project, dir) && len(dir) > len(nearest) {
				trusted, nearest = level.Str != "DO_NOT_TRUST", dir
			}
		}
	}
	return trusted
}

func isWithin(path, dir string) bool {
	rest, err := filepath.Rel(userfile.Canonical(dir), userfile.Canonical(path))
	return err == nil && filepath.IsLocal(rest)
}
