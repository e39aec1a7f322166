package csharp

import (
	"fmt"
	"slices"
	"strings"
)

// A Program is a set of files whose constants may refer to each other. It is not safe for concurrent use.
type Program struct {
	constants map[string][]*constant // by full name; several are twins under #if
	types     map[string][]*Scope    // by full name; several are the parts of a partial type
	values    map[*constant]result
	bases     map[string]string
	depth     int
}

type result struct {
	value any
	err   error
}

// NewProgram indexes the files.
func NewProgram(files []*File) *Program {
	p := &Program{
		constants: map[string][]*constant{}, types: map[string][]*Scope{},
		values: map[*constant]result{}, bases: map[string]string{},
	}
	for _, file := range files {
		for _, c := range file.constants {
			p.constants[c.name] = append(p.constants[c.name], c)
		}
		for _, t := range file.Types {
			p.types[t.Name] = append(p.types[t.Name], t)
		}
	}
	return p
}

// named returns the value of the constant that a name means in a scope.
func (p *Program) named(name string, scope *Scope) (any, error) {
	twins := p.constants[p.resolve(name, scope)]
	if len(twins) == 0 {
		return nil, fmt.Errorf("%s is not a constant in the scanned sources", name)
	}
	// Twins in files of their own are each compiled with their file.
	elsewhere := func(c *constant) bool { return c.expr.scope.file != scope.file }
	if near := slices.DeleteFunc(slices.Clone(twins), elsewhere); len(near) > 0 {
		twins = near
	}
	first := p.value(twins[0])
	for _, twin := range twins[1:] {
		if other := p.value(twin); first.err == nil && other.value != first.value {
			first.err = fmt.Errorf("%s has several values, under #if or in several assemblies", name)
		}
	}
	return first.value, first.err
}

func (p *Program) value(c *constant) result {
	r, known := p.values[c]
	if !known {
		p.values[c] = result{err: fmt.Errorf("%s is defined by itself", c.name)}
		r.value, r.err = p.evaluate(c.expr)
		p.values[c] = r
	}
	return r
}

// resolve returns the full name of a type or constant as C# looks it up: in the enclosing types and
// their bases, in the enclosing namespaces, then through the file's using directives.
func (p *Program) resolve(name string, scope *Scope) string {
	names := []string{name}
	first, rest, _ := strings.Cut(name, ".")
	if target, ok := scope.file.aliases[first]; ok {
		names = append(names, join(target, rest))
	}
	for _, imported := range scope.file.imports {
		names = append(names, join(imported, name))
	}
	for _, name := range names {
		for outer := scope; outer != nil; outer = outer.parent {
			if full := p.member(outer.Name, name); full != "" {
				return full
			}
		}
	}
	return ""
}

// member follows a dotted path down from a type or namespace, or returns "" if it leads nowhere.
func (p *Program) member(owner, path string) string {
	for part := range strings.SplitSeq(path, ".") {
		next := join(owner, part)
		for base, hops := owner, 0; !p.declared(next) && hops < maxNesting; hops++ {
			if base = p.base(base); base == "" {
				break
			}
			if inherited := join(base, part); p.declared(inherited) {
				next = inherited
			}
		}
		if owner = next; len(owner) > maxNesting {
			return ""
		}
	}
	if !p.declared(owner) {
		return ""
	}
	return owner
}

func (p *Program) declared(name string) bool { return p.constants[name] != nil || p.types[name] != nil }

// base returns the full name of a type's base class, or "" if that is not in the sources.
func (p *Program) base(name string) string {
	base, known := p.bases[name]
	if known || p.types[name] == nil {
		return base
	}
	p.bases[name] = "" // A class that inherits from itself would else be followed for ever.
	for _, part := range p.types[name] {
		if base == "" && part.base != "" {
			base = p.resolve(part.base, part.parent)
		}
	}
	p.bases[name] = base
	return base
}
