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

// FlagValues is the key, in the Metadata of a command or of the root, of a map[string]Words with the
// values to offer for each flag, by its name. A flag with [OneOf] needs none.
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
		// The shells' scripts send "--json" alike when the cursor is on it and when it is after it.
		if !strings.HasPrefix(typed, "-") || flagNamed(cmd, typed) != nil {
			offer(cmd, words(cmd))
		}
	}
}

// withFlagValues completes the value after a flag that takes one, and leaves the rest to complete.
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

// offer prints the words that are safe to put on a command line. A server chooses its tools' names,
// and the script for bash inserts a word unquoted, and runs the line through eval at the next Tab.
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
