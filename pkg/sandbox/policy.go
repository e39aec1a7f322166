package sandbox

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A Policy is the value of an entry's "sandbox" key. The zero Policy means that the server is not confined.
type Policy struct {
	Enabled bool
	// Read and Write are the paths that the server gets besides the default ones. It can read what it can write.
	Read, Write []string
	// LimitNetwork lets the server reach only Hosts. If there are none, the network is off.
	LimitNetwork bool
	// Hosts have the form HOST or HOST:PORT. A host name that starts with "*." stands for the names below it.
	Hosts []string
	// Project, if set, is the only project that the server can read, in whichever project it is started.
	Project string
}

// ForProject returns the default policy for a server that may read only the project in dir.
// Such a server also gets no password for the user's proxy, and neither credentials nor data from the user's package managers.
func ForProject(dir string) Policy { return Policy{Enabled: true, Project: dir} }

// MapPaths returns a copy of the policy with change applied to each of its paths.
func (p Policy) MapPaths(change func(string) string) Policy {
	p.Read, p.Write = slices.Clone(p.Read), slices.Clone(p.Write)
	for _, paths := range [][]string{p.Read, p.Write} {
		for i, path := range paths {
			paths[i] = change(path)
		}
	}
	if p.Project != "" {
		p.Project = change(p.Project)
	}
	return p
}

// Allow returns the policy, switched on, with one more path or host. Allowing a host limits the network to those that are allowed.
func (p Policy) Allow(kind Kind, target string) (Policy, error) {
	list, isKnown := map[Kind]*[]string{Read: &p.Read, Write: &p.Write, Network: &p.Hosts}[kind]
	switch {
	case !isKnown || target == "":
		return p, errors.New("name a path or a host to allow")
	case kind == Network:
		if err := CheckHost(target); err != nil {
			return p, err
		}
		p.LimitNetwork = true
	}
	if !slices.Contains(*list, target) {
		*list = append(slices.Clone(*list), target)
	}
	p.Enabled = true
	return p, nil
}

// Within reports whether the policy gives nothing that limit does not give. Paths and hosts are compared as written.
func (p Policy) Within(limit Policy) bool {
	if !limit.Enabled {
		return true
	}
	return p.Enabled && subset(p.Write, limit.Write) && subset(p.Read, slices.Concat(limit.Read, limit.Write)) &&
		(!limit.LimitNetwork || p.LimitNetwork && subset(p.Hosts, limit.Hosts)) && p.Project == limit.Project
}

func subset(some, all []string) bool {
	return !slices.ContainsFunc(some, func(one string) bool { return !slices.Contains(all, one) })
}

// String describes in plain words what the server can do.
func (p Policy) String() string {
	if !p.Enabled {
		return "no sandbox: it can do all that you can"
	}
	project := "the project"
	if filepath.IsAbs(p.Project) && !IsProject(p.Project) {
		project = "no project" // An agent that works in the home has the home as its Project, which grants nothing.
	} else if p.Project != "" {
		project += " " + p.Project
	}
	network := "uses the network"
	switch {
	case p.LimitNetwork && len(p.Hosts) == 0:
		network = "has no network"
	case p.LimitNetwork:
		network = "reaches only " + strings.Join(p.Hosts, ", ")
	}
	return fmt.Sprintf("reads %s; writes %s; %s",
		strings.Join(append([]string{"the system", project}, p.Read...), ", "),
		strings.Join(append([]string{"a private home"}, p.Write...), ", "), network)
}

// MarshalJSON writes true for the default policy, and otherwise an object without the keys that have their default.
func (p Policy) MarshalJSON() ([]byte, error) {
	object := struct {
		Read    []string `json:"read,omitempty"`
		Write   []string `json:"write,omitempty"`
		Network any      `json:"network,omitempty"`
		Project string   `json:"project,omitempty"`
	}{Read: p.Read, Write: p.Write, Project: p.Project}
	switch {
	case p.LimitNetwork && len(p.Hosts) == 0:
		object.Network = false
	case p.LimitNetwork:
		object.Network = p.Hosts
	}
	text, err := json.Marshal(object)
	if !p.Enabled || string(text) == "{}" {
		return json.Marshal(p.Enabled)
	}
	return text, err
}

// UnmarshalJSON reads true, false or an object. Keys may have any letter case, and a list of one may be a string.
// An unknown key is an error, since a misspelt "network" would otherwise leave the network on.
func (p *Policy) UnmarshalJSON(text []byte) error {
	*p = Policy{}
	if unmarshalSwitch(text, &p.Enabled) {
		return nil
	}
	var members map[string]json.RawMessage
	if json.Unmarshal(text, &members) != nil {
		return errors.New(`must be true, false, or an object with "read", "write" and "network"`)
	}
	p.Enabled = true
	var seen []string
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if slices.Contains(seen, strings.ToLower(key)) {
			return fmt.Errorf("has the key %q twice", strings.ToLower(key))
		}
		seen = append(seen, strings.ToLower(key))
		if err := p.unmarshalMember(key, members[key]); err != nil {
			return err
		}
	}
	return nil
}

func (p *Policy) unmarshalMember(key string, value json.RawMessage) (err error) {
	switch strings.ToLower(key) {
	case "read":
		p.Read, err = unmarshalList(key, value)
	case "write":
		p.Write, err = unmarshalList(key, value)
	case "project":
		if json.Unmarshal(value, &p.Project) != nil || string(value) == `""` {
			return errors.New(`has a "project" that is not a path`)
		}
	case "network":
		on := true
		if unmarshalSwitch(value, &on) {
			p.LimitNetwork = !on
			return nil
		}
		p.LimitNetwork = true
		if p.Hosts, err = unmarshalList(key, value); err != nil {
			return errors.New(`has a "network" that is not true, false or a list of hosts`)
		}
		for _, host := range p.Hosts {
			if err := CheckHost(host); err != nil {
				return fmt.Errorf(`has a wrong "network": %w`, err)
			}
		}
	default:
		known := []string{"read", "write", "network", "project"}
		return fmt.Errorf("has the unknown key %.40q%s", key, report.Hint(key, known))
	}
	return err
}

// unmarshalSwitch reads a boolean, which may be in quotes, and reports whether the text was one. Null changes nothing.
func unmarshalSwitch(text []byte, on *bool) bool {
	return json.Unmarshal(bytes.ToLower(bytes.Trim(text, `" `)), on) == nil
}

func unmarshalList(key string, value json.RawMessage) ([]string, error) {
	list := []string{""}
	if json.Unmarshal(value, &list) != nil {
		_ = json.Unmarshal(value, &list[0]) // If it is no string either, the item stays empty.
	}
	if slices.Contains(list, "") {
		return nil, fmt.Errorf("has a %q that is not a list of paths", key)
	}
	return list, nil
}

// A hostPattern is one of [Policy.Hosts], parsed. An empty port stands for every port.
type hostPattern struct{ host, port string }

// CheckHost returns an error unless text can be one of [Policy.Hosts].
func CheckHost(text string) error {
	_, err := parseHost(text)
	return err
}

func parseHost(text string) (hostPattern, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), ""
	} else if number, err := strconv.ParseUint(port, 10, 16); err == nil && number > 0 {
		port = strconv.FormatUint(number, 10)
	} else {
		host = ""
	}
	host = canonicalHost(host)
	if _, err := netip.ParseAddr(host); err != nil && !isHostName(strings.TrimPrefix(host, "*.")) {
		return hostPattern{}, fmt.Errorf("%.80q is not HOST or HOST:PORT, such as api.example.com, *.example.com or localhost:5432", text)
	}
	return hostPattern{host, port}, nil
}

func isHostName(name string) bool {
	return !slices.Contains(strings.Split(name, "."), "") && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_.") == ""
}

// canonicalHost gives each host one spelling. The usual addresses of this machine are spelled localhost.
func canonicalHost(host string) string {
	host = strings.ToLower(strings.TrimSuffix(host, "."))
	if address, err := netip.ParseAddr(host); err == nil {
		host = address.Unmap().String()
	}
	if host == "127.0.0.1" || host == "::1" {
		return "localhost"
	}
	return host
}

func (p hostPattern) matches(host, port string) bool {
	host = canonicalHost(host)
	if suffix, isWildcard := strings.CutPrefix(p.host, "*"); isWildcard {
		_, err := netip.ParseAddr(host)
		return err != nil && strings.HasSuffix(host, suffix) && (p.port == "" || p.port == port)
	}
	return host == p.host && (p.port == "" || p.port == port)
}
