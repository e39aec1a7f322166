package hosts

import (
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
)

// An EntrySummary says where one entry of a host's config leads.
type EntrySummary struct {
	Name string
	// URL is "" for an entry that starts a Command. Both may hold secrets.
	URL      string
	Command  []string
	Disabled bool
}

// SummarizeFile returns the entries in one config file of any host, known to us or not. A missing file has none.
func SummarizeFile(path string) (summaries []EntrySummary, err error) {
	if !config.Exists(path) {
		return nil, nil
	}
	c, err := new(config.Files).Read(config.Location{Path: path})
	if err != nil {
		return nil, err
	}
	for _, e := range c.Entries {
		command := config.CommandOf(e.Value)
		if len(command) == 0 { // Codex lets a project's entry give only the arguments, for the user's entry of that name.
			command = config.Texts(config.Member(e.Value, "args"))
		}
		summaries = append(summaries, EntrySummary{e.Name, config.URLOf(e.Value), command, dialect.Entry{Entry: e}.Disabled()})
	}
	return summaries, nil
}
