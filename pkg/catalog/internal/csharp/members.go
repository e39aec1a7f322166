package csharp

import (
	"slices"
	"strings"
)

// member records a declaration, given from its attributes to the end of its signature.
func (p *parser) member(attributes []Attribute, head span, scope *Scope) {
	m := Member{Scope: scope, Attributes: attributes}
	for _, t := range p.slice(head) {
		m.Guard = max(m.Guard, int(t.guard))
	}
	// The parameters are the last group: an earlier one is a tuple that the method returns.
	for i := head.start; i < head.end; i = p.after(i) {
		if p.tokens[i].is("(") && p.closer[i] == head.end-1 {
			m.IsMethod = true
			for _, item := range p.split(p.inside(i)) {
				m.Params = append(m.Params, p.param(item, scope))
			}
		}
	}
	p.file.Members = append(p.file.Members, m)
}

func (p *parser) param(s span, scope *Scope) Param {
	var param Param
	param.Attributes, s.start = p.attributes(s, scope)
	equals := p.find(s, "=")
	param.Default = sourceText(p.slice(span{equals + 1, s.end}))
	tokens := p.slice(span{s.start, equals})
	for len(tokens) > 2 && slices.ContainsFunc([]string{"this", "params", "ref", "out", "in", "scoped", "readonly"}, tokens[0].is) {
		tokens = tokens[1:]
	}
	if last := len(tokens) - 1; last >= 0 {
		param.Name, param.Type = strings.TrimPrefix(tokens[last].text, "@"), sourceText(tokens[:last])
	}
	return param
}

// attributes reads the attribute lists that start the span, and returns the index after them.
func (p *parser) attributes(s span, scope *Scope) (attributes []Attribute, next int) {
	for next = s.start; next < s.end && p.tokens[next].is("["); next = p.after(next) {
		list := p.inside(next)
		if tokens := p.slice(list); len(tokens) > 1 && tokens[1].is(":") {
			if !slices.ContainsFunc([]string{"method", "param", "type"}, tokens[0].is) {
				continue // It is about the assembly or the return value.
			}
			list.start += 2
		}
		for _, item := range p.split(list) {
			if item.start < item.end {
				attributes = append(attributes, p.attribute(item, scope))
			}
		}
	}
	return attributes, min(next, s.end)
}

func (p *parser) attribute(s span, scope *Scope) Attribute {
	name, _ := dottedName(p.slice(s))
	if target, ok := p.file.aliases[name]; ok {
		name = target
	}
	a := Attribute{Name: strings.TrimSuffix(lastName(name), "Attribute"), Line: int(p.tokens[s.start].line)}
	open := p.find(s, "(")
	if open == s.end {
		return a
	}
	a.named = map[string]Expr{}
	for _, item := range p.split(p.inside(open)) {
		if tokens := p.slice(item); len(tokens) > 1 && (tokens[1].is("=") || tokens[1].is(":")) {
			a.named[strings.ToLower(tokens[0].text)] = p.expr(span{item.start + 2, item.end}, scope)
		} else {
			a.positional = append(a.positional, p.expr(item, scope))
		}
	}
	return a
}
