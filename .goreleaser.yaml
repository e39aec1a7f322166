version: 2
project_name: mcpkit

before:
  hooks:
    - go run ./scripts/reference -release .tools/release

builds:
  - &build
    id: mcpman
    main: ./cmd/mcpman
    binary: mcpman
    goos: [darwin, linux, windows]
    goarch: [amd64, arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X {{ .ModulePath }}/cmd/internal/app.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - { <<: *build, id: unitymcp, main: ./cmd/unitymcp, binary: unitymcp }
  - { <<: *build, id: xcodemcp, main: ./cmd/xcodemcp, binary: xcodemcp }

# Xcode approves a signed binary for good, and an unsigned one for a day.
notarize:
  macos:
    - enabled: '{{ isEnvSet "MACOS_SIGN_P12" }}'
      ids: [mcpman, unitymcp, xcodemcp]
      sign:
        certificate: "{{ .Env.MACOS_SIGN_P12 }}"
        password: "{{ .Env.MACOS_SIGN_PASSWORD }}"
      notarize:
        issuer_id: "{{ .Env.MACOS_NOTARY_ISSUER_ID }}"
        key_id: "{{ .Env.MACOS_NOTARY_KEY_ID }}"
        key: "{{ .Env.MACOS_NOTARY_KEY }}"
        wait: true
        timeout: 15m

archives:
  # With no version in the name, releases/latest/download/NAME always works.
  - name_template: "{{ .ProjectName }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs
      - skills/*/**
      - { src: .tools/release/man, dst: man }
      - { src: .tools/release/completions, dst: completions }

checksum:
  name_template: checksums.txt

# This signs nothing: it is the last step that can stop a release whose notarisation did not finish.
signs:
  - artifacts: checksum
    cmd: scripts/release/notarised.sh
    args: [dist, .tools/release.log, "${signature}"]
    signature: dist/notarisation.txt

# One cask for each binary, because a cask takes one set of completions.
homebrew_casks:
  - &cask
    name: mcpman
    description: Registry of MCP servers, served as one self-healing bridge
    manpages: [man/mcpman.1]
    completions: { bash: completions/mcpman.bash, zsh: completions/mcpman.zsh, fish: completions/mcpman.fish }
    homepage: https://github.com/mcpkit/mcpkit
    repository:
      owner: mcpkit
      name: homebrew-tap
      token: "{{ .Env.HOMEBREW_TAP_TOKEN }}"
    skip_upload: '{{ if isEnvSet "HOMEBREW_TAP_TOKEN" }}auto{{ else }}true{{ end }}'
    # macOS quarantines a cask at each install and upgrade, and then no host can start an unsigned binary.
    # GoReleaser's own hooks write postflight, which Homebrew 7 deprecates. The inner braces are for Homebrew to expand.
    custom_block: |
      postflight_steps do
        on_macos do
          run "/usr/bin/xattr", args: ["-dr", "com.apple.quarantine", "{{ "{{staged_path}}" }}"]
        end
      end
  - <<: *cask
    name: unitymcp
    description: Sets up Unity's MCP plugin and bridges it on demand
    manpages: [man/unitymcp.1]
    completions: { bash: completions/unitymcp.bash, zsh: completions/unitymcp.zsh, fish: completions/unitymcp.fish }
  - <<: *cask
    name: xcodemcp
    description: Makes Xcode's MCP service work with every host
    manpages: [man/xcodemcp.1]
    completions: { bash: completions/xcodemcp.bash, zsh: completions/xcodemcp.zsh, fish: completions/xcodemcp.fish }

release:
  prerelease: auto
