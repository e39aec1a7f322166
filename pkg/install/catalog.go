package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// DefaultCatalog is the address of the official MCP Registry.
const DefaultCatalog = "https://registry.modelcontextprotocol.io"

const (
	// requestTimeout is well past the 25 s that the official service has taken to answer.
	requestTimeout = 45 * time.Second
	maxAnswerBytes = 32 << 20

	minWordLength = 3 // The catalog refuses a shorter search.
	maxWords      = 3
	maxRows       = 500 // for each word
	maxPages      = 20
	maxExamples   = 5
)

// ErrShortSearch is the error for a search that has no word long enough for the catalog.
var ErrShortSearch = errors.New("a search needs a word of 3 characters or more")

var errNotFound = errors.New("it answered 404 Not Found")

// Search returns the latest version of each server whose name contains at least one of the words, and whose name, title
// and description together contain all of them. The closest names come first. The result more is true if some matches
// were not fetched.
func Search(ctx context.Context, catalog, text string) (found []Server, more bool, err error) {
	words := searchWords(text)
	// The catalog matches one substring of the name, so each word is a search of its own.
	queries := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len([]rune(word)) < minWordLength })
	if len(queries) == 0 {
		return nil, false, ErrShortSearch
	}
	for _, query := range queries[:min(len(queries), maxWords)] {
		rows, cut, err := list(ctx, catalog, query)
		if err == nil && cut {
			// The catalog sorts alphabetically, and a word such as "github" is in most namespaces, so the best matches
			// may have been cut off. Search again for names that start with the word.
			var closest []Server
			closest, _, err = list(ctx, catalog, "/"+query)
			rows = append(rows, closest...)
		}
		if err != nil {
			return nil, false, err
		}
		found, more = append(found, rows...), more || cut
	}
	found = slices.DeleteFunc(found, func(s Server) bool { return !s.mentions(words) })
	slices.SortFunc(found, func(a, b Server) int {
		return cmp.Or(cmp.Compare(a.distance(words), b.distance(words)), cmp.Compare(a.Name, b.Name))
	})
	return slices.CompactFunc(found, func(a, b Server) bool { return a.Name == b.Name }), more, nil
}

// searchWords leaves out the words that would fit any server, unless there are no others.
func searchWords(text string) []string {
	words := strings.Fields(strings.ToLower(text))
	if telling := slices.DeleteFunc(slices.Clone(words), isFiller); len(telling) > 0 {
		return telling
	}
	return words
}

func isFiller(word string) bool { return word == "mcp" || word == "server" }

func (s Server) mentions(words []string) bool {
	all := strings.ToLower(s.Name + " " + s.Title + " " + s.Description)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
}

// distance ranks a server by how well its name, without the namespace, fits a search.
func (s Server) distance(words []string) int {
	switch short := s.shortName(); {
	case short == strings.Join(words, "-"):
		return 0
	case strings.Contains(short, words[0]):
		return 1
	}
	return 2
}

// shortName returns the part of the name after the namespace, without the words "mcp" and "server". If nothing is left,
// it returns the last word of the namespace.
func (s Server) shortName() string {
	namespace, name, _ := strings.Cut(strings.ToLower(s.Name), "/")
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(slices.DeleteFunc(words, isFiller), "-"), namespace[strings.LastIndex(namespace, ".")+1:])
}

// list fetches the pages of one search. The result cut is true if it stopped at a limit before the last page.
func list(ctx context.Context, catalog, search string) (rows []Server, cut bool, err error) {
	query := url.Values{"search": {search}, "version": {"latest"}, "limit": {"100"}}
	for pages := 0; pages < maxPages && len(rows) < maxRows; pages++ {
		page, err := get(ctx, catalog, "?"+query.Encode())
		if err == nil && !page.Get("servers").Exists() {
			err = errors.New("its answer has no list of servers")
		}
		if err != nil {
			return nil, false, unanswered(catalog, err)
		}
		servers := page.Get("servers").Array()
		for _, row := range servers {
			rows = append(rows, readServer(row, catalog))
		}
		cursor := page.Get("metadata.nextCursor").Str
		if cursor == "" || len(servers) == 0 {
			return rows, false, nil
		}
		query.Set("cursor", cursor)
	}
	return rows, true, nil
}

// Find returns the server described by a server.json file, or the catalog's server with the given full name. It returns
// the latest version unless the name ends in @VERSION. A short name is always an error, since anyone can publish under
// it.
func Find(ctx context.Context, catalog, idOrFile string) (Server, error) {
	name, version, _ := strings.Cut(idOrFile, "@")
	file, err := os.Stat(idOrFile)
	switch {
	case err == nil && !file.IsDir():
		return readFile(idOrFile)
	case fullName().MatchString(name) && !strings.HasSuffix(name, "/server.json"):
		return fetch(ctx, catalog, name, cmp.Or(version, "latest"))
	case strings.HasSuffix(name, ".json") || strings.HasPrefix(name, ".") || filepath.IsAbs(name):
		return Server{}, fmt.Errorf("there is no file %s", idOrFile)
	case name == "" || strings.Contains(name, "/"):
		cause := fmt.Errorf("%q is neither a file nor a full name such as io.github.OWNER/NAME", idOrFile)
		return Server{}, report.WithFixf(cause, "find that with mcpman search, or give a package's command or a URL to mcpman add")
	}
	return Server{}, shortNameError(ctx, catalog, name)
}

// shortNameError offers the full names that the user may have meant.
func shortNameError(ctx context.Context, catalog, name string) error {
	cause := fmt.Errorf("%q is not a full name such as io.github.OWNER/NAME, and anyone can publish under a short one", name)
	found, _, _ := Search(ctx, catalog, name) // The advice to search stands without examples.
	var examples []string
	for _, s := range found[:min(len(found), maxExamples)] {
		examples = append(examples, s.Name)
	}
	if len(examples) > 0 {
		cause = fmt.Errorf("%w (among those like it: %s)", cause, strings.Join(examples, ", "))
	}
	return report.WithFixf(cause, "find the one that you mean with: mcpman search %s", name)
}

func lastPart(name string) string { return name[strings.LastIndex(name, "/")+1:] }

func fetch(ctx context.Context, catalog, name, version string) (Server, error) {
	answer, err := get(ctx, catalog, "/"+url.PathEscape(name)+"/versions/"+url.PathEscape(version))
	if err != nil && !errors.Is(err, errNotFound) {
		return Server{}, unanswered(catalog, err)
	}
	server := readServer(answer, catalog)
	switch {
	case err != nil || server.Status == "deleted":
		cause := fmt.Errorf("%s@%s was not found at %s: letter case counts, and it may have been deleted", name, version, withoutUser(catalog))
		return Server{}, report.WithFixf(cause, "look for it with: mcpman search %s", lastPart(name))
	case server.Name != name:
		return Server{}, unanswered(catalog, fmt.Errorf("it was asked for %s, and gave %q", name, server.Name))
	}
	return server, nil
}

// get reads what the catalog has at a path or query below its list of servers.
func get(ctx context.Context, catalog, below string) (gjson.Result, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, requestTimeout, fmt.Errorf("it timed out after %v", requestTimeout))
	defer cancel()
	base := strings.TrimSuffix(strings.TrimRight(catalog, "/"), "/v0.1")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/v0.1/servers"+below, nil)
	if err != nil || request.URL.Host == "" {
		return gjson.Result{}, errors.New("its address must start with https:// or http://")
	}
	request.Header.Set("Accept", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return gjson.Result{}, errors.Unwrap(err) // The wrapper repeats the address.
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	switch {
	case err != nil:
		return gjson.Result{}, err
	case len(body) > maxAnswerBytes:
		return gjson.Result{}, fmt.Errorf("its answer is larger than the limit of %d MiB", maxAnswerBytes>>20)
	case response.StatusCode == http.StatusNotFound:
		return gjson.Result{}, errNotFound
	case response.StatusCode != http.StatusOK:
		return gjson.Result{}, fmt.Errorf("it answered %s", oneLine(response.Status+" "+gjson.GetBytes(body, "detail").Str))
	case !gjson.ValidBytes(body):
		return gjson.Result{}, errors.New("its answer is not JSON")
	}
	return gjson.ParseBytes(body), nil
}

func unanswered(catalog string, err error) error {
	return report.WithFixf(fmt.Errorf("the MCP Registry at %s could not be read: %w", withoutUser(catalog), err), "try again, or name another with --catalog-url")
}

// withoutUser drops the credentials that a private catalog's address may hold.
func withoutUser(catalog string) string {
	u, err := url.Parse(catalog)
	if err != nil || u.User == nil {
		return catalog
	}
	u.User = nil
	return u.String()
}
