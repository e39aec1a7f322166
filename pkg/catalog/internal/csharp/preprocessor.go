package csharp

import "strings"

// Truth is the value of an #if condition. The order makes && the minimum and || the maximum.
type Truth int8

// The values of a condition.
const (
	False Truth = iota - 1
	Undecided
	True
)

// Symbols says whether a conditional compilation symbol is defined.
type Symbols func(name string) Truth

type preprocessor struct {
	defined Symbols
	local   map[string]Truth // from #define and #undef
	open    []conditional
}

// A conditional is an #if that has not met its #endif.
type conditional struct {
	line    int32
	guard   int32 // for the tokens of the current branch
	outer   int32 // the guard around the #if
	taken   Truth // whether an earlier branch is compiled
	tokens  int   // how many came before the #if
	braces  int
	between bool // the #if stands between declarations or statements
}

func (p *preprocessor) guard() int32 {
	if len(p.open) == 0 {
		return 0
	}
	return p.open[len(p.open)-1].guard
}

// directive consumes a directive's line, and the branches after it that are not to be read.
func (l *lexer) directive() {
	name, argument := l.directiveLine()
	switch name {
	case "define", "undef":
		if l.local == nil {
			l.local = map[string]Truth{}
		}
		l.local[argument] = truth(name == "define")
	case "if":
		l.open = append(l.open, conditional{
			line: l.line, outer: l.guard(), taken: False, tokens: len(l.tokens), braces: l.braces, between: l.atBoundary(),
		})
	}
	for name == "if" || name == "elif" || name == "else" || name == "endif" {
		if len(l.open) == 0 {
			l.problem(l.line, "#%s has no #if", name)
			return
		}
		if name == "endif" {
			l.open = l.open[:len(l.open)-1]
			return
		}
		if name == "else" {
			argument = "true"
		}
		if l.enter(&l.open[len(l.open)-1], l.condition(argument)) {
			return
		}
		name, argument = l.skipBranch()
	}
}

// enter reports whether a branch is to be read. Of undecided branches, all are read if they hold whole
// declarations; if they hold alternative pieces of one, only the first makes sense.
func (l *lexer) enter(c *conditional, condition Truth) bool {
	compiled := min(condition, -c.taken)
	c.taken = max(c.taken, condition)
	if c.guard = c.outer; compiled == Undecided {
		c.guard = c.line
	}
	whole := c.between && l.atBoundary() && l.braces == c.braces
	return compiled != False && (whole || len(l.tokens) == c.tokens)
}

func (l *lexer) atBoundary() bool {
	if len(l.tokens) == 0 {
		return true
	}
	last := l.tokens[len(l.tokens)-1]
	return last.is(";") || last.is("{") || last.is("}")
}

// skipBranch passes over lines, which need not be C#, and returns the directive that ends the branch.
func (l *lexer) skipBranch() (name, argument string) {
	for depth := 0; l.pos < len(l.src); {
		rest := l.src[l.pos:]
		line := strings.TrimLeft(rest, " \t\n")
		l.skip(len(rest) - len(line))
		if !strings.HasPrefix(line, "#") {
			l.skip(lineLength(line))
			continue
		}
		switch name, argument = l.directiveLine(); {
		case name == "if":
			depth++
		case depth == 0 && (name == "elif" || name == "else" || name == "endif"):
			return name, argument
		case name == "endif":
			depth--
		}
	}
	return "", ""
}

func (l *lexer) directiveLine() (name, argument string) {
	n := lineLength(l.src[l.pos:])
	line, _, _ := strings.Cut(l.src[l.pos+1:l.pos+n], "//")
	l.skip(n)
	line = strings.TrimSpace(line)
	n = wordLength(line)
	return line[:n], strings.TrimSpace(line[n:])
}

// condition evaluates the expression of an #if. One that is malformed is undecided.
func (p *preprocessor) condition(text string) Truth {
	if strings.Count(text, "(")+strings.Count(text, "!") > maxNesting {
		return Undecided
	}
	c := conditionParser{p, text}
	if value := c.or(); strings.TrimSpace(c.rest) == "" {
		return value
	}
	return Undecided
}

type conditionParser struct {
	*preprocessor
	rest string
}

func (c *conditionParser) accept(text string) (found bool) {
	c.rest, found = strings.CutPrefix(strings.TrimLeft(c.rest, " \t"), text)
	return found
}

func (c *conditionParser) or() Truth {
	value := c.and()
	for c.accept("||") {
		value = max(value, c.and())
	}
	return value
}

func (c *conditionParser) and() Truth {
	value := c.equality()
	for c.accept("&&") {
		value = min(value, c.equality())
	}
	return value
}

func (c *conditionParser) equality() Truth {
	for value := c.operand(); ; {
		switch {
		case c.accept("=="):
			value *= c.operand()
		case c.accept("!="):
			value *= -c.operand()
		default:
			return value
		}
	}
}

func (c *conditionParser) operand() Truth {
	if c.accept("!") {
		return -c.operand()
	}
	if c.accept("(") {
		defer c.accept(")")
		return c.or()
	}
	name := c.rest[:wordLength(c.rest)]
	c.rest = c.rest[len(name):]
	if name == "true" || name == "false" {
		return truth(name == "true")
	}
	if value, ok := c.local[name]; ok {
		return value
	}
	return c.defined(name)
}

func truth(b bool) Truth {
	if b {
		return True
	}
	return False
}
