package web

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/search"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

const (
	maxTools   = 500
	maxMatches = 20
)

type toolList struct {
	Tools []toolRow `json:"tools"`
	More  int       `json:"more"`
}

type toolRow struct {
	Server  string `json:"server"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Tokens  int    `json:"tokens"`
	Hidden  string `json:"hidden"`
}

// tools lists the last known tools of one server, or of all that are enabled. Hidden ones are there to be switched on.
func (a api) tools(_ context.Context, q request) (any, error) {
	all, err := a.toolsInView(q.Name)
	if err != nil {
		return nil, err
	}
	if q.Query != "" {
		all = matching(all, q.Query)
	}
	list := toolList{Tools: []toolRow{}, More: max(0, len(all)-maxTools)}
	for _, tool := range all[:len(all)-list.More] {
		summary := fmt.Sprintf("%.200s", gjson.GetBytes(tool.Definition, "description").Str)
		list.Tools = append(list.Tools, toolRow{tool.Server, tool.Name, summary, bridge.Tokens(tool.Match), tool.Hidden})
	}
	return list, nil
}

// listUnknown starts the servers whose tools are not known yet and lists them, as a search in the shell does.
// It is a feed that sends one value, when it has finished. The feed of the tools then has them too.
func (a api) listUnknown(ctx context.Context, q request) (any, error) {
	_, _, err := a.Tools(ctx, q.Name, q.Query)
	q.emit(updateOf(true, err))
	return nil, nil
}

func (a api) toolsInView(name string) (tools []manager.ToolInfo, err error) {
	if name != "" {
		return a.AllTools(name), nil
	}
	file, err := a.Registry()
	if err != nil {
		return nil, err
	}
	for _, server := range file.Servers {
		if server.Entry.Enabled {
			tools = append(tools, a.AllTools(server.Name)...)
		}
	}
	return tools, nil
}

// matching ranks tools as an agent's search does, and adds those whose name merely holds the query.
func matching(tools []manager.ToolInfo, query string) (matches []manager.ToolInfo) {
	docs := make([]search.Doc, len(tools))
	for i, tool := range tools {
		docs[i] = search.Doc{Name: tool.Name, Context: tool.Server, Definition: tool.Definition}
	}
	ranked := search.New(docs).Search(query, maxMatches)
	for _, i := range ranked {
		matches = append(matches, tools[i])
	}
	for i, tool := range tools {
		if strings.Contains(strings.ToLower(tool.Name), strings.ToLower(query)) && !slices.Contains(ranked, i) {
			matches = append(matches, tool)
		}
	}
	return matches
}

func (a api) findTool(server, name string) (manager.ToolInfo, error) {
	for _, tool := range a.AllTools(server) {
		if tool.Name == name {
			return tool, nil
		}
	}
	return manager.ToolInfo{}, fmt.Errorf("%s no longer lists the tool %s", server, name)
}

type definitionView struct {
	Description string               `json:"description"`
	Destructive bool                 `json:"destructive"`
	Parameters  []toolargs.Parameter `json:"parameters"`
	FreeForm    bool                 `json:"freeForm"`
	Text        string               `json:"text"`
}

// tool describes the form for one tool.
func (a api) tool(_ context.Context, q request) (any, error) {
	tool, err := a.findTool(q.Name, q.Tool)
	if err != nil {
		return nil, err
	}
	schema := inputSchema(tool.Definition)
	return definitionView{
		Description: gjson.GetBytes(tool.Definition, "description").Str,
		Destructive: gjson.GetBytes(tool.Definition, "annotations.destructiveHint").Bool(),
		Parameters:  append([]toolargs.Parameter{}, toolargs.Parameters(schema)...),
		FreeForm:    toolargs.TakesOthers(schema),
		Text:        indent(tool.Definition),
	}, nil
}
