package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

const (
	// floodCalls is how many small calls are made back to back in one round.
	floodCalls = 2000
	// httpHosts is how many hosts keep one HTTP bridge busy together.
	httpHosts = 8
)

func (b *bench) stdio() error {
	ours, err := b.ours("mcpman", 1, 10)
	if err != nil {
		return err
	}
	shared, err := b.ours("mcpman, shared server", 1, 10)
	if err == nil {
		_, err = b.ask(shared, "edit", "s0", "--shared")
	}
	if err != nil {
		return err
	}
	subjects := b.withBaseline(ours, b.byteRelay(), b.noBridge(), ours, ours.forModernHost(), shared)
	subjects = append(subjects, b.peersOver(false)...)
	return errors.Join(b.calls("One call on stdio", subjects), b.concurrency(subjects), b.endShared(shared))
}

// endShared ends the shared servers in a subject's home, which would outlast the benchmark.
func (b *bench) endShared(s subject) error {
	_, err := b.ask(s, "reload")
	return err
}

func (b *bench) http() error {
	ours, err := b.ours("mcpman", 1, 10)
	if err != nil {
		return err
	}
	ours.command, ours.overHTTP = append(ours.command, "--http", "127.0.0.1:0", "--no-auth"), true
	floor := subject{name: "Bare handler", command: []string{b.self, "http-relay", b.self, "server"}, overHTTP: true}
	return errors.Join(
		b.calls("One call over HTTP", append(b.withBaseline(ours, floor, ours, ours.forModernHost()), b.peersOver(true)...)),
		b.manyHosts(b.withBaseline(ours, floor, ours)))
}

// manyHosts compares the time for each small call while several hosts call one HTTP bridge back to back.
func (b *bench) manyHosts(subjects []subject) error {
	bridges, err := b.openAll(subjects)
	if err != nil {
		return err
	}
	defer bridges.close()
	hostsOf := map[*session]sessions{}
	for _, bridge := range bridges {
		if hostsOf[bridge], err = b.openAll(slices.Repeat([]subject{{name: bridge.name, url: bridge.url}}, httpHosts)); err != nil {
			return err
		}
		defer hostsOf[bridge].close()
	}
	t := newTable(fmt.Sprint(httpHosts, " hosts over HTTP, calling back to back"), subjects)
	err = b.compare(t, "Time for each small call", bridges, func(bridge *session) (time.Duration, error) {
		var calling errgroup.Group
		begin := time.Now()
		for _, host := range hostsOf[bridge] {
			calling.Go(func() error {
				_, err := host.flood(floodCalls/httpHosts, 1)
				return err
			})
		}
		err := calling.Wait()
		return time.Since(begin) / floodCalls, err
	})
	if err != nil {
		return err
	}
	t.addPeakMemory(bridges)
	t.print()
	return nil
}

// calls compares the time of a call with the first subject's.
func (b *bench) calls(title string, subjects []subject) error {
	t := newTable(title, subjects)
	for _, p := range payloads {
		all, err := b.openAll(subjects) // Anew, so that each peak belongs to one size.
		if err != nil {
			return err
		}
		err = b.compare(t, p.label, all, func(s *session) (time.Duration, error) { return s.latency(p) })
		if p != image {
			t.addPeakMemory(all)
		}
		all.close()
		if err != nil {
			return err
		}
	}
	t.print()
	return nil
}

func (b *bench) concurrency(subjects []subject) error {
	all, err := b.openAll(subjects)
	if err != nil {
		return err
	}
	defer all.close()
	t := newTable("Time for each small call, with several in flight", subjects)
	for _, atOnce := range []int{1, 64} {
		flood := func(s *session) (time.Duration, error) { return s.flood(floodCalls, atOnce) }
		if err := b.compare(t, fmt.Sprint(atOnce, " at once"), all, flood); err != nil {
			return err
		}
	}
	t.addPeakMemory(all)
	t.print()
	return nil
}

func (b *bench) launch() error {
	ours, err := b.ours("mcpman, starting all 50", 50, 10)
	if err != nil {
		return err
	}
	onCall := ours.startingOnCall()
	onCall.name = "mcpman, 50 servers of 10 tools, started on call"
	subjects := b.withBaseline(ours, b.noBridge(), onCall, onCall.forModernHost(), ours)
	t := newTable("Launch", subjects)
	if err := b.addLaunches(t, subjects); err != nil {
		return err
	}
	t.print()
	return nil
}

func (b *bench) addLaunches(t *table, subjects []subject) error {
	for _, subject := range subjects { // Lists are cached for each kind of host, by its first conversation.
		s, err := b.open(subject)
		if err != nil {
			return err
		}
		time.Sleep(settleWait)
		s.close()
	}
	results, err := b.interleave(len(subjects), func(i int) (time.Duration, error) {
		s, err := b.open(subjects[i])
		if err != nil {
			return 0, err
		}
		s.close()
		return s.firstList, nil
	})
	if err == nil {
		t.addRatios("Launch to first tool list", results)
	}
	return err
}

func (b *bench) scale() error {
	few, errFew := b.ours("10 servers of 10 tools", 10, 10)
	many, errMany := b.ours("100 servers of 10 tools", 100, 10)
	short, errShort := b.ours("1,000 tools", 1, 1000)
	long, errLong := b.ours("10,000 tools", 1, 10000)
	if err := errors.Join(errFew, errMany, errShort, errLong); err != nil {
		return err
	}
	return errors.Join(b.growth("Ten times the servers", few, many), b.growth("Ten times the tools", short, long))
}

func (b *bench) growth(title string, subjects ...subject) error {
	for i := range subjects {
		subjects[i] = subjects[i].startingOnCall()
	}
	t := newTable(title, subjects)
	if err := b.addLaunches(t, subjects); err != nil {
		return err
	}
	all, err := b.openAll(subjects)
	if err != nil {
		return err
	}
	defer all.close()
	err = errors.Join(
		b.compare(t, "100 B call", all, func(s *session) (time.Duration, error) { return s.latency(small) }),
		b.compare(t, "Tool list", all, func(s *session) (time.Duration, error) { return s.list(len(s.tools)) }),
		b.compare(t, "Search", all, func(s *session) (time.Duration, error) {
			_, took, err := s.request(s.callMessage("mcp_manage_tools", `{"query":"delete an invoice"}`))
			return took, err
		}))
	if err != nil {
		return err
	}
	t.addPeakMemory(all)
	t.print()
	return nil
}

// soak shows whether anything is left behind by calls or by crashes.
func (b *bench) soak() error {
	ours, err := b.ours("mcpman", 1, 10)
	if err != nil {
		return err
	}
	s, err := b.open(ours)
	if err != nil {
		return err
	}
	defer s.close()
	call := func() error {
		_, err := s.flood(1, 1)
		return err
	}
	var rows [][]string
	for _, phase := range []struct {
		unit  string
		step  func() error
		marks []int
	}{{"calls", call, []int{1000, 25000, 50000, 100000}}, {"crashes", s.crashAndRecover, []int{10, 100, 200}}} {
		for done := 1; done <= slices.Max(phase.marks); done++ {
			if err := phase.step(); err != nil {
				return fmt.Errorf("after %d %s: %w", done-1, phase.unit, err)
			}
			if !slices.Contains(phase.marks, done) {
				continue
			}
			list, err := b.ask(ours, "list")
			goroutines := gjson.GetBytes(list, "servers.0.bridges.0.goroutines")
			if !goroutines.Exists() {
				return errors.Join(err, fmt.Errorf("mcpman list gives no goroutine count: %s", list))
			}
			rows = append(rows, []string{fmt.Sprint(done, " ", phase.unit), s.process.memory(currentMemory), goroutines.Raw, s.process.openFiles()})
		}
	}
	t := table{title: "One bridge over time"}
	for column, heading := range []string{"After", "Memory", "Goroutines", "Open files"} {
		t.add(heading, len(rows), func(row int) string { return rows[row][column] })
	}
	t.print()
	return nil
}

func (s *session) crashAndRecover() error {
	if _, _, err := s.request(s.callMessage("crash", "{}")); err == nil {
		return errors.New("the call that crashes its server succeeded")
	}
	_, err := s.flood(1, 1)
	return err
}
