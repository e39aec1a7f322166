# DSH loads its plugins by name from one flat node_modules, and does not boot with a later Cordis.
nodeLinker: hoisted
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-group": 1.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-timer": 1.1.3
# The only install scripts that run: they link these hosts' native binaries.
onlyBuiltDependencies: ["@anthropic-ai/claude-code", "opencode-ai"]
