// Package dialect knows how each host differs from the others: where its configs are, what the keys of an entry
// mean, and which rules and switches it has. It translates entries between a host and the registry, in both
// directions, and decides whether an entry can be adopted. It writes no file.
package dialect

import (
	"fmt"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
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
	// BeforeEdit, unless empty, is what the user must do before we edit the host's config.
	BeforeEdit string
	// MaxResultBytes, unless 0, is the largest result that its connection survives.
	MaxResultBytes int
	// Capabilities is the JSON object that it declares to a server, or "" if it declares none or we do not know.
	Capabilities string

	// User returns the paths of the user's configs, and project names those in a project's folder.
	// Of several for one scope, the first is the default.
	User    func(Dirs) []string
	project []string
	// localKey is the key of the object in the user's config that has an object for each project.
	localKey    string
	hasProfiles bool
	// mergesFiles says that the host merges the entries of one name in the configs of a scope, key by key.
	mergesFiles bool
	// layers is set for a host that also merges entries across scopes. It returns the configs that are not the user's or a project's.
	layers func(Dirs) []string
	// searchesUpwards says that the host finds a project's config from a subfolder, and starts its servers in that subfolder.
	searchesUpwards bool
	// bareProject says that a project's config may be the map of servers alone.
	bareProject bool
	// managerLists returns the files in which the host's plugins keep servers of their own.
	managerLists func(Dirs) []string
	// alsoReads names the hosts whose configs this host reads besides its own.
	alsoReads []string
	// obstacles returns a function that says why the host would treat an entry differently once its command has changed, or "".
	obstacles func(Reader, Dirs, []config.SettingsFile) func(Entry) string

	userSkills    func(Dirs) string
	projectSkills string

	// The shape of an entry.
	Layout              config.Layout
	key                 string // of the object that holds the entries
	nestKey             string // of the object in an entry that holds the command or the URL, if any
	TypeKey             string
	stdioType, HTTPType string
	sseType             string // "" if that is HTTPType too
	commandIsList       bool
	EnvKey, cwdKey      string
	URLKey, HeadersKey  string // a host without a URLKey cannot reach a URL
	sseURLKey           string // "" if that is URLKey too
	otherURLKey         string // another key that the host reads a URL from
	TokenKey            string // names the variable that holds a bearer token
	headerVariablesKey  string // holds the names of the variables that fill headers
	TimeoutKey          string
	TimeoutUnit         time.Duration
	includeKey          string
	excludeKey          string
	emptyIncludesNone   bool // an empty list of tools allows none, where the registry's allows all
	hasExtensions       bool // an entry with no command belongs to an extension
	hasEnvFile          bool
	// editsEnv says that the host does what VS Code does: null in "env" removes a variable, PATH there is appended, and ~ is expanded in arguments.
	editsEnv bool
	// usesShell says that the host runs the command through the system's shell.
	usesShell bool

	// How a server is switched off: by "enabled" or "disabled" in its entry, or by its name in a list.
	SwitchKey string
	OffList   []string

	// Reference is how an entry names a variable, with %s for the name; "" if it cannot.
	Reference string
	expands   expansion
	// strips reports whether a server is started without this variable unless its entry forwards it:
	// by its name in the list forwardKey, else by a value in its environment.
	strips func(name string) bool
	// guessedStrips says that the host does not tell what it passes, so strips assumes the worst.
	guessedStrips bool
	forwardKey    string
	script        func(name string) string // the expression that gives that value, if not a reference

	// settings returns patterns for the other files that hold switches and rules, for a project's folder.
	settings func(d Dirs, project string) []string
	// toolPattern matches a rule for the tools of the server whose name stands for %s.
	toolPattern string
	// Approves reports whether the user has let a project's server run. It is nil where the host does not ask, or we cannot tell.
	Approves func(files []config.SettingsFile, project, server string) bool
}

// Names returns the name of every host.
func Names() []string {
	names := make([]string, len(All))
	for i, h := range All {
		names[i] = h.Name
	}
	return names
}

// Find returns the host with this name or title, in any letter case.
func Find(name string) (*Host, error) {
	for _, h := range All {
		if strings.EqualFold(name, h.Name) || strings.EqualFold(strings.ReplaceAll(name, "-", " "), h.Title) {
			return h, nil
		}
	}
	return nil, fmt.Errorf("unknown host %q%s; the hosts are %s", name, report.Hint(name, Names()), strings.Join(Names(), ", "))
}

// HostNamed returns the host of a name that we have stored, or nil if it is one of a later release.
func HostNamed(name string) *Host {
	if name == Other.Name {
		return Other
	}
	h, _ := Find(name)
	return h
}

// TakesEffect says when the host sees an edit of its config.
func (h *Host) TakesEffect() string {
	if h.WatchesConfig {
		return "It takes effect without a restart, except in a profile that reads its patch file only once, such as headless."
	}
	return "It takes effect when that next starts."
}
