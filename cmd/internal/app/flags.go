package app

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"
)

// OneOf returns the validator of a flag with a fixed set of values.
func OneOf(values ...string) func(string) error {
	return func(value string) error {
		if !slices.Contains(values, value) {
			return fmt.Errorf("it must be one of %s", strings.Join(values, ", "))
		}
		return nil
	}
}

// NotNegative is the validator of a flag that counts something.
func NotNegative(n int) error {
	if n < 0 || n > math.MaxInt32 {
		return errors.New("it must be from 0 to 2147483647")
	}
	return nil
}

// MillisFlag returns a flag for a time in milliseconds, which [Millis] reads.
func MillisFlag(name string, byDefault time.Duration, usage string) cli.Flag {
	return &cli.IntFlag{Name: name, Value: int(byDefault.Milliseconds()), Usage: usage, Validator: NotNegative}
}

// Millis returns the value of a [MillisFlag].
func Millis(cmd *cli.Command, flag string) time.Duration {
	return time.Duration(cmd.Int(flag)) * time.Millisecond
}

// Names returns the values of a flag that may be repeated, or hold several between commas.
func Names(cmd *cli.Command, flag string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(cmd.StringSlice(flag), " "), ",", " "))
}

// CompleteWith returns a command's shell completion: its flags after a dash, and else the words.
func CompleteWith(words func(*cli.Command) []string) cli.ShellCompleteFunc {
	return func(ctx context.Context, cmd *cli.Command) {
		if typed := os.Args[len(os.Args)-2]; strings.HasPrefix(typed, "-") { // The last asks for the completion.
			cli.DefaultCompleteWithFlags(ctx, cmd)
			return
		}
		fmt.Fprintln(cmd.Root().Writer, strings.Join(words(cmd), "\n"))
	}
}

// brief keeps the help from spelling a repeatable flag's names twice.
func brief(describe cli.FlagStringFunc) cli.FlagStringFunc {
	return func(flag cli.Flag) string {
		names, usage, _ := strings.Cut(describe(flag), "\t")
		if once, _, repeatable := strings.Cut(names, " [ "); repeatable {
			return once + "\t" + usage + " (repeatable)"
		}
		return names + "\t" + usage
	}
}
