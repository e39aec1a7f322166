// Package dotenv reads the NAME=VALUE lines of a .env file.
package dotenv

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

const (
	maxBytes = 1 << 20
	// maxValueLines is how many lines one quoted value may have when the place of an error is looked for.
	maxValueLines = 200
)

// The library expands $NAME and drops backslashes, which would silently change a password or a Windows path.
// Hosts do neither. So those characters are replaced while it parses, by codes that no variable can hold.
var (
	hide    = strings.NewReplacer("$", "\x00d", `\n`, `\n`, `\r`, `\r`, `\"`, "\x00q", `\`, "\x00b")
	restore = strings.NewReplacer("\x00d", "$", "\x00q", `\"`, "\x00b", `\`)
	// The library would take the comment after an empty value for the value.
	emptyWithComment = regexp.MustCompile(`(?m)^([\w. \t]+=)[ \t]+#.*`)
)

// Read returns the variables in a file. Its errors name the file.
func Read(path string) (map[string]string, error) {
	text, err := userfile.ReadLimit(path, maxBytes)
	if err != nil {
		return nil, err
	}
	variables, err := Parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return variables, nil
}

// Parse returns the variables in a text. Comments, quotes and a leading "export" are understood.
// Nothing is expanded but \n and \r in double quotes. An error gives the line, and never quotes a value.
func Parse(text string) (map[string]string, error) {
	if len(text) > maxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxBytes>>20)
	}
	text = strings.TrimPrefix(text, "\ufeff")
	if variables, ok := parse(text); ok {
		return variables, nil
	}
	return nil, fmt.Errorf("line %d: expected NAME=VALUE, with any quotes closed", firstBadLine(text))
}

func parse(text string) (variables map[string]string, ok bool) {
	variables, err := godotenv.Unmarshal(hide.Replace(emptyWithComment.ReplaceAllString(text, "$1")) + "\n")
	for name, value := range variables {
		variables[name] = restore.Replace(value)
	}
	_, hasNameless := variables[""]
	return variables, err == nil && !hasNameless && !strings.Contains(text, "\x00")
}

// firstBadLine returns the number of the first line at which no assignment starts.
func firstBadLine(text string) int {
	lines, start := slices.Collect(strings.Lines(text)), 0
	for end := 1; end <= len(lines) && end <= start+maxValueLines; end++ {
		if _, ok := parse(strings.Join(lines[start:end], "")); ok {
			start = end
		}
	}
	return start + 1
}
