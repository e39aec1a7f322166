package hosts

import (
	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// switchesByList reports whether the config switches servers off by a list. A project's list would replace the user's.
func (le *linkEditor) switchesByList() bool { return le.host.OffList != nil && le.link.Scope == User }

// switchOff keeps the host from starting a server, and keeps the keys of its entry.
func (le *linkEditor) switchOff(server string, e ownEntry) {
	r := le.link.Servers[server]
	if r.OffBy != "" && e.isOff() { // The record alone may be that of an edit which did not reach the file.
		return
	}
	r.OffBy = byUs
	switch key := le.host.SwitchKey; {
	case e.isOff():
		r.OffBy = byHost
	case key != "":
		r.Switch, le.stopped = config.At(e.Value, key).Raw, append(le.stopped, server)
		le.editor.Rewrite(e.raw(), config.With(e.Value, key == "disabled", key))
	case le.switchesByList():
		le.listed[e.Name] = true
	case le.link.Scope == Project && dialect.HasRules(e.Value):
		// The entry stays in the project's file. If we took it out, teammates would lose the rules that are in it.
		r.OffBy = ""
		le.plan.notef("%s keeps its entry in %s for the rules in it, and %s shows it as failed while it is off.", server, e.File, le.host.Title)
	default:
		le.link.Servers[server] = r
		le.park(server, e)
		return
	}
	le.link.Servers[server] = r
}

// refresh returns the entry of an enabled server, with the variables that it needs and without a switch that we set.
func (le *linkEditor) refresh(server registry.Server, e ownEntry, wasOff bool) gjson.Result {
	r, value := le.link.Servers[server.Name], e.Value
	// In a project, a teammate's mcpman may have set the switch.
	switch ours := r.OffBy == byUs || r.OffBy == "" && wasOff && le.link.Scope == Project && e.isOff(); {
	case ours && le.switchesByList():
		le.listed[e.Name] = false
	case ours:
		value, le.woken = le.withSwitchRestored(value, r), append(le.woken, server.Name)
	case wasOff && e.isOff():
		le.plan.warnf("%s stays off in %s, where it was switched off in %s", server.Name, le.host.Title, e.File)
	}
	value = le.forward(value, server, &r)
	r.OffBy, r.Switch, r.Parked, r.Name, r.Unconfirmed = "", "", "", "", false
	le.link.Servers[server.Name] = r
	return value
}

func (le *linkEditor) withSwitchRestored(value gjson.Result, r serverRecord) gjson.Result {
	if le.host.SwitchKey == "" {
		return value
	}
	return config.With(value, gjson.Parse(r.Switch), le.host.SwitchKey)
}
