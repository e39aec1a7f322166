package hosts

import (
	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// switchesByList reports whether the config switches servers off by a list. A project's list would replace the user's.
func (k *keeper) switchesByList() bool { return k.host.offList != nil && k.link.Scope == User }

func (k *keeper) isOff(e entry) bool { return e.disabled() || k.source.isListedOff(e.name) }

// switchOff keeps the host from starting a server, and keeps the keys of its entry.
func (k *keeper) switchOff(server string, e entry) {
	r := k.link.Servers[server]
	if r.OffBy != "" {
		return
	}
	r.OffBy = byUs
	switch key := k.host.switchKey; {
	case k.isOff(e):
		r.OffBy = byHost
	case key != "":
		r.Switch, k.stopped = at(e.value, key).Raw, append(k.stopped, server)
		k.editor.rewrite(e, with(e.value, key == "disabled", key))
	case k.switchesByList():
		k.listed[e.name] = true
	case k.link.Scope == Project && hasRules(e.value): // Parked, they would be on this machine alone.
		r.OffBy = ""
		k.plan.notef("%s keeps its entry in %s for the rules in it, and %s shows it as failed while it is off.", server, e.file, k.host.Title)
	default:
		k.link.Servers[server] = r
		k.park(server, e)
		return
	}
	k.link.Servers[server] = r
}

// refresh returns the entry of an enabled server, with the variables that it needs and without a switch that we set.
func (k *keeper) refresh(server registry.Server, e entry, wasOff bool) gjson.Result {
	r, value := k.link.Servers[server.Name], e.value
	// In a project, a teammate's mcpman may have set the switch.
	switch ours := r.OffBy == byUs || r.OffBy == "" && wasOff && k.link.Scope == Project && k.isOff(e); {
	case ours && k.switchesByList():
		k.listed[e.name] = false
	case ours:
		value, k.woken = k.withSwitchRestored(value, r), append(k.woken, server.Name)
	case wasOff && k.isOff(e):
		k.plan.warnf("%s stays off in %s, where it was switched off in %s", server.Name, k.host.Title, e.file)
	}
	value = k.forward(value, server, &r)
	r.OffBy, r.Switch, r.Parked, r.Name = "", "", "", ""
	k.link.Servers[server.Name] = r
	return value
}

func (k *keeper) withSwitchRestored(value gjson.Result, r record) gjson.Result {
	if k.host.switchKey == "" {
		return value
	}
	return with(value, gjson.Parse(r.Switch), k.host.switchKey)
}
