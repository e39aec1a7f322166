package hosts

import (
	"context"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// This file turns our entry for an adopted server back into the host's own.

// release gives the host back its own entry for a server that the registry no longer has for it.
func (le *linkEditor) release(server string, e ownEntry) {
	le.giveBack(e, le.link.Servers[server])
	delete(le.link.Servers, server)
	le.link.Direct = append(slices.Clone(le.link.Direct), e.Name) // It is not new there, so we do not offer to adopt it.
}

func (le *linkEditor) giveBack(e ownEntry, r serverRecord) {
	le.editor.Rewrite(e.raw(), le.original(e.Value, r))
	if le.link.Scope == Project && holdsTokens(r.Original) {
		le.plan.warnf("%s has its token in %s again, so take care before you commit that", e.Name, e.File)
	}
	if r.OffBy == byUs {
		le.plan.notef("%s was off in mcpman, and stays off in %s.", e.Name, le.host.Title)
	}
}

func holdsTokens(entry string) bool {
	return len((registry.Server{JSON: []byte(entry)}).Literals()) > 0
}

// original returns an adopted entry as it was, with what the user has changed in the host's own keys since.
func (le *linkEditor) original(value gjson.Result, r serverRecord) gjson.Result {
	h, original := le.host, gjson.Parse(r.Original)
	value = h.WithoutForwarding(value, r.Forwarded)
	added := h.EnvOf(value)
	value = h.WithConnectionOf(value, original)
	for name, text := range added.ForEach {
		if added.IsObject() && config.URLOf(original) == "" {
			value = h.Set(value, text, h.EnvKey, name.Str)
		}
	}
	if strings.Contains(r.Original, report.Mask) {
		le.plan.warnf("an entry in %s has %s for a token that was erased from our copy, and that the registry does not have; write the token there", le.source.Path, report.Mask)
	}
	return value
}

// withLaterChanges returns the record with an Original that reaches the server as the registry now does,
// such as with a new token. What has not changed keeps the host's own spelling.
func (le *linkEditor) withLaterChanges(r serverRecord, server registry.Server, store secret.Store) serverRecord {
	adopted := registry.ParseServer(server.Name, []byte(r.Adopted))
	if adopted.Err != nil || server.Err != nil {
		return r
	}
	le.warnOfLostSettings(adopted, server)
	before := withValues(adopted, r.Secrets)
	now := withValues(server, currentSecrets(server, before, r, store))
	if before.Entry.Connection() == now.Entry.Connection() {
		return r
	}
	home, _ := os.UserHomeDir() // Not every host can read a variable, and each had the path as text.
	paths := map[string]string{"HOME": home, "USERPROFILE": home}
	was, known := le.host.ExportConnection(server.Name, withValues(before, paths).Entry)
	is, warnings := le.host.ExportConnection(server.Name, withValues(now, paths).Entry)
	if was.Raw == is.Raw {
		return r
	}
	le.plan.Warnings = append(le.plan.Warnings, slices.DeleteFunc(warnings, func(w string) bool { return slices.Contains(known, w) })...)
	le.plan.notef("%s goes back with the changes that were made to it in the registry.", server.Name)
	had := before.Entry.Variables()
	le.warnOfVariables(server.Name, slices.DeleteFunc(now.Entry.Variables(), func(name string) bool { return slices.Contains(had, name) || paths[name] != "" }))
	r.Original = le.patched(gjson.Parse(r.Original), was, is).Raw
	return r
}

// currentSecrets returns the values of the stored secrets that stand where the host's entry held a token as text.
// An entry that held none is not given one.
func currentSecrets(server, adopted registry.Server, r serverRecord, store secret.Store) map[string]string {
	values := map[string]string{}
	if len(r.Secrets) == 0 && !holdsTokens(r.Original) && !strings.Contains(r.Original, report.Mask) {
		return values
	}
	maps.Copy(values, r.Secrets)
	hostsOwn := adopted.Entry.Variables()
	for _, name := range server.Entry.Variables() {
		value := store.Values[name]
		if kind := store.Kind(name); kind == "" || slices.Contains(hostsOwn, name) {
			continue
		} else if kind != secret.InFile {
			value, _ = store.Fetch(context.Background(), name) // It has a deadline. Without a value, the old one stays.
		}
		if value != "" {
			values[name] = value
		}
	}
	return values
}

// patched makes in an original entry the changes that lead from was to is. If the original is laid out
// in another way than those two, it takes the whole connection of is.
func (le *linkEditor) patched(original, was, is gjson.Result) gjson.Result {
	value := original
	for _, step := range config.StepsBetween(was, is, nil) {
		old := config.At(original, step.Path...)
		if config.At(was, step.Path...).Exists() != old.Exists() {
			return le.host.WithConnectionOf(original, is)
		}
		value = config.With(value, withUnchangedElements(old, config.At(was, step.Path...), step.Value), step.Path...)
	}
	return value
}

// withUnchangedElements returns the list is, with the original's spelling of each element that is as it was.
func withUnchangedElements(original, was, is gjson.Result) gjson.Result {
	old, before := original.Array(), was.Array()
	if !is.IsArray() || !original.IsArray() || len(old) != len(before) {
		return is
	}
	var elements []string
	for _, element := range is.Array() {
		if i := slices.IndexFunc(before, func(b gjson.Result) bool { return b.Raw == element.Raw }); i >= 0 {
			element = old[i]
		}
		elements = append(elements, element.Raw)
	}
	return gjson.Parse("[" + strings.Join(elements, ",") + "]")
}

// warnOfLostSettings names the keys that have changed in the registry, and that a host's entry has no place for.
func (le *linkEditor) warnOfLostSettings(adopted, server registry.Server) {
	carried := []string{"enabled", "hosts", "description", "type", "command", "args", "env", "cwd", "url", "headers", "sandbox"}
	keys := slices.DeleteFunc(registry.ChangedKeys(adopted.Entry, server.Entry), func(key string) bool { return slices.Contains(carried, key) })
	if server.Entry.Sandbox.Enabled {
		le.plan.warnf("%s loses its sandbox: %s will run it with all your rights, and without the files in its private home", server.Name, le.host.Title)
	}
	if len(keys) > 0 {
		le.plan.warnf("%s goes back without the later changes to %s; to see what %s can keep of them, run: mcpman export %[1]s --format %[4]s",
			server.Name, strings.Join(keys, ", "), le.host.Title, le.host.Name)
	}
}

func (le *linkEditor) warnOfVariables(server string, names []string) {
	if len(names) > 0 {
		le.plan.warnf("%s needs %s where you start %s, which cannot read mcpman's secret store", server, strings.Join(names, ", "), le.host.Title)
	}
}

// writeFromRegistry makes an entry that we have no record of run its server as the registry has it.
func (le *linkEditor) writeFromRegistry(e ownEntry, server registry.Server) {
	connection, warnings := le.host.ExportConnection(e.Name, server.Entry)
	le.plan.Warnings = append(le.plan.Warnings, warnings...)
	le.editor.Rewrite(e.raw(), le.host.WithConnectionOf(e.Value, connection))
	le.warnOfVariables(e.Name, server.Entry.Variables())
	if limits := config.Without(server.Entry.Restrictions(), "hosts"); len(limits) > 0 {
		le.plan.warnf("%s no longer has the registry's limits: %s", e.Name, strings.Join(limits, ", "))
	}
}
