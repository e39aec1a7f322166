package report

import "testing"

func TestShellWord(t *testing.T) {
	for word, want := range map[string]string{"a,b/c": "a,b/c", "": "''", "a$(b)c": "'a$(b)c'", "it's": `'it'\''s'`} {
		if got := ShellWord(word); got != want {
			t.Errorf("ShellWord(%q) = %s, want %s", word, got, want)
		}
	}
}
