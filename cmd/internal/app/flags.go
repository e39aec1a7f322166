package app

import (
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"
)

// OneOf returns the validator of a flag with a fixed set of values. The shell's completion offers them.
func OneOf(values ...string) func(string) error {
	return func(value string) error {
		if !slices.Contains(values, value) {
			return notOneOf(values)
		}
		return nil
	}
}

type notOneOf []string

func (values notOneOf) Error() string { return "it must be one of " + strings.Join(values, ", ") }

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

// brief wraps the library's flag formatter, so that the help shows a repeatable flag's names once and not twice.
func brief(describe cli.FlagStringFunc) cli.FlagStringFunc {
	return func(flag cli.Flag) string {
		names, usage, _ := strings.Cut(describe(flag), "\t")
		if once, _, repeatable := strings.Cut(names, " [ "); repeatable {
			return once + "\t" + usage + " (repeatable)"
		}
		return names + "\t" + usage
	}
}
