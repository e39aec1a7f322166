package main

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"sync"
)

// relay is the floor on stdio: it copies bytes to and from a command, and looks at none of them.
func relay(command []string) error {
	server, err := start(exec.Command(command[0], command[1:]...))
	if err != nil {
		return err
	}
	go func() {
		_, _ = io.Copy(server.stdin, os.Stdin) // However it ends, the server is told.
		server.stdin.Close()
	}()
	_, err = server.stdout.WriteTo(os.Stdout)
	return err
}

// httpRelay is the floor over HTTP: a bare handler that trades a request's body for a line from a command.
func httpRelay(command []string) error {
	server, err := start(exec.Command(command[0], command[1:]...))
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/mcp\n", listener.Addr())
	var turn sync.Mutex
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		turn.Lock()
		defer turn.Unlock()
		body, err := io.ReadAll(r.Body)
		if err == nil {
			err = server.send(message{body: body})
		}
		if err == nil && !bytes.Contains(body, []byte(`"id"`)) {
			w.WriteHeader(http.StatusAccepted)
			return
		}
		if err == nil {
			body, err = server.receive()
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		_, _ = w.Write(body) // The client notices.
	}))
}
