package state

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

type row struct {
	Name string `json:"name"`
	Size int    `json:"size,omitempty"`
}

type content struct {
	Values map[string]string `json:"values"`
	Rows   []row             `json:"rows,omitempty"`
}

// stored writes a state file in a new home, and returns its description and a function that reads its text.
func stored(t *testing.T, text string) (File[content], func() string) {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	path := filepath.Join(home, ".mcpkit", "test.json")
	if err := os.Mkdir(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return File[content]{Name: "test.json", Fix: "mend it", Identity: []string{"name"}}, func() string {
		now, _ := os.ReadFile(path)
		return string(now)
	}
}

func set(key, value string) func(*content) error {
	return func(c *content) error {
		if c.Values == nil {
			c.Values = map[string]string{}
		}
		c.Values[key] = value
		return nil
	}
}

func TestAnUpdateKeepsCommentsSpellingsAndUnknownKeys(t *testing.T) {
	const text = "\ufeff{\r\n  // mine\r\n  \"Values\": {\"a\": \"1\", \"A\": \"2\",},\r\n  \"later\": [1],\r\n}\r\n"
	file, read := stored(t, text)
	if err := file.Update(t.Context(), set("a", "3")); err != nil {
		t.Fatal(err)
	}
	if want := strings.Replace(text, `"1"`, `"3"`, 1); read() != want {
		t.Errorf("got %q, want %q", read(), want)
	}
}

func TestObjectsInAListKeepUnknownKeys(t *testing.T) {
	file, read := stored(t, `{"rows":[{"name":"a","later":1},{"name":"b","size":1,"later":2},{"name":"c","later":3}]}`)
	err := file.Update(t.Context(), func(c *content) error {
		c.Rows = []row{{Name: "c"}, {Name: "b"}, {Name: "d"}}
		return nil
	})
	const want = `{"rows":[{"name":"c","later":3},{"name":"b","later":2},{"name":"d"}]}`
	if got := gjson.Get(read(), "@ugly").Raw; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestADamagedFileIsNamedAndKeptUnlessItIsDisposable(t *testing.T) {
	for _, text := range []string{`{"values": {"a": "hunter2"`, `{"values": "hunter2"}`, `["hunter2"]`, `null`} {
		file, read := stored(t, text)
		err := file.Update(t.Context(), set("b", "1"))
		if err == nil || !strings.Contains(err.Error(), "test.json is damaged") || strings.Contains(err.Error(), "hunter2") || read() != text {
			t.Errorf("%s: got the error %v and the text %s", text, err, read())
		}
		file.Disposable = true
		if err := file.Update(t.Context(), set("b", "1")); err != nil || gjson.Get(read(), "@ugly").Raw != `{"values":{"b":"1"}}` {
			t.Errorf("%s, disposable: got the error %v and the text %s", text, err, read())
		}
	}
}

func TestSimultaneousUpdatesAreAllKept(t *testing.T) {
	file, _ := stored(t, "")
	var updates sync.WaitGroup
	for i := range 10 {
		updates.Go(func() {
			if err := file.Update(t.Context(), set(strconv.Itoa(i), "x")); err != nil {
				t.Error(err)
			}
		})
	}
	updates.Wait()
	if got, err := file.Load(); err != nil || len(got.Values) != 10 {
		t.Errorf("got %v, %v", got, err)
	}
}
