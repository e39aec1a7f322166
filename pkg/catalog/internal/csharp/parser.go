package csharp

import (
	"slices"
	"strings"
)

// Parse returns the declarations in a file. It does what it can with broken code, and reports the first problem.
func Parse(src string, defined Symbols) *File {
	tokens, problems := lex(src, defined)
	p := &parser{tokens: tokens, file: &File{Problems: problems, aliases: map[string]string{}}}
	p.pairBrackets()
	p.declarations(span{0, len(tokens)}, &Scope{file: p.file}, 0)
	return p.file
}

type parser struct {
	tokens []token
	closer []int // for an opening bracket, the index of its partner, or of the end if it has none
	file   *File
}

// A span is a range of tokens.
type span struct{ start, end int }

func (p *parser) problem(at int, message string) {
	if p.file.Problems == nil {
		p.file.Problems = []Problem{{int(p.tokens[at].line), message}}
	}
}

func (p *parser) pairBrackets() {
	p.closer = make([]int, len(p.tokens))
	var open []int
	for i, t := range p.tokens {
		switch {
		case t.kind != symbol:
		case t.is("(") || t.is("[") || t.is("{"):
			open = append(open, i)
			p.closer[i] = len(p.tokens)
		case t.is(")") || t.is("]") || t.is("}"):
			if len(open) == 0 || !slices.Contains([]string{"()", "[]", "{}"}, p.tokens[open[len(open)-1]].text+t.text) {
				p.problem(i, t.text+" closes nothing")
				continue
			}
			p.closer[open[len(open)-1]] = i
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		last := open[len(open)-1]
		p.problem(last, p.tokens[last].text+" is never closed")
	}
}

// after returns the index that follows the token at i, or the whole group if the token opens one.
func (p *parser) after(i int) int { return min(max(i, p.closer[i])+1, len(p.tokens)) }

func (p *parser) inside(i int) span { return span{i + 1, p.closer[i]} }

func (p *parser) slice(s span) []token { return p.tokens[min(s.start, s.end):s.end] }

// find returns the index of the first of the texts that is outside brackets, or the span's end.
func (p *parser) find(s span, texts ...string) int {
	for i := s.start; i < s.end; i = p.after(i) {
		if slices.ContainsFunc(texts, p.tokens[i].is) {
			return i
		}
	}
	return s.end
}

// split cuts a list at its commas, but not at those between type arguments.
func (p *parser) split(s span) []span {
	var items []span
	start, angles := s.start, 0
	for i := s.start; i < s.end; i = p.after(i) {
		switch t := p.tokens[i]; {
		case t.is("<") && p.opensTypeArguments(span{i + 1, s.end}):
			angles++
		case t.is(">") && angles > 0:
			angles--
		case t.is(",") && angles == 0:
			items = append(items, span{start, i})
			start = i + 1
		}
	}
	if start < s.end {
		items = append(items, span{start, s.end})
	}
	return items
}

// opensTypeArguments tells List<int> from 1 << 4, given what follows a "<".
func (p *parser) opensTypeArguments(rest span) bool {
	return rest.start < rest.end && !p.tokens[max(rest.start-2, 0)].is("<") &&
		(p.tokens[rest.start].kind == word || p.tokens[rest.start].is("("))
}

func (p *parser) expr(s span, scope *Scope) Expr {
	// The copy lets go of the file's other tokens.
	return Expr{int(p.tokens[min(s.start, len(p.tokens)-1)].line), slices.Clone(p.slice(s)), scope}
}

// declarations reads the body of a file, namespace or type.
func (p *parser) declarations(body span, scope *Scope, depth int) {
	for i := body.start; i < body.end; {
		if depth > maxNesting {
			p.problem(i, "declarations are nested deeper than the limit of 1000")
			return
		}
		attributes, start := p.attributes(span{i, body.end}, scope)
		head := span{start, p.find(span{start, body.end}, "{", ";", "=", "=>")}
		hasBlock := head.end < body.end && p.tokens[head.end].is("{")
		end := p.closer[min(head.end, body.end-1)]
		if !hasBlock {
			end = p.find(span{head.end, body.end}, ";")
		}
		head.end = p.find(head, "where")

		switch keyword := p.find(head, "using", "namespace", "class", "struct", "interface", "record", "const"); {
		case keyword >= head.end-1:
			if len(attributes) > 0 {
				p.member(attributes, span{i, head.end}, scope)
			}
		case p.tokens[keyword].is("using"):
			p.using(p.slice(span{keyword + 1, end}))
		case p.tokens[keyword].is("const"):
			p.constants(span{head.end - 1, end}, scope)
		case hasBlock:
			block := p.inside(p.find(span{head.end, body.end}, "{"))
			p.declarations(block, p.scope(span{keyword, head.end}, attributes, scope), depth+1)
		case p.tokens[keyword].is("namespace"):
			scope = p.scope(span{keyword, head.end}, nil, scope)
			depth++
		}
		i = end + 1
	}
}

func (p *parser) using(tokens []token) {
	if tokens[0].is("static") {
		tokens = tokens[1:]
	}
	if name, rest := dottedName(tokens); len(rest) > 0 && rest[0].is("=") {
		p.file.aliases[name], _ = dottedName(rest[1:])
	} else {
		p.file.imports = append(p.file.imports, name)
	}
}

// scope declares the namespace or type whose head starts with its keyword.
func (p *parser) scope(head span, attributes []Attribute, parent *Scope) *Scope {
	if next := p.tokens[head.start+1]; next.is("class") || next.is("struct") { // after "record"
		head.start++
	}
	name, _ := dottedName(p.slice(span{head.start + 1, head.end}))
	if p.tokens[head.start].is("namespace") {
		for part := range strings.SplitSeq(name, ".") {
			if parent = (&Scope{Name: join(parent.Name, part), parent: parent, file: p.file}); len(parent.Name) > maxNesting {
				break
			}
		}
		return parent
	}
	scope := &Scope{Name: join(parent.Name, name), Attributes: attributes, parent: parent, file: p.file}
	scope.base, _ = dottedName(p.slice(span{p.find(head, ":") + 1, head.end}))
	p.file.Types = append(p.file.Types, scope)
	return scope
}

// constants reads "A = 1, B = 2".
func (p *parser) constants(list span, scope *Scope) {
	for _, item := range p.split(list) {
		if name, rest := dottedName(p.slice(item)); len(rest) > 1 {
			value := p.expr(span{item.end - len(rest) + 1, item.end}, scope)
			p.file.constants = append(p.file.constants, &constant{join(scope.Name, name), value})
		}
	}
}
