package bridge

import (
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// serverCapabilities is what a merged view declares. It has every feature, because a server that is added later may offer
// it.
const serverCapabilities = `{"tools":{"listChanged":true},"prompts":{"listChanged":true},` +
	`"resources":{"subscribe":true,"listChanged":true},"logging":{},"completions":{}}`

// helloWait is how long after the start a handshake waits for servers that have no cached instructions.
const helloWait = 250 * time.Millisecond

func supportedVersions() []byte {
	return wire.Marshal(append([]string{wire.ModernVersion}, wire.LegacyVersions...))
}

func unsupportedVersion(requested string) *wire.Error {
	return wire.Errorf(wire.CodeUnsupportedVersion, "unsupported protocol version").
		With("data", wire.Object{}.With("supported", supportedVersions()).WithText("requested", requested).Bytes())
}

func checkModernMeta(meta wire.Object) error {
	switch version := meta.Text(wire.MetaVersion); {
	case version == "": // A bare server/discover is harmless.
	case version != wire.ModernVersion:
		return unsupportedVersion(version)
	case !slices.Contains(meta.Get(wire.MetaCapabilities), '{'):
		return wire.Errorf(wire.CodeInvalidParams, "_meta lacks %s", wire.MetaCapabilities)
	}
	return nil
}

func (r *request) initialize(params wire.Object) (wire.Object, error) {
	h, capabilities, version := r.host, params.Child("capabilities").Clone(), params.Text("protocolVersion")
	if !slices.Contains(wire.LegacyVersions, version) {
		version = wire.LegacyVersion
	}
	h.mu.Lock()
	h.name, h.version, h.capabilities = params.Child("clientInfo").Text("name"), version, capabilities
	h.mu.Unlock()
	r.capabilities = capabilities
	h.legacyListener()
	r.view.startFor(params.Child("clientInfo"), capabilities)
	hello, err := r.hello()
	return introduce(wire.Object{}.WithText("protocolVersion", version).With("serverInfo", hello.ServerInfo), hello), err
}

func (r *request) discover() (wire.Object, error) {
	hello, err := r.hello()
	meta := wire.Object{}.With(wire.MetaServerInfo, hello.ServerInfo)
	return introduce(wire.Object{}.With("supportedVersions", supportedVersions()).With("_meta", meta.Bytes()), hello), err
}

// hello returns what the view says of itself.
func (r *request) hello() (upstream.Hello, error) {
	v := r.view
	if !v.direct() {
		v.awaitInstructions(r.ctx)
		capabilities := r.withTasks(wire.Split([]byte(serverCapabilities)))
		return upstream.Hello{ServerInfo: v.bridge.serverInfo(), Capabilities: capabilities.Bytes(), Instructions: r.instructions()}, nil
	}
	hello, err := r.directHello()
	r.host.mu.Lock()
	defer r.host.mu.Unlock()
	r.host.refusal = err
	return hello, err
}

func (b *Bridge) serverInfo() []byte {
	return wire.Object{}.WithText("name", b.opts.Name).WithText("version", b.opts.Version).Bytes()
}

// introduce adds what both eras' handshakes say.
func introduce(result wire.Object, hello upstream.Hello) wire.Object {
	result = result.With("capabilities", hello.Capabilities)
	if hello.Instructions != "" {
		return result.WithText("instructions", hello.Instructions)
	}
	return result
}
