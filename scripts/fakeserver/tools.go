package main

import (
	"crypto/rand"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"
)

var toolNames = []string{"echo", "reply", "big", "ask", "pid", "env", "spawn", "log", "hang", "stall", "crash"}

// questions holds a channel for each answer that is awaited, by id.
var questions sync.Map

func (r request) text(text string) {
	r.succeed(`"content":[{"type":"text","text":` + quote(text) + `}]`)
}

func (r request) callTool() {
	arguments := r.param("arguments")
	switch r.param("name").Str {
	case "reply", "structured": // A test defines "structured" with -tools, to give it an output schema.
		r.reply(arguments)
	case "big":
		r.text(strings.Repeat("x", int(arguments.Get("bytes").Int())))
	case "ask":
		r.ask(arguments)
	case "pid":
		r.text(fmt.Sprint(os.Getpid()))
	case "env":
		dir, _ := os.Getwd()
		r.text(strings.Join(append(os.Environ(), "cwd="+dir), "\n"))
	case "spawn":
		child := exec.Command(os.Args[0], "-stubborn")
		if err := child.Start(); err != nil {
			log.Fatal(err)
		}
		r.text(fmt.Sprint(child.Process.Pid))
	case "log":
		log.Print(os.ExpandEnv(arguments.Get("text").Str))
		r.text("logged")
	case "roots":
		r.text(fmt.Sprint(roots.Load()))
	case "hang":
	case "crash":
		log.Print("fatal: out of cheese")
		fmt.Print(`{"jsonrpc":"2.0","id":`)
		os.Exit(1)
	default:
		r.text(r.Get("params").Raw)
	}
}

// reply prints "stderr" there, and sends the messages in "before", "gapMs" apart and with the call's progress token in place
// of "$token". Then it answers with the bytes of "error" or "result".
func (r request) reply(arguments gjson.Result) {
	if text := arguments.Get("stderr"); text.Exists() {
		log.Print(text.Str)
	}
	for _, message := range arguments.Get("before").Array() {
		time.Sleep(time.Duration(arguments.Get("gapMs").Int()) * time.Millisecond)
		r.send(strings.ReplaceAll(message.Raw, `"$token"`, r.param("_meta.progressToken").Raw))
	}
	for _, key := range []string{"error", "result"} {
		if value := arguments.Get(key); value.Exists() {
			r.answer(key, value.Raw)
			return
		}
	}
	r.text("replied")
}

// ask puts the arguments, a method and params, to the host as its era does, and returns the answer as text.
func (r request) ask(question gjson.Result) {
	switch {
	case !*modern:
		id, answer := rand.Text(), make(chan string, 1)
		questions.Store(id, answer)
		r.send(`{"jsonrpc":"2.0","id":"` + id + `",` + question.Raw[1:])
		message := gjson.Parse(<-answer)
		r.text(message.Get("result").Raw + message.Get("error").Raw)
	case r.param("requestState").Str == "asked":
		r.text(r.param("inputResponses.q").Raw)
	default:
		r.succeed(`"resultType":"input_required","requestState":"asked","inputRequests":{"q":` + question.Raw + "}")
	}
}
