package hosts

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// A Launch is a command line of mcpman serve. Zero values stand for flags that are not given.
type Launch struct {
	// Program is the path or the name of the binary.
	Program string

	// Registry is the registry's path. Project asks instead for that of the project which the host starts in.
	Registry string
	Project  bool
	// Host tells the bridge which host has started it. See [HostID].
	Host string
	// Merged says that the host has this one entry for all its servers. If Host is set and Merged is not,
	// the host has an entry for each server besides.
	Merged bool

	// Server names the one server to serve as if the host ran it itself.
	Server string
	// Only limits the bridge to these servers. It is empty, and not nil, if the flag names none.
	Only []string

	Names          string
	Manage         string
	StartOnCall    bool
	Lazy           bool
	MaxResultBytes int
	// Other holds the arguments that have no field here, as they were given.
	Other []string
}

// ParseLaunch reads a command line that has the word serve in it. Flags may stand before that word too,
// and so may a wrapper such as env.
func ParseLaunch(command []string) Launch {
	if len(command) == 0 {
		return Launch{}
	}
	l := Launch{Program: command[0]}
	switches := map[string]*bool{"project": &l.Project, "merged": &l.Merged, "start-on-call": &l.StartOnCall, "lazy": &l.Lazy}
	var only, limit string
	values := map[string]*string{
		"registry": &l.Registry, "host": &l.Host, "server": &l.Server, "names": &l.Names, "manage": &l.Manage,
		"only": &only, "max-result-bytes": &limit,
	}
	afterServe := false
	for i := 1; i < len(command); i++ {
		arg := command[i]
		name, value, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		switch isFlag := strings.HasPrefix(arg, "-"); {
		case isFlag && switches[name] != nil:
			on, _ := strconv.ParseBool(value) // What is not true is false.
			*switches[name] = on || !joined
		case isFlag && values[name] != nil && (joined || i+1 < len(command)):
			if !joined {
				i++
				value = command[i]
			}
			*values[name] = value
			if name == "only" {
				l.Only = append(append([]string{}, l.Only...), strings.Fields(strings.ReplaceAll(only, ",", " "))...)
			}
		case afterServe:
			l.Other = append(l.Other, arg)
		case arg == "serve":
			afterServe = true
		}
	}
	l.Registry = ExpandHome(l.Registry)
	l.MaxResultBytes, _ = strconv.Atoi(limit) // A limit that is no number is no limit; serve reports it.
	return l
}

// launchOf returns the command line of a host's entry.
func launchOf(entry gjson.Result) Launch { return ParseLaunch(config.CommandOf(entry)) }

// Validate refuses the combinations in which a flag would have no effect, or no tool could be reached.
func (l Launch) Validate() error {
	manages := !slices.Contains([]string{"", "off", "none"}, l.Manage)
	switch {
	case l.Registry != "" && l.Project:
		return errors.New("--registry names one registry, and --project another; give only one of them")
	case l.Only != nil && len(l.Only) == 0:
		return errors.New("--only names no server")
	case l.Lazy && l.Manage == "none":
		return errors.New("--lazy offers only our tools that find and call others, and --manage none takes those away; use --manage off")
	case l.Server != "" && (l.Only != nil || l.Lazy || manages || l.Names != "" && l.Names != "raw"):
		return errors.New("--server serves one server as it is, so it does not go with --only, --lazy, --manage or --names")
	}
	return nil
}

// Args returns the program and its arguments. A registry in the home folder is written with a leading ~,
// so that the entry also works where that home has another path.
func (l Launch) Args() []string {
	args := []string{l.Program, "serve"}
	addValue := func(flag, value string) {
		if value != "" {
			args = append(args, flag, value)
		}
	}
	addSwitch := func(flag string, on bool) {
		if on {
			args = append(args, flag)
		}
	}
	addValue("--server", l.Server)
	addValue("--names", l.Names)
	addSwitch("--start-on-call", l.StartOnCall)
	addSwitch("--project", l.Project)
	addValue("--registry", abbreviateHome(l.Registry))
	addValue("--host", l.Host)
	addSwitch("--merged", l.Merged)
	addValue("--only", strings.Join(l.Only, ","))
	addSwitch("--lazy", l.Lazy)
	addValue("--manage", l.Manage)
	if l.MaxResultBytes > 0 {
		addValue("--max-result-bytes", strconv.Itoa(l.MaxResultBytes))
	}
	return append(args, l.Other...)
}

// KeepsEach reports whether this is mcpman's own entry in a host that also has an entry for each server.
func (l Launch) KeepsEach() bool { return l.Host != "" && !l.Merged && l.Server == "" }

// Viewer returns who is served by this command when it runs in the folder dir.
func (l Launch) Viewer(dir string) Viewer {
	return Viewer{Host: l.Host, Only: l.Only, Server: l.Server, Dir: dir}
}

// forServer returns the command that serves one server to the same host, by the same program and from the same registry.
func (l Launch) forServer(name string) Launch {
	return Launch{
		Program: l.Program, Registry: l.Registry, Project: l.Project, Host: l.Host,
		Server: name, StartOnCall: true, MaxResultBytes: l.MaxResultBytes,
	}
}

// HTTPOnlyFlags are the flags that make serve exit at once when a host starts it on stdio.
var HTTPOnlyFlags = []string{"--no-auth", "--token-file", "--allow-host", "--session-timeout-ms"}
