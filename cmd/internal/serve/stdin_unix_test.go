//go:build unix

package serve

import (
	"os"
	"testing"
)

func TestStdinIsPolledOnlyIfNothingElseWouldStopBlocking(t *testing.T) {
	stdin, stdout := os.Stdin, os.Stdout
	defer func() { os.Stdin, os.Stdout = stdin, stdout }()
	pipe, other, err := os.Pipe()
	file, errFile := os.Open("serve.go")
	if err != nil || errFile != nil {
		t.Fatal(err, errFile)
	}
	defer other.Close()
	for name, c := range map[string]struct {
		in, out *os.File
		want    bool
	}{
		"a pipe":                          {pipe, file, true},
		"one stream for input and output": {pipe, pipe, false},
		"a file":                          {file, pipe, false},
	} {
		os.Stdin, os.Stdout = c.in, c.out
		_, restore, polled := pollStdin()
		if polled {
			restore()
		}
		os.Stdin, os.Stdout = stdin, stdout
		if polled != c.want {
			t.Errorf("%s: polled is %t", name, polled)
		}
	}
}
