package csharp

import (
	"strconv"
	"strings"
)

// A File holds the declarations of one source file.
type File struct {
	Types    []*Scope
	Members  []Member // only those with attributes
	Problems []Problem

	constants []*constant
	imports   []string          // namespaces, and the types of "using static"
	aliases   map[string]string // from "using Alias = Name"
}

// A Scope is a namespace, or one declaration of a type that may be partial.
type Scope struct {
	Name       string // in full, with dots
	Attributes []Attribute

	base   string // the first name after the colon
	parent *Scope
	file   *File
}

// A Member is a method, or something else in a type.
type Member struct {
	Scope      *Scope
	Attributes []Attribute
	IsMethod   bool
	Params     []Param
	// Guard is the line of an undecided #if that the declaration depends on, or 0.
	Guard int
}

// A Param is a method's parameter. Type and Default are source text with white space folded.
type Param struct {
	Name, Type, Default string
	Attributes          []Attribute
}

// An Attribute is named without its namespace and its "Attribute" suffix.
type Attribute struct {
	Name string
	Line int

	positional []Expr
	named      map[string]Expr // by lower-case name
}

// Argument returns the argument of that name, in either letter case, or else the one at that position.
// A negative position is none.
func (a Attribute) Argument(name string, position int) (Expr, bool) {
	if e, ok := a.named[strings.ToLower(name)]; ok || position < 0 || position >= len(a.positional) {
		return e, ok
	}
	return a.positional[position], true
}

// An Expr is an expression that has not been evaluated.
type Expr struct {
	Line   int
	tokens []token
	scope  *Scope
}

// String returns the source text, with white space folded.
func (e Expr) String() string { return sourceText(e.tokens) }

type constant struct {
	name string // in full
	expr Expr
}

func sourceText(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		if t.spaced && i > 0 {
			text.WriteByte(' ')
		}
		if t.kind == str {
			text.WriteString(strconv.Quote(t.text))
		} else {
			text.WriteString(t.text)
		}
	}
	return text.String()
}

// dottedName reads a name such as global::A.B<T>.C from the start of tokens, as far as any "<".
func dottedName(tokens []token) (name string, rest []token) {
	if len(tokens) > 2 && tokens[1].is("::") {
		tokens = tokens[2:]
	}
	var parts []string
	for len(tokens) > 0 && tokens[0].kind == word {
		parts = append(parts, strings.TrimPrefix(tokens[0].text, "@"))
		if tokens = tokens[1:]; len(tokens) < 2 || !tokens[0].is(".") {
			break
		}
		tokens = tokens[1:]
	}
	return strings.Join(parts, "."), tokens
}

func lastName(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }

func join(outer, inner string) string {
	if outer == "" || inner == "" {
		return outer + inner
	}
	return outer + "." + inner
}
