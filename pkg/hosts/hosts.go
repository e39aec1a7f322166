// Package hosts knows the programs that run MCP servers: where each keeps its configuration and
// skills, and in what shape.
//
// Each edit is first a [Plan], which can be shown or committed. [Connect] adds one entry for a whole bridge.
// [ConnectEach] also adds one for each server of a registry, or takes over the host's own, and [Follow] keeps
// those in step with the registry. [Disconnect] undoes them all.
//
// A [Source] translates a host's servers for the registry, [Export] translates them back,
// and [Diagnose] checks the connected hosts.
package hosts

import (
	"fmt"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Host is a program that runs MCP servers for a model. All that sets one host apart from another is in these fields.
type Host struct {
	Name  string // as typed in commands
	Title string // as its maker writes it
	// NeverRelists says that the host does not see a tool that is added in mid-conversation.
	NeverRelists bool
	// WatchesConfig says that the host mounts a new entry without a restart.
	WatchesConfig bool
	// MaxResultBytes, unless 0, is the largest result that its connection survives.
	MaxResultBytes int
	// Capabilities is the JSON object that it declares to a server, or "" if it declares none or we do not know.
	Capabilities string

	// Where its configs are. Of several for one scope, the first is the default.
	user         func(dirs) []string
	project      []string
	localKey     string // of the object in the user's config that has an object for each project
	hasProfiles  bool
	mergesFiles  bool                // it merges the entries of one name in a scope's configs
	bareProject  bool                // a project's config may be the map of servers alone
	managerLists func(dirs) []string // where its plugins keep servers of their own

	userSkills    func(dirs) string
	projectSkills string

	// The shape of an entry.
	layout              layout
	key                 string // of the object that holds the entries
	nestKey             string // of the object in an entry that holds the command or the URL, if any
	typeKey             string
	stdioType, httpType string
	sseType             string // "" if that is httpType too
	commandIsList       bool
	envKey, cwdKey      string
	urlKey, headersKey  string // no urlKey, no HTTP
	sseURLKey           string // "" if that is urlKey too
	tokenKey            string // names the variable that holds a bearer token
	headerVariablesKey  string // holds the names of the variables that fill headers
	timeoutKey          string
	timeoutUnit         time.Duration
	includeKey          string
	excludeKey          string
	emptyIncludesNone   bool // an empty list of tools allows none, where the registry's allows all
	hasExtensions       bool // an entry with no command belongs to an extension

	// How a server is switched off: by "enabled" or "disabled" in its entry, or by its name in a list.
	switchKey string
	offList   []string

	// reference is how an entry names a variable, with %s for the name; "" if it cannot.
	reference string
	dollars   dollars
	// strips reports whether a server is started without this variable unless its entry forwards it:
	// by its name in the list forwardKey, else by a value in its environment.
	strips     func(name string) bool
	forwardKey string
	script     func(name string) string // the expression that gives that value, if not a reference

	// settings returns patterns for the other files that hold switches and rules, for a project's folder.
	settings func(d dirs, project string) []string
	// toolPattern matches a rule for the tools of the server whose name stands for %s.
	toolPattern string
	// approves reports whether the user has let a project's server run. It is nil where the host does not ask, or we cannot tell.
	approves func(files []settingsFile, project, server string) bool
}

// dollars says what $NAME, without braces, means in a host's config.
type dollars int

const (
	plainText     dollars = iota
	variableAlone         // The host does not expand it, but as a whole value it can hardly mean anything else.
	variable
)

// Names returns the name of every host.
func Names() []string {
	names := make([]string, len(all))
	for i, h := range all {
		names[i] = h.Name
	}
	return names
}

// Find returns the host with this name or title, in any letter case.
func Find(name string) (*Host, error) {
	for _, h := range all {
		if strings.EqualFold(name, h.Name) || strings.EqualFold(strings.ReplaceAll(name, "-", " "), h.Title) {
			return h, nil
		}
	}
	return nil, fmt.Errorf("unknown host %q%s; the hosts are %s", name, report.Hint(name, Names()), strings.Join(Names(), ", "))
}
