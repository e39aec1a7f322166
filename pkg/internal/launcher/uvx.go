package launcher

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

type uvx struct{}

// indexOptions are the options of uvx that say where packages come from, and for which Python.
var indexOptions = []string{"--index", "--default-index", "--index-url", "--extra-index-url", "--find-links", "--prerelease", "--python"}

var uvxSyntax = syntax{
	switches: []string{"-q", "--quiet", "--isolated", "--native-tls", "--offline", "--no-index"},
	options:  append([]string{"-p", "-i", "-f", "--with"}, indexOptions...),
	naming:   []string{"--from"},
	spec:     lazyPattern(`^([A-Za-z0-9][\w.-]*)(\[[\w,.-]+\])?(?:@|==|$|\b)((?:[<>~!]=?)?[\w.!+*,<>=~-]*)$`),
	exact:    lazyPattern(`^v?\d[\w.!+-]*$`),
}

func (uvx) syntax() syntax { return uvxSyntax }

// uvSettings are the user's variables that also hold for uv in a sandbox. Those of a named index are credentials.
var uvSettings = []string{
	"UV_INDEX", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_INDEX_STRATEGY", "UV_FIND_LINKS", "UV_NO_INDEX", "UV_OFFLINE",
	"UV_NATIVE_TLS", "UV_INSECURE_HOST", "UV_EXCLUDE_NEWER", "UV_PRERELEASE", "UV_PYTHON", "UV_PYTHON_DOWNLOADS", "UV_PYTHON_PREFERENCE",
}

// xdgPath returns a path in the folder that an XDG variable names, or else in its default below the home.
func xdgPath(variable, byDefault, name string) string {
	home, _ := os.UserHomeDir()
	return filepath.Join(cmp.Or(os.Getenv(variable), filepath.Join(home, byDefault)), name)
}

func uvConfigFile() string {
	return cmp.Or(os.Getenv("UV_CONFIG_FILE"), xdgPath("XDG_CONFIG_HOME", ".config", "uv/uv.toml"))
}

func (uvx) situation(r *resolver) situation {
	s := situation{files: []string{uvConfigFile()}}
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "UV_CACHE_DIR", "UV_PYTHON", "UV_ENV_FILE"} {
		s.place = append(s.place, r.program.Getenv(name))
	}
	for _, name := range uvSettings {
		s.settings = append(s.settings, r.program.Getenv(name))
	}
	return s
}

func (uvx) needs(p proc.Program, withCredentials bool) needs {
	n := needs{env: map[string]string{}}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		switch {
		case slices.Contains(uvSettings, name) && !withCredentials:
			n.env[name] = withoutPassword(value)
		case slices.Contains(uvSettings, name), strings.HasPrefix(name, "UV_INDEX_") && withCredentials:
			n.env[name] = value
		}
	}
	folders := strings.Split(n.env["UV_FIND_LINKS"], ",")
	system, _ := userfile.Read("/etc/uv/uv.toml")
	config, err := userfile.Read(uvConfigFile())
	if err == nil {
		var settings struct {
			FindLinks []string `toml:"find-links"`
		}
		_ = toml.Unmarshal(config, &settings) // If it is damaged, uv says so.
		folders = append(folders, settings.FindLinks...)
		file := uvConfigFile()
		if public := withoutPassword(string(config)); !withCredentials && public != string(config) {
			// Without any config, uv would take a private package's name to the public index. If the copy cannot be written, uv fails.
			file, _ = userfile.StatePath("sandbox", "uv-"+digest(public)+".toml")
			_ = userfile.Write(file, []byte(public), 0o600)
		}
		n.env["UV_CONFIG_FILE"], n.paths = file, append(n.paths, file)
	}
	for _, folder := range folders {
		if folder = strings.TrimPrefix(folder, "file://"); filepath.IsAbs(folder) {
			n.paths = append(n.paths, folder)
		}
	}
	// The Pythons that uv has installed for the user can be read. Without any, it installs one in the private home.
	pythons := cmp.Or(os.Getenv("UV_PYTHON_INSTALL_DIR"), xdgPath("XDG_DATA_HOME", ".local/share", "uv/python"))
	if found, _ := fs.Glob(os.DirFS(pythons), "*/bin"); len(found) > 0 {
		n.env["UV_PYTHON_INSTALL_DIR"], n.paths = pythons, append(n.paths, pythons)
	}
	sources := slices.Concat([]string{"https://pypi.org https://files.pythonhosted.org", string(system), string(config)}, p.Args)
	for _, name := range uvSettings {
		sources = append(sources, cmp.Or(p.Env[name], n.env[name]))
	}
	n.hosts = hostsIn(strings.Join(sources, " "))
	return n
}

func (uvx) ask(ctx context.Context, r *resolver, isRenewal bool) (resolution, error) {
	if genuine, err := r.isGenuine(ctx, func(version string) bool { return strings.HasPrefix(version, "uv") }); !genuine {
		return resolution{}, err
	}
	args := slices.DeleteFunc(r.pkg.RunnerArgs()[:r.pkg.programAt], func(word string) bool { return word == "--" })
	name := r.pkg.args[r.pkg.programAt]
	if !r.pkg.named {
		args, name = append(args, "--from", r.pkg.spec()), r.pkg.Name
	}
	install := step{command: r.program.Command, needs: r.installNeeds()}
	if isRenewal && !slices.Contains(args, "--offline") {
		args = append(args, "--refresh-package", r.pkg.Name)
		install.env = map[string]string{"UV_HTTP_RETRIES": "0", "UV_HTTP_TIMEOUT": "10"}
	}
	install.args = slices.Concat(args, []string{"/bin/sh", "-c", `printf '\000mcpkit\000%s\000' "$PATH"; exec /usr/bin/env -0`})
	output, err := r.run(ctx, install)
	fields := fieldsOf(output)
	if err != nil || len(fields) == 0 {
		return resolution{}, err
	}
	bin, _, _ := strings.Cut(fields[0], ":")
	libraries, _ := fs.Glob(os.DirFS(filepath.Dir(bin)), "lib/*/site-packages")
	program := findIn([]string{bin}, name)
	if program == "" || len(libraries) != 1 {
		return resolution{}, nil
	}
	found := resolution{Program: program, Path: []string{bin}}
	found.Package = r.installedAt(filepath.Join(filepath.Dir(bin), libraries[0]), r.pkg.Name, true)
	if r.server.Box.Policy.Enabled && !found.Package.InHome {
		return resolution{}, nil // The answer comes from inside the sandbox, and is not trusted to name a folder outside.
	}
	if !r.server.Box.Policy.Enabled && r.changesEnvironment(fields[1:]) {
		found.Program = ""
	}
	return found, nil
}

func (uvx) latest(ctx context.Context, r *resolver) (string, error) {
	args := []string{"pip", "compile", "-", "--quiet", "--no-deps", "--no-header", "--no-annotate", "--refresh-package", r.pkg.Name}
	// Like uvx, and unlike uv pip, this must not read the settings of the project that it is run in.
	args = append(args, "--directory", "/")
	args = append(args, r.pkg.options(append([]string{"-p", "-i", "-f"}, indexOptions...)...)...)
	if slices.Contains(r.pkg.RunnerArgs(), "--no-index") {
		args = append(args, "--no-index")
	}
	output, err := r.run(ctx, step{command: r.sibling("uv"), args: args, input: r.pkg.Name + "\n", needs: r.installNeeds()})
	_, version, _ := strings.Cut(strings.TrimSpace(output), "==")
	return version, err
}

// cached cannot tell, and need not: uv gives each version a new folder, and replaces none.
func (uvx) cached(*resolver, bool) (installed, bool) { return installed{}, false }

var pythonName = strings.NewReplacer("-", "_", ".", "_").Replace

func (uvx) version(pkg Package, libraries *os.Root) (string, error) {
	records, _ := fs.Glob(libraries.FS(), "*.dist-info")
	for _, record := range records {
		if name, version, _ := strings.Cut(strings.TrimSuffix(record, ".dist-info"), "-"); strings.EqualFold(pythonName(name), pythonName(pkg.Name)) {
			return version, nil
		}
	}
	return "", errors.New("its environment does not hold it")
}

// data returns the files that no installed package lists as its own.
func (uvx) data(libraries *os.Root, _ installed) (files []string) {
	shipped := map[string]bool{}
	records, _ := fs.Glob(libraries.FS(), "*.dist-info/RECORD")
	for _, record := range records {
		text, _ := readRegular(libraries, record)
		reader := csv.NewReader(strings.NewReader(string(text)))
		reader.FieldsPerRecord = -1
		rows, _ := reader.ReadAll()
		for _, row := range rows {
			shipped[row[0]] = true
		}
	}
	_ = fs.WalkDir(libraries.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "__pycache__" || strings.HasSuffix(path, ".dist-info") {
			return fs.SkipDir
		}
		if entry.Type().IsRegular() && !shipped[path] && !slices.Contains([]string{".py", ".pyc", ".pth", ".so"}, filepath.Ext(path)) {
			files = append(files, path)
		}
		return nil
	})
	return files
}
