package proc

// Find returns the path of the program that [Program.Start] would run, or the error that it would give.
func (p Program) Find() (string, error) { return lookPath(p.Command, p.environment(), p.Dir) }
