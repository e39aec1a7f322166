package catalog

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/mod/semver"

	"github.com/mcpkit/mcpkit/pkg/catalog/internal/csharp"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// An Environment is what decides which code Unity compiles.
type Environment struct {
	// UnityVersion, such as "6000.3.1f1", decides #if branches. With "", every version's tools are listed.
	UnityVersion string
	// Defines holds the project's own symbols: true if every platform has the symbol, and false if only some do.
	// It is nil if there is no project, and nothing is known of them.
	Defines map[string]bool
	// Packages gives the version of each of the project's packages, or "" if that is not known.
	Packages map[string]string
}

// An assembly is an .asmdef file. Unity compiles the code below it only if all its defineConstraints are met.
type assembly struct {
	path       string
	definition gjson.Result
}

// assemblyAt returns the assembly that an .asmdef file defines, or that an .asmref file adds its folder to.
// The definitions are all the .asmdef files that were found.
func assemblyAt(path string, definitions []string) assembly {
	text, _ := userfile.Read(path) // A file that cannot be read has no constraints.
	if filepath.Ext(path) != ".asmref" {
		return assembly{path, gjson.ParseBytes(text)}
	}
	reference := gjson.GetBytes(text, "reference").Str
	for _, definition := range definitions {
		meta, _ := userfile.Read(definition + ".meta")
		guid, byGUID := strings.CutPrefix(reference, "GUID:")
		if a := assemblyAt(definition, nil); a.definition.Get("name").Str == reference || byGUID && strings.Contains(string(meta), "guid: "+guid) {
			return a
		}
	}
	return assembly{}
}

// unmet returns a constraint of the assembly that the project does not meet. Failing that, it returns
// one that cannot be evaluated, with certain set to false, or "" if all are met.
func (e Environment) unmet(a assembly) (constraint string, certain bool) {
	for _, line := range a.definition.Get("defineConstraints").Array() {
		var results []csharp.Truth
		for term := range strings.SplitSeq(line.Str, "||") {
			symbol, negated := strings.CutPrefix(strings.TrimSpace(term), "!")
			result := e.defined(strings.TrimSpace(symbol), a)
			if negated && result != csharp.Undecided {
				result = truth(result == csharp.False)
			}
			results = append(results, result)
		}
		switch {
		case strings.TrimSpace(line.Str) == "" || slices.Contains(results, csharp.True):
		case slices.Contains(results, csharp.Undecided):
			constraint = cmp.Or(constraint, line.Str)
		default:
			return line.Str, true
		}
	}
	return constraint, false
}

func truth(holds bool) csharp.Truth {
	if holds {
		return csharp.True
	}
	return csharp.False
}

// builtInPrefixes start the symbols that Unity defines by itself, depending on the platform and settings.
var builtInPrefixes = []string{"UNITY_", "ENABLE_", "PLATFORM_", "NET_", "NETSTANDARD", "CSHARP_", "DEBUG", "TRACE"}

// defined tells whether a symbol is defined when an assembly is compiled.
func (e Environment) defined(symbol string, a assembly) csharp.Truth {
	if result := unitySymbols(e.UnityVersion)(symbol); result != csharp.Undecided {
		return result
	}
	everywhere, inProject := e.Defines[symbol]
	if everywhere || slices.Contains(ResponseFileDefines(filepath.Dir(a.path)), symbol) {
		return csharp.True
	}
	undecided, byPackage := inProject || e.Defines == nil, false
	for _, rule := range a.definition.Get("versionDefines").Array() {
		if rule.Get("define").Str != symbol {
			continue
		}
		byPackage = true
		version, installed := e.Packages[rule.Get("name").Str]
		switch result := inRange(version, rule.Get("expression").Str); {
		case installed && result == csharp.True:
			return csharp.True
		case installed && result == csharp.Undecided, rule.Get("name").Str == "Unity":
			undecided = true
		}
	}
	builtIn := !byPackage && slices.ContainsFunc(builtInPrefixes, func(prefix string) bool { return strings.HasPrefix(symbol, prefix) })
	if undecided || builtIn {
		return csharp.Undecided
	}
	return csharp.False
}

// inRange evaluates an expression of versionDefines: nothing, a minimum such as 1.2, or an interval such as [1.2,2.0).
func inRange(version, expression string) csharp.Truth {
	if expression == "" {
		return csharp.True
	}
	low, high, isInterval := strings.Cut(strings.Trim(expression, "[]()"), ",")
	if !isInterval && expression[0] == '[' {
		high = low
	}
	for _, text := range []string{version, cmp.Or(low, "0"), cmp.Or(high, "0")} {
		if !semver.IsValid("v" + text) {
			return csharp.Undecided
		}
	}
	aboveLow, aboveHigh := semver.Compare("v"+version, "v"+low), semver.Compare("v"+version, "v"+high)
	lowMet := aboveLow > 0 || aboveLow == 0 && expression[0] != '('
	highMet := high == "" || aboveHigh < 0 || aboveHigh == 0 && strings.HasSuffix(expression, "]")
	return truth(lowMet && highMet)
}

// ResponseFileDefines returns the symbols that the compiler options in a folder's csc.rsp define.
func ResponseFileDefines(dir string) (symbols []string) {
	text, _ := userfile.Read(filepath.Join(dir, "csc.rsp")) // Most folders have none.
	for option := range strings.FieldsSeq(string(text)) {
		if name, values, _ := strings.Cut(option[1:], ":"); name == "define" || name == "d" {
			symbols = append(symbols, strings.FieldsFunc(values, func(r rune) bool { return strings.ContainsRune(`;,"`, r) })...)
		}
	}
	return symbols
}

// applyConstraints drops the sources of the assemblies that Unity does not compile. It warns of each assembly with
// tools that it drops, or of which it cannot tell.
func (e Environment) applyConstraints(sources []source, definitions []string) (compiled []source, warnings []string) {
	type result struct {
		assembly        assembly
		constraint      string
		certain, warned bool
	}
	results := map[string]*result{"": {}}
	for _, s := range sources {
		r := results[s.assemblyFile]
		if r == nil {
			r = &result{assembly: assemblyAt(s.assemblyFile, definitions)}
			r.constraint, r.certain = e.unmet(r.assembly)
			results[s.assemblyFile] = r
			if r.assembly.path != "" && !gjson.Valid(r.assembly.definition.Raw) {
				warnings = append(warnings, r.assembly.path+" is not valid JSON, so its defineConstraints may not have been heeded")
			}
		}
		if r.constraint != "" && !r.warned && slices.ContainsFunc(s.Members, isTool) {
			format := "%s: cannot evaluate %q in its defineConstraints; its tools are listed, but may be absent in Unity"
			if r.certain {
				format = "%s: left out its tools, as Unity does: the project does not meet %q in its defineConstraints"
			}
			warnings, r.warned = append(warnings, fmt.Sprintf(format, r.assembly.path, r.constraint)), true
		}
		if !r.certain {
			compiled = append(compiled, s)
		}
	}
	return compiled, warnings
}

func isTool(m csharp.Member) bool {
	_, marked := attribute(m.Attributes, "AiTool", "McpPluginTool")
	return marked
}
