package unity

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha1" //nolint:gosec // Older registries give no other digest.
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

const (
	packageCache    = "unity-packages"
	downloadTimeout = 5 * time.Minute
	// maxPackageBytes limits a package's archive, and what it unpacks to.
	maxPackageBytes = 1 << 30
)

var errWrongDigest = errors.New("its archive does not match the digest that the registry gives")

// downloadPackage returns a folder with the sources of one version of a package. The sources are cached in
// ~/.mcpkit/unity-packages, and are downloaded from the registry if they are not there yet.
func downloadPackage(ctx context.Context, registry, name, version string) (dir string, err error) {
	if folder := name + "@" + version; !filepath.IsLocal(folder) || strings.ContainsAny(folder, `/\`) {
		return "", errors.New("that is not a package's name and version")
	}
	// Two registries may hold different packages under one name.
	dir, err = userfile.StatePath(packageCache, fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.TrimRight(registry, "/")))), name+"@"+version)
	if err != nil || exists(filepath.Join(dir, "package.json")) {
		return dir, err
	}
	h, err := lookUp(ctx, registry, name)
	if err != nil {
		return "", err
	}
	r, _ := h.find(version)
	dist := gjson.Parse(r.dist)
	if !dist.Get("tarball").Exists() {
		return "", errors.New("the registry has no archive of that version")
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o700); err != nil {
		return "", err
	}
	// Unpack into a temporary folder, and move the sources into place only when they are complete and verified.
	temporary, err := os.MkdirTemp(filepath.Dir(dir), ".download-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(temporary)
	archive, sources := filepath.Join(temporary, "archive.tgz"), filepath.Join(temporary, "sources")
	if err := saveArchive(ctx, dist, archive); err != nil {
		return "", err
	}
	if err := unpackSources(archive, sources); err != nil {
		return "", fmt.Errorf("unpack its archive: %w", err)
	}
	if u, _ := readPackage(sources); u.name != name {
		return "", errors.New("its archive does not hold that package")
	}
	if !exists(filepath.Join(dir, "package.json")) {
		_ = os.RemoveAll(dir) // It can only be what is left after somebody cleaned up by hand.
	}
	if err := os.Rename(sources, dir); err != nil && !exists(filepath.Join(dir, "package.json")) { // Another process may have been first.
		return "", err
	}
	return dir, nil
}

// digestOf returns the strongest digest in a registry's "dist" object, and a hash of that kind.
func digestOf(dist gjson.Result) (h hash.Hash, want []byte, err error) {
	for _, kind := range []struct {
		prefix string
		create func() hash.Hash
	}{{"sha512-", sha512.New}, {"sha384-", sha512.New384}, {"sha256-", sha256.New}, {"sha1-", sha1.New}} {
		for field := range strings.FieldsSeq(dist.Get("integrity").Str) {
			if encoded, found := strings.CutPrefix(field, kind.prefix); found {
				want, _ = base64.StdEncoding.DecodeString(encoded) // A malformed digest matches no archive.
				return kind.create(), want, nil
			}
		}
	}
	if sum := dist.Get("shasum").Str; sum != "" {
		want, _ = hex.DecodeString(sum)
		return sha1.New(), want, nil //nolint:gosec // See the import.
	}
	return nil, nil, errors.New("the registry gives no digest to check its archive by")
}

// saveArchive downloads a package's archive to a file, and checks its digest.
func saveArchive(ctx context.Context, dist gjson.Result, path string) error {
	digest, want, err := digestOf(dist)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	address, err := parseHTTP(dist.Get("tarball").Str)
	if err != nil {
		return fmt.Errorf("the place of its archive %w", err)
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return err
	}
	req.Header.Set("Accept-Encoding", "identity") // The digest is that of the compressed bytes.
	resp, err := http.DefaultClient.Do(req)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // The URL may hold a secret.
	}
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered HTTP %d for its archive", address.Host, resp.StatusCode)
	}
	if err := writeStream(path, io.TeeReader(http.MaxBytesReader(nil, resp.Body, maxPackageBytes), digest)); err != nil {
		return fmt.Errorf("download its archive: %w", err)
	}
	if !bytes.Equal(digest.Sum(nil), want) {
		return errWrongDigest
	}
	return nil
}

// unpackSources writes those regular files of an archive that the scanner reads. It makes no links.
func unpackSources(archive, dir string) error {
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	endings := []string{".cs", ".asmdef", ".asmref", ".asmdef.meta", ".rsp", "package.json"}
	for entries := tar.NewReader(http.MaxBytesReader(nil, unzipped, maxPackageBytes)); ; {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		_, name, _ := strings.Cut(strings.TrimPrefix(entry.Name, "./"), "/") // Everything is in one folder, usually "package".
		isSource := slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) })
		if entry.Typeflag != tar.TypeReg || !isSource {
			continue
		}
		if !filepath.IsLocal(name) {
			return fmt.Errorf("the path %q leads out of the package", entry.Name)
		}
		if err := writeStream(filepath.Join(dir, name), entries); err != nil {
			return err
		}
	}
}

func writeStream(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
