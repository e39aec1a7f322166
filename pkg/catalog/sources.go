package catalog

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/mcpkit/mcpkit/pkg/catalog/internal/csharp"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

const maxSourceBytes = 8 << 20

type source struct {
	*csharp.File
	path         string
	assemblyFile string // the nearest .asmdef or .asmref file above it, or ""
	warning      string
}

// A walker finds the files that Unity compiles. Like Unity, it follows links.
type walker struct {
	visited     map[string]bool // real paths of folders
	packages    map[string]string
	sources     []source // found, and not yet parsed
	definitions []string // the .asmdef files
	warnings    []string
}

// read parses the C# files under the folders, in a fixed order.
func (w *walker) read(dirs []string, symbols csharp.Symbols) (sources []source, err error) {
	for _, dir := range dirs {
		if _, err := os.ReadDir(dir); err != nil {
			return nil, fmt.Errorf("read the sources: %w", err)
		}
		w.walk(dir, "", filepath.Base(dir) != "Assets")
	}
	sources = w.sources
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range sources {
		group.Go(func() error {
			sources[i].parse(symbols)
			return nil
		})
	}
	err = group.Wait()
	for _, source := range sources {
		if source.warning != "" {
			w.warnings = append(w.warnings, source.warning)
		}
	}
	return sources, err
}

func (s *source) parse(symbols csharp.Symbols) {
	data, err := userfile.ReadLimit(s.path, maxSourceBytes)
	if err != nil {
		s.File, s.warning = &csharp.File{}, fmt.Sprint("left out a file: ", err)
		return
	}
	text := string(data)
	s.File = csharp.Parse(text, symbols)
	// A file without tools can only supply constants, and a missing constant is reported where it is used.
	if len(s.Problems) > 0 && (strings.Contains(text, "AiTool") || strings.Contains(text, "McpPluginTool")) {
		s.warning = fmt.Sprintf("%s:%d: %s, so tools in this file may be missing", s.path, s.Problems[0].Line, s.Problems[0].Message)
	}
}

// walk collects the files below dir, which belongs to the assembly of assemblyFile unless it has such a file of its own.
func (w *walker) walk(dir, assemblyFile string, isPackage bool) {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		if resolved, _ = filepath.Abs(resolved); w.visited[resolved] {
			return
		}
		w.visited[resolved] = true
	}
	if manifest, err := userfile.Read(filepath.Join(dir, "package.json")); err == nil {
		if name := gjson.GetBytes(manifest, "name").Str; w.packages[name] != "" {
			return
		} else if name != "" {
			w.packages[name] = dir
		}
		isPackage = true
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.warnings = append(w.warnings, fmt.Sprint("left out a folder: ", err))
	}
	for _, entry := range entries {
		if kind := filepath.Ext(entry.Name()); (kind == ".asmdef" || kind == ".asmref") && entry.Name()[0] != '.' {
			assemblyFile = filepath.Join(dir, entry.Name())
			if kind == ".asmdef" {
				w.definitions = append(w.definitions, assemblyFile)
			}
		}
	}
	for _, entry := range entries {
		name, mode := entry.Name(), entry.Type()
		path := filepath.Join(dir, name)
		if mode&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // A Windows junction is irregular.
			if info, err := os.Stat(path); err == nil {
				mode = info.Mode()
			}
		}
		switch {
		case strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~"):
		case isPackage && (name == "Tests" || name == "TestFiles"):
		case mode.IsDir():
			w.walk(path, assemblyFile, false)
		case mode.IsRegular() && strings.EqualFold(filepath.Ext(name), ".cs"):
			w.sources = append(w.sources, source{path: path, assemblyFile: assemblyFile})
		}
	}
}
