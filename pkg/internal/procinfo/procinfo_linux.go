package procinfo

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func list() (all []Process) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		// The line is "PID (COMMAND) STATE PARENT ...", and the command may hold spaces and brackets.
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // The process may have just ended.
		_, rest, _ := strings.Cut(string(stat), "(")
		end := strings.LastIndex(rest, ")")
		if fields := strings.Fields(rest[end+1:]); end >= 0 && len(fields) >= 2 && fields[0] != "Z" {
			parent, _ := strconv.Atoi(fields[1])
			all = append(all, Process{PID: pid, Command: rest[:end], parent: parent})
		}
	}
	return all
}

func privateBytes(p Process) (total int64) {
	rollup, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", p.PID)) // Another user's process does not tell.
	for line := range strings.Lines(string(rollup)) {
		if fields := strings.Fields(line); len(fields) >= 2 && strings.HasPrefix(fields[0], "Private_") {
			kibibytes, _ := strconv.ParseInt(fields[1], 10, 64)
			total += kibibytes << 10
		}
	}
	return total
}
