version: "2"

linters:
  default: standard
  exclusions:
    presets:
      - std-error-handling # Close, Flush and the print functions

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
