package app

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/fatih/color"
	"github.com/urfave/cli/v3"
	"golang.org/x/term"
)

// JSONFlag returns the --json flag of a command that reports.
func JSONFlag() cli.Flag { return &cli.BoolFlag{Name: "json", Usage: "print one JSON object"} }

// PrintJSON writes v, which must encode as an object, to stdout.
func PrintJSON(v any) error {
	enc := json.NewEncoder(os.Stdout)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(v)
}

// Printf writes a line to stdout. Control characters in it are shown, not obeyed.
func Printf(format string, args ...any) {
	fmt.Fprintln(color.Output, Plain(fmt.Sprintf(format, args...)))
}

// Warn writes each warning to stderr.
func Warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(color.Error, paintStderr(color.FgYellow, "warning:"), Plain(warning))
	}
}

// Plain escapes the characters by which text from a server or a file could steer a terminal.
// Line ends and tabs stay.
func Plain(text string) string {
	var plain strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&plain, `\u%04x`, r)
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// oneLine is [Plain] with all white space folded into single spaces.
func oneLine(text string) string { return Plain(strings.Join(strings.Fields(text), " ")) }

// PrintTable writes aligned columns under a bold header.
func PrintTable(header []string, rows [][]string) {
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{header}, rows...) {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = oneLine(cell)
		}
		fmt.Fprintln(w, strings.Join(cells, "\t"))
	}
	w.Flush()
	style := color.New(color.Bold).Sprint
	for line := range strings.Lines(table.String()) {
		fmt.Fprintln(color.Output, style(strings.TrimRight(line, " \n")))
		style = fmt.Sprint
	}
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
