package dialect

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// This file translates what a host says of a server besides how to reach it: rules, timeouts and switches.

// outsideEntry carries over what the host says of a server outside its entry.
func (t *translator) outsideEntry(e Entry) {
	if e.Row != nil {
		t.losses = append(t.losses, rowLosses(e.Row.Inserted)...)
	}
	switch {
	case e.off != "":
		t.out["enabled"] = false
		delete(t.out, "disabled")
		t.notef("it arrives off, because of %s", e.off)
	case e.offElsewhere != "":
		t.out["enabled"] = false
		delete(t.out, "disabled")
		t.lossf("it arrives off, because of %s, and the registry has one switch for all projects; mcpman adopt keeps each project's", e.offElsewhere)
	case e.rule != "":
		t.notef("the rule %s will not match it behind one entry for all servers; mcpman adopt keeps its tools' names", e.rule)
	}
}

func (t *translator) startupTimeout(ms float64) {
	// In place, the host's own limit goes on counting, and ours need only not be shorter.
	if !t.inPlace || ms > float64(registry.NewEntry().StartupTimeout.Milliseconds()) {
		t.out["startupTimeoutMs"] = math.Ceil(ms)
	}
}

// otherKey reads a rule, a timeout, a switch, or a key that we do not know.
func (t *translator) otherKey(key string, value gjson.Result) {
	if t.inPlace {
		t.keyInPlace(key, value)
		return
	}
	switch config.Canonical(key) {
	case "timeout":
		t.timeout(value)
	case "tooltimeoutsec":
		t.out["toolCallTimeoutMs"] = math.Ceil(value.Float() * 1000)
	case "enabledtools", "includetools", "allowedtools":
		t.filter("includeTools", value)
	case "disabledtools", "excludetools":
		t.filter("excludeTools", value)
	case "tools":
		if value.IsArray() {
			t.filter("includeTools", value)
		} else {
			t.unknown(key, value)
		}
	case "required":
		t.copy("failOnStartupError", value)
	case "disabled":
		t.copy(key, value)
	case "servername", "name", "id", "source", "createdat", "updatedat": // They name the entry, or are the host's bookkeeping.
	case "gallery", "version":
		t.notef("%q only says where the entry came from, and is left out", key)
	default:
		if ours, isOurs := registry.FindKey(key); isOurs {
			t.copy(ours.Name, value)
		} else {
			t.unknown(key, value)
		}
	}
}

// hostKeys are the keys, in canonical form, whose meaning does not depend on which program an entry starts.
// They stay in the host's entry, and the host applies them to mcpman as it did to the server.
var hostKeys = []string{
	"enabled", "disabled", "required", "failonstartuperror", "reconnect",
	"servername", "name", "id", "source", "gallery", "version", "comment",
	"timeout", "tooltimeoutsec", "toolcalltimeoutms", "closetimeoutms", "discoverytimeoutms",
	"trust", "tools", "includetools", "excludetools", "enabledtools", "disabledtools", "allowedtools",
	"autoapprove", "alwaysallow", "defaulttoolsapprovalmode",
	"alwaysload", "alwaysloadtools", "toolloading", "defertools", "supportsparalleltoolcalls", "maxinstructionbytes",
}

// harmlessWhenOff are keys that would change how the server runs if they were true.
var harmlessWhenOff = []string{"sandboxenabled", "remote", "expandtemplates", "oauth"}

// keyInPlace checks that a key can stay in the host's entry. Any key that we do not know may change how the host runs the server.
func (t *translator) keyInPlace(key string, value gjson.Result) {
	switch name := config.Canonical(key); {
	case slices.Contains(hostKeys, name), config.IsComment(key):
	case isEmpty(value) && (value.Type != gjson.False || slices.Contains(harmlessWhenOff, name)):
	case strings.HasPrefix(name, "sandbox"):
		t.lossf("%q confines it, and outside %s it would run unconfined", key, t.dialect.Title)
	case name == "remote":
		t.lossf(`"remote" runs it on another machine`)
	case containsAny(key, "OAUTH", "SCOPES") || name == "auth":
		t.lossf("%q is not carried over", key)
	default:
		t.lossf("we do not know what %q means to %s", key, t.dialect.Title)
	}
}

// reads reports whether the host reads a key in this spelling. [translator.connectionKey] takes every host's keys in any letter case.
func (h *Host) reads(key string) bool {
	switch name := config.Canonical(key); name {
	case "command", "args", "type":
		return key == name
	case "url":
		return key == name && h.URLKey != ""
	case "headers", "httpheaders":
		return key == h.HeadersKey
	case "httpurl", "serverurl", "baseurl":
		return key == h.URLKey || key == h.otherURLKey || h == Other
	case "cwd":
		return key == h.cwdKey || h == Other
	case "envfile":
		return h.hasEnvFile
	case "env", "environment":
		return key == h.EnvKey
	case "envvars":
		return h.forwardKey != ""
	case "envhttpheaders", "bearertokenenvvar", "bearertoken":
		return h.TokenKey != ""
	}
	return true
}

func isEmpty(value gjson.Result) bool {
	return slices.Contains([]string{`""`, "[]", "{}", "false"}, value.Raw)
}

func (t *translator) unknown(key string, value gjson.Result) {
	switch lower := strings.ToLower(key); {
	case isEmpty(value):
	case config.IsComment(key):
		t.notef("the comment %q is left out", key)
	case strings.HasPrefix(lower, "sandbox"):
		t.out["enabled"] = false
		t.lossf("%q confines it in the host alone, so it arrives off; give it a sandbox with mcpman edit %s --sandbox, and then enable it", key, t.name)
	case containsAny(key, "OAUTH", "SCOPES") || lower == "auth":
		t.lose(fmt.Sprintf("%q is not carried over", key), "run: mcpman login "+t.name)
	case isRuleKey(key):
		t.lossf("%q is a rule of the host's; set it there again, for mcpman's tools", key)
	default:
		t.lose(fmt.Sprintf("%q has no counterpart in the registry", key), "check that the server works without it")
	}
}

// timeout reads a key that some hosts count in seconds and others in milliseconds.
func (t *translator) timeout(value gjson.Result) {
	ms, unit := value.Float(), time.Duration(0)
	if t.dialect.TimeoutKey == "timeout" {
		unit = t.dialect.TimeoutUnit
	}
	switch {
	case ms <= 0:
		t.unknown("timeout", value)
		return
	case unit == time.Second && ms < 10_000: // Zed once counted milliseconds.
		ms *= 1000
	case unit == 0 && ms <= 3600:
		t.notef(`"timeout" is taken to be %v seconds`, ms)
		ms *= 1000
	}
	t.out["toolCallTimeoutMs"] = math.Ceil(ms)
}

func (t *translator) filter(key string, value gjson.Result) {
	if key == "includeTools" && value.Raw == "[]" && t.dialect.emptyIncludesNone {
		t.out["excludeTools"] = "*"
	} else {
		t.copy(key, value)
	}
}

// rowLosses says what a registry cannot hold of a row, beyond its config.
func rowLosses(row *dshpatch.Row) (losses []string) {
	for key := range row.Keys().ForEach {
		if !slices.Contains([]string{"id", "name", "config", config.RowSwitch}, key.Str) {
			losses = append(losses, fmt.Sprintf("the row's %q has no counterpart", key.Str))
		}
	}
	if row.IsOverride() || row.InGroup() || row.Plugin != dshpatch.Client {
		losses = append(losses, "the row belongs to a group or another plugin, whose settings are not carried over")
	}
	return losses
}
