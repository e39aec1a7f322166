package manager

import (
	"bytes"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/live"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// summaryLife is how long a summary is reused. It limits how long a summary can be stale on a file system whose
// modification times are too coarse to show a change.
const summaryLife = 10 * time.Second

// A toolSummary is what a listing reports about a server's tools. It is cached, because computing it reads every tool
// definition and an open page asks several times a second. It is immutable.
type toolSummary struct {
	from summarySource
	made time.Time

	known         bool
	tools         []ToolInfo
	offered, cost int
	byHost        map[string]Cost
	version       string
	// failure is the error of its latest start, in any process.
	failure       string
	whyCannotWait string
	pinned        bool
	changed       []ToolChange
	warnings      []string
}

// A summarySource is all that a summary depends on. Our own connection's lists are written to the cache too.
type summarySource struct {
	entry     []byte
	cache     time.Time
	baseline  live.Stamp
	connected bool
}

func (s summarySource) equal(other summarySource) bool {
	return bytes.Equal(s.entry, other.entry) && s.cache.Equal(other.cache) && s.baseline.Equal(other.baseline) && s.connected == other.connected
}

func (m *Manager) summaryOf(server registry.Server) *toolSummary {
	from := summarySource{entry: server.JSON, cache: listcache.Of(cacheKeyOf(server)).ModifiedAt(), baseline: live.StampOf(m.pins().Path(server.Name))}
	from.connected = m.connected(server.Name) != nil
	if kept, ok := m.summaries.Load(server.Name); ok {
		if summary := kept.(*toolSummary); summary.from.equal(from) && time.Since(summary.made) < summaryLife {
			return summary
		}
	}
	summary := m.summarizeTools(server)
	summary.from, summary.made = from, time.Now()
	m.summaries.Store(server.Name, summary)
	return summary
}

func (m *Manager) summarizeTools(server registry.Server) *toolSummary {
	lists := m.knownLists(server)
	history := listcache.Of(cacheKeyOf(server)).History()
	s := &toolSummary{known: len(lists) > 0, failure: history.Failure}
	s.changed, s.pinned = m.pins().ChangesIn(server.Name, lists)
	if !s.known {
		return s
	}
	served := hostsLists(server.Entry, lists)
	latest := served[0]
	s.byHost = costsByHost(server.Name, served)
	if e := server.Entry; e.Enabled && (e.StartOnCall == nil || *e.StartOnCall) {
		hostTimeout := func() time.Duration { return hosts.CallTimeout(m.path, "", server.Name) }
		s.whyCannotWait = upstream.WhyCannotWait(history, latest.Hello, len(latest.All) == 0, hostTimeout)
	}
	s.offered, s.cost, s.version = len(latest.Tools), bridge.Tokens(matches(server.Name, latest.Tools)...), limits.VersionOf(latest)
	s.warnings = slices.Concat(latest.Warnings, limits.Check(server.Entry, limits.EveryTool(lists)))
	pin := m.pins().Of(server.Name)
	if len(s.changed) > 0 && pin.MovedFrom != "" {
		s.warnings = append(s.warnings, limits.DescribeMove(server.Name, pin))
	}
	for _, match := range matches(server.Name, latest.All) {
		s.tools = append(s.tools, ToolInfo{match, limits.WhatHides(server.Entry, pin, match.Tool)})
	}
	return s
}
