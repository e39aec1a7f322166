// Package procinfo finds the processes that a server consists of, and measures their memory.
package procinfo

import "slices"

// A Process is one running process.
type Process struct {
	PID int `json:"pid"`
	// Command is the name of its program. It has no arguments, since those may hold secrets.
	Command string `json:"command"`
	// PrivateBytes is the memory that it shares with no other process, which is what ending it gives back.
	// On macOS it is the whole resident set, which is more.
	PrivateBytes int64 `json:"privateBytes"`

	parent int
}

// A Table is the system's processes at one moment.
type Table struct {
	byPID    map[int]Process
	children map[int][]int
}

// Read returns the processes that are running now. If the system does not tell, the table is empty.
func Read() Table {
	t := Table{map[int]Process{}, map[int][]int{}}
	for _, p := range list() {
		t.byPID[p.PID], t.children[p.parent] = p, append(t.children[p.parent], p.PID)
	}
	return t
}

// Command returns the name of a process's program, or "" if there is no such process.
func (t Table) Command(pid int) string { return t.byPID[pid].Command }

// Tree returns a process and all its descendants, with their memory. It returns none unless the process
// is a child of parent, because an id that was given in another container may be any process's here.
func (t Table) Tree(parent, root int) (tree []Process) {
	if !slices.Contains(t.children[parent], root) {
		return nil
	}
	// Windows reuses the id of a parent that has ended, which can make a circle.
	seen := map[int]bool{}
	for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
		if pid := queue[0]; !seen[pid] {
			seen[pid] = true
			p := t.byPID[pid]
			p.PrivateBytes = privateBytes(p)
			tree, queue = append(tree, p), append(queue, t.children[pid]...)
		}
	}
	return tree
}
