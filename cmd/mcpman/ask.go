package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/install"
)

var stdinLines = sync.OnceValue(func() *bufio.Scanner { return bufio.NewScanner(os.Stdin) })

// askLine prompts on stderr, and returns the next line of stdin, or [io.EOF].
func askLine(ctx context.Context, prompt string) (string, error) {
	fmt.Fprint(os.Stderr, app.Plain(prompt))
	if !app.IsTerminal(os.Stdin) {
		defer fmt.Fprintln(os.Stderr) // No echo ends the line.
	}
	scanned := make(chan bool, 1)
	go func() { scanned <- stdinLines().Scan() }()
	select {
	case ok := <-scanned:
		if !ok {
			return "", io.EOF
		}
		return strings.TrimSpace(stdinLines().Text()), nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// confirm returns an error unless the user answers yes.
func confirm(ctx context.Context, question string) error {
	answer, err := askLine(ctx, question+" [y/N] ")
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("there was no answer, so it was not run or saved; in a script, pass --yes")
	case err != nil:
		return err
	case !strings.EqualFold(answer, "y") && !strings.EqualFold(answer, "yes"):
		return errors.New("it was not run or saved")
	}
	return nil
}

// asker returns a function that prompts for a server's inputs, or nil if stdin is not a terminal.
func asker(ctx context.Context) func(install.Question) (string, error) {
	if !app.IsTerminal(os.Stdin) {
		return nil
	}
	return func(q install.Question) (string, error) {
		if q.Help != "" {
			fmt.Fprintf(os.Stderr, "%s: %s\n", q.Name, q.Help)
		}
		if q.Secret {
			return readSecret(ctx, q.Name)
		}
		return askLine(ctx, "Value of "+q.Name+": ")
	}
}
