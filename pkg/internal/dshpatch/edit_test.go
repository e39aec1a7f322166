package dshpatch_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// Each of these texts would be read as something else, or break the file, if it were written as it is.
var awkwardTexts = []string{"plain", "", "1", "true", "null", "a: b", "# c", "[x", "a, b}", "'", `"`, "two\nlines", " pad ", "!!js x", "*alias", "- é"}

func randomConfig(r *rand.Rand) gjson.Result {
	text := func() any {
		if r.IntN(5) == 0 {
			return dshpatch.Script("process.env.A ?? ''")
		}
		return awkwardTexts[r.IntN(len(awkwardTexts))]
	}
	config := map[string]any{}
	for _, key := range []string{"serverName", "command", "args", "env", "timeout"} {
		switch r.IntN(5) {
		case 0:
			config[key] = []any{text(), text()}
		case 1:
			config[key] = map[string]any{[]string{"A", "B"}[r.IntN(2)]: text(), "C": text()}
		case 2:
			config[key] = r.IntN(100)
		case 3:
			config[key] = text()
		}
	}
	config[[]string{"x", "y"}[r.IntN(2)]] = true
	data, _ := json.Marshal(config)
	return gjson.ParseBytes(data)
}

func TestAConfigIsReadAsItWasSetAndNothingElseChanges(t *testing.T) {
	t.Parallel()
	const head, foot = "# mine\n- insert:\n", "\n    - id: last # kept\n      config: {a: !!js 1 + 1}\n"
	r := rand.New(rand.NewPCG(1, 2))
	for _, row := range []string{
		"    - id: a\n      config:\n        command: x # why\n        args:\n          - y",
		"    - config: {command: x, env: {A: b}}\n      id: a",
		"    - {id: a, config: {command: x}}",
	} {
		for range 20 {
			f, err := dshpatch.Open(&edit.Change{After: []byte(head + row + foot)})
			if err != nil {
				t.Fatal(err)
			}
			for range 4 {
				before, config := f.After, randomConfig(r)
				if err := f.SetAll([]dshpatch.Assignment{{Row: f.Rows[0], Key: "config", Value: config}}); err != nil {
					t.Fatalf("setting %s in\n%s\ngave %v", config.Raw, before, err)
				}
				text := string(f.After)
				if !reflect.DeepEqual(f.Rows[0].Config().Value(), config.Value()) || !strings.HasPrefix(text, head) || !strings.HasSuffix(text, foot) {
					t.Fatalf("setting %s in\n%s\ngave\n%s", config.Raw, before, text)
				}
			}
		}
	}
}

func TestTheWorkGrowsInStepWithTheRows(t *testing.T) {
	for _, start := range []string{"[]\n", "[{id: other}]\n"} {
		allocations := func(count int) float64 {
			rows := make([]dshpatch.NewRow, count)
			for i := range rows {
				rows[i] = dshpatch.NewRow{ID: strconv.Itoa(i), Config: gjson.Parse(`{"command":"x"}`)}
			}
			return testing.AllocsPerRun(1, func() {
				f, _ := dshpatch.Open(&edit.Change{After: []byte(start)})
				err := f.InsertAll(rows)
				var assignments []dshpatch.Assignment
				for _, row := range f.Rows {
					assignments = append(assignments, dshpatch.Assignment{Row: row, Key: "disabled", Value: gjson.Parse("true")})
				}
				if err := errors.Join(err, f.SetAll(assignments)); err != nil || len(f.Rows) < count || !f.Rows[count-1].Disabled {
					t.Errorf("got %v in:\n%.500s", err, f.After)
				}
			})
		}
		if few, many := allocations(25), allocations(200); many > 10*few {
			t.Errorf("25 rows take %v allocations, and 200 take %v", few, many)
		}
	}
}
