// Fakexcrun stands in for Apple's xcrun, so that xcodemcp can be tested without a Mac. It follows
// public reports of Xcode 26.3 to 27.2, quirks included.
//
//	xcodemcp check --bridge-path fakexcrun
//
// By default it is a healthy Xcode 27.2. To change that, write a [mac] as JSON to ~/fakexcrun.json,
// which is read again for every request. While that file exists, each start of the program and each
// message to its bridge is added to ~/fakexcrun.log as a line of JSON.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A mac is the state of the imagined machine.
type mac struct {
	Xcode            string // a key of releases
	CommandLineTools bool   // they are selected in place of Xcode
	Closed           bool   // Xcode is not running, and cannot be launched
	Disabled         bool   // MCP access is switched off
	RefusesHandshake bool   // with Disabled, the bridge says so in its reply to initialize, as one report has it
	Unapproved       bool   // until a tool that raises the prompt is called
	Idle             bool   // the service is not running
	Declined         bool   // the user chooses Don't Allow, and the bridge leaves without a word

	Agent         string // the approved program; on Linux, by default, the caller
	Signature     string // "TEAM IDENTIFIER", as codesign reports of any file
	Status        string // replaces the output of mcp-server status
	StatusWarning string // makes mcp-server status fail after its output

	ToolsFile string                     // a captured tools/list result
	NoTools   bool                       // the list is empty, as it can be before approval
	Results   map[string]json.RawMessage // replaces the result of a tool

	Workspaces map[string]string // the open ones, by id; if it is set, tools insist on one of these ids
	Tests      int               // how many tests RunAllTests reports; every hundredth fails
	SkillsFail bool              // agent skills export fails

	Hold    []string // commands, methods and tools that get no answer while they are listed here
	Silent  bool     // calls send no progress
	CrashOn string   // the tool at which the bridge dies, in the middle of a line
}

type release struct{ version, build, server string }

var releases = map[string]release{
	"26.2":   {"26.2", "17C52", ""},
	"26.3":   {"26.3", "17C529", "24582"},
	"26.5":   {"26.5", "17F42", "24900"}, // Its real server version is unknown.
	"27.0b5": {"27.0", "27A5237l", "25280.8"},
	"27.0":   {"27.0", "27A266a", "25317"},
	"27.2":   {"27.2", "27B52", "25464"},
}

func (m mac) hasService() bool { return m.Xcode >= "27" }

func homeFile(name string) string {
	home, _ := os.UserHomeDir()
	return filepath.Join(home, name)
}

func current() mac {
	m := mac{Xcode: "27.2"}
	if data, err := os.ReadFile(homeFile("fakexcrun.json")); err == nil {
		if err := json.Unmarshal(data, &m); err != nil {
			exit(2, "fakexcrun.json: %v", err)
		}
	}
	if _, known := releases[m.Xcode]; !known {
		exit(2, "fakexcrun.json: unknown Xcode %q", m.Xcode)
	}
	return m
}

// await returns the machine's state once none of the names is held.
func await(names ...string) mac {
	for ; ; time.Sleep(10 * time.Millisecond) {
		m := current()
		if !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(m.Hold, name) }) {
			return m
		}
	}
}

type object = map[string]any

func record(event object) {
	if _, err := os.Stat(homeFile("fakexcrun.json")); err != nil {
		return
	}
	file, err := os.OpenFile(homeFile("fakexcrun.log"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		exit(2, "%v", err)
	}
	defer file.Close()
	event["pid"] = os.Getpid()
	_ = json.NewEncoder(file).Encode(event)
}

func exit(code int, format string, args ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", args...)
	os.Exit(code)
}

func main() {
	args := os.Args[1:]
	if len(args) == 0 {
		exit(64, "Usage: xcrun [options] <tool name> ... arguments ...")
	}
	command := strings.Join(args, " ")
	record(object{"command": command, "parent": os.Getppid(), "env": os.Environ()})
	m := await(args[0])
	switch {
	case command == "xcode-select -p":
		fmt.Println(m.developerDir())
	case command == "xcodebuild -version":
		m.printVersion()
	case args[0] == "codesign":
		m.printSignature()
	case command == "--find mcpbridge":
		m.require("mcpbridge", m.Xcode >= "26.3")
		fmt.Println(m.developerDir() + "/usr/bin/mcpbridge")
	case args[0] == "mcpbridge":
		m.require("mcpbridge", m.Xcode >= "26.3")
		m.bridge()
	case args[0] == "mcp-server":
		m.require("mcp-server", m.hasService())
		m.service(strings.Join(args[1:], " "))
	case strings.HasPrefix(command, "agent skills export --output-dir "):
		m.require("agent", m.hasService())
		m.exportSkills(args[4])
	default:
		m.require(args[0], false)
	}
}

func (m mac) require(utility string, present bool) {
	if !present || m.CommandLineTools {
		exit(72, "xcrun: error: unable to find utility %q, not a developer tool or in PATH", utility)
	}
}
