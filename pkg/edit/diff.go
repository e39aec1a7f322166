package edit

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// maskedContext is how many lines around a change are scanned for secrets. It is more than the diff shows, since the
// flag that marks a value as a secret may be on a line that is not shown.
const maskedContext = udiff.DefaultContextLines + 5

// Diff returns the change as a unified diff, with secrets masked.
func (c Change) Diff() string {
	// Masking is slow, so a first diff finds the few places that need it.
	diff := udiff.UnifiedDiff{From: c.Path, To: c.Path}
	start, before, after := changedLines(c.Before, c.After, maskedContext)
	linesAbove := bytes.Count(c.Before[:start], []byte("\n"))
	for _, place := range hunks(before, after, maskedContext) {
		for _, hunk := range hunks(c.maskedSide(place, udiff.Delete), c.maskedSide(place, udiff.Insert), udiff.DefaultContextLines) {
			hunk.FromLine += linesAbove + place.FromLine - 1
			hunk.ToLine += linesAbove + place.ToLine - 1
			diff.Hunks = append(diff.Hunks, hunk)
		}
	}
	return diff.String()
}

// maskedSide returns a hunk's old text for [udiff.Delete], and its new text for [udiff.Insert].
func (c Change) maskedSide(hunk *udiff.Hunk, side udiff.OpKind) string {
	var text strings.Builder
	for _, line := range hunk.Lines {
		if line.Kind == udiff.Equal || line.Kind == side {
			text.WriteString(line.Content)
		}
	}
	secrets := strings.FieldsFunc(strings.Join(c.Secrets, "\n"), func(r rune) bool { return r == '\n' }) // A hunk may hold part of one.
	return redact.Text(text.String(), secrets...)
}

func hunks(before, after string, context int) []*udiff.Hunk {
	diff, _ := udiff.ToUnifiedDiff("", "", before, udiff.Lines(before, after), context) // Its own edits always apply.
	return diff.Hunks
}

// LineEdits returns the edits that turn one text into another. It copies only the part in which the texts differ.
// The edits replace whole lines, unless those are very long, as in a large file that is all on one line.
func LineEdits(from, to []byte) []udiff.Edit {
	const longLines = 64 << 10
	head, tail := commonEnds(from, to)
	if end := len(from) - tail; head-splice.LineStart(from, head)+splice.NextLine(from, end)-end > longLines {
		return []udiff.Edit{{Start: head, End: end, New: string(to[head : len(to)-tail])}}
	}
	start, before, after := changedLines(from, to, 0)
	edits := udiff.Lines(before, after)
	for i := range edits {
		edits[i].Start += start
		edits[i].End += start
	}
	return edits
}

// changedLines cuts off the lines that two texts begin and end with, except for so many lines of context.
// It returns the offset at which the remaining parts start.
func changedLines(a, b []byte, context int) (start int, partOfA, partOfB string) {
	head, _ := commonEnds(a, b)
	start = splice.LineStart(a, head)
	tail := commonTail(a[start:], b[start:])
	end := splice.NextLine(a, len(a)-tail)
	for range context {
		start, end = splice.LineStart(a, max(start-1, 0)), splice.NextLine(a, end)
	}
	return start, string(a[start:end]), string(b[start : end+len(b)-len(a)])
}

// commonEnds returns the lengths of the whole characters that two texts begin and end with. The two parts do not overlap.
func commonEnds(a, b []byte) (head, tail int) {
	for head < min(len(a), len(b)) && a[head] == b[head] {
		head++
	}
	for head > 0 && head < len(a) && !utf8.RuneStart(a[head]) {
		head--
	}
	return head, commonTail(a[head:], b[head:])
}

func commonTail(a, b []byte) (tail int) {
	for tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(a[len(a)-tail]) {
		tail--
	}
	return tail
}
