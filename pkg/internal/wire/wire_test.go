package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

var samples = []string{
	`{"jsonrpc":"2.0","id":9007199254740993,"result":{"z":1.10,"a":[true,false,null,-0.5e+3],"s":"\u00e9\n\\\"é"}}`,
	`{ "method" : "m", "params" : { "na\u006de" : "` + strings.Repeat("plain ! text#", 20) + `" , "name":[] } }`,
	`[[],{},[{"a":{}}],0,"",1E5]`,
}

// agree checks the scanner against encoding/json: on what is valid, and on every member.
func agree(t *testing.T, data []byte) {
	o, err := ParseObject(data)
	if errors.Is(err, errTooDeep) {
		return
	}
	if valid := json.Valid(data); valid != (err == nil) {
		t.Fatalf("%q: valid is %t, but the scanner says %v", data, valid, err)
	}
	if m, bad := Parse(data); bad == nil {
		if line := m.Append(nil); err != nil || !json.Valid(line) || bytes.ContainsAny(line, "\r\n") {
			t.Fatalf("%q was relayed as %q", data, line)
		}
	} else if line := bad.Response().Append(nil); !json.Valid(line) {
		t.Fatalf("%q was refused with %q", data, line)
	}
	var members map[string]json.RawMessage
	_ = json.Unmarshal(data, &members) // Other values have no members.
	for name, want := range members {
		if got := o.Get(name); (!bytes.Equal(got, want) || !bytes.Equal(o.Clone().Get(name), want) || !bytes.Equal(o.With("", got).Without("").Clone().Get(name), want) && name != "") && !strings.ContainsRune(name, '\ufffd') {
			t.Fatalf("%q: member %q is %s, want %s", data, name, got, want)
		}
	}
}

func FuzzScanner(f *testing.F) {
	for _, sample := range samples {
		f.Add([]byte(sample))
	}
	f.Fuzz(agree)
}

func TestScannerAgreesWithEncodingJSON(t *testing.T) {
	const alphabet = "{}[]\",:\\ \n\x00\x1f\x7f\xa2\xdc!#0-.eEux"
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		data := []byte(samples[random.IntN(len(samples))])
		for range 1 + random.IntN(2) {
			if i := random.IntN(len(data)); random.IntN(3) == 0 {
				data = append(data[:i], data[i+1:]...)
			} else {
				data[i] = alphabet[random.IntN(len(alphabet))]
			}
		}
		agree(t, data)
	}
}

func TestNestingLimit(t *testing.T) {
	for depth, want := range map[int]error{1000: nil, 1001: errTooDeep} {
		if _, err := ParseObject([]byte(strings.Repeat("[", depth) + strings.Repeat("]", depth))); !errors.Is(err, want) {
			t.Errorf("depth %d: got %v, want %v", depth, err, want)
		}
	}
}

func TestBadMessagesKeepTheirID(t *testing.T) {
	for line, want := range map[string]string{
		`{"jsonrpc":"2.0","id":7,"result":{"x":NaN}}`:                                        "7",
		`{"result":{"id":1,"x":"` + strings.Repeat("\t", 999) + `"},"jsonrpc":"2.0","id":8}`: "8",
		`{"id":9,"level":info}`: "",
	} {
		if _, bad := Parse([]byte(line)); bad == nil || string(bad.ID) != want {
			t.Errorf("%.40s: got %+v, want id %q", line, bad, want)
		}
	}
}

func TestReaderReturnsEveryLine(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var lines []string
	for i := range 300 {
		lines = append(lines, strings.Repeat(string(rune('a'+i%26)), 1+random.IntN(1<<random.IntN(18))))
	}
	for _, wrap := range []func(io.Reader) io.Reader{iotest.HalfReader, iotest.DataErrReader} {
		r := NewReader(wrap(strings.NewReader(strings.Join(lines, "\r\n"))))
		for i, want := range lines {
			if got, err := r.Line(); string(got) != want {
				t.Fatalf("line %d has %d bytes, want %d (%v)", i, len(got), len(want), err)
			}
		}
		if _, err := r.Line(); !errors.Is(err, io.EOF) {
			t.Errorf("at the end: %v", err)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for name, unit := range map[string]string{
		"base64": "QUJD", "text": `build.log:42: warning: the variable \"count\" is set and never used in this scope\n`, "objects": `"},{"id":123,"name":"x`,
	} {
		message := []byte(`{"jsonrpc":"2.0","id":1,"result":{"content":[{"text":"` + strings.Repeat(unit, 1<<20/len(unit)) + `"}]}}`)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(message)))
			for b.Loop() {
				if _, bad := Parse(message); bad != nil {
					b.Fatal(bad)
				}
			}
		})
	}
}
