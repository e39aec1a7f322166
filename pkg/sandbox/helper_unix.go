//go:build linux || darwin

package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"os"
	"slices"
	"strconv"
	"syscall"
)

const (
	// helperArgument, as the only argument, makes any program that imports this package act as the helper.
	helperArgument = "--mcpkit-sandbox-helper"
	// helperSocket is the descriptor on which the helper talks to the process outside the sandbox.
	helperSocket = 3
	// maxListeners is how many listeners a reply can carry: that of the proxy, and those of forwarded ports.
	maxListeners = 64
)

// A request tells the helper what to check and what to run.
type request struct {
	Args []string
	Dir  string
	Env  map[string]string
	// Listen asks for a listener for the proxy, and one on each port in Forward. It is set where the sandbox has
	// a network of its own. The process outside accepts on these listeners, so no helper has to stay inside.
	Listen  bool
	Forward []string
	// Sockets are the folders and sockets through which the server may reach a process outside the sandbox.
	Sockets []string
	// Landlock is the version of Linux's Landlock to use, or 0.
	Landlock int
	Targets  targets
}

// A reply is the helper's answer. The listeners come with it, first the proxy's and then one for each forwarded port.
type reply struct {
	// Breach says how the confinement has failed. It is empty if the confinement holds.
	Breach    string
	Forwarded []string
}

// During initialisation the goroutine is locked to the main thread, as the restrictions that apply to one thread need.
func init() {
	if len(os.Args) == 2 && os.Args[1] == helperArgument {
		parent := os.NewFile(helperSocket, "parent")
		fmt.Fprint(parent, runHelper(parent))
		os.Exit(1)
	}
}

// runHelper replaces this process with the server. It returns only if it has not.
func runHelper(parent *os.File) error {
	var r request
	if err := json.NewDecoder(parent).Decode(&r); err != nil {
		return err
	}
	var answer reply
	var listeners []int
	err := errors.Join(restrictSelf(r), closeInheritedOnExec())
	if err == nil {
		err = r.Targets.tryAll()
	}
	if err == nil && r.Listen {
		listeners, answer.Forwarded, err = listenInside(r)
	}
	if err != nil {
		answer.Breach = err.Error()
	}
	if err := errors.Join(err, sendReply(answer, listeners)); err != nil {
		return err
	}
	if err := os.Chdir(r.Dir); err != nil {
		return err
	}
	var env []string
	for _, name := range slices.Sorted(maps.Keys(r.Env)) {
		env = append(env, name+"="+r.Env[name])
	}
	return syscall.Exec(r.Args[0], r.Args, env)
}

// closeInheritedOnExec keeps from the server every descriptor but its three streams, such as those that our host left open.
func closeInheritedOnExec() error {
	dir, err := os.Open("/dev/fd")
	if err != nil {
		return err
	}
	defer dir.Close()
	names, err := dir.Readdirnames(0)
	for _, name := range names {
		if fd, _ := strconv.Atoi(name); fd > 2 {
			syscall.CloseOnExec(fd)
		}
	}
	return err
}

// listenInside opens the listeners that a request asks for, and names the proxy in the request's environment.
func listenInside(r request) (listeners []int, forwarded []string, err error) {
	for _, port := range r.Forward[:min(len(r.Forward), maxListeners-1)] {
		number, _ := strconv.Atoi(port)
		// A port below 1024 cannot be had, and is reached through the proxy alone.
		if fd, _, err := listenOn(number); err == nil {
			listeners, forwarded = append(listeners, fd), append(forwarded, port)
		}
	}
	fd, port, err := listenOn(0)
	if err != nil {
		return nil, nil, fmt.Errorf("its proxy cannot listen: %w", err)
	}
	useProxy(r.Env, fmt.Sprint("127.0.0.1:", port))
	return append([]int{fd}, listeners...), forwarded, nil
}

func listenOn(port int) (fd, boundPort int, err error) {
	if fd, err = syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0); err != nil {
		return 0, 0, err
	}
	syscall.CloseOnExec(fd)
	if err := syscall.Bind(fd, &syscall.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}}); err != nil {
		return 0, 0, err
	}
	address, err := syscall.Getsockname(fd)
	if err != nil {
		return 0, 0, err
	}
	return fd, address.(*syscall.SockaddrInet4).Port, syscall.Listen(fd, syscall.SOMAXCONN)
}

// sendReply writes the reply as one line.
func sendReply(answer reply, listeners []int) error {
	text, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	var rights []byte
	if len(listeners) > 0 {
		rights = syscall.UnixRights(listeners...)
	}
	return syscall.Sendmsg(helperSocket, append(text, '\n'), rights, nil, 0)
}

// receiveReply reads the reply, and nothing that follows it.
func receiveReply(helper *net.UnixConn) (answer reply, listeners []net.Listener, err error) {
	first, rights := make([]byte, 1), make([]byte, syscall.CmsgSpace(4*maxListeners))
	_, size, _, _, err := helper.ReadMsgUnix(first, rights)
	if err != nil {
		return reply{}, nil, err
	}
	line := first
	for next := make([]byte, 1); line[len(line)-1] != '\n'; line = append(line, next[0]) {
		if _, err := io.ReadFull(helper, next); err != nil {
			return reply{}, nil, err
		}
	}
	messages, err := syscall.ParseSocketControlMessage(rights[:size])
	if err != nil || len(messages) == 0 {
		return answer, nil, errors.Join(err, json.Unmarshal(line, &answer))
	}
	fds, err := syscall.ParseUnixRights(&messages[0])
	for _, fd := range fds {
		file := os.NewFile(uintptr(fd), "listener")
		listener, listenErr := net.FileListener(file)
		listeners, err = append(listeners, listener), errors.Join(err, listenErr, file.Close())
	}
	return answer, listeners, errors.Join(err, json.Unmarshal(line, &answer))
}
