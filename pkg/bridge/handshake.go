package bridge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// Everything is declared, because a server that is added later may offer it.
const serverCapabilities = `{"tools":{"listChanged":true},"prompts":{"listChanged":true},` +
	`"resources":{"subscribe":true,"listChanged":true},"logging":{},"completions":{}}`

// anyHostCapabilities are declared to servers on behalf of hosts that are not known yet.
const anyHostCapabilities = `{"elicitation":{"form":{},"url":{}},"sampling":{},"roots":{"listChanged":true}}`

// maxInstructionBytes stays under the 32 KiB at which DeepSeek Harness refuses a server.
const maxInstructionBytes = 30 << 10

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

func (h *host) initialize(ctx context.Context, params wire.Object) wire.Object {
	b, capabilities := h.bridge, params.Child("capabilities").Clone()
	h.mu.Lock()
	h.capabilities = capabilities
	h.mu.Unlock()
	h.legacyListener()
	b.start(capabilities)
	version := params.Text("protocolVersion")
	if !slices.Contains(wire.LegacyVersions, version) {
		version = wire.LegacyVersion
	}
	return b.introduce(ctx, wire.Object{}.WithText("protocolVersion", version).With("serverInfo", b.serverInfo()))
}

func (b *Bridge) discover(ctx context.Context) wire.Object {
	meta := wire.Object{}.With(wire.MetaServerInfo, b.serverInfo())
	return b.introduce(ctx, wire.Object{}.With("supportedVersions", supportedVersions()).With("_meta", meta.Bytes()))
}

func (b *Bridge) serverInfo() []byte {
	return wire.Object{}.WithText("name", b.opts.Name).WithText("version", b.opts.Version).Bytes()
}

// introduce adds what both eras' handshakes say.
func (b *Bridge) introduce(ctx context.Context, result wire.Object) wire.Object {
	b.awaitStart(ctx, helloWait, hasNoList)
	result = result.With("capabilities", []byte(serverCapabilities))
	if instructions := b.instructions(); instructions != "" {
		return result.WithText("instructions", instructions)
	}
	return result
}

func (b *Bridge) instructions() string {
	var all strings.Builder
	mounts := b.allMounts()
	for _, m := range mounts {
		text := m.server().Hello().Instructions
		if text == "" || m.dormant() {
			continue
		}
		if len(mounts) > 1 {
			text = fmt.Sprintf("\n\n## Server %s\n\n%s", m.name, text)
		}
		if all.Len()+len(text) > maxInstructionBytes {
			b.opts.Log.Warn("its instructions are left out: together they would pass 30 KiB", "server", m.name)
			continue
		}
		all.WriteString(text)
	}
	return strings.TrimPrefix(all.String(), "\n\n")
}
