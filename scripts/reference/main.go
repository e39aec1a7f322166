// Reference writes docs/commands.md from the --help of the built binaries, so that it says what they say
// and they carry no generator. Run it from the repository's root.
//
//	go run ./scripts/reference               # rewrite docs/commands.md
//	go run ./scripts/reference -check        # exit 1 if it is stale
//	go run ./scripts/reference -release DIR  # write DIR/man and DIR/completions for the archives
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/aymanbagabas/go-udiff"
)

const referenceFile = "docs/commands.md"

var binaries = []string{"mcpman", "unitymcp", "xcodemcp"}

// completionFiles maps a shell to its file's extension.
var completionFiles = map[string]string{"bash": ".bash", "zsh": ".zsh", "fish": ".fish", "pwsh": ".ps1"}

func main() {
	check := flag.Bool("check", false, "exit 1 if "+referenceFile+" is stale, and write nothing")
	release := flag.String("release", "", "write man pages and shell completions to this `folder`")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*check, *release); err != nil {
		log.Fatal("reference: ", err)
	}
}

func run(check bool, release string) error {
	dir, err := os.MkdirTemp("", "reference")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if out, err := exec.Command("go", "build", "-o", dir, "./cmd/...").CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, out)
	}
	var manuals [][]command
	for _, binary := range binaries {
		commands, err := readCommands(dir, binary)
		if err != nil {
			return err
		}
		manuals = append(manuals, commands)
	}
	if release != "" {
		return writeReleaseFiles(dir, release, manuals)
	}
	fresh := markdown(manuals)
	if !check {
		return write(referenceFile, fresh)
	}
	old, err := os.ReadFile(referenceFile)
	if err == nil && string(old) != fresh {
		err = fmt.Errorf("%s is stale. Run 'go run ./scripts/reference'.\n%s", referenceFile, udiff.Unified("committed", "fresh", string(old), fresh))
	}
	return err
}

func writeReleaseFiles(binDir, out string, manuals [][]command) error {
	for i, binary := range binaries {
		if err := write(filepath.Join(out, "man", binary+".1"), manPage(manuals[i])); err != nil {
			return err
		}
		for shell, extension := range completionFiles {
			script, err := output(binDir, binary, "completion", shell)
			if err != nil {
				return err
			}
			if err := write(filepath.Join(out, "completions", binary+extension), script); err != nil {
				return err
			}
		}
	}
	return nil
}

func write(file, text string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644))
}
