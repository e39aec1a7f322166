package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A usage is what some processes take together.
type usage struct {
	// proportional is their proportional set size in MiB, in which a page that several have counts once in all.
	// private counts only the pages that no other process has.
	proportional, private float64
	// wakeUps is how often their threads have gone to sleep since they started, and so have been woken.
	wakeUps int
}

// usageOfOthers adds up every process in the namespace but this one, the shell that started it, and the npm registry.
func usageOfOthers(registryPID int) (total usage) {
	folders, _ := filepath.Glob("/proc/[0-9]*") // The pattern is valid.
	for _, folder := range folders {
		if pid, _ := strconv.Atoi(filepath.Base(folder)); pid == os.Getpid() || pid == os.Getppid() || pid == registryPID {
			continue
		}
		memory := filepath.Join(folder, "smaps_rollup")
		total.proportional += mibIn(memory, "Pss:")
		total.private += mibIn(memory, "Private_Clean:") + mibIn(memory, "Private_Dirty:")
		threads, _ := filepath.Glob(filepath.Join(folder, "task", "*", "status"))
		for _, thread := range threads {
			total.wakeUps += numberIn(thread, "\nvoluntary_ctxt_switches:")
		}
	}
	return total
}

// mibIn reads a field of a file in /proc that gives it in kB.
func mibIn(file, field string) float64 { return float64(numberIn(file, field)) / 1024 }

// numberIn returns the number after a field's name in a file in /proc, or 0 if the process has ended or the system has no such file.
func numberIn(file, field string) int {
	text, _ := os.ReadFile(file)
	_, rest, _ := strings.Cut(string(text), field)
	rest, _, _ = strings.Cut(rest, "\n")
	number, _ := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(rest, "kB")))
	return number
}
