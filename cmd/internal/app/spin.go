package app

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/fatih/color"
)

const (
	spinInterval = 150 * time.Millisecond
	// maxWaitingUpdates is how many updates wait for a slow stderr before further ones are dropped.
	maxWaitingUpdates = 64
)

// Spin shows on a terminal that something slow is under way, until done is called.
// Nothing else may be printed meanwhile.
func Spin(what string) (done func()) {
	_, done = Progress(what)
	return done
}

// Progress shows a spinner whose text can be changed by calling update, until done is called. If stderr is not a
// terminal, each update is printed there as a line. The update function never blocks.
func Progress(what string) (update func(string), done func()) {
	updates, stop := make(chan string, maxWaitingUpdates), make(chan struct{})
	var showing sync.WaitGroup
	if color.NoColor || !IsTerminal(os.Stderr) {
		showing.Go(func() { listUpdates(updates, stop) })
	} else {
		showing.Go(func() { spin(what, updates, stop) })
	}
	update = func(text string) {
		select {
		case updates <- text:
		default:
		}
	}
	return update, sync.OnceFunc(func() {
		close(stop)
		showing.Wait()
	})
}

// spinner guards the line on which a spinner is drawn.
var spinner struct {
	sync.Mutex
	drawn, stopped bool
}

// StopSpinners clears the spinner and shows no other, so that a question or a trace can be printed during slow work.
func StopSpinners() { drawSpinner("", true) }

// drawSpinner replaces the spinner's line. Once it has been called with isLast, later calls draw nothing.
func drawSpinner(line string, isLast bool) {
	const clearLine = "\r\x1b[K"
	spinner.Lock()
	defer spinner.Unlock()
	if !spinner.stopped && (spinner.drawn || line != "") {
		fmt.Fprint(color.Error, clearLine, line)
	}
	spinner.drawn, spinner.stopped = line != "", spinner.stopped || isLast
}

func listUpdates(updates <-chan string, stop <-chan struct{}) {
	for {
		select {
		case text := <-updates:
			fmt.Fprintln(color.Error, oneLine(text))
		case <-stop:
			for range len(updates) {
				fmt.Fprintln(color.Error, oneLine(<-updates))
			}
			return
		}
	}
}

func spin(text string, updates <-chan string, stop <-chan struct{}) {
	const frames = `|/-\`
	defer drawSpinner("", false)
	ticker := time.NewTicker(spinInterval)
	defer ticker.Stop()
	for frame := 0; ; {
		select {
		case <-stop:
			return
		case text = <-updates:
		case <-ticker.C:
			frame++
		}
		line := fmt.Sprintf("%c %s", frames[frame%len(frames)], oneLine(text))
		if columns := terminalWidth(os.Stderr); columns > 1 {
			line = clip(line, columns-1) // A line that wraps could not be cleared.
		}
		drawSpinner(line, false)
	}
}
