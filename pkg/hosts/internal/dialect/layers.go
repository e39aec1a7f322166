package dialect

import (
	"path/filepath"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// Overlays finds the entries that the source's host merges, key by key, with an entry of the same name in the source.
// It returns the file of each, by name. Our own entries, and those that hold only switches, rules and timeouts, are left out.
//
// Our command must not be one of the two: the other entry's URL beside it stops Codex from starting,
// and its arguments or variables would go to mcpman, and not to the server.
func (r Reader) Overlays(d Dirs, s *Source) map[string]string {
	return r.overlays(d, s, false)
}

// overlays is [Reader.Overlays]. With withOurs it also finds our own entries, whose keys must not be mixed with a server's either.
func (r Reader) overlays(d Dirs, s *Source, withOurs bool) map[string]string {
	h, found := s.Place.Host, map[string]string{}
	if h == nil || h.layers == nil {
		return found
	}
	for _, path := range r.otherLayers(d, s) {
		if !config.Exists(path) || slices.ContainsFunc(s.Place.Paths, func(own string) bool { return SamePath(own, path) }) {
			continue
		}
		doc, err := r.Files.Parse(path, h.Layout)
		if err != nil {
			continue // The host does not read it either.
		}
		for name, entry := range doc.Root.Get(h.key).ForEach {
			if saysHowToConnect(entry) && (withOurs || ProgramOf("", entry) == "") {
				found[name.Str] = path
			}
		}
	}
	return found
}

func saysHowToConnect(entry gjson.Result) bool {
	for key := range entry.ForEach {
		// An administrator's requirements allow a server by its "identity", which is its command or URL.
		if isConnectionKey(key.Str) || key.Str == "identity" || key.Str == "env_vars" {
			return true
		}
	}
	return false
}

// otherLayers returns the configs that one session of the host can read together with the source.
// For the user's config, those are in the working directory and in every project that the host has recorded.
func (r Reader) otherLayers(d Dirs, s *Source) []string {
	h := s.Place.Host
	user := h.User(d)
	folders := UpToTop(d.Work)
	for _, path := range user {
		doc, _ := r.Files.Parse(filepath.Clean(path), h.Layout) // If it cannot be read, it records no project.
		for dir := range doc.Root.Get("projects").ForEach {
			folders = append(folders, dir.Str)
		}
	}
	if s.Place.Scope == Project {
		folders = slices.DeleteFunc(folders, func(dir string) bool { return !isWithin(dir, s.Place.Dir) })
		folders = append(folders, UpToTop(s.Place.Dir)...)
	}
	paths := slices.Concat(user, h.layers(d))
	for _, dir := range folders {
		for _, name := range h.project {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	for i, path := range paths {
		if path != "" {
			paths[i] = filepath.Clean(path)
		}
	}
	return paths
}
