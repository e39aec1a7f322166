package xcode

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// A service is what `xcrun mcp-server status` reports.
type service struct {
	enabled, allowsAll, running bool
	agents, folders             []grant
	pending                     []request
}

// A grant is Xcode's approval of a folder, of an unsigned program by its digest, or of any program with a given
// signature.
type grant struct {
	path      string
	digest    string    // SHA-256 in hex, or its start
	signature string    // "TEAM IDENTIFIER"
	expires   time.Time // zero for never
}

func (g grant) expired() bool { return !g.expires.IsZero() && g.expires.Before(time.Now()) }

// A request waits for the user's answer.
type request struct{ id, subject, program string }

// parseService reads either form of the status, and reports whether it was one.
func parseService(output string) (service, bool) {
	if i := strings.IndexByte(output, '{'); i >= 0 { // A warning may come first.
		if status := gjson.Parse(output[i:]); status.Get("permission.enabled").IsBool() {
			return parseServiceJSON(status), true
		}
	}
	return parseServiceText(output)
}

func parseServiceJSON(status gjson.Result) service {
	permission := status.Get("permission")
	s := service{
		enabled:   permission.Get("enabled").Bool(),
		allowsAll: permission.Get("unsafeAlwaysAllowAllAgents").Bool(),
		running:   status.Get("running").Bool(),
	}
	for _, trust := range permission.Get("permittedAgents.#.trust").Array() {
		if signed := trust.Get("signed"); signed.Exists() {
			signature := signed.Get("teamIdentifier").Str + " " + signed.Get("signingIdentifier").Str
			s.agents = append(s.agents, grant{signature: signature, expires: expiration(signed)})
		} else {
			unsigned := trust.Get("unsigned")
			s.agents = append(s.agents, grant{path: unsigned.Get("path").Str, digest: unsigned.Get("sha256").Str, expires: expiration(unsigned)})
		}
	}
	for _, folder := range permission.Get("permittedFolders").Array() {
		s.folders = append(s.folders, grant{path: folder.Get("subtreeRoot").Str, expires: expiration(folder)})
	}
	for _, pending := range permission.Get("[pendingAgentApprovals,pendingFolderApprovals].@flatten").Array() {
		agent, folder := pending.Get("subject.agent._0"), pending.Get("subject.folder._0")
		program := cmp.Or(agent.Get("trust.unsigned.path").Str, agent.Get("trust.signed.signingIdentifier").Str)
		subject := cmp.Or(folder.Get("subtreeRoot").Str, strings.TrimSpace(agent.Get("name").Str+" "+program))
		s.pending = append(s.pending, request{pending.Get("id").Str, subject, program})
	}
	return s
}

// expiration reads one of Apple's dates, which count seconds from 2001.
func expiration(holder gjson.Result) time.Time {
	const unixTimeOf2001 = 978307200
	if seconds := holder.Get("expiration"); seconds.Type == gjson.Number {
		return time.Unix(int64(seconds.Num)+unixTimeOf2001, 0)
	}
	return time.Time{}
}

func parseServiceText(output string) (s service, ok bool) {
	entryPattern := regexp.MustCompile(`^\s+(?:(?:\w+ )?(\S+): )?(.+?)(?: \(expires (.+)\))?\s*$`)
	unsignedPattern := regexp.MustCompile(`^unsigned (.+) ([0-9a-f]{8,})`)
	var section string
	for line := range strings.Lines(output) {
		entry := entryPattern.FindStringSubmatch(line)
		if entry == nil {
			var value string
			section, value, _ = strings.Cut(strings.TrimSpace(line), ":")
			switch section {
			case "Permission":
				s.enabled, s.allowsAll, ok = strings.HasPrefix(value, " enabled"), strings.Contains(value, "unsafe"), true
			case "mcp-server":
				s.running = strings.HasPrefix(value, " running")
			}
			continue
		}
		id, subject := entry[1], entry[2]
		expires, _ := time.Parse("2006-01-02 15:04:05 -0700", entry[3]) // With no date, it never does.
		switch section {
		case "Permitted agents":
			if unsigned := unsignedPattern.FindStringSubmatch(subject); unsigned != nil {
				s.agents = append(s.agents, grant{path: unsigned[1], digest: unsigned[2], expires: expires})
			} else if signature, signed := strings.CutPrefix(subject, "signed "); signed {
				s.agents = append(s.agents, grant{signature: signature, expires: expires})
			}
		case "Permitted folders":
			s.folders = append(s.folders, grant{path: subject, expires: expires})
		case "Pending approvals":
			s.pending = append(s.pending, request{id: id, subject: subject})
		}
	}
	return s, ok
}
