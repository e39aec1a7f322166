//go:build !linux && !windows

package procinfo

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func list() (all []Process) {
	out, _ := exec.Command("/bin/ps", "-A", "-o", "pid=,ppid=,rss=,comm=").Output()
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		if len(fields) < 4 {
			continue
		}
		pid, _ := strconv.Atoi(fields[0])
		parent, _ := strconv.Atoi(fields[1])
		kibibytes, _ := strconv.ParseInt(fields[2], 10, 64)
		all = append(all, Process{pid, filepath.Base(strings.Join(fields[3:], " ")), kibibytes << 10, parent})
	}
	return all
}

// privateBytes returns the resident set that ps has given, as it has no closer figure.
func privateBytes(p Process) int64 { return p.PrivateBytes }
