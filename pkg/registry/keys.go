package registry

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// A Key defines one key of an entry. Reading, writing, expanding variables, comparing connections,
// keeping restrictions and the command line's flags are all derived from these definitions.
type Key struct {
	Name string
	// Usage is the help text of the flag that sets the key. The flag's name is the key's, in kebab case.
	// Usage is empty for a key whose flag has another form, and is written by hand.
	Usage string

	// field returns a pointer to the key's value in an entry. The pointer's type decides how the value is read and written.
	field func(*Entry) any
	// part says which comparisons of entries take the key into account. It is zero for a setting that does not affect
	// which server is reached.
	part part
	// expands says for which kind of server the variables in the value are expanded, if any.
	expands kind
	// isPath says that a leading ~ stands for the home folder.
	isPath bool
	// loosened is set for a restriction. It describes what old restricts and updated does not, or returns "".
	loosened func(old, updated Entry) string
}

// A kind is a set of the two kinds of server: programs that we start, and servers at a URL.
type kind int

const (
	programs kind = 1 << iota
	remotes
)

// keys is the table of an entry's keys, in the order in which they are written.
// To add a key, add its field to [Entry] and its row here.
var keys = []Key{
	{Name: "type", field: func(e *Entry) any { return &e.Type }, part: ofConnection},
	{Name: "command", field: func(e *Entry) any { return &e.Command }, part: ofDestination, expands: programs, isPath: true},
	{Name: "args", field: func(e *Entry) any { return &e.Args }, part: ofDestination, expands: programs},
	{Name: "env", field: func(e *Entry) any { return &e.Env }, part: ofInvocation, expands: programs},
	{
		Name: "cwd", Usage: "start the command in `DIR`",
		field: func(e *Entry) any { return &e.Cwd }, part: ofConnection, expands: programs, isPath: true,
	},
	{
		Name: "inheritEnv", Usage: "also pass on the variables that look like credentials",
		field: func(e *Entry) any { return &e.InheritEnv }, part: ofConnection,
	},
	{
		Name: "envFile", Usage: "read more variables from the dotenv file at `PATH`, at each start",
		field: func(e *Entry) any { return &e.EnvFile }, part: ofInvocation, expands: programs, isPath: true,
	},
	{
		Name: "passEnv", Usage: "pass on the variables `NAME,...` if they are set",
		field: func(e *Entry) any { return (*patterns)(&e.PassEnv) }, part: ofConnection,
	},
	{
		Name: "unsetEnv", Usage: "never let it inherit the variables `NAME,...`",
		field: func(e *Entry) any { return (*patterns)(&e.UnsetEnv) }, part: ofConnection, loosened: droppedUnsetEnv,
	},
	{
		Name: "keepUnset", Usage: "leave ${NAME} as it is written if the variable is not set",
		field: func(e *Entry) any { return &e.KeepUnset }, part: ofConnection,
	},
	{Name: "sandbox", field: func(e *Entry) any { return &e.Sandbox }, part: ofConnection, expands: programs, loosened: widenedSandbox},
	{Name: "url", field: func(e *Entry) any { return &e.URL }, part: ofDestination, expands: remotes},
	{Name: "headers", field: func(e *Entry) any { return &e.Headers }, part: ofInvocation, expands: remotes},
	{
		Name: "caFile", Usage: "also trust the certificates in `PATH` for this URL",
		field: func(e *Entry) any { return &e.CAFile }, part: ofConnection, expands: remotes, isPath: true,
	},
	{Name: "enabled", field: func(e *Entry) any { return &e.Enabled }},
	{Name: "description", Usage: "a `TEXT` that lists show and searches read", field: func(e *Entry) any { return &e.Description }},
	{
		Name: "hosts", Usage: "give it only to the hosts in `HOST,...`, and not to every connected one",
		field: func(e *Entry) any { return (*hostNames)(&e.Hosts) }, loosened: widenedHosts,
	},
	{Name: "onDemand", Usage: "neither list nor start it until one of its tools is called", field: func(e *Entry) any { return &e.OnDemand }},
	{Name: "startOnCall", Usage: "list it from the cache, and start it when it is first used", field: func(e *Entry) any { return &e.StartOnCall }},
	{Name: "shared", Usage: "run one process for all hosts, the shell and the page", field: func(e *Entry) any { return &e.Shared }},
	{Name: "idleTimeoutMs", Usage: "stop it after `MS` without a call; 0 is never", field: func(e *Entry) any { return &e.IdleTimeout }},
	{
		Name: "includeTools", Usage: "offer only the tools whose names match `PATTERNS`, which commas separate, with * and ?",
		field: func(e *Entry) any { return (*patterns)(&e.IncludeTools) }, loosened: widenedIncludes,
	},
	{
		Name: "excludeTools", Usage: "hide the tools whose names match `PATTERNS`",
		field: func(e *Entry) any { return (*patterns)(&e.ExcludeTools) }, loosened: droppedExcludes,
	},
	{
		Name: "readOnly", Usage: "offer only the tools that declare readOnlyHint",
		field: func(e *Entry) any { return &e.ReadOnly }, loosened: droppedReadOnly,
	},
	{
		Name: "maxResultBytes", Usage: "save a result of more than `N` bytes to a file, and give the host its start; 0 is no limit",
		field: func(e *Entry) any { return &e.MaxResultBytes },
	},
	{Name: "recordPayloads", Usage: "keep its calls' arguments and results in the history", field: func(e *Entry) any { return &e.RecordPayloads }},
	{
		Name: "startupTimeoutMs", Usage: "give it `MS` to start and list its tools; 0 is no limit",
		field: func(e *Entry) any { return (*startLimit)(&e.StartupTimeout) },
	},
	{
		Name: "toolCallTimeoutMs", Usage: "fail a call after `MS` without an answer or progress; 0 is never",
		field: func(e *Entry) any { return &e.ToolCallTimeout },
	},
	{Name: "failOnStartupError", Usage: "have serve exit 1 if its first connection fails", field: func(e *Entry) any { return &e.FailOnStartupError }},
	{Name: "reconnect", field: func(e *Entry) any { return &e.Reconnect }},
	{
		Name: "resyncAfterTools", Usage: "list the tools again after one of `TOOLS` returns",
		field: func(e *Entry) any { return (*patterns)(&e.ResyncAfterTools) },
	},
	{Name: "resyncIntervalMs", Usage: "list the tools again every `MS`; 0 is never", field: func(e *Entry) any { return &e.ResyncInterval }},
}

// Keys returns the keys that an entry may have.
func Keys() []Key { return slices.Clone(keys) }

// FindKey returns the key of this name. It ignores letter case, hyphens and underscores,
// so it also finds a key by its flag, or as another program spells it.
func FindKey(name string) (Key, bool) {
	name = withoutSeparators(name)
	i := slices.IndexFunc(keys, func(k Key) bool { return strings.EqualFold(k.Name, name) })
	if i < 0 {
		return Key{}, false
	}
	return keys[i], true
}

// A ValueType says what a key's value is, for those who build a flag or a form field for it.
type ValueType int

// The types of value. Other is an object, which needs flags of its own.
const (
	Other ValueType = iota
	Text
	Path
	Switch
	Number
	List
)

// ValueType returns the type of the key's value.
func (k Key) ValueType() ValueType {
	switch k.field(new(Entry)).(type) {
	case *string:
		if k.isPath {
			return Path
		}
		return Text
	case *bool, **bool:
		return Switch
	case *int, *time.Duration, *startLimit:
		return Number
	case *[]string, *patterns, *hostNames:
		return List
	}
	return Other
}

// Default returns the value that the key has when it is left out. It is null if the key then has none.
func (k Key) Default() json.RawMessage { return k.valueIn(NewEntry()) }

// IsRestriction reports whether the key restricts a model, a host or a server. Such a key must never be dropped without
// telling the user when an entry is replaced, exported or handed back to a host.
func (k Key) IsRestriction() bool { return k.loosened != nil }

// IsSetIn reports whether an entry gives the key another value than its default.
func (k Key) IsSetIn(e Entry) bool {
	return differs(k.field(&e), k.field(new(NewEntry())))
}

func (k Key) valueIn(e Entry) json.RawMessage { return encode(k.field(&e)) }

// differs reports whether a value has to be written, given its default. An empty list or object
// means the same as none, except for the hosts.
func differs(value, byDefault any) bool {
	text := encode(value)
	if _, isHosts := value.(*hostNames); !isHosts && (string(text) == "[]" || string(text) == "{}") {
		return false
	}
	return !bytes.Equal(text, encode(byDefault))
}
