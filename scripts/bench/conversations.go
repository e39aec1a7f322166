package main

import (
	"fmt"
	"slices"
	"time"
)

const (
	conversationCount = 5
	// settleWait lets the processes finish starting before their memory is read.
	settleWait = 3 * time.Second
	// idleWatch is how long the wake-ups of idle processes are counted.
	idleWatch = 10 * time.Second
)

func (b *bench) measureRealServers(modules string) error {
	setups, registry, err := b.newSetups(modules)
	if err != nil {
		return err
	}
	defer registry.close()
	measure := func() usage { return usageOfOthers(registry.cmd.Process.Pid) }
	for _, section := range []func([]setup, func() usage) error{b.workingDay, b.serversInUse, b.firstConversation} {
		if err := section(setups, measure); err != nil {
			return err
		}
	}
	return nil
}

// A day is what several conversations cost: once every server has listed its tools, a while later, and after some are used.
type day struct {
	launch             time.Duration
	unused, idle, used usage
}

// workingDay opens every conversation at once, and then has each of them use three servers.
func (b *bench) workingDay(setups []setup, measure func() usage) error {
	days := make([]day, len(setups))
	for i, s := range setups {
		all, launch, err := b.openAtOnce(slices.Repeat(s.servers, conversationCount))
		if err != nil {
			return err
		}
		time.Sleep(settleWait)
		days[i].launch, days[i].unused = launch, measure()
		time.Sleep(idleWatch)
		days[i].idle = measure()
		for _, session := range all {
			if _, err := session.use(); err != nil {
				return err
			}
		}
		time.Sleep(settleWait)
		days[i].used = measure()
		all.close()
	}

	entries, direct := float64(conversationCount*len(realServers)), days[0]
	t := table{title: fmt.Sprintf("%d conversations with %d real servers", conversationCount, len(realServers))}
	column := func(heading string, cell func(day) string) {
		t.add(heading, len(days), func(row int) string { return cell(days[row]) })
	}
	t.add("", len(setups), func(row int) string { return setups[row].name })
	column("Memory, none used", func(d day) string { return shareOf(d.unused.proportional, direct.unused.proportional) })
	column("For each entry", func(d day) string { return fmt.Sprintf("%.2f MiB", d.unused.proportional/entries) })
	column("Memory, each has used three", func(d day) string { return shareOf(d.used.proportional, direct.used.proportional) })
	column("Launch until all tools are listed", func(d day) string { return fmt.Sprintf("%.2f s", d.launch.Seconds()) })
	column("Wake-ups of an idle entry", func(d day) string {
		return fmt.Sprintf("%.1f a second", float64(d.idle.wakeUps-d.unused.wakeUps)/entries/idleWatch.Seconds())
	})
	t.print()
	return nil
}

func shareOf(mib, direct float64) string { return fmt.Sprintf("%.0f MiB, %.1f%%", mib, 100*mib/direct) }

// serversInUse launches the three servers one after the other, and calls each once.
func (b *bench) serversInUse(setups []setup, measure func() usage) error {
	memory := make([][]float64, len(setups))
	times, err := b.interleave(len(setups), func(i int) (total time.Duration, err error) {
		for _, server := range setups[i].servers[:usedServers] {
			s, err := b.open(server)
			if err != nil {
				return 0, err
			}
			defer s.close()
			took, err := s.use()
			if err != nil {
				return 0, err
			}
			total += s.firstList + took
		}
		time.Sleep(settleWait)
		memory[i] = append(memory[i], measure().private)
		return total / usedServers, nil
	})
	if err != nil {
		return err
	}
	t := table{title: "Three servers, each called once"}
	t.add("", len(setups), func(row int) string { return setups[row].name })
	t.add("Private memory", len(setups), func(row int) string { return shareOf(quantile(memory[row], 0.5), quantile(memory[0], 0.5)) })
	t.addRatios("Launch to first result, for each server", times)
	t.print()
	return nil
}

// firstConversation opens one conversation in a project that has had none, and then later ones there.
func (b *bench) firstConversation(setups []setup, measure func() usage) error {
	first := make([]string, len(setups))
	converse := func(s setup) (time.Duration, float64, error) {
		all, launch, err := b.openAtOnce(s.servers)
		if err != nil {
			return 0, 0, err
		}
		defer all.close()
		time.Sleep(settleWait)
		return launch, measure().proportional, nil
	}
	setups = slices.Clone(setups)
	for i := range setups {
		var err error
		if setups[i], err = setups[i].inNewProject(); err != nil {
			return err
		}
		launch, mib, err := converse(setups[i])
		if err != nil {
			return err
		}
		first[i] = fmt.Sprintf("%.2f s, then %.0f MiB", launch.Seconds(), mib)
	}
	// A direct conversation costs the same each time, so only the bridges have later ones.
	bridges, memory := setups[1:], make([][]float64, len(setups)-1)
	later, err := b.interleave(len(bridges), func(i int) (time.Duration, error) {
		launch, mib, err := converse(bridges[i])
		memory[i] = append(memory[i], mib)
		return launch, err
	})
	if err != nil {
		return err
	}
	t := table{title: "One conversation, until its ten servers are listed"}
	t.add("", len(setups), func(row int) string { return setups[row].name })
	t.add("A project's first", len(setups), func(row int) string { return first[row] })
	t.add("Its later ones", len(setups), func(row int) string {
		if row == 0 {
			return "The same"
		}
		return fmt.Sprintf("%s, then %.0f MiB", later[row-1].against(later[0]), quantile(memory[row-1], 0.5))
	})
	t.print()
	return nil
}
