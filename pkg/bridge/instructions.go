package bridge

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A merged view has one text of instructions for all its servers. If a server's instructions do not fit, or the host may cut
// them off, they are repeated with that server's first search result or tool result.

const (
	// maxInstructionBytes stays under the 32 KiB at which DeepSeek Harness refuses a server.
	maxInstructionBytes = 30 << 10
	// uncutInstructionRunes stays under the 4,096 or so at which Claude Code cuts the text.
	uncutInstructionRunes = 4000
	// unlistedInstructionBytes is the room for servers that are kept out of the model's context.
	unlistedInstructionBytes = 1 << 10
	maxServerNamesBytes      = 1 << 10
)

// An instructionState records which servers' instructions a host has been told, and which are still owed to it.
type instructionState struct {
	owing atomic.Bool // whether owed has any server, so that most calls need no lock

	mu         sync.Mutex
	told, owed map[*mount]bool
}

// instructions returns the text for a handshake, and notes what it leaves owed.
func (r *request) instructions() string {
	shown := r.view.shown()
	text := r.view.preface(shown)
	told, owed := map[*mount]bool{}, map[*mount]bool{}
	unlistedRoom := unlistedInstructionBytes
	for _, l := range shown {
		section := l.server().Hello().Instructions
		if section == "" {
			if expectsInstructions(l.server()) {
				owed[l.mount] = true
			}
			continue
		}
		if len(shown) > 1 || text != "" {
			section = fmt.Sprintf("\n\n## Server %s\n\n%s", l.name, section)
		}
		listed := l.currentPlan().listed
		fits := len(text)+len(section) <= maxInstructionBytes && (listed || len(section) <= unlistedRoom)
		if fits {
			text += section
		}
		if fits && !listed {
			unlistedRoom -= len(section)
		}
		// A lone server's text is cut no more than if it were mounted directly.
		if fits && (len(shown) == 1 || utf8.RuneCountInString(text) <= uncutInstructionRunes) {
			told[l.mount] = true
		} else {
			owed[l.mount] = true
		}
	}
	b := &r.host.memory.instructions
	b.mu.Lock()
	defer b.mu.Unlock()
	b.told, b.owed = told, owed
	b.owing.Store(len(owed) > 0)
	return strings.TrimPrefix(text, "\n\n")
}

// preface returns the opening of the instructions. It tells the model to use the finder for servers that are not listed, and
// for instructions that may be cut off.
func (v *View) preface(shown []*listing) string {
	v.bridge.mu.RLock()
	finder := v.finder
	v.bridge.mu.RUnlock()
	if finder == nil || finder.Server != "" {
		return ""
	}
	var unlisted, lines []string
	size := 0
	for _, l := range shown {
		size += len(l.server().Hello().Instructions) + len(l.name) + len("\n\n## Server \n\n")
		if !l.currentPlan().listed {
			unlisted = append(unlisted, l.name)
		}
	}
	if len(unlisted) > 0 {
		names := shorten(strings.Join(unlisted, ", "), maxServerNamesBytes)
		lines = append(lines, fmt.Sprintf("Find the tools of these servers with %s: %s.", finder.SearchName, names))
	}
	if len(shown) > 1 && size > uncutInstructionRunes {
		lines = append(lines, fmt.Sprintf("If a server's instructions are missing or cut off below, %s with its name gives them.", finder.SearchName))
	}
	return strings.Join(lines, "\n")
}

// take returns a server's instructions unless the host has had them, and notes that it now has.
func (b *instructionState) take(m *mount) string {
	text := m.server().Hello().Instructions
	b.mu.Lock()
	defer b.mu.Unlock()
	if text == "" || b.told[m] {
		return ""
	}
	if b.told == nil {
		b.told = map[*mount]bool{}
	}
	b.told[m] = true
	delete(b.owed, m)
	b.owing.Store(len(b.owed) > 0)
	return text
}

func (b *instructionState) owes(m *mount) bool {
	if !b.owing.Load() {
		return false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.owed[m]
}

// withOwedInstructions adds a last text to a tool's result, if the handshake had no room for the server's instructions.
func (r *request) withOwedInstructions(l *listing, result wire.Object) wire.Object {
	b := &r.host.memory.instructions
	if !b.owes(l.mount) || !isFinalResult(result) {
		return result
	}
	if result.Get("structuredContent") != nil {
		return result // The host may show that in place of the text, so they stay owed.
	}
	text := b.take(l.mount)
	if text == "" {
		return result
	}
	return withLastText(result, instructionsOf(l.name, text))
}

func instructionsOf(server, text string) string {
	return fmt.Sprintf("Instructions of the server %s:\n\n%s", server, text)
}
