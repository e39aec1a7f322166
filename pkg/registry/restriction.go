package registry

import (
	"slices"

	"github.com/tidwall/gjson"
)

// Restrictions returns the names of the restrictions that the entry sets.
func (e Entry) Restrictions() (names []string) {
	for _, k := range keys {
		if k.IsRestriction() && k.IsSetIn(e) {
			names = append(names, k.Name)
		}
	}
	return names
}

// Loosened describes each restriction of old that updated lifts or widens.
func Loosened(old, updated Entry) (loosened []string) {
	for _, k := range keys {
		if !k.IsRestriction() {
			continue
		}
		if what := k.loosened(old, updated); what != "" {
			loosened = append(loosened, what)
		}
	}
	return loosened
}

// WithRestrictionsOf returns the server with those restrictions of old that it does not mention, and their names.
func (s Server) WithRestrictionsOf(old Entry) (_ Server, kept []string) {
	if s.Err != nil {
		return s, nil
	}
	for _, k := range keys {
		fits := k.expands != programs || s.Entry.Type == Stdio // A server at a URL cannot have a program's sandbox.
		if k.IsRestriction() && fits && k.IsSetIn(old) && !member("", gjson.ParseBytes(s.JSON), k.Name).Exists() {
			s, kept = s.With(k.Name, k.valueIn(old)), append(kept, k.Name)
		}
	}
	return s, kept
}

// Dropped describes what old has and an entry that replaces it lacks: restrictions, settings, variables and headers.
func Dropped(old, updated Entry) []string {
	dropped := Loosened(old, updated)
	for _, k := range keys {
		if k.IsRestriction() || k.part == ofDestination || k.Name == "type" || !k.IsSetIn(old) {
			continue
		}
		if _, isMap := k.field(&old).(*map[string]string); isMap {
			now := gjson.ParseBytes(k.valueIn(updated))
			for name := range gjson.ParseBytes(k.valueIn(old)).ForEach {
				if !member(k.Name, now, name.Str).Exists() {
					dropped = append(dropped, k.Name+"."+name.Str)
				}
			}
		} else if !k.IsSetIn(updated) {
			dropped = append(dropped, k.Name)
		}
	}
	return dropped
}

func widenedHosts(old, updated Entry) string {
	if old.Hosts != nil && (updated.Hosts == nil || len(without(updated.Hosts, old.Hosts)) > 0) {
		return "hosts " + string(encode(old.Hosts))
	}
	return ""
}

func widenedIncludes(old, updated Entry) string {
	if len(old.IncludeTools) > 0 && (len(updated.IncludeTools) == 0 || len(without(updated.IncludeTools, old.IncludeTools)) > 0) {
		return "includeTools " + string(encode(old.IncludeTools))
	}
	return ""
}

func droppedExcludes(old, updated Entry) string {
	if gone := without(old.ExcludeTools, updated.ExcludeTools); len(gone) > 0 {
		return "excludeTools " + string(encode(gone))
	}
	return ""
}

func droppedUnsetEnv(old, updated Entry) string {
	if gone := without(old.UnsetEnv, updated.UnsetEnv); len(gone) > 0 {
		return "unsetEnv " + string(encode(gone))
	}
	return ""
}

func widenedSandbox(old, updated Entry) string {
	switch {
	case updated.Sandbox.Within(old.Sandbox):
		return ""
	case updated.Sandbox.Enabled:
		return "sandbox " + string(encode(old.Sandbox))
	}
	return "sandbox"
}

func droppedReadOnly(old, updated Entry) string {
	if old.ReadOnly && !updated.ReadOnly {
		return "readOnly"
	}
	return ""
}

// without returns the elements of list that others lacks.
func without(list, others []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(element string) bool { return slices.Contains(others, element) })
}
