# https://pre-commit.com/#new-hooks. They run the @compass/cli that the project has installed, and so pins.
- id: compass-rot
  name: Compass rot
  description: Refuse work that adds an import cycle or breaks the declared layers.
  entry: npx --no -- @compass/cli rot --since HEAD --only cycles,architecture --fail-on suspicious
  language: system
  pass_filenames: false
  files: \.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|cs|php)$

- id: compass-secrets
  name: Compass secret scan
  description: Refuse files that hold a key or a password.
  entry: npx --no -- @compass/cli gate secret-scan
  language: system
  types: [text]

- id: compass-rules
  name: Compass rules
  description: Refuse staged changes that break the project's rules.
  entry: npx --no -- @compass/cli rules check --staged
  language: system
  pass_filenames: false
