package bridge

import (
	"bytes"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/yosida95/uritemplate/v3"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// In a merged view, a URI belongs to the first server that lists it or links to it. Any other
// server's resource of that URI gets an alias, which is the URI behind a prefix that names the server.

const (
	aliasPrefix = "mcpkit://"
	// An app's page must keep its scheme.
	pageScheme      = "ui://"
	pageAliasPrefix = "ui://mcpkit/"
	// maxClaims bounds the memory for URIs that results have linked to. When it is reached, all claims are forgotten, and
	// the next list makes them again.
	maxClaims = 200_000
)

// A directory records which server owns each prompt and resource of a merged view.
type directory struct {
	// listed is set once a host has been sent a list. If a server becomes available after that, hosts must be told of the
	// change.
	listed atomic.Bool

	mu     sync.Mutex
	lists  map[string]map[string]offer // by list method and public identity; each is never changed
	claims map[string]*listing         // by URI, or by template without its variables' names
}

func (d *directory) list(method string) map[string]offer {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.lists[method]
}

func (d *directory) setList(method string, offers map[string]offer) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.lists == nil {
		d.lists = map[string]map[string]offer{}
	}
	d.lists[method] = offers
}

func (l *listing) isShown() bool { return l.view.listingOf(l.mount) == l }

var templateVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^}]*\}`) })

// publicURI returns the URI or template under which hosts see one of this server's resources. The server claims the URI if
// no other has.
func (l *listing) publicURI(uri string) string {
	key := uri
	if strings.Contains(uri, "{") {
		key = templateVariable().ReplaceAllString(uri, "{}")
	}
	d := &l.view.directory
	d.mu.Lock()
	defer d.mu.Unlock()
	if owner := d.claims[key]; owner != nil && owner != l && owner.isShown() {
		return l.alias(uri)
	}
	if d.claims == nil || len(d.claims) >= maxClaims {
		d.claims = map[string]*listing{}
	}
	d.claims[key] = l
	return uri
}

func (l *listing) alias(uri string) string {
	if page, isPage := strings.CutPrefix(uri, pageScheme); isPage {
		return pageAliasPrefix + url.PathEscape(l.name) + "/" + page
	}
	return aliasPrefix + url.PathEscape(l.name) + "/" + uri
}

// unalias returns the server that an alias names, and that server's own URI.
func (v *View) unalias(public string) (offer, bool) {
	for prefix, scheme := range map[string]string{aliasPrefix: "", pageAliasPrefix: pageScheme} {
		if rest, isAlias := strings.CutPrefix(public, prefix); isAlias {
			escaped, own, _ := strings.Cut(rest, "/")
			name, _ := url.PathUnescape(escaped) // A bad one names no server.
			l, err := v.findListing(name)
			return offer{l, scheme + own}, err == nil
		}
	}
	return offer{}, false
}

// knownOwner returns the server that has claimed a URI, or else the only one with a template for it.
func (v *View) knownOwner(uri string) *listing {
	d := &v.directory
	d.mu.Lock()
	owner := d.claims[uri]
	d.mu.Unlock()
	if owner != nil && owner.isShown() {
		return owner
	}
	owner = nil
	for text, template := range d.list(templateList) {
		if parsed, err := uritemplate.New(text); err != nil || !parsed.Regexp().MatchString(uri) || !template.isShown() {
			continue
		}
		if owner != nil && owner != template.listing {
			return nil
		}
		owner = template.listing
	}
	return owner
}

// withPublicURI returns an object from this server in which the URI under key is replaced by the one that hosts see.
func (l *listing) withPublicURI(o wire.Object, key string) wire.Object {
	own := o.Text(key)
	if own == "" {
		return o
	}
	if owner := l.view.knownOwner(own); owner != nil && owner != l {
		return o.WithText(key, l.alias(own))
	}
	if public := l.publicURI(own); public != own {
		return o.WithText(key, public)
	}
	return o
}

// withPublicLinks returns a tool's result in which each link leads back to this server.
func (l *listing) withPublicLinks(result wire.Object) wire.Object {
	content := result.Get("content")
	if !l.hasResources.Load() || !bytes.Contains(content, []byte(`_link"`)) {
		return result
	}
	items, changed := wire.Elements(content), false
	for i, raw := range items {
		if item := wire.Split(raw); item.Text("type") == "resource_link" {
			items[i] = l.withPublicURI(item, "uri").Bytes()
			changed = changed || !bytes.Equal(items[i], raw)
		}
	}
	if !changed {
		return result
	}
	return result.With("content", wire.Array(items))
}
