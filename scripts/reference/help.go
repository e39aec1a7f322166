package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A command is one --help page, taken apart.
type command struct {
	name, summary      string
	usage, description string
	subcommands, flags []entry
}

// An entry is a row of one of the page's lists.
type entry struct{ term, meaning string }

var (
	heading = regexp.MustCompile(`(?m)^([A-Z][A-Z ]+):\n`)
	row     = regexp.MustCompile(`(?m)^ +(\S.*?)(?: {2,}|\t)(\S.*)$`)
	indent  = regexp.MustCompile(`(?m)^ {1,3}`)
)

// output runs a built binary with nothing of this machine in its environment.
func output(dir string, words ...string) (string, error) {
	cmd := exec.Command(filepath.Join(dir, words[0]), words[1:]...)
	cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "USERPROFILE=" + dir}
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(words, " "), err, out)
	}
	return strings.ReplaceAll(string(out), dir, "~"), nil
}

// readCommands returns a command and all those below it.
func readCommands(dir string, words ...string) ([]command, error) {
	help, err := output(dir, append(slices.Clip(words), "--help")...)
	if err != nil {
		return nil, err
	}
	c := parseHelp(help, len(words) == 1)
	if c.name != strings.Join(words, " ") || c.usage == "" {
		return nil, fmt.Errorf("cannot read the help of %s:\n%s", strings.Join(words, " "), help)
	}
	commands := []command{c}
	if words[len(words)-1] == "completion" { // Its page says all there is about each shell.
		return commands, nil
	}
	for _, sub := range c.subcommands {
		name, _, _ := strings.Cut(sub.term, ",")
		below, err := readCommands(dir, append(slices.Clip(words), name)...)
		if err != nil {
			return nil, err
		}
		commands = append(commands, below...)
	}
	return commands, nil
}

// parseHelp reads a page. The global flags are kept only for the root, since every page repeats them.
func parseHelp(help string, root bool) (c command) {
	bodies := heading.Split(help, -1)[1:]
	for i, match := range heading.FindAllStringSubmatch(help, -1) {
		text := strings.TrimRight(indent.ReplaceAllString(bodies[i], ""), "\n ")
		switch section := match[1]; {
		case section == "NAME":
			c.name, c.summary, _ = strings.Cut(text, " - ")
		case section == "USAGE":
			c.usage = text
		case section == "DESCRIPTION":
			c.description = text
		case section == "COMMANDS":
			c.subcommands = entries(bodies[i])
		case section == "OPTIONS", section == "GLOBAL OPTIONS" && root:
			c.flags = append(c.flags, entries(bodies[i])...)
		}
	}
	return c
}

func entries(list string) []entry {
	var all []entry
	for _, match := range row.FindAllStringSubmatch(list, -1) {
		if term := match[1]; term != "help, h" && term != "--help, -h" {
			all = append(all, entry{term, match[2]})
		}
	}
	return all
}
