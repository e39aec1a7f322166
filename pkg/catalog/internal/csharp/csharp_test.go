package csharp

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

func symbols(name string) Truth {
	return map[string]Truth{"YES": True, "NO": False}[name]
}

func FuzzParse(f *testing.F) {
	tools, err := os.ReadFile("../../testdata/package/Editor/Level.Tools.cs")
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{string(tools), `class A:B{const string C=$"{C}";[D(C)]void E(int`, "#if A\n[", `$$"""{{`, `'\`, "using", "record class"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, src string) {
		tokens, _ := lex(src, symbols)
		line := int32(1)
		for _, token := range tokens {
			if token.line < line || int(token.line) > strings.Count(src, "\n")+strings.Count(src, "\r")+1 {
				t.Fatalf("%q is on line %d, after line %d", token.text, token.line, line)
			}
			line = token.line
		}
		file := Parse(src, symbols)
		program := NewProgram([]*File{file})
		for _, c := range file.constants {
			program.value(c)
		}
		for _, member := range file.Members {
			for _, attribute := range member.Attributes {
				for _, e := range attribute.positional {
					_, _ = program.String(e) // It must only return.
				}
			}
		}
	})
}

func TestEveryFormOfStringKeepsItsText(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", " ", `"`, `\`, "{", "}", "\n", "#if", "//", "/*", "'", "$", "@", "é", "🎮"}
	escape := strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", `\n`).Replace
	double := strings.NewReplacer(`"`, `""`).Replace
	braces := strings.NewReplacer("{", "{{", "}", "}}").Replace
	for range 2000 {
		var built strings.Builder
		for range random.IntN(8) {
			built.WriteString(pieces[random.IntN(len(pieces))])
		}
		text, fence := built.String(), strings.Repeat(`"`, 9)
		for _, literal := range []string{
			`"` + escape(text) + `"`, `@"` + double(text) + `"`, `$"` + braces(escape(text)) + `{E}"`, `@$"{E}` + braces(double(text)) + `"`,
			fence + strings.ReplaceAll("\n"+text+"\n", "\n", "\n\t") + fence,
		} {
			file := Parse(fmt.Sprintf(`class T { const string C = %s, E = ""; }`, literal), symbols)
			if got := NewProgram([]*File{file}).value(file.constants[0]); got.value != text || got.err != nil || file.Problems != nil {
				t.Fatalf("%s: got %q, %v, %v; want %q", literal, got.value, got.err, file.Problems, text)
			}
		}
	}
}

func TestConditions(t *testing.T) {
	t.Parallel()
	for condition, want := range map[string]string{
		"YES": "a", "!YES": "b", "NO || (YES && true) // why": "a", "YES == NO": "b", "YES != NO": "a", "MINE": "a",
		"MAYBE && NO": "b", "MAYBE || YES": "a", "MAYBE": "a ; b", "YES YES": "a ; b",
	} {
		tokens, problems := lex("#define MINE\n#if "+condition+"\na ;\n  # else\n#if NO\nc ;\n#endif\nb ;\n#endif", symbols)
		if got := sourceText(tokens); got != want+" ;" || problems != nil {
			t.Errorf("#if %s: got %q and %v, want %q", condition, got, problems, want)
		}
	}
}
