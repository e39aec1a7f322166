package app

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/color"
	"github.com/urfave/cli/v3"
	"golang.org/x/term"
)

// JSONFlag returns the --json flag of a command that reports.
func JSONFlag() cli.Flag { return &cli.BoolFlag{Name: "json", Usage: "print one JSON object"} }

// printedJSON keeps a failure from adding a second object to the output.
var printedJSON atomic.Bool

// PrintJSON writes v, which must encode as an object, to stdout.
func PrintJSON(v any) error { return printEncoded(v, "  ") }

// PrintJSONLine writes v to stdout as a single line of JSON, for commands that print a stream of objects.
func PrintJSONLine(v any) error { return printEncoded(v, "") }

func printEncoded(v any, indent string) error {
	var text bytes.Buffer
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", indent)
	if err := enc.Encode(v); err != nil {
		return err
	}
	return PrintRawJSON(text.Bytes())
}

// PrintRawJSON writes an encoded object to stdout unchanged, except that characters which could control a terminal are
// escaped. Such characters can appear only inside JSON strings, so escaping them does not change the value.
func PrintRawJSON(object []byte) error {
	printedJSON.Store(true)
	text := escape(string(bytes.TrimSpace(object)), func(r rune) bool { return r > '~' && steersTerminal(r) })
	_, err := os.Stdout.WriteString(text + "\n")
	return err
}

// Printf writes a line to stdout, with control characters escaped.
func Printf(format string, args ...any) {
	fmt.Fprintln(color.Output, Plain(fmt.Sprintf(format, args...)))
}

// Warn writes each warning to stderr.
func Warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(color.Error, paintStderr(color.FgYellow, "warning:"), Plain(warning))
	}
}

// Plain escapes the characters with which text from a server or a file could control a terminal. Newlines and tabs are
// kept.
func Plain(text string) string {
	text = strings.ToValidUTF8(strings.ReplaceAll(text, "\r\n", "\n"), "\uFFFD")
	return escape(text, func(r rune) bool { return r != '\n' && r != '\t' && steersTerminal(r) })
}

func steersTerminal(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}

// escape writes the unwanted characters as JSON would.
func escape(text string, unwanted func(rune) bool) string {
	var out strings.Builder
	for {
		i := strings.IndexFunc(text, unwanted)
		if i < 0 {
			return out.String() + text
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		fmt.Fprintf(&out, `%s\u%04x`, text[:i], r)
		text = text[i+size:]
	}
}

// oneLine folds all white space into single spaces, and escapes control characters as [Plain] does.
func oneLine(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return text // Most cells of a long table are one plain word.
	}
	return Plain(strings.Join(strings.Fields(text), " "))
}

// paintStderr colours text for stderr, which may be a pipe while stdout is a terminal.
func paintStderr(attribute color.Attribute, text string) string {
	if !IsTerminal(os.Stderr) {
		return text
	}
	return color.New(attribute).Sprint(text)
}

// IsTerminal reports whether a person is at the other end of f.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
