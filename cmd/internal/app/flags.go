package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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
	if n < 0 {
		return errors.New("it must not be negative")
	}
	return nil
}
