package csharp

import (
	"errors"
	"fmt"
	"strings"
)

// maxStringBytes stops constants that double each other from filling the memory.
const maxStringBytes = 1 << 20

var errNotUnderstood = errors.New("only literals, constants, nameof, + and ! can be evaluated")

// String evaluates a constant string; null is "". With an error, it may still return one of several values.
func (p *Program) String(e Expr) (string, error) { return evaluateAs[string](p, e) }

// Bool evaluates a constant boolean.
func (p *Program) Bool(e Expr) (bool, error) { return evaluateAs[bool](p, e) }

func evaluateAs[T any](p *Program, e Expr) (T, error) {
	value, err := p.evaluate(e)
	typed, ok := value.(T)
	if !ok && err == nil {
		err = fmt.Errorf("it is not a %T", typed)
	}
	return typed, err
}

func (p *Program) evaluate(e Expr) (any, error) {
	ev := evaluator{Program: p, rest: e.tokens, scope: e.scope}
	value := ev.sum()
	if len(ev.rest) > 0 {
		value = ev.fail(errNotUnderstood)
	}
	return value, ev.err
}

// An evaluator computes a string or a bool while it parses. Nil is a value that it could not compute.
type evaluator struct {
	*Program
	rest  []token
	scope *Scope
	err   error
}

func (ev *evaluator) fail(err error) any {
	if ev.rest = nil; ev.err == nil {
		ev.err = err
	}
	return nil
}

func (ev *evaluator) accept(text string) bool {
	found := len(ev.rest) > 0 && ev.rest[0].is(text)
	if found {
		ev.rest = ev.rest[1:]
	}
	return found
}

func (ev *evaluator) sum() any {
	value := ev.operand()
	if !ev.accept("+") {
		return value
	}
	var sum strings.Builder
	for more := true; ; more = ev.accept("+") {
		text, ok := value.(string)
		if !ok {
			return ev.fail(errNotUnderstood)
		}
		if sum.WriteString(text); sum.Len() > maxStringBytes {
			return ev.fail(errors.New("it is longer than the limit of 1 MiB"))
		}
		if !more {
			return sum.String()
		}
		value = ev.operand()
	}
}

func (ev *evaluator) operand() any {
	ev.depth++
	defer func() { ev.depth-- }()
	switch {
	case ev.depth > maxNesting:
		return ev.fail(fmt.Errorf("it is nested deeper than the limit of %d", maxNesting))
	case len(ev.rest) == 0:
	case ev.rest[0].kind == str:
		text := ev.rest[0].text
		ev.rest = ev.rest[1:]
		return text
	case ev.accept("true"):
		return true
	case ev.accept("false"):
		return false
	case ev.accept("null"):
		return ""
	case ev.accept("!"):
		if value, ok := ev.operand().(bool); ok {
			return !value
		}
	case ev.accept("("):
		if value := ev.sum(); ev.accept(")") {
			return value
		}
	case ev.accept("nameof"):
		return ev.nameof()
	case ev.rest[0].kind == word:
		var name string
		name, ev.rest = dottedName(ev.rest)
		value, err := ev.named(name, ev.scope)
		if ev.err == nil {
			ev.err = err
		}
		return value
	}
	return ev.fail(errNotUnderstood)
}

// nameof returns the last identifier outside type arguments, which need not be declared anywhere.
func (ev *evaluator) nameof() any {
	name, angles := "", 0
	for i, t := range ev.rest {
		switch {
		case t.is("<"):
			angles++
		case t.is(">"):
			angles--
		case t.kind == word && angles == 0:
			name = strings.TrimPrefix(t.text, "@")
		case t.is(")") && angles == 0:
			ev.rest = ev.rest[i+1:]
			return name
		}
	}
	return ev.fail(errNotUnderstood)
}
