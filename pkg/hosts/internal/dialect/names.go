package dialect

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// TakenNames returns the names of the source's entries, as [RegistryName] takes them.
func (s *Source) TakenNames() map[string]int {
	taken := map[string]int{}
	for _, e := range s.Entries {
		taken[e.Name] = 1
	}
	return taken
}

// RegistryName returns the name if the registry accepts it, and else makes one that no other entry has.
// Taken counts how often each name has been had or tried.
func RegistryName(name string, taken map[string]int) string {
	if registry.CheckName(name) == nil {
		return name
	}
	const longest = 32
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1 // This drops the accent and keeps its letter.
		}
		return r
	}, norm.NFKD.String(name))
	words := strings.FieldsFunc(name, func(r rune) bool { return !isAlphanumeric(r) && r != '_' })
	// The end of a long name, such as io.github.owner/thing, says the most.
	shorten := func(name string) string { return strings.TrimLeft(name[max(0, len(name)-longest):], "-") }
	base := shorten(cmp.Or(strings.Join(words, "-"), "server"))
	for name = base; taken[name] > 0; name = shorten(fmt.Sprint(base, "-", taken[base])) {
		taken[base]++
	}
	taken[name]++
	return name
}
