package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func approveCommand() *cli.Command {
	return &cli.Command{
		Name:      "approve",
		Usage:     "Show what is waiting for your approval, and answer it",
		ArgsUsage: "[NAME]",
		Description: `An agent's request waits if it needs a secret of yours or more than the default sandbox. An entry of a project's
registry waits before it gets a stored secret. Nothing of either has been run. Each is shown exactly, and you are asked.
It looks in your registry, in that of the project that you are in, and in any other where an agent is waiting.

Examples:
  mcpman approve
  mcpman approve github --yes
  mcpman approve github --deny`,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "deny", Usage: "refuse it"},
			&cli.BoolFlag{Name: "yes", Aliases: []string{"y"}, Usage: "approve it without being asked"},
			app.JSONFlag(),
		},
		Action: answerWaiting,
	}
}

// A waitingQuestion is a question, the manager of its registry and, for --json, the result of answering it.
type waitingQuestion struct {
	manager.Question
	// Answer is "approved" or "denied", or empty if it is still waiting.
	Answer string `json:"answer,omitempty"`
	manager.Outcome

	manager *manager.Manager
}

func answerWaiting(ctx context.Context, cmd *cli.Command) error {
	if _, err := app.Args(cmd, 0, 1); err != nil {
		return err
	}
	if cmd.Bool("yes") && cmd.Bool("deny") {
		return app.Usagef(cmd, "give --yes or --deny, not both")
	}
	name := cmd.Args().First()
	questions, closeAll, err := findWaiting(cmd, name)
	defer closeAll()
	switch {
	case err != nil:
		return err
	case len(questions) == 0 && name != "":
		return fmt.Errorf("nothing named %q is waiting; 'mcpman approve' shows what is", name)
	case len(questions) == 0 && !cmd.Bool("json"):
		app.Printf("Nothing is waiting.")
		return nil
	}
	if cmd.Bool("yes") {
		if err := refuseAmbiguous(cmd, questions); err != nil {
			return err
		}
	}
	// With no name and nobody to ask, the command only shows what is waiting.
	answers := cmd.Bool("yes") || cmd.Bool("deny") || !cmd.Bool("json") && (name != "" || app.IsTerminal(os.Stdin))
	var failures error
	for _, q := range questions {
		if answers || !cmd.Bool("json") {
			showQuestion(cmd, q)
		}
		if answers && ctx.Err() == nil {
			failures = errors.Join(failures, q.answer(ctx, cmd))
		}
	}
	if cmd.Bool("json") {
		return cmp.Or(app.PrintJSON(map[string]any{"waiting": questions}), failures)
	}
	if !answers {
		app.Printf("To answer, run: mcpman approve NAME [--deny]")
	}
	return failures
}

// findWaiting returns the questions of the registry that the flags select. Without such a flag, it returns those of
// every registry that registriesInReach finds.
func findWaiting(cmd *cli.Command, name string) (questions []*waitingQuestion, closeAll func(), err error) {
	var opened []*manager.Manager
	closeAll = func() {
		for _, m := range opened {
			m.Close()
		}
	}
	paths, err := registriesInReach(cmd)
	if err != nil {
		return nil, closeAll, err
	}
	questions = []*waitingQuestion{}
	for i, path := range paths {
		m, err := openManagerAt(cmd, path, manager.Options{View: bridge.ViewOptions{Lazy: true}})
		if err != nil {
			return nil, closeAll, err
		}
		opened = append(opened, m)
		waiting, err := m.Waiting(name)
		if err != nil && i == 0 {
			return nil, closeAll, err
		}
		if err != nil {
			app.Warn(err.Error()) // A broken registry elsewhere must not keep the user from answering here.
		}
		for _, q := range waiting {
			questions = append(questions, &waitingQuestion{Question: q, manager: m})
		}
	}
	return questions, closeAll, nil
}

func registriesInReach(cmd *cli.Command) ([]string, error) {
	chosen, err := registryPath(cmd)
	if err != nil || cmd.IsSet("registry") || cmd.Bool("project") {
		return []string{chosen}, err
	}
	others, err := manager.RegistriesWithProposals()
	if project, found := projectRegistryHere(); found {
		others = append(others, project)
	}
	paths := []string{chosen}
	for _, path := range others {
		if !slices.ContainsFunc(paths, func(known string) bool { return registry.Identity(known) == registry.Identity(path) }) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// projectRegistryHere returns the registry of the project that contains the working directory, if that file exists and
// the user owns it.
func projectRegistryHere() (path string, found bool) {
	path, err := registry.ProjectPath(".")
	if err == nil {
		_, err = os.Stat(path)
	}
	return path, err == nil
}

// refuseAmbiguous returns an error if several requests are about the same server name. Otherwise --yes could approve a
// request other than the one that the user has read.
func refuseAmbiguous(cmd *cli.Command, questions []*waitingQuestion) error {
	byName := map[string][]*waitingQuestion{}
	for _, q := range questions {
		byName[q.Name] = append(byName[q.Name], q)
	}
	for _, q := range questions {
		if rivals := byName[q.Name]; len(rivals) > 1 {
			for _, rival := range rivals {
				showQuestion(cmd, rival)
			}
			return fmt.Errorf("%d different requests are about %s, so none was approved; give the ID of one in place of the name", len(rivals), q.Name)
		}
	}
	return nil
}

func showQuestion(cmd *cli.Command, q *waitingQuestion) {
	showLines(cmd, slices.Concat([]string{q.Title}, q.Details, []string{"  ID:        " + q.ID, ""})...)
}

func (q *waitingQuestion) answer(ctx context.Context, cmd *cli.Command) (err error) {
	approved := !cmd.Bool("deny")
	if approved && !cmd.Bool("yes") {
		if err := confirm(ctx, "Approve "+q.Name+"?"); err != nil {
			return fmt.Errorf("%s is still waiting: %w", q.Name, err)
		}
	}
	done := app.Spin("Trying " + q.Name)
	q.Outcome, err = q.manager.Answer(ctx, q.ID, approved)
	done()
	if err != nil {
		return err
	}
	q.Answer = "denied"
	if approved {
		q.Answer = "approved"
	}
	if approved && (q.Action == "add" || q.Action == "replace") {
		q.Warnings = append(q.Warnings, rememberPath(ctx)...)
	}
	if !cmd.Bool("json") {
		printOutcome(q.Outcome)
	}
	return nil
}

// approveUsersOf approves the entries of the project's registry that name a secret which the user has just set there.
func approveUsersOf(ctx context.Context, cmd *cli.Command, secretName string) {
	path, found := projectRegistryHere()
	if chosen, err := registryPath(cmd); err == nil && filepath.Base(chosen) == registry.ProjectFile {
		path, found = chosen, true
	}
	if !found {
		return
	}
	m, err := openManagerAt(cmd, path, manager.Options{})
	var outcome manager.Outcome
	if err == nil {
		defer m.Close()
		outcome, err = m.ApproveUsersOf(ctx, secretName)
	}
	if err != nil {
		outcome.Warnings = append(outcome.Warnings, "the project's servers were not approved: "+err.Error())
	}
	printOutcome(outcome)
}
