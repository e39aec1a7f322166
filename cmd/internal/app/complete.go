package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v3"
)

// FlagValues is a key in the Metadata of a command or of the root. Its value is a map[string]Words that gives, by flag
// name, the values that shell completion offers. A flag that is validated by [OneOf] needs no entry.
const FlagValues = "flag values"

// Words returns what the shell may offer next, given the command as far as it has been typed.
type Words = func(*cli.Command) []string

// CompleteWith returns a command's shell completion: its flags after a dash, and else the words.
func CompleteWith(words Words) cli.ShellCompleteFunc {
	return func(ctx context.Context, cmd *cli.Command) {
		typed := lastTyped()
		if strings.HasPrefix(typed, "-") {
			cli.DefaultCompleteWithFlags(ctx, cmd)
		}
		// The completion scripts send the same "--json" whether the cursor is still on that word or after it, so offer
		// both flags and words.
		if !strings.HasPrefix(typed, "-") || flagNamed(cmd, typed) != nil {
			offer(cmd, words(cmd))
		}
	}
}

// withFlagValues wraps a completion function. After a flag that takes a value it offers that flag's values, and
// otherwise it calls complete.
func withFlagValues(complete cli.ShellCompleteFunc) cli.ShellCompleteFunc {
	if complete == nil {
		complete = cli.DefaultCompleteWithFlags
	}
	return func(ctx context.Context, cmd *cli.Command) {
		flag := flagNamed(cmd, lastTyped())
		if described, ok := flag.(cli.DocGenerationFlag); ok && described.TakesValue() {
			offer(cmd, valuesOf(cmd, flag)) // With none, the shell offers files.
		} else {
			complete(ctx, cmd)
		}
	}
}

// lastTyped returns the argument before the one that asks for a completion.
func lastTyped() string { return os.Args[len(os.Args)-2] }

func flagNamed(cmd *cli.Command, typed string) cli.Flag {
	if !strings.HasPrefix(typed, "-") {
		return nil
	}
	for _, c := range cmd.Lineage() {
		for _, flag := range c.Flags {
			if slices.Contains(flag.Names(), strings.TrimLeft(typed, "-")) {
				return flag
			}
		}
	}
	return nil
}

func valuesOf(cmd *cli.Command, flag cli.Flag) []string {
	for _, c := range cmd.Lineage() {
		if byFlag, ok := c.Metadata[FlagValues].(map[string]Words); ok && byFlag[flag.Names()[0]] != nil {
			return byFlag[flag.Names()[0]](cmd)
		}
	}
	if text, ok := flag.(*cli.StringFlag); ok && text.Validator != nil {
		values, _ := errors.AsType[notOneOf](text.Validator("\x00")) // Its refusal lists what it takes.
		return values
	}
	return nil
}

// offer prints the words that are safe to put on a command line, and skips the others. Tool names come from servers,
// and the bash completion script inserts a word unquoted and passes the line to eval at the next Tab.
func offer(cmd *cli.Command, words []string) {
	unsafe := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-.,:=/@+", r)
	}
	for _, word := range words {
		if !strings.ContainsFunc(word, unsafe) {
			fmt.Fprintln(cmd.Root().Writer, strings.ReplaceAll(word, ":", `\:`)) // A bare colon would begin a description.
		}
	}
}
