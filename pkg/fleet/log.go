package fleet

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/serverlog"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A Log is what a server has printed in one process.
type Log struct {
	PID   int      `json:"pid"`
	Lines []string `json:"lines"`
	// Times says when each line was printed.
	Times []time.Time `json:"times,omitempty"`
	// Next is the cursor for the lines to come.
	Next int `json:"next"`
	// Ended says that the lines were read from disk, since their process has ended or does not answer.
	Ended bool `json:"ended,omitempty"`
}

// Lines merges logs, oldest line first. If there are several logs, each line is prefixed with the process id of its
// bridge.
func Lines(logs []Log) (lines []string) {
	var all []upstream.LogLine
	for _, log := range logs {
		for i, text := range log.Lines {
			line := upstream.LogLine{Text: text}
			if len(logs) > 1 {
				line.Text = fmt.Sprintf("[bridge %d] %s", log.PID, line.Text)
			}
			if i < len(log.Times) {
				line.Time = log.Times[i]
			}
			all = append(all, line)
		}
	}
	slices.SortStableFunc(all, func(a, b upstream.LogLine) int { return a.Time.Compare(b.Time) })
	for _, line := range all {
		lines = append(lines, line.Text)
	}
	return lines
}

func newLog(pid int, lines []upstream.LogLine, next int) *Log {
	log := &Log{PID: pid, Next: next}
	for _, line := range lines {
		log.Lines, log.Times = append(log.Lines, line.Text), append(log.Times, line.Time)
	}
	return log
}

// Logs returns what a server has printed in each process of a group, running or lately ended, with secrets masked.
// Given the previous result, it returns only what is new. The argument self is as for [Ask].
func Logs(ctx context.Context, group, name string, previous []Log, self *Member) []Log {
	q := Query{Action: ReadLog, Name: name, Cursors: map[int]int{}}
	for _, log := range previous {
		q.Cursors[log.PID] = log.Next
	}
	logs := []Log{}
	for _, r := range Ask(ctx, group, q, self) {
		if r.Log != nil {
			r.Log.Lines = append([]string{}, r.Log.Lines...)
			logs = append(logs, *r.Log)
		}
	}
	for _, saved := range serverlog.Read(group, name) {
		if slices.ContainsFunc(logs, func(live Log) bool { return live.PID == saved.PID }) {
			continue
		}
		cursor := q.Cursors[saved.PID]
		unseen := min(len(saved.Lines), max(0, saved.Next-cursor))
		log := newLog(saved.PID, saved.Lines[len(saved.Lines)-unseen:], max(cursor, saved.Next))
		log.Lines, log.Ended = append([]string{}, log.Lines...), true
		logs = append(logs, *log)
	}
	return logs
}
