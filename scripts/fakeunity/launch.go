package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// fault says what goes wrong with an Editor that was started with -projectPath:
//
//	licence   it exits with 198 before it locks the project
//	compile   a script does not compile: it stays in Safe Mode, or with -batchmode exits with 1
//	crash     it crashes after the import, and leaves its lock file behind
//	stubborn  it stays open when asked to quit, as while it asks whether to save
var fault = os.Getenv("FAKE_UNITY_FAULT")

// startUp opens the Editor log and writes its header, which names the project.
func startUp(project, logFile string) *os.File {
	if logFile == "" {
		logFile = filepath.Join(userLogFolder(), "Editor.log")
		_ = os.MkdirAll(filepath.Dir(logFile), 0o755) // Creating the file reports a failure.
		_ = os.Rename(logFile, filepath.Join(userLogFolder(), "Editor-prev.log"))
	}
	file, err := os.Create(logFile)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Fprintf(file, "[Licensing::Module] Error: Access token is unavailable; failed to update\nCOMMAND LINE ARGUMENTS:\n%s\n"+
		"Successfully changed project path to: %s\n", strings.Join(os.Args, "\n"), project)
	if fault == "licence" {
		fmt.Fprintln(file, "No valid Unity Editor license found. Please activate your license.")
		fmt.Fprintln(os.Stderr, "Aborting: the licensing client returned no entitlement")
		os.Exit(198)
	}
	quit := make(chan os.Signal, 1)
	signal.Notify(quit, syscall.SIGTERM)
	go func() {
		<-quit
		if fault != "stubborn" {
			exit(project, 0)
		}
	}()
	return file
}

func userLogFolder() string {
	home, _ := os.UserHomeDir()
	switch runtime.GOOS {
	case "windows":
		return filepath.Join(os.Getenv("LOCALAPPDATA"), "Unity", "Editor")
	case "darwin":
		return filepath.Join(home, "Library", "Logs", "Unity")
	}
	return filepath.Join(home, ".config", "unity3d")
}

// lock writes the file by which Unity marks a project as open. Like Unity's, it survives a crash.
func lock(project string) error {
	if err := os.MkdirAll(filepath.Join(project, "Temp"), 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(project, "Temp", "UnityLockfile"), binary.LittleEndian.AppendUint32(nil, uint32(os.Getpid())), 0o644)
}

// exit ends the Editor in good order, which unlocks the project.
func exit(project string, code int) {
	_ = os.Remove(filepath.Join(project, "Temp", "UnityLockfile"))
	os.Exit(code)
}

// load imports the project and compiles its scripts. It returns when the plugin would start its server.
func load(project string, editorLog *os.File, batchMode bool) {
	for {
		if _, err := os.Stat(filepath.Join(project, "Temp", "importing")); err != nil {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	fmt.Fprintln(editorLog, "[ScriptCompilation] Requested script compilation because: Assetdatabase observed changes in script compilation related files")
	switch fault {
	case "crash":
		fmt.Fprintln(editorLog, "Caught fatal signal - signo:11 code:1 errno:0 addr:(nil)\nObtained 12 stack frames.")
		os.Exit(139)
	case "compile":
		const message = "Assets/Player.cs(12,9): error CS1002: ; expected\n"
		fmt.Fprint(editorLog, message, "*** Tundra build failed (1.31 seconds), 2 items updated, 412 evaluated\n## Output:\n", message)
		if batchMode {
			fmt.Fprintln(editorLog, "Aborting batchmode due to failure:\nScripts have compiler errors.")
			exit(project, 1)
		}
		fmt.Fprintln(editorLog, "Safe Mode: Only loading a subset of assemblies\nMono: successfully reloaded assembly")
		time.Sleep(time.Hour)
	}
	fmt.Fprintln(editorLog, "*** Tundra build success (2.04 seconds), 9 items updated, 412 evaluated\nMono: successfully reloaded assembly")
}
