package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func (m mac) developerDir() string {
	if m.CommandLineTools {
		return "/Library/Developer/CommandLineTools"
	}
	return cmp.Or(os.Getenv("DEVELOPER_DIR"), "/Applications/Xcode.app/Contents/Developer")
}

func (m mac) printVersion() {
	if m.CommandLineTools {
		exit(1, "xcode-select: error: tool 'xcodebuild' requires Xcode, "+
			"but active developer directory '%s' is a command line tools instance", m.developerDir())
	}
	fmt.Printf("Xcode %s\nBuild version %s\n", releases[m.Xcode].version, releases[m.Xcode].build)
}

func (m mac) printSignature() {
	team, identifier, signed := strings.Cut(m.Signature, " ")
	if !signed {
		team, identifier = "not set", "a.out"
	}
	exit(0, "Identifier=%s\nTeamIdentifier=%s", identifier, team)
}

func (m mac) service(command string) {
	switch {
	case command == "start" && m.Xcode == "27.0b5":
	case command != "status" && command != "status --format json":
		exit(64, "Error: unexpected arguments: %s", command)
	case m.Status != "":
		fmt.Println(m.Status)
	case command == "status":
		m.printStatus()
	default:
		m.printStatusJSON()
	}
	if m.StatusWarning != "" {
		exit(1, "%s", m.StatusWarning)
	}
}

const grantID = "00000000-0000-4000-8000-000000000001"

// grant returns the approved program and its digest, or two empty strings.
func (m mac) grant() (path, digest string) {
	caller, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", os.Getppid()))
	path = cmp.Or(m.Agent, caller)
	data, err := os.ReadFile(path)
	if err != nil || m.Unapproved {
		return "", ""
	}
	return path, fmt.Sprintf("%x", sha256.Sum256(data))
}

func (m mac) printStatus() {
	fmt.Println("Permission:", map[bool]string{false: "enabled", true: "disabled"}[m.Disabled])
	if path, digest := m.grant(); path != "" {
		expiry := time.Now().Add(24 * time.Hour).UTC().Format("2006-01-02 15:04:05 -0700")
		fmt.Printf("Permitted agents:\n  %s: unsigned %s %.12s… (expires %s)\n", grantID, path, digest, expiry)
	}
	if m.Idle {
		fmt.Println("mcp-server: not running")
	} else {
		fmt.Println("mcp-server: running\nOpen workspaces: none")
	}
}

func (m mac) printStatusJSON() {
	permission := object{"enabled": !m.Disabled, "unsafeAlwaysAllowAllAgents": false}
	if path, digest := m.grant(); path != "" {
		expiration := time.Since(time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)).Seconds() + 24*60*60
		unsigned := object{"path": path, "sha256": digest, "expiration": expiration}
		permission["permittedAgents"] = []object{{"id": grantID, "trust": object{"unsigned": unsigned}}}
	}
	text, _ := json.MarshalIndent(object{"openWorkspaces": []object{}, "permission": permission, "running": !m.Idle}, "", "  ")
	fmt.Println(string(text))
}

// exportSkills writes two skills that are named like Apple's, with texts of our own.
func (m mac) exportSkills(dir string) {
	if m.SkillsFail || !filepath.IsAbs(dir) {
		exit(1, "Error: the skills could not be exported")
	}
	for _, file := range []string{"device-interaction/SKILL.md", "translation/SKILL.md", "translation/references/" + m.Xcode + ".md"} {
		path := filepath.Join(dir, file)
		text := fmt.Sprintf("---\nname: %s\ndescription: A stand-in from Xcode %s.\n---\n", filepath.Base(filepath.Dir(path)), m.Xcode)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o444)); err != nil {
			exit(1, "%v", err)
		}
	}
}
