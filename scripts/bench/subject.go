package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A subject is one row of a table: a way to reach the trivial server.
type subject struct {
	name     string
	revision string   // the host's; legacy by default
	command  []string // serves on stdio, or over HTTP at the URL that it prints
	overHTTP bool
	url      string   // in place of a command
	home     string   // mcpman's
	dir      string   // the working folder; the default is the home
	env      []string // besides the few that every subject with a home gets
	tools    int      // how many it must list
}

func (b *bench) noBridge() subject {
	return subject{name: "No bridge", command: []string{b.self, "server"}}
}

func (b *bench) byteRelay() subject {
	return subject{name: "Byte relay", command: []string{b.self, "relay", b.self, "server"}}
}

// ours returns mcpman in a new home, with trivial servers whose tool lists are cached.
func (b *bench) ours(name string, servers, toolsEach int) (s subject, err error) {
	s = subject{name: name, command: []string{b.mcpman, "serve"}, tools: servers * toolsEach}
	if s.home, err = os.MkdirTemp(b.dir, ""); err != nil {
		return s, err
	}
	entries := map[string]any{}
	for i := range servers {
		entries[fmt.Sprint("s", i)] = map[string]any{
			"command": b.self,
			"args":    []string{"server", "-tools", strconv.Itoa(toolsEach)},
			// The soak crashes a server again and again, and should not wait for it.
			"reconnect": map[string]int{"initialDelayMs": 1, "maxDelayMs": 1, "maxAttempts": 1000},
		}
	}
	registry, _ := json.Marshal(map[string]any{"mcpServers": entries}) // Maps of strings always encode.
	if err := os.WriteFile(filepath.Join(s.home, "servers.json"), registry, 0o600); err != nil {
		return s, err
	}
	_, err = b.ask(s, "tools")
	return s, err
}

// withBaseline adds a subject like ours that runs the binary given with -baseline, if one was.
func (b *bench) withBaseline(ours subject, subjects ...subject) []subject {
	if b.baseline == "" {
		return subjects
	}
	ours.name, ours.command = "Baseline", append([]string{b.baseline}, ours.command[1:]...)
	return append(subjects, ours)
}

func (s subject) startingOnCall() subject {
	s.command = append(slices.Clone(s.command), "--start-on-call")
	return s
}

func (s subject) forModernHost() subject {
	s.name, s.revision = s.name+", modern host", modern
	return s
}

func (b *bench) peersOver(http bool) []subject {
	var subjects []subject
	for _, p := range b.peers {
		switch isURL := strings.HasPrefix(strings.TrimPrefix(p.address, "sse:"), "http://"); {
		case isURL && http:
			subjects = append(subjects, subject{name: p.name, url: p.address})
		case !isURL && !http:
			subjects = append(subjects, subject{name: p.name, command: []string{"sh", "-c", "exec " + p.address}})
		}
	}
	return subjects
}

func (b *bench) command(s subject, args []string) *exec.Cmd {
	cmd := exec.CommandContext(b.ctx, args[0], args[1:]...)
	if s.home != "" {
		cmd.Dir = cmp.Or(s.dir, s.home)
		cmd.Env = []string{"HOME=" + s.home, "USERPROFILE=" + s.home, "LOCALAPPDATA=" + s.home, "APPDATA=" + s.home,
			"MCPMAN_REGISTRY=" + filepath.Join(s.home, "servers.json"), "PATH=" + os.Getenv("PATH")}
		cmd.Env = append(cmd.Env, s.env...)
	}
	return cmd
}

// ask runs an mcpman command in the subject's home, and returns its JSON.
func (b *bench) ask(s subject, args ...string) ([]byte, error) {
	cmd := b.command(s, append([]string{b.mcpman, args[0], "--json"}, args[1:]...))
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("mcpman %s: %w\n%.2000s", args[0], err, out)
	}
	return out, nil
}

// A session is a subject that has listed its tools.
type session struct {
	client
	name      string
	process   *process
	url       string        // where it serves, if over HTTP
	firstList time.Duration // from the launch
}

func (b *bench) open(subject subject) (*session, error) {
	s := &session{name: subject.name, client: client{revision: cmp.Or(subject.revision, legacy)}}
	if err := s.connect(b, subject); err != nil {
		s.close()
		return nil, fmt.Errorf("%s: %w", s.name, err)
	}
	return s, nil
}

func (s *session) connect(b *bench, subject subject) error {
	begin := time.Now()
	if subject.command != nil {
		p, err := start(b.command(subject, subject.command))
		if err != nil {
			return err
		}
		s.process, s.wire, begin = p, p, p.started
	}
	if subject.overHTTP {
		line, err := s.process.receive()
		if err != nil {
			return err
		}
		subject.url = string(bytes.TrimSpace(line))
	}
	if subject.url != "" {
		w, err := dial(b.ctx, subject.url)
		if err != nil {
			return err
		}
		s.wire, s.url = w, subject.url
	}
	if err := s.handshake(); err != nil {
		return err
	}
	ready := time.Since(begin)
	waited, err := s.list(cmp.Or(subject.tools, len(payloads)))
	s.firstList = ready + waited
	return err
}

func (s *session) close() {
	if w, ok := s.wire.(*httpWire); ok {
		w.close()
	}
	if s.process != nil {
		s.process.close()
	}
}

type sessions []*session

func (b *bench) openAll(subjects []subject) (sessions, error) {
	var all sessions
	for _, subject := range subjects {
		s, err := b.open(subject)
		if err != nil {
			all.close()
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

func (all sessions) close() {
	for _, s := range all {
		s.close()
	}
}

// compare adds a column: one measure of each session, as a multiple of the first session's.
func (b *bench) compare(t *table, heading string, all sessions, measure func(*session) (time.Duration, error)) error {
	results, err := b.interleave(len(all), func(i int) (time.Duration, error) {
		took, err := measure(all[i])
		if err != nil {
			err = fmt.Errorf("%s: %w", all[i].name, err)
		}
		return took, err
	})
	if err == nil {
		t.addRatios(heading, results)
	}
	return err
}

func newTable(title string, subjects []subject) *table {
	t := &table{title: title}
	t.add("", len(subjects), func(row int) string { return subjects[row].name })
	return t
}

func (t *table) addPeakMemory(all sessions) {
	t.add("Peak memory", len(all), func(row int) string { return all[row].process.memory(peakMemory) })
}
