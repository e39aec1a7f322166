package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A usage is what some processes take together.
type usage struct {
	processes int
	// mib is their proportional set size, in which a page that several have counts once in all.
	mib float64
	cpu time.Duration
}

// usageOfOthers adds up every process in the sandbox but this one and the shell that started it.
func usageOfOthers() (total usage) {
	folders, _ := filepath.Glob("/proc/[0-9]*") // The pattern is valid.
	for _, folder := range folders {
		pid, _ := strconv.Atoi(filepath.Base(folder))
		mib, alive := mibIn(filepath.Join(folder, "smaps_rollup"), "Pss:")
		if !alive || pid == os.Getpid() || pid == os.Getppid() {
			continue
		}
		total.processes++
		total.mib += mib
		total.cpu += cpuOf(folder)
	}
	return total
}

// mibIn reads a field of a file in /proc that gives it in kB.
func mibIn(file, field string) (mib float64, found bool) {
	text, _ := os.ReadFile(file) // Without it, the field is not found.
	_, rest, _ := strings.Cut(string(text), field)
	rest, _, _ = strings.Cut(rest, "kB")
	kib, err := strconv.ParseFloat(strings.TrimSpace(rest), 64)
	return kib / 1024, err == nil
}

func cpuOf(folder string) (cpu time.Duration) {
	const tick = 10 * time.Millisecond
	stat, _ := os.ReadFile(filepath.Join(folder, "stat")) // A process that has just ended counts for nothing.
	// After the name come the state and ten more fields, and then the times of the process and of its ended children.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	for _, field := range fields[min(11, len(fields)):min(15, len(fields))] {
		ticks, _ := strconv.Atoi(field)
		cpu += time.Duration(ticks) * tick
	}
	return cpu
}
