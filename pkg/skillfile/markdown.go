package skillfile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// A Page is a reference page. Its text may come from a server or from sources, and stays text whatever it holds.
type Page struct {
	Title string
	// Intro is Markdown of our own, for the top of the page.
	Intro string
	Tools []Tool
}

// A Tool is what a page says about one tool.
type Tool struct {
	Name, Title, Description string
	ReadOnly, Destructive    bool
	Params                   []Param
	// Example is a shell command of one line, or "".
	Example string
}

// A Param is one argument of a tool.
type Param struct {
	Name, Type, Description string
	Optional                bool
	// Default is the value as the reader would write it, or "" if there is none.
	Default string
}

// PagePath returns the path, within a skill, of the page with this title. It is a valid name on every system,
// and titles that differ only in letter case or punctuation share it.
func PagePath(title string) string {
	words := Words(strings.ReplaceAll(strings.ToLower(title), "#", "sharp"))
	name := fmt.Sprintf("%.50s", cmp.Or(strings.Join(words, "-"), "other"))
	if isDevice, _ := regexp.MatchString(`^(con|prn|aux|nul|com\d|lpt\d)$`, name); isDevice {
		name += "-tools"
	}
	return "reference/" + name + ".md"
}

// Words splits a name at everything but letters and digits.
func Words(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Index returns a list with a link to each page, followed by the names of the page's tools.
func Index(pages []Page) string {
	var index strings.Builder
	for _, page := range pages {
		var names []string
		for _, tool := range page.Tools {
			names = append(names, code(tool.Name))
		}
		fmt.Fprintf(&index, "- %s: %s\n", Link(page.Title, PagePath(page.Title)), strings.Join(names, ", "))
	}
	return index.String()
}

// Link returns a link to a page.
func Link(label, path string) string {
	return fmt.Sprintf("[%s](%s)", strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(Inert(label)), path)
}

// Inert returns one line of text that is safe in a SKILL.md. A host does more than show that file: Claude Code runs
// a command in backquotes after "!", attaches a file after "@", and fills in arguments after "$".
func Inert(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '`':
			return '\''
		case !unicode.IsPrint(r) || strings.ContainsRune("<>@$", r):
			return ' '
		}
		return r
	}, text)
	for strings.Contains(text, "---") { // Some hosts take three hyphens anywhere for the end of the front matter.
		text = strings.ReplaceAll(text, "---", "-")
	}
	return OneLine(text)
}

// Markdown returns the page's text.
func (p Page) Markdown() string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n%s\n", OneLine(p.Title), p.Intro)
	for _, tool := range p.Tools {
		page.WriteString(tool.Markdown())
	}
	return page.String()
}

// Markdown returns the tool's section of a page.
func (t Tool) Markdown() string {
	var section strings.Builder
	fmt.Fprintf(&section, "\n## %s\n", code(t.Name))
	summary := OneLine(t.Title)
	switch {
	case t.Destructive:
		summary += " (destructive)"
	case t.ReadOnly:
		summary += " (read-only)"
	}
	if summary != "" {
		fmt.Fprintf(&section, "\nTitle: %s\n", strings.TrimSpace(summary))
	}
	if description := Quotation(t.Description); description != "" {
		section.WriteString("\n" + description)
	}
	if len(t.Params) > 0 {
		section.WriteString("\n")
	}
	for _, p := range t.Params {
		section.WriteString(p.markdown())
	}
	if t.Example != "" {
		fmt.Fprintf(&section, "\n```sh\n%s\n```\n", t.Example)
	}
	return section.String()
}

func (p Param) markdown() string {
	need := "required"
	switch {
	case p.Default != "":
		need = "default " + code(p.Default)
	case p.Optional:
		need = "optional"
	}
	line := fmt.Sprintf("- %s (%s, %s): %s", code(p.Name), code(p.Type), need, OneLine(p.Description))
	return strings.TrimSuffix(line, ": ") + "\n"
}

// Quotation returns a text as a block quotation, in which its own headings and fences cannot take over the page.
func Quotation(text string) string {
	var quoted strings.Builder
	for line := range strings.Lines(strings.TrimSpace(text)) {
		fmt.Fprintln(&quoted, strings.TrimSpace("> "+OneLine(line)))
	}
	return quoted.String()
}

// code returns text as a code span. A space keeps a final "!" from the backquote, for the reason that [Inert] gives.
func code(text string) string {
	return strings.Replace("`"+strings.ReplaceAll(OneLine(text), "`", "'")+"`", "!`", "! `", 1)
}

// OneLine returns valid UTF-8 in which each run of white space and control characters is one space.
func OneLine(text string) string {
	blank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), blank), " ")
}

// ValidateName returns an error for a skill's name that some host would reject.
func ValidateName(name string) error {
	if valid, _ := regexp.MatchString(`^[a-z0-9]+(-[a-z0-9]+)*$`, name); !valid || len(name) > 64 {
		return fmt.Errorf("%q cannot name a skill: use up to 64 lower-case letters, digits and single hyphens", name)
	}
	return nil
}

// Invocation says who may start a skill.
type Invocation struct{ Model, User bool }

// FrontMatter returns the block that starts a SKILL.md. The name must be valid, and the description a YAML scalar of one line.
func FrontMatter(name, description string, invocation Invocation) string {
	if needsQuotes, _ := regexp.MatchString(`^(\d|(true|false|null|yes|no|on|off|y|n)$)`, name); needsQuotes {
		name = `"` + name + `"` // YAML would read a number, a boolean or null.
	}
	return fmt.Sprintf("---\nname: %s\ndescription: %s\ndisable-model-invocation: %t\nuser-invocable: %t\n---\n", name, description, !invocation.Model, invocation.User)
}
