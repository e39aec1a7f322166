package app

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/fatih/color"
)

// Spin shows on a terminal that something slow is under way, until done is called.
// Nothing else may be printed meanwhile.
func Spin(what string) (done func()) {
	if color.NoColor || !IsTerminal(os.Stderr) {
		return func() {}
	}
	const frames, clearLine = `|/-\`, "\r\x1b[K"
	stop := make(chan struct{})
	var spinning sync.WaitGroup
	spinning.Go(func() {
		defer fmt.Fprint(color.Error, clearLine)
		for i := 0; ; i++ {
			select {
			case <-stop:
				return
			case <-time.After(150 * time.Millisecond):
				fmt.Fprintf(color.Error, "%s%c %s", clearLine, frames[i%len(frames)], oneLine(what))
			}
		}
	})
	return func() {
		close(stop)
		spinning.Wait()
	}
}
