package hosts

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Gemini CLI keeps these beside its settings.
const (
	enablementFile = "mcp-server-enablement.json"
	trustFile      = "trustedFolders.json"
)

// A settingsFile is the data in a file that may switch servers off, or hold rules for them.
type settingsFile struct {
	path string
	root gjson.Result
}

// A verdict is what a host's settings say of a server, outside its entry. Each text names a key and its file.
type verdict struct {
	off          string // it is off here
	offElsewhere string // it is off in another project
	byCommand    string // it is allowed for its command or URL, and not for its name
	rule         string // a rule names it or its tools
	unapproved   bool
}

// readSettings reads the files in which the source's host keeps switches and rules for these projects,
// and the source's own. The host ignores a file that it cannot read, and so do we.
func (p *Plan) readSettings(d dirs, s *Source, projects ...string) []settingsFile {
	files := slices.Clone(s.roots)
	if s.place.Host == nil || s.place.Host.settings == nil {
		return files
	}
	seen := map[string]bool{}
	for _, file := range files {
		seen[file.path] = true
	}
	for _, project := range projects {
		for _, pattern := range s.place.Host.settings(d, project) {
			for _, path := range filesLike(filepath.Clean(pattern)) {
				format := jsonMap.format
				if filepath.Ext(path) == ".toml" {
					format = tomlMap.format
				}
				if doc, err := p.parse(path, format); err == nil && !seen[path] {
					seen[path], files = true, append(files, settingsFile{path, doc.root})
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
	if !starred && exists(pattern) {
		return []string{pattern}
	}
	files, _ := os.ReadDir(dir) // A missing folder has none.
	for _, file := range files {
		if starred && strings.HasSuffix(file.Name(), suffix) {
			paths = append(paths, dir+file.Name())
		}
	}
	return paths
}

// judge looks up what the host's settings say of each of the source's entries.
func (p *Plan) judge(d dirs, s *Source) {
	project := cmp.Or(s.place.dir, d.work)
	files := p.readSettings(d, s, upToTop(project)...)
	rules := rulesIn(files)
	for i := range s.entries {
		e := &s.entries[i]
		for _, file := range files {
			s.applySwitches(e, file, project)
		}
		if h := s.place.Host; h != nil {
			e.rule = h.ruleFor(rules, e.name)
			others := files[len(s.roots):] // A project's config cannot approve itself.
			e.unapproved = s.place.Scope == Project && h.approves != nil && !h.approves(others, project, e.name)
		}
	}
}

// applySwitches reads the switches in one file. Hosts borrow each other's keys, so it takes them all from everyone.
func (s *Source) applySwitches(e *entry, file settingsFile, project string) {
	in := func(key string) string {
		if key == "" {
			return ""
		}
		return fmt.Sprintf("%q in %s", key, file.path)
	}
	e.off = cmp.Or(e.off, in(s.switchIn(file.root, *e)))
	if filepath.Base(file.path) == enablementFile && at(file.root, strings.ToLower(e.name), "enabled").Type == gjson.False {
		e.off = cmp.Or(e.off, in(e.name))
	}
	if allowed := file.root.Get("allowedMcpServers"); allowed.IsArray() && !namesServer(allowed, *e) {
		if describesServer(allowed, *e) {
			e.byCommand = in("allowedMcpServers")
		} else {
			e.off = cmp.Or(e.off, in("allowedMcpServers"))
		}
	}
	for dir, settings := range file.root.Get("projects").ForEach {
		switch key := s.switchIn(settings, *e); {
		case key == "":
		case isProject(dir.Str, project):
			e.off = cmp.Or(e.off, in(key))
		case s.place.dir == "":
			e.offElsewhere = in(key) + ", for " + dir.Str
		}
	}
}

// isProject reports whether a host's key for a project stands for this folder.
func isProject(key, dir string) bool {
	key = filepath.FromSlash(key)
	return samePath(key, dir) || samePath(key, projectTop(dir))
}

// switchIn returns the key by which a settings object switches an entry off, or "".
func (s *Source) switchIn(settings gjson.Result, e entry) string {
	for _, key := range []string{"disabledMcpServers", "disabledMcpjsonServers", "mcp.excluded", "excludeMCPServers"} {
		if key == "disabledMcpjsonServers" && s.place.Host != nil && s.place.Scope != Project {
			continue // It is about a project's servers alone.
		}
		if slices.Contains(texts(settings.Get(key)), e.name) {
			return key
		}
	}
	for _, key := range []string{"mcp.allowed", "allowMCPServers"} {
		if names := texts(settings.Get(key)); settings.Get(key).IsArray() && len(names) > 0 && !slices.Contains(names, e.name) {
			return key
		}
	}
	if denied := settings.Get("deniedMcpServers"); namesServer(denied, e) || describesServer(denied, e) {
		return "deniedMcpServers"
	}
	for _, rule := range texts(settings.Get("permissions.deny")) {
		if rule == "mcp__"+e.name || rule == "mcp__"+e.name+"__*" {
			return "permissions.deny"
		}
	}
	for _, key := range []string{"tools", "permission"} {
		if deniesAllTools(settings.Get(key), e.name) {
			return key
		}
	}
	return ""
}

// deniesAllTools reads OpenCode's patterns for tools, of which the last that matches wins.
func deniesAllTools(patterns gjson.Result, server string) (denied bool) {
	for pattern, value := range patterns.ForEach {
		coversAll := strings.HasSuffix(pattern.Str, "*") && upstream.Match(pattern.Str, server+"_")
		if off := value.Type == gjson.False || value.Str == "deny"; coversAll || !off && strings.HasPrefix(pattern.Str, server+"_") {
			denied = off
		}
	}
	return denied
}

func namesServer(list gjson.Result, e entry) bool {
	return slices.Contains(texts(list.Get("#.serverName")), e.name)
}

func describesServer(list gjson.Result, e entry) bool {
	return slices.ContainsFunc(list.Array(), func(item gjson.Result) bool {
		command, url := texts(item.Get("serverCommand")), item.Get("serverUrl").Str
		return command != nil && slices.Equal(command, e.command()) || url != "" && urlOf(e.value) != "" && upstream.Match(url, urlOf(e.value))
	})
}

// isListedOff reports whether the config's own list switches a server off.
func (s *Source) isListedOff(name string) bool {
	h := s.place.Host
	return h != nil && h.offList != nil && slices.Contains(texts(at(s.roots[len(s.roots)-1].root, h.offList...)), name)
}

// forProject returns the files' objects that bear on a project: each file's top level, and its object for that project.
func forProject(files []settingsFile, project string) (objects []gjson.Result) {
	for _, file := range files {
		objects = append(objects, file.root)
		for dir, settings := range file.root.Get("projects").ForEach {
			if isProject(dir.Str, project) {
				objects = append(objects, settings)
			}
		}
	}
	return objects
}

func claudeApproves(files []settingsFile, project, server string) bool {
	return slices.ContainsFunc(forProject(files, project), func(settings gjson.Result) bool {
		return settings.Get("enableAllProjectMcpServers").Bool() || slices.Contains(texts(settings.Get("enabledMcpjsonServers")), server)
	})
}

func codexApproves(files []settingsFile, project, _ string) bool {
	return slices.ContainsFunc(forProject(files, project), func(settings gjson.Result) bool {
		return settings.Get("trust_level").Str == "trusted"
	})
}

func geminiApproves(files []settingsFile, project, _ string) bool {
	if os.Getenv("GEMINI_CLI_TRUST_WORKSPACE") == "true" {
		return true
	}
	trusted, nearest := false, ""
	for _, file := range files {
		if file.root.Get("security.folderTrust.enabled").Type == gjson.False {
			return true
		}
		for key, level := range file.root.ForEach {
			dir := key.Str
			if level.Str == "TRUST_PARENT" {
				dir = filepath.Dir(dir)
			}
			if filepath.Base(file.path) == trustFile && isWithin(project, dir) && len(dir) > len(nearest) {
				trusted, nearest = level.Str != "DO_NOT_TRUST", dir
			}
		}
	}
	return trusted
}

func isWithin(path, dir string) bool {
	rest, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rest)
}
