package catalog

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func scan(t testing.TB, unityVersion string, dirs ...string) Catalog {
	t.Helper()
	found, err := Scan(Environment{UnityVersion: unityVersion}, dirs...)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// folder writes pairs of a name and a text.
func folder(t *testing.T, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(dir, pair[0]), []byte(pair[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func ids(tools []Tool) (ids []string) {
	for _, tool := range tools {
		ids = append(ids, tool.ID)
	}
	return ids
}

func wantTools(t *testing.T, got Catalog, want []Tool) {
	t.Helper()
	if len(got.Warnings) > 0 || !slices.Equal(ids(got.Tools), ids(want)) {
		t.Fatalf("got %q with warnings %q, want %q", ids(got.Tools), got.Warnings, ids(want))
	}
	for i := range want {
		if !reflect.DeepEqual(got.Tools[i], want[i]) {
			t.Errorf("got  %+v\nwant %+v", got.Tools[i], want[i])
		}
	}
}

func TestScanReadsAsTheCompilerDoes(t *testing.T) {
	t.Parallel()
	none, noHints := []Param{}, map[string]bool{}
	want := []Tool{
		{"Level_Save", "Save the level", "Saves a level.", false, map[string]bool{"destructiveHint": true}, []Param{{Name: "names", Type: "string[]"}}},
		{
			"level-load", "Level / Load", "Loads a level. From 'Assets/Levels', \"quoted\",\nMember éA 游戏 🎮 AssetsAssetsinherited", true,
			map[string]bool{"readOnlyHint": true, "idempotentHint": false},
			[]Param{
				{"path", "string?", false, "", "The path."},
				{"patches", "List<List<Patch>?>?", true, "null", "Two \"lines\"\nin C:\\here"},
				{"params", "Dictionary<string, int>", true, "default", ""},
				{"depth", "int", true, "-1", ""},
				{"mask", "int", true, "1 << Shift", ""},
				{"mode", "Modes.Open", true, "Modes.Open.Single", ""},
			},
		},
		{"level-twin", "", "", true, noHints, []Param{{Name: "id", Type: "int"}}},
		{"method-inherited", "Method C# / Call", "Raw \"text\" with {braces}\n  and level-load.", true, noHints, none},
		{"tests-run", "Tests / Run", "The oldest form.", true, noHints, none},
	}
	for _, version := range []string{"2022.3.62f1", "6000.5.0b2"} {
		wantTools(t, scan(t, version, "testdata/package"), want)
	}

	windows := t.TempDir()
	if err := os.CopyFS(windows, os.DirFS("testdata/package")); err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(windows, "*", "*.cs"))
	for _, file := range files {
		text, _ := os.ReadFile(file)
		if err := os.WriteFile(file, []byte("\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	wantTools(t, scan(t, "6000.3.1f1", windows), want)
}

func TestNoGapIsSilent(t *testing.T) {
	t.Parallel()
	constants := []string{`const string C0 = "x";`}
	for i := range 60 {
		constants = append(constants, fmt.Sprintf("const string C%d = C%d + C%[2]d;", i+1, i))
	}
	doubling := strings.Join(constants, "")
	for _, test := range []struct{ members, ids, warning string }{
		{`[AiTool(Elsewhere.Id)] void F() {}`, "", "T.cs:2: cannot evaluate the name in [AiTool]: Elsewhere.Id is not a constant"},
		{"[AiTool(\"a\")]\n[Description(Make())] void F() {}", "a", "T.cs:3: cannot evaluate the description"},
		{`[AiTool("a", Enabled = 1 > 2)] void F() {}`, "a", "T.cs:2: cannot evaluate Enabled"},
		{`[AiTool("a", ToolType = Kind)] void F() {}`, "a", "T.cs:2: cannot evaluate ToolType"},
		{`const string A = B, B = A; [AiTool(A)] void F() {}`, "", "defined by itself"},
		{doubling + `[AiTool(C60)] void F() {}`, "", "longer than the limit"},
		{`[AiTool(` + strings.Repeat("(", 2000) + `"a"` + strings.Repeat(")", 2000) + `)] void F() {}`, "", "nested deeper"},
		{`class Inner { [AiTool("a")] void F() {} }`, "", "T.cs:2: left out a, as Unity does: no part of class T.Inner has [AiToolType]"},
		{`[AiTool("a")] int P { get; }`, "", "not on a method"},
		{"#if MINE\n[AiTool(\"a\")] void F() {}\n#else\n[AiTool(\"b\")] void F() {}\n#endif", "a b", "T.cs:2: cannot evaluate this #if; b is listed"},
		{"[AiTool(\"a\")] void F(\n#if MINE\nint x\n#else\nlong x\n#endif\n) {}", "a", "T.cs:3: cannot evaluate this #if"},
		{"#if MINE\nconst string D = \"1\";\n#else\nconst string D = \"2\";\n#endif\n[AiTool(\"a\", D)] void F() {}", "a", "D has several values"},
		{"[AiTool(\"a\")] void F() {}\n[AiTool(\"a\")] void G(int x) {}", "a", "declared differently at"},
		{"void F() { var s = \"open;\n}\n[AiTool(\"a\")] void G() {}", "a", "T.cs:2: a string is never closed"},
		{"void F() {\n[AiTool(\"a\")] void G() {}", "", "is never closed, so tools in this file may be missing"},
		{`/* [AiTool("a")]`, "", "T.cs:2: a comment is never closed"},
		{"//" + strings.Repeat(" ", 8<<20), "", "T.cs is larger than the limit of 8 MiB"},
	} {
		got := scan(t, "6000.3.1f1", folder(t, "T.cs", "[AiToolType] class T {\n"+test.members+"\n}"))
		if strings.Join(ids(got.Tools), " ") != test.ids || !strings.Contains(strings.Join(got.Warnings, "\n"), test.warning) {
			t.Errorf("%.100s\ngot %q and %q, want %q and %q", test.members, ids(got.Tools), got.Warnings, test.ids, test.warning)
		}
	}
}

func TestTwinFilesAndPackageCopiesCountOnce(t *testing.T) {
	t.Parallel()
	const twin = "#if %sUNITY_6000_5_OR_NEWER\n[AiToolType] partial class T { const string Id = \"a\"; [AiTool(Id)] void F() {} }\n#endif"
	first := folder(t, "package.json", `{"name":"p"}`, "New.cs", fmt.Sprintf(twin, ""), "Old.cs", fmt.Sprintf(twin, "!"))
	second := folder(t, "package.json", `{"name":"p"}`, "T.cs", `[AiToolType] class U { [AiTool("b")] void F() {} }`)
	_ = os.Symlink(first, filepath.Join(first, "loop")) // Windows may not allow it.
	wantTools(t, scan(t, "", first, second), []Tool{{ID: "a", Enabled: true, Hints: map[string]bool{}, Params: []Param{}}})
}

func compilersReading(t *testing.T) []Tool {
	t.Helper()
	data, err := os.ReadFile("../../../shared/data/unity/tools-0.89.0.json")
	if err != nil {
		t.Skip("needs the real capture ../shared/data/unity/tools-0.89.0.json, which is not part of the repository")
	}
	var reading Catalog
	if err := json.Unmarshal(data, &reading); err != nil {
		t.Fatal(err)
	}
	return reading.Tools
}

func checkout(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("UNITY_MCP_CHECKOUT")
	if dir == "" {
		t.Skip("set UNITY_MCP_CHECKOUT to a checkout of IvanMurzak/Unity-MCP at 0.89.0")
	}
	return dir
}

func TestRealPlugin(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"", "2022.3.62f1", "6000.5.0f1"} {
		wantTools(t, scan(t, version, checkout(t)), compilersReading(t))
	}
}

func TestShippedIndexIsTheRealPlugins(t *testing.T) {
	t.Parallel()
	if got, want := slices.Sorted(slices.Values(ShippedIDs())), ids(compilersReading(t)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkScan(b *testing.B) {
	dir := checkout(b)
	for b.Loop() {
		scan(b, "", dir)
	}
}

func ExampleScan() {
	found, err := Scan(Environment{UnityVersion: "6000.3.1f1"}, "testdata/package/Editor/Tests")
	if err != nil {
		panic(err)
	}
	for _, tool := range found.Tools {
		fmt.Printf("%s: %s\n", tool.ID, tool.Title)
	}
	// Output: tests-run: Tests / Run
}
