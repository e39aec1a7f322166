package app

import "os"

// Width returns how many columns [FitTable] has, or 0 if there is no limit.
func Width() int { return terminalWidth(os.Stdout) }
