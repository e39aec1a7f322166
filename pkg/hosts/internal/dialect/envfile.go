package dialect

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// plainEnvLine matches the lines of a dotenv file that every reader takes alike. Readers differ over
// a # with no space before it, backticks, a value of several lines, and a line without a value.
var plainEnvLine = sync.OnceValue(func() *regexp.Regexp {
	const value = `"[^"]*"|'[^']*[^'\\]'|''|[^#"'\x60][^#]*|`
	return regexp.MustCompile(`^\s*(?:#.*|(?:export )?[\w.]+\s*=\s*(?:` + value + `)(?:\s+#[^#]*)?)?\s*$`)
})

// settleEnvFile ties a relative envFile to its project. In place, it also checks that we read the file as the host does.
func (t *translator) settleEnvFile(e *registry.Entry) {
	switch {
	case e.EnvFile == "":
		return
	case isAnchored(e.EnvFile):
	case t.Place.Dir != "":
		e.EnvFile = filepath.Join(t.Place.Dir, e.EnvFile)
	default:
		t.lose(`"envFile" is a relative path`, "write its full path into the registry")
		return
	}
	if !t.inPlace {
		return
	}
	filled, _, err := registry.Entry{Type: registry.Stdio, Command: e.Command, EnvFile: e.EnvFile}.InProject(t.Place.Dir).Fill(os.LookupEnv)
	if err != nil {
		return // The trial reports it.
	}
	text, err := userfile.Read(filled.EnvFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.lossf(`its "envFile" cannot be read: %v`, err)
	}
	for i, line := range strings.Split(string(text), "\n") {
		if !plainEnvLine().MatchString(line) {
			t.lossf("line %d of %s may be read differently by %s; write it as NAME='VALUE'", i+1, filled.EnvFile, t.dialect.Title)
			return
		}
	}
}
