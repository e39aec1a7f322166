package dialect

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

type syntaxes struct {
	placeholder, reference, lone, nested, namespaced, editorName *regexp.Regexp
	// textWhenUnset matches a reference whose default is how its host wrote the variable.
	textWhenUnset              *regexp.Regexp
	scriptPart, scriptVariable *regexp.Regexp
}

var syntax = sync.OnceValue(func() syntaxes {
	const variable = `process\.env(?:\.(\w+)|\[['"](\w+)['"]\])(?:\s*(?:\?\?|\|\|)\s*(?:'([^'\\{}]*)'|"([^"\\{}]*)"))?`
	return syntaxes{
		placeholder:    regexp.MustCompile(`\$\{[^{}]*\}|\{(?:env|file):[^{}]*\}|\$[A-Za-z_]\w*`),
		reference:      regexp.MustCompile(`\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}`),
		lone:           regexp.MustCompile(`^(?:Bearer )?\$[A-Z][A-Z0-9_]+$`),
		nested:         regexp.MustCompile(`\$\{[^}]*\{`),
		namespaced:     regexp.MustCompile(`^[a-z][A-Za-z]*:[^-+=?]`),
		editorName:     regexp.MustCompile(`^(?:cwd|userHome|pathSeparator|lineNumber|columnNumber|selectedText|execPath|defaultBuildTask|(?:workspace|file|relativeFile)(?:[A-Z]\w*)?)$`),
		textWhenUnset:  regexp.MustCompile(`\$\{(\w+):-(?:\$\w+|\$\{(?:literal|env):\w+\})\}`),
		scriptPart:     regexp.MustCompile(`^(?:'([^'\\]*)'|"([^"\\]*)"|` + "`([^`\\\\]*)`" + `|\((process[^()]*)\)|(process[^+]*))\s*(?:\+\s*|$)`),
		scriptVariable: regexp.MustCompile(`^\s*` + variable + `\s*$`),
	}
})

func reference(name string) string { return "${" + name + "}" }

func homeVariable() string {
	if runtime.GOOS == "windows" {
		return "USERPROFILE"
	}
	return "HOME"
}

// text returns a value with its host's variables in the registry's syntax. The key names it in messages.
func (t *translator) text(key string, value gjson.Result) string {
	switch source, isScript := dshpatch.ScriptOf(value); {
	case isScript:
		return t.script(key, source)
	case value.Type == gjson.JSON:
		t.lossf("%s is not plain text, and is passed as JSON", key)
		return value.Raw
	case value.Type != gjson.String:
		return value.Raw
	case t.inPlace:
		return t.exactText(key, value.Str)
	}
	lone := syntax().lone.MatchString(value.Str)
	return syntax().placeholder.ReplaceAllStringFunc(value.Str, func(found string) string {
		if strings.HasSuffix(found, "}") {
			return t.placeholder(key, found)
		}
		if x := t.dialect.expands; x.bare || x.guessAlone && lone {
			return reference(found[1:])
		}
		return found
	})
}

func (t *translator) placeholder(key, found string) string {
	inner := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(found, "$"), "{"), "}")
	kind, argument, _ := strings.Cut(inner, ":")
	switch kind {
	case "env", "localEnv":
		if name, _, _ := strings.Cut(argument, ":-"); secret.ValidName(name) {
			return reference(argument)
		}
		return t.standIn(argument, "%s names a variable that the registry cannot", found)
	case "input":
		return t.standIn(argument, "%s is asked for by the host, which mcpman cannot do", found)
	case "credential":
		return t.standIn(argument, "%s is kept by the host, where mcpman cannot read it", found)
	case "file", "config", "command":
		return t.standIn(t.name+"_"+key, "%s is filled in by the host, which mcpman cannot do", found)
	case "userHome":
		return reference(homeVariable())
	case "pathSeparator", "/":
		return string(filepath.Separator)
	case "workspaceFolder", "workspaceRoot", "workspacePath":
		if t.Place.Dir == "" || argument != "" {
			t.lose(found+" is filled in by the host", `it became ".", the folder that the host starts mcpman in, so if that is not the project, write its path`)
			return "."
		}
		return t.Place.Dir
	case "workspaceFolderBasename":
		if t.Place.Dir == "" {
			return t.standIn(kind, "%s is filled in by the host, which mcpman cannot do", found)
		}
		return filepath.Base(t.Place.Dir)
	case "CLAUDE_PROJECT_DIR":
		return cmp.Or(t.Place.Dir, found)
	case "CLAUDE_PLUGIN_ROOT", "extensionPath":
		return strings.TrimSuffix(filepath.Dir(t.Path), string(filepath.Separator)+".claude-plugin")
	}
	if _, isOwn := t.ownEnv[inner]; isOwn && !t.inEnv {
		return found // The registry passes it on as text too, for the program to fill in.
	}
	if h := t.dialect; h != Other && h.Reference == "" && secret.ValidName(kind) && (kind == inner || strings.HasPrefix(argument, "-")) {
		t.lossf("%s passes ${%s} on as text, but mcpman puts in the variable's value; check that this is what you meant", h.Title, kind)
	}
	return found
}

// standIn returns a variable to take the place of what cannot be carried over, so that the server
// fails by that variable's name until it is set, and never runs with a wrong value.
func (t *translator) standIn(name, why string, args ...any) string {
	name = variableName(name)
	t.lose(fmt.Sprintf(why, args...), fmt.Sprintf("it became ${%s}, so run: mcpman secret set %[1]s", name))
	return reference(name)
}

// variableName makes the name of a variable from any words.
func variableName(words string) string {
	name := strings.ToUpper(strings.Join(strings.FieldsFunc(words, func(r rune) bool { return !isAlphanumeric(r) }), "_"))
	if !secret.ValidName(name) {
		return "MCP_" + name
	}
	return name
}

func isAlphanumeric(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// script translates a !!js expression that only joins texts and variables. The source is never
// quoted, since it may hold a secret.
func (t *translator) script(key, source string) string {
	text, ok := joinedText(strings.TrimSpace(source))
	if !ok {
		return t.standIn(t.name+"_"+key, "%s is a !!js expression, which only DSH can compute", key)
	}
	if !t.inPlace {
		t.notef("the !!js expression in %s only reads variables, and is now written with ${NAME}", key)
	}
	return text
}

func joinedText(source string) (text string, ok bool) {
	if variable, ok := scriptVariable(source); ok {
		return variable, true
	}
	var joined strings.Builder
	for source != "" {
		part := syntax().scriptPart.FindStringSubmatch(source)
		// Without brackets, ?? and || would take in the rest of the sum.
		if part == nil || strings.ContainsAny(part[5], "?|") {
			return "", false
		}
		source = source[len(part[0]):]
		joined.WriteString(registry.Escape(part[1] + part[2]))
		template := part[3]
		if expression := part[4] + part[5]; expression != "" {
			template = reference(expression)
		}
		pieces := strings.Split(template, "${")
		joined.WriteString(pieces[0])
		for _, piece := range pieces[1:] {
			expression, rest, _ := strings.Cut(piece, "}")
			variable, ok := scriptVariable(expression)
			if !ok {
				return "", false
			}
			joined.WriteString(variable + rest)
		}
	}
	return joined.String(), true
}

// scriptVariable translates process.env.NAME, with or without a default.
func scriptVariable(expression string) (string, bool) {
	match := syntax().scriptVariable.FindStringSubmatch(expression)
	switch {
	case match == nil:
		return "", false
	case strings.ContainsAny(expression, "?|"):
		return reference(match[1] + match[2] + ":-" + match[3] + match[4]), true
	}
	return reference(match[1] + match[2]), true
}
