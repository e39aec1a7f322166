package edit

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
)

// maskedContext is how many lines around a change are masked. It is more than are shown, since
// a line that is shown may hold a value without the flag before it that gives it away.
const maskedContext = udiff.DefaultContextLines + 5

// Diff returns the change as a unified diff, with secrets masked.
func (c Change) Diff() string {
	// Masking is slow, so a first diff finds the few places that need it.
	diff := udiff.UnifiedDiff{From: c.Path, To: c.Path}
	for _, place := range hunks(string(c.Before), string(c.After), maskedContext) {
		for _, hunk := range hunks(c.maskedSide(place, udiff.Delete), c.maskedSide(place, udiff.Insert), udiff.DefaultContextLines) {
			hunk.FromLine += place.FromLine - 1
			hunk.ToLine += place.ToLine - 1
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
