package dotenv

import (
	"maps"
	"strings"
	"testing"
)

func TestValuesArriveAsTheyWereWritten(t *testing.T) {
	const text = "\ufeff# a comment\n" + `export PLAIN = one two # why
PASSWORD=pa$WORD${X}
QUOTED="a # b $C\nd"
SINGLE='a\nb'
WINDOWS="C:\tools\bin"
EMPTY= # fill this in
URL=https://example.test/?a=b#c
KEY="first
second"`
	want := map[string]string{
		"PLAIN": "one two", "PASSWORD": "pa$WORD${X}", "QUOTED": "a # b $C\nd", "SINGLE": `a\nb`, "WINDOWS": `C:\tools\bin`,
		"EMPTY": "", "URL": "https://example.test/?a=b#c", "KEY": "first\nsecond",
	}
	for _, newline := range []string{"\n", "\r\n"} {
		if got, err := Parse(strings.ReplaceAll(text, "\n", newline)); err != nil || !maps.Equal(got, want) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestAnErrorGivesTheLineAndNoValue(t *testing.T) {
	for _, bad := range []string{"hunter2", "B='hunter2", "=hunter2", "B=hunter2\x00"} {
		_, err := Parse("A=\"1\n2\"\n" + bad)
		if err == nil || !strings.Contains(err.Error(), "line 3") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}
