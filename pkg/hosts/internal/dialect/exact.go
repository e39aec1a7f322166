package dialect

import (
	"os"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// An expansion says which placeholders a host fills in. Unless a field says otherwise, a placeholder
// for an unset variable stays as it is written.
type expansion struct {
	braces   bool // ${NAME}
	defaults bool // ${NAME:-default}, where an empty variable counts as set
	bare     bool // $NAME
	inBraces bool // {env:NAME}, which is empty if the variable is unset
	// prefixed is ${env:NAME}, which is empty if the variable is unset, unless the host keepsPrefixed.
	prefixed, keepsPrefixed bool
	// editor is the other variables of VS Code, such as ${workspaceFolder} and ${input:id}.
	editor bool
	// guessAlone says that $NAME as a whole value is taken for a variable, since it can hardly mean anything else.
	guessAlone bool

	// twiceInEnv is what Gemini CLI does. An empty variable gets its default, and "env" and "headers" are
	// expanded a second time, which drops what the first time has left.
	twiceInEnv bool
	// ownEnvInArgs says that the arguments can name the variables of the entry's "env".
	ownEnvInArgs bool
	// setLater names a variable that the host gives to a server, but only after it has expanded the entry.
	setLater string
}

// exactText returns the text that the registry expands to the very bytes which the host makes of the given text.
// The key names the text in messages.
func (t *translator) exactText(key, text string) string {
	x := t.dialect.expands
	if x == (expansion{}) {
		return registry.Escape(text)
	}
	if syntax().nested.MatchString(text) {
		t.lossf("%s has a variable inside another, which hosts read in different ways", key)
	}
	isAlone := x.guessAlone && !x.inBraces && syntax().lone.MatchString(text)
	return syntax().placeholder.ReplaceAllStringFunc(text, func(found string) string {
		switch {
		case strings.HasPrefix(found, "${"):
			return t.exactBraces(key, found)
		case strings.HasPrefix(found, "{") && x.inBraces:
			return t.exactInBraces(key, found)
		case strings.HasPrefix(found, "$") && (x.bare || isAlone):
			return t.exactVariable(found[1:], found)
		}
		return found
	})
}

// exactBraces translates a placeholder of the form ${...}.
func (t *translator) exactBraces(key, found string) string {
	x, inner := t.dialect.expands, found[len("${"):len(found)-1]
	name, fallback, hasDefault := strings.Cut(inner, ":-")
	prefixedName, isPrefixed := strings.CutPrefix(inner, "env:")
	switch {
	case x.inBraces && (isPrefixed || strings.HasPrefix(inner, "file:")):
		return "$" + t.exactInBraces(key, found[1:])
	case x.prefixed && isPrefixed && secret.ValidName(prefixedName):
		if x.keepsPrefixed {
			t.out["keepUnset"] = true
			return reference(prefixedName + ":-" + found)
		}
		return reference(prefixedName + ":-")
	case x.editor && (isEditorVariable(name) || !secret.ValidName(name) && syntax().namespaced.MatchString(inner)):
		return t.editorVariable(key, found)
	case !secret.ValidName(name) && x.twiceInEnv && t.inEnv:
		t.lossf("%s expands %s in %s in a way that mcpman does not", t.dialect.Title, found, key)
	case !secret.ValidName(name), !x.braces, hasDefault && !x.defaults:
	case hasDefault && (name == x.setLater || isFolderVariable(name)):
		return fallback
	case hasDefault:
		if !x.twiceInEnv {
			t.out["keepUnset"] = true
		}
		return found
	default:
		return t.exactVariable(name, found)
	}
	return registry.Escape(found)
}

// exactInBraces translates OpenCode's {env:NAME} and {file:PATH}.
func (t *translator) exactInBraces(key, found string) string {
	if name, isVariable := strings.CutPrefix(strings.Trim(found, "{}"), "env:"); isVariable && secret.ValidName(name) {
		return reference(name + ":-")
	}
	return t.standIn(t.name+"_"+key, "%s is filled in by the host, which mcpman cannot do", found)
}

// exactVariable translates a variable without a default, which is written as $NAME or ${NAME}.
func (t *translator) exactVariable(name, written string) string {
	x, isOurs := t.dialect.expands, isFolderVariable(name)
	own, isOwn := t.ownEnv[name]
	value, isSet := os.LookupEnv(name)
	switch {
	case x.ownEnvInArgs && isOwn && !t.inEnv:
		t.inEnv = true
		defer func() { t.inEnv = false }()
		return t.text(name, own)
	case x.twiceInEnv && t.inEnv && isOurs:
		return ""
	case isOurs || name == x.setLater:
		return registry.Escape(written)
	case x.twiceInEnv && (t.inEnv || isSet && value == ""):
		return reference(name + ":-")
	case x.twiceInEnv: // Here keepUnset will not do, since this host forwards an unset variable as empty.
		return reference(name + ":-" + registry.Escape(written))
	}
	t.out["keepUnset"] = true
	if !isSet && !isOwn {
		t.notef("%s is not set here; where it is not, the server gets the text %s, as it did from %s", name, written, t.dialect.Title)
	}
	if written == reference(name) {
		return written
	}
	return reference(name + ":-" + written)
}

// isFolderVariable reports whether the registry would fill in a variable of this name by itself.
func isFolderVariable(name string) bool {
	return name == registry.WorkspaceFolder || name == registry.WorkingFolder
}

// isEditorVariable reports whether VS Code has a variable of this name. Those of the environment are seldom in camel case.
func isEditorVariable(name string) bool { return name == "/" || syntax().editorName.MatchString(name) }

// editorVariable translates one of VS Code's variables, or notes that it cannot be.
func (t *translator) editorVariable(key, found string) string {
	translated := t.placeholder(key, found)
	switch {
	case translated == found:
		t.lossf("%s is filled in by the host, which mcpman cannot do", found)
	case translated == t.Place.Dir && t.Place.Scope == Project:
		return reference(registry.WorkspaceFolder)
	}
	return translated
}
