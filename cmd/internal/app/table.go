package app

import (
	"bufio"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fatih/color"
	"golang.org/x/term"
	"golang.org/x/text/width"
)

const (
	columnGap = 2
	// narrowestCut is the width below which a column is not cut, as too little of it would be left to read.
	narrowestCut = 12
)

// PrintTable writes aligned columns under a bold header.
func PrintTable(header []string, rows [][]string) { FitTable(header, rows) }

// FitTable writes aligned columns under a bold header. It truncates the columns whose headers are listed in cut, the
// widest first, until the table fits the terminal. Output to a pipe is not truncated unless $COLUMNS is set.
func FitTable(header []string, rows [][]string, cut ...string) {
	widths := make([]int, len(header))
	lines := make([][]string, 0, len(rows)+1)
	for _, row := range append([][]string{header}, rows...) {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = oneLine(cell)
			widths[i] = max(widths[i], displayWidth(cells[i]))
		}
		lines = append(lines, cells)
	}
	if limit := terminalWidth(os.Stdout); limit > 0 {
		narrow(widths, limit, func(column int) bool { return slices.Contains(cut, header[column]) })
	}
	out := bufio.NewWriter(color.Output)
	defer out.Flush()
	for n, cells := range lines {
		var line strings.Builder
		for i, cell := range cells {
			cell = clip(cell, widths[i])
			line.WriteString(cell + strings.Repeat(" ", widths[i]-displayWidth(cell)+columnGap))
		}
		text := strings.TrimRight(line.String(), " ")
		if n == 0 {
			text = color.New(color.Bold).Sprint(text)
		}
		_, _ = out.WriteString(text + "\n") // As with Printf, a reader that has gone is no fault.
	}
}

// narrow reduces the widest column that may be cut, one character at a time, until the table fits in limit or no column
// can shrink further.
func narrow(widths []int, limit int, mayCut func(column int) bool) {
	total := -columnGap
	for i := range widths {
		if mayCut(i) {
			widths[i] = min(widths[i], limit)
		}
		total += widths[i] + columnGap
	}
	for ; total > limit; total-- {
		widest := -1
		for i, w := range widths {
			if mayCut(i) && w > narrowestCut && (widest < 0 || w > widths[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			return
		}
		widths[widest]--
	}
}

// terminalWidth returns how many columns f shows, or 0 if it has no limit.
func terminalWidth(f *os.File) int {
	if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil {
		return columns
	}
	columns, _, _ := term.GetSize(int(f.Fd())) // A pipe has none.
	return columns
}

// clip shortens text to so many columns, and ends it with an ellipsis if it does.
func clip(text string, columns int) string {
	if displayWidth(text) <= columns {
		return text
	}
	used := 0
	for i, r := range text {
		if used += runeWidth(r); used >= columns {
			return text[:i] + "…"
		}
	}
	return text
}

func displayWidth(text string) (columns int) {
	for _, r := range text {
		columns += runeWidth(r)
	}
	return columns
}

func runeWidth(r rune) int {
	if r <= unicode.MaxASCII {
		return 1
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}
