package proc

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// wrapBatchFile runs a shim such as npx.cmd through cmd.exe, quoted so that arguments stay text.
func wrapBatchFile(cmd *exec.Cmd) error {
	if ext := strings.ToLower(filepath.Ext(cmd.Path)); ext != ".cmd" && ext != ".bat" {
		return nil
	}
	var line batchLine
	for _, arg := range cmd.Args[1:] {
		if strings.ContainsAny(arg, "\r\n") {
			return errors.New("a .cmd or .bat file cannot take an argument with a line break")
		}
		line.add(arg)
	}
	// An empty slice of %cd% after each % keeps it from starting a variable.
	arguments := strings.ReplaceAll(line.text.String(), "%", "%%cd:~,%")
	cmd.SysProcAttr.CmdLine = `cmd.exe /d /e:on /v:off /s /c ""` + cmd.Path + `"` + arguments + `"`
	cmd.Path = cmp.Or(os.Getenv("COMSPEC"), filepath.Join(os.Getenv("SYSTEMROOT"), "System32", "cmd.exe"))
	return nil
}

// These characters must be quoted. The first set must be inside quotes as the program parses the line, and the second
// set as cmd.exe parses it.
const (
	specialToProgram = " \t"
	specialToShell   = "&|<>^()!,;=%"
)

// A batchLine is a command line that is parsed twice: by cmd.exe, and by the program that the batch file passes it to.
// All programs read \" as a literal quote, whereas they differ on "". But cmd.exe reads \" as a real quote, so the
// quoting state is tracked separately for each parser.
type batchLine struct {
	text                       strings.Builder
	programQuoted, shellQuoted bool
	backslashes                int // at the end of text
}

func (l *batchLine) add(arg string) {
	l.write(' ')
	if arg == "" || strings.ContainsAny(arg, `"`+specialToProgram+specialToShell) {
		l.switchQuoting()
	}
	for _, r := range arg {
		if r == '"' {
			l.writeQuote(`\"`)
			continue
		}
		if !l.programQuoted && strings.ContainsRune(specialToProgram, r) || !l.shellQuoted && strings.ContainsRune(specialToShell, r) {
			l.switchQuoting()
		}
		l.write(r)
	}
	if l.programQuoted {
		l.switchQuoting()
	}
}

func (l *batchLine) write(r rune) {
	l.text.WriteRune(r)
	if r == '\\' {
		l.backslashes++
	} else {
		l.backslashes = 0
	}
}

func (l *batchLine) switchQuoting() {
	l.writeQuote(`"`)
	l.programQuoted = !l.programQuoted
}

// writeQuote writes a quote. It first doubles any backslashes just before it, since programs read those in pairs.
func (l *batchLine) writeQuote(quote string) {
	l.text.WriteString(strings.Repeat(`\`, l.backslashes) + quote)
	l.backslashes, l.shellQuoted = 0, !l.shellQuoted
}
