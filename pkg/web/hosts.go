package web

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
)

type hostsView struct {
	// Hosts are those that are set up to use this registry, or are using it now.
	Hosts []*hostView `json:"hosts"`
	// Adoptable are the configs that have servers of their own, cannot be read, or are not connected yet.
	Adoptable []adoptableView `json:"adoptable"`
}

type hostView struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Paths are the host's configs that have an entry for mcpman.
	Paths []string `json:"paths"`
	// Off says that mcpman is switched off in all of those configs.
	Off     bool `json:"off"`
	Running bool `json:"running"`
	// Servers are the servers that the host gets. Tools and Tokens are their cost in its context.
	Servers []string `json:"servers"`
	Tools   int      `json:"tools"`
	Tokens  int      `json:"tokens"`
}

type adoptableView struct {
	// Config is the name that the operations which adopt take.
	Config  string   `json:"config"`
	Path    string   `json:"path"`
	Servers []string `json:"servers"`
	Error   string   `json:"error"`
}

func (a api) hosts(ctx context.Context, _ request) (any, error) {
	view := hostsView{Hosts: []*hostView{}, Adoptable: []adoptableView{}}
	for _, connection := range hosts.Connections(a.Path()) {
		host := view.host(connection.Host)
		host.Off = !connection.Enabled && (host.Off || len(host.Paths) == 0)
		host.Paths = append(host.Paths, withTilde(connection.Path))
	}
	for _, id := range a.RunningHosts(ctx) {
		view.host(id).Running = true
	}
	listing, _ := a.List(ctx) // The page shows a broken registry by other means.
	dir, _ := os.Getwd()      // Without a folder, no project's switches are read.
	a.AddHosts(&listing, dir)
	for _, server := range listing.Servers {
		for _, host := range view.Hosts {
			if len(host.Paths) > 0 && slices.Contains(server.Hosts, host.ID) {
				host.add(server)
			}
		}
	}
	installed, err := hosts.Installed()
	for _, found := range installed {
		config := adoptableView{Config: configTitle(found.Place), Path: withTilde(found.Place.Path), Servers: append([]string{}, found.Servers...)}
		if found.Err != nil {
			config.Error = found.Err.Error()
		}
		if len(found.Servers) > 0 || found.Err != nil || !found.Connected && found.Served == 0 {
			view.Adoptable = append(view.Adoptable, config)
		}
	}
	return view, err
}

// host returns the view of a host, which it adds if there is none yet.
func (v *hostsView) host(id string) *hostView {
	if i := slices.IndexFunc(v.Hosts, func(h *hostView) bool { return hosts.SameHost(h.ID, id) }); i >= 0 {
		return v.Hosts[i]
	}
	host := &hostView{ID: id, Title: withTilde(hosts.TitleOf(id)), Paths: []string{}, Servers: []string{}}
	v.Hosts = append(v.Hosts, host)
	return host
}

func (h *hostView) add(server manager.ServerInfo) {
	h.Servers = append(h.Servers, server.Name)
	if server.Enabled && !server.OnDemand {
		cost := server.CostIn(h.ID)
		h.Tools, h.Tokens = h.Tools+cost.Tools, h.Tokens+cost.Tokens
	}
}

// setHost gives a server to a host, or takes it away.
func (a api) setHost(ctx context.Context, q request) (any, error) {
	host, err := hosts.HostID(q.Host)
	if err != nil {
		return nil, fmt.Errorf("%s was not changed: %w", q.Name, err)
	}
	change := a.Take
	if q.Enabled {
		change = a.Give
	}
	more, err := change(ctx, host, q.Name)
	return outcome(more), err
}

// configTitle names a config by its host's title, with its profile or its project if it has one.
func configTitle(place hosts.Place) string {
	return place.Host.Title + strings.TrimPrefix(hosts.Describe(place), place.Host.Name)
}
