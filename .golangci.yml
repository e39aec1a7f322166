version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    misspell:
      # The protocol spells notifications/cancelled this way.
      ignore-rules: [cancelled]
    staticcheck:
      # Errors here are sentences for users: some start with a product's name.
      checks: [all, -ST1005]
    revive:
      enable-default-rules: true
      rules:
        - { name: error-strings, disabled: true }
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt, goimports]
