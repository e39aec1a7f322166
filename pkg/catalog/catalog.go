// Package catalog finds the tools that C# sources declare for Unity's MCP plugin, and writes
// the skills that let a model look them up without paying for their schemas.
//
// [Scan] reads the sources as the compiler would, and [Skills] renders the result.
package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/catalog/internal/csharp"
)

// A Tool is what an MCP client can see of one tool.
type Tool struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	// Enabled is the tool's state in a project that has not set one.
	Enabled bool `json:"enabled"`
	// Hints holds the MCP annotations that are set, such as readOnlyHint.
	Hints  map[string]bool `json:"hints"`
	Params []Param         `json:"params"`
}

// A Param is one argument of a tool. Type and Default are C# source text.
type Param struct {
	Name        string `json:"name"`
	Type        string `json:"type"`
	Optional    bool   `json:"optional"`
	Default     string `json:"default,omitempty"`
	Description string `json:"description"`
}

// A Catalog lists tools by id.
type Catalog struct {
	Tools []Tool `json:"tools"`
	// Packages gives the folder of each Unity package that was scanned, by name.
	Packages map[string]string `json:"-"`
	// Warnings name each place that could not be read in full.
	Warnings []string `json:"warnings,omitempty"`
}

// Scan reads the C# files under the folders. Where two folders hold the same Unity package, the first counts.
func Scan(env Environment, dirs ...string) (Catalog, error) {
	w := walker{visited: map[string]bool{}, packages: map[string]string{}}
	sources, err := w.read(dirs, unitySymbols(env.UnityVersion))
	if err != nil {
		return Catalog{}, err
	}
	sources, warnings := env.applyConstraints(sources, w.definitions)
	s := scanner{warnings: append(w.warnings, warnings...), toolTypes: map[string]bool{}, found: map[string][]declaration{}}
	var files []*csharp.File
	for _, source := range sources {
		files = append(files, source.File)
		for _, t := range source.Types {
			if _, marked := attribute(t.Attributes, "AiToolType", "McpPluginToolType"); marked {
				s.toolTypes[t.Name] = true
			}
		}
	}
	s.program = csharp.NewProgram(files)
	for _, source := range sources {
		s.path = source.path
		for _, member := range source.Members {
			s.member(member)
		}
	}
	tools := []Tool{}
	for _, id := range slices.Sorted(maps.Keys(s.found)) {
		tools = append(tools, s.choose(s.found[id]))
	}
	return Catalog{tools, w.packages, s.warnings}, nil
}

type scanner struct {
	program   *csharp.Program
	toolTypes map[string]bool
	found     map[string][]declaration
	path      string // of the file being read
	warnings  []string
}

type declaration struct {
	tool        Tool
	path        string
	line, guard int
}

func (s *scanner) warn(line int, format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf("%s:%d: ", s.path, line)+fmt.Sprintf(format, args...))
}

func (s *scanner) member(m csharp.Member) {
	mark, marked := attribute(m.Attributes, "AiTool", "McpPluginTool")
	if !marked || s.isSystemTool(mark) {
		return
	}
	id := s.text(mark, "name", 0)
	switch {
	case id == "":
		s.warn(mark.Line, "left out a tool whose id is not known")
		return
	case !m.IsMethod:
		s.warn(mark.Line, "left out %s: [%s] is not on a method", id, mark.Name)
		return
	case !s.toolTypes[m.Scope.Name]:
		s.warn(mark.Line, "left out %s, as Unity does: no part of class %s has [%sType]", id, m.Scope.Name, mark.Name)
		return
	}
	tool := Tool{
		ID: id, Title: s.text(mark, "title", 1), Description: s.description(m.Attributes),
		Enabled: true, Hints: map[string]bool{}, Params: []Param{},
	}
	if tool.Description == "" {
		tool.Description = s.text(mark, "Description", -1) // Where the earliest versions have it.
	}
	if enabled, set := s.flag(mark, "Enabled"); set {
		tool.Enabled = enabled
	}
	for _, hint := range []string{"readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"} {
		if value, set := s.flag(mark, hint); set {
			tool.Hints[hint] = value
		}
	}
	for _, p := range m.Params {
		if _, injected := attribute(p.Attributes, "RequestID"); !injected {
			tool.Params = append(tool.Params, Param{p.Name, p.Type, p.Default != "", p.Default, s.description(p.Attributes)})
		}
	}
	s.found[id] = append(s.found[id], declaration{tool, s.path, mark.Line, m.Guard})
}

// choose keeps the first declaration of an id. An id is declared twice when each branch of an #if has it.
// Declarations that agree need no warning, whichever of them is compiled.
func (s *scanner) choose(twins []declaration) Tool {
	first := twins[0]
	if s.path = first.path; len(twins) == 1 && first.guard != 0 {
		s.warn(first.guard, "cannot evaluate this #if; %s is listed, but may differ or be absent in Unity", first.tool.ID)
	}
	for _, twin := range twins[1:] {
		if !reflect.DeepEqual(twin.tool, first.tool) {
			s.warn(first.line, "%s is listed as declared here, and declared differently at %s:%d", first.tool.ID, twin.path, twin.line)
		}
	}
	return first.tool
}

// isSystemTool reports whether the tool is served over REST only.
func (s *scanner) isSystemTool(mark csharp.Attribute) bool {
	e, set := mark.Argument("ToolType", -1)
	kind := e.String()
	kind = strings.TrimSpace(kind[strings.LastIndexByte(kind, '.')+1:])
	if set && kind != "System" && kind != "Standard" {
		s.warn(e.Line, "cannot evaluate ToolType = %.80s; the tool is listed", e)
	}
	return kind == "System"
}

func (s *scanner) description(attributes []csharp.Attribute) string {
	a, _ := attribute(attributes, "Description")
	return s.text(a, "description", 0)
}

func (s *scanner) text(a csharp.Attribute, name string, position int) string {
	e, set := a.Argument(name, position)
	if !set {
		return ""
	}
	text, err := s.program.String(e)
	if err != nil {
		s.warn(e.Line, "cannot evaluate the %s in [%s]: %v", name, a.Name, err)
	}
	return text
}

func (s *scanner) flag(a csharp.Attribute, name string) (value, known bool) {
	e, set := a.Argument(name, -1)
	if !set {
		return false, false
	}
	value, err := s.program.Bool(e)
	if err != nil {
		s.warn(e.Line, "cannot evaluate %s in [%s]: %v", name, a.Name, err)
	}
	return value, err == nil
}

func attribute(attributes []csharp.Attribute, names ...string) (csharp.Attribute, bool) {
	for _, a := range attributes {
		if slices.Contains(names, a.Name) {
			return a, true
		}
	}
	return csharp.Attribute{}, false
}

// unitySymbols decides the symbols that every Editor of a version defines. The rest belong to the project.
func unitySymbols(version string) csharp.Symbols {
	var year, minor int
	_, err := fmt.Sscanf(version, "%d.%d", &year, &minor)
	known := err == nil
	if !known {
		year, minor = 2022, 3 // The oldest that the plugin supports.
	}
	return func(name string) csharp.Truth {
		var y, m int
		_, err := fmt.Sscanf(name, "UNITY_%d_%d_OR_NEWER", &y, &m)
		// The plugin sets its own two symbols once it has downloaded its libraries.
		byPlugin := name == "UNITY_MCP_READY" || strings.HasPrefix(name, "UNITY_MCP_DEPS_")
		switch {
		case name == "UNITY_EDITOR", byPlugin, err == nil && cmp.Or(year-y, minor-m) >= 0:
			return csharp.True
		case err == nil && known:
			return csharp.False
		}
		return csharp.Undecided
	}
}
