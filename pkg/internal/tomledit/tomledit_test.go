package tomledit

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// randomConfig returns a table "s" of servers n0, n1 and n2, in one of the ways that TOML can say that.
func randomConfig(r *rand.Rand) string {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	value := func() string {
		return pick(`"a # b"`, `'C:\é'`, "1_000", "[\n  1, # ]\n  2,\n]", "\"\"\"\n[s.n1]\n\"\"\"", `{ k = "}" }`, "{}")
	}
	var servers []string
	style := r.IntN(4)
	for i := range 3 {
		name := fmt.Sprintf(pick(`n%d`, `"n%d"`), i)
		servers = append(servers, []string{
			pick("", "\n") + "[s." + name + "] # c\nv = " + value() + "\n# kept\n" + pick("", "\n[other"+fmt.Sprint(i)+"]\n[ s . "+name+".env]\nA = 'b'\n"),
			"  " + name + pick(" = { v = "+value()+" }", ".v="+value()) + "\n# kept\n",
			"s." + name + ".v = " + value() + "\n# kept\n",
			name + pick(" = { v = "+value()+" }", ".v = 1"),
		}[style])
	}
	body := strings.Join(servers, "")
	switch style {
	case 1:
		body = "[s]\n" + body
	case 3:
		body = "s = { " + strings.Join(servers, pick(",", ", ")) + " }\n"
	}
	text := pick("", "# kept\nmodel = 'x'\n") + body + pick("", "\n", "[[list]]\nv = 1", "[tail]\n# kept")
	return strings.ReplaceAll(text, "\n", pick("\n", "\r\n"))
}

func servers(t *testing.T, text []byte, err error) (all, s map[string]any) {
	t.Helper()
	if err == nil {
		text, err = JSON(text)
	}
	if err == nil {
		err = json.Unmarshal(text, &all)
	}
	if err != nil {
		t.Fatal(err)
	}
	return all, all["s"].(map[string]any)
}

func TestEditsChangeOnlyWhatTheyName(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	entry := map[string]any{"v": "C:\\\"\x7f\n<😀", "args": []any{"a", 1.0}, "env": map[string]any{"a.b": true}}
	value, _ := json.Marshal(entry)
	for range 500 {
		text := randomConfig(r)
		expect := func(edited []byte, err error, change func(s map[string]any)) {
			t.Helper()
			want, s := servers(t, []byte(text), nil)
			change(s)
			if got, _ := servers(t, edited, err); !reflect.DeepEqual(got, want) || strings.Count(text, "# kept") != strings.Count(string(edited), "# kept") {
				t.Fatalf("\n%s\nbecame\n%s", text, edited)
			}
		}
		added, err := Apply([]byte(text), Edit{Path: []string{"s", "new"}, Value: value})
		expect(added, err, func(s map[string]any) { s["new"] = entry })
		if back, _ := Apply(added, Edit{Path: []string{"s", "new"}}); string(back) != text {
			t.Fatalf("Set and Delete turned\n%s\ninto\n%s", text, back)
		}

		name, other := fmt.Sprint("n", r.IntN(3)), fmt.Sprint("n", r.IntN(3))
		edited, err := Apply([]byte(text), Edit{Path: []string{"s", name}}, Edit{Path: []string{"s", other}})
		expect(edited, err, func(s map[string]any) { delete(s, name); delete(s, other) })
		edited, err = Apply([]byte(text), Edit{Path: []string{"s", name}, Value: value})
		expect(edited, err, func(s map[string]any) { s[name] = entry })
	}
}

func TestManyEditsAtOnceGiveWhatTheyWouldOneByOne(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		text := []byte(randomConfig(r))
		one, err := parse(text)
		var edits []Edit
		for i := range 6 {
			e := Edit{Path: []string{"s", fmt.Sprint("n", r.IntN(5))}}
			switch r.IntN(5) {
			case 0:
				e.NewKey = fmt.Sprint("renamed", i)
			case 1:
				e.Value = []byte(`{"v":2,"args":["a"]}`)
			case 2:
				e.Path, e.Value = append(e.Path, "env", "B"), []byte(`"c"`)
			case 3:
				e.Path = append(e.Path, "v")
			}
			if edits = append(edits, e); err == nil {
				one, err = one.edit(e)
			}
		}
		all, allErr := Apply(text, edits...)
		if err != nil {
			continue
		}
		if allErr != nil {
			t.Fatalf("%q in\n%s\ngave %v", edits, text, allErr)
		}
		if got, _ := parse(all); !reflect.DeepEqual(got.data, one.data) {
			t.Fatalf("%q in\n%s\ngave\n%s\nwant\n%s", edits, text, all, one.text)
		}
	}
}

func TestTheWorkGrowsInStepWithTheEdits(t *testing.T) {
	allocations := func(entries int) float64 {
		var adds, changes []Edit
		for i := range entries {
			path := []string{"s", fmt.Sprint("n", i)}
			adds = append(adds, Edit{Path: path, Value: []byte(`{"command":"x"}`)})
			changes = append(changes, Edit{Path: append(path, "args"), Value: []byte(`["y"]`)}, Edit{Path: path})
		}
		return testing.AllocsPerRun(1, func() {
			text, _ := Apply([]byte("# mine\n"), adds...)
			if text, err := Apply(text, changes...); err != nil || string(text) != "# mine\n" {
				t.Errorf("got %q, %v", text, err)
			}
		})
	}
	if few, many := allocations(50), allocations(400); many > 10*few {
		t.Errorf("50 entries take %v allocations, and 400 take %v", few, many)
	}
}

func TestJSONKeepsTheOrder(t *testing.T) {
	t.Parallel()
	got, err := JSON([]byte("z = inf\n[s.b]\ny = { q = 1, p = [2] }\n[s.a]\n[s.b.x]"))
	if want := `{"z":"+Inf","s":{"b":{"y":{"q":1,"p":[2]},"x":{}},"a":{}}}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"a = 1\nb = hunter2":                "line 2, column 5",
		"[a]\n[a]":                          "line 2",
		strings.Repeat("a.", 2000) + "a=1":  "nested deeper",
		"a=" + strings.Repeat("[", 5000000): "line 1",
	} {
		if _, err := JSON([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.20q: error %v, want %s", text, err, want)
		}
	}
}

func TestRenameChangesOnlyTheKey(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"[s.OLD] # kept\na = 1\n\n[s . OLD.env]\nold = 'old'\n\n[s.older]\nold = 2",
		"s.OLD.a = 1\r\ns.OLD.b = 2\r\n[t.old]\r\n",
		"[s]\nOLD = { a = 1, old = 2 }\nother = { old = 3 }\n",
		"s = { x = 1, OLD = { a = 1 } }\n",
	} {
		for _, spelling := range []string{"old", `"old"`} {
			got, err := Apply([]byte(strings.ReplaceAll(text, "OLD", spelling)), Edit{Path: []string{"s", "old"}, NewKey: "a b"})
			if want := strings.ReplaceAll(text, "OLD", `"a b"`); err != nil || string(got) != want {
				t.Errorf("got %q, %v; want %q", got, err, want)
			}
		}
	}
}
