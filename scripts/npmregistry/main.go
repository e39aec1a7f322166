// Npmregistry is an npm registry on loopback, so that tests and benchmarks can run the real npx with no network.
// It serves the packages that are installed in the folders that it is given, and prints its URL first:
//
//	npmregistry .tools/node_modules
//
// A package's highest version is its latest.
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/mod/semver"
)

var (
	token     = flag.String("token", "", "want this bearer token")
	published = flag.String("published", "", "also serve the package in each folder of `DIR`, which is read again for each request")
	journal   = flag.String("journal", "", "append the path of each request to this `FILE`")
	failIf    = flag.String("fail-if", "", "while this `FILE` exists, drop every connection")
)

// A release is one version of a package.
type release struct {
	dir      string
	manifest map[string]any
}

// An index holds the releases by name and version.
type index map[string]map[string]release

// scan adds the packages in a node_modules folder, and in those below it.
func (x index) scan(modules string) {
	plain, _ := fs.Glob(os.DirFS(modules), "[^.]*/package.json")
	scoped, _ := fs.Glob(os.DirFS(modules), "@*/*/package.json")
	for _, file := range append(plain, scoped...) {
		r := release{dir: filepath.Join(modules, path.Dir(file))}
		text, _ := os.ReadFile(filepath.Join(modules, file))
		if json.Unmarshal(text, &r.manifest) != nil {
			continue
		}
		name, version := fmt.Sprint(r.manifest["name"]), fmt.Sprint(r.manifest["version"])
		if x[name] == nil {
			x[name] = map[string]release{}
		}
		x[name][version] = r
		x.scan(filepath.Join(r.dir, "node_modules"))
	}
}

type registry struct {
	installed index
	tarballs  sync.Map // of a release's folder
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	r := &registry{installed: index{}}
	for _, modules := range flag.Args() {
		r.installed.scan(modules)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	log.Fatal(http.Serve(listener, r))
}

// ServeHTTP answers /NAME with the list of a package's versions, and /NAME/-/VERSION.tgz with one's files.
func (reg *registry) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if file, err := os.OpenFile(*journal, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		fmt.Fprintln(file, r.URL.Path)
		file.Close()
	}
	if _, err := os.Stat(*failIf); err == nil {
		panic(http.ErrAbortHandler)
	}
	if *token != "" && r.Header.Get("Authorization") != "Bearer "+*token {
		http.Error(w, "{}", http.StatusUnauthorized)
		return
	}
	name, file, wantsFiles := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/-/")
	releases := reg.installed[name]
	if releases == nil && *published != "" {
		now := index{}
		now.scan(*published)
		releases = now[name]
	}
	one, isKnown := releases[strings.TrimSuffix(file, ".tgz")]
	switch {
	case wantsFiles && isKnown:
		packed, _ := reg.tarballs.LoadOrStore(one.dir, sync.OnceValues(one.pack))
		tarball, err := packed.(func() ([]byte, error))()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		_, _ = w.Write(tarball)
	case !wantsFiles && releases != nil:
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "public, max-age=300") // As the public registry does.
		_ = json.NewEncoder(w).Encode(describe("http://"+r.Host, name, releases))
	default:
		http.Error(w, "{}", http.StatusNotFound)
	}
}

func describe(base, name string, releases map[string]release) any {
	latest, versions := "", map[string]any{}
	for version, r := range releases {
		manifest := map[string]any{"dist": map[string]string{"tarball": base + "/" + name + "/-/" + version + ".tgz"}}
		for key, value := range r.manifest {
			if key != "dist" {
				manifest[key] = value
			}
		}
		versions[version] = manifest
		if latest == "" || semver.Compare("v"+version, "v"+latest) > 0 {
			latest = version
		}
	}
	return map[string]any{"name": name, "dist-tags": map[string]string{"latest": latest}, "versions": versions}
}

// pack returns the release as a tarball, without its dependencies.
func (r release) pack() ([]byte, error) {
	var tarball bytes.Buffer
	compressed, _ := gzip.NewWriterLevel(&tarball, gzip.BestSpeed) // The level is valid.
	archive := tar.NewWriter(compressed)
	err := fs.WalkDir(os.DirFS(r.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(r.dir, name))
		if err == nil {
			err = archive.WriteHeader(&tar.Header{Name: "package/" + name, Mode: 0o755, Size: int64(len(content))})
		}
		if err == nil {
			_, err = archive.Write(content)
		}
		return err
	})
	err = errors.Join(err, archive.Close(), compressed.Close())
	return tarball.Bytes(), err
}
