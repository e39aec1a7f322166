package proc

import "os"

// Find returns the path of the program that [Program.Start] would run, or the error that it would give.
func (p Program) Find() (string, error) { return lookPath(p.Command, p.environment(), p.Dir) }

// SearchPath returns the PATH that the program gets.
func (p Program) SearchPath() string { return searchPath(p.environment()) }

// Getenv returns the value that a variable has for the program.
func (p Program) Getenv(name string) string {
	if value, isSet := p.Env[name]; isSet || !p.inherits(name) {
		return value
	}
	return os.Getenv(name)
}
