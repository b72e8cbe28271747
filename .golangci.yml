version: "2"

linters:
  default: standard
  enable:
    - depguard
    - forbidigo
  settings:
    depguard:
      rules:
        unsafe:
          files: ["$all", "!**/internal/heap/*.go", "!**/internal/vm/*.go", "!**/internal/vm/machine/*.go"]
          deny:
            - pkg: unsafe
              desc: it stays in the heap and the interpreter
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(jdk\.)?V\d+$
          msg: ask the profile for a named behaviour, and set that in internal/jdk/release_*.go
        - pattern: ^jdk\.Profile\.Feature$
          msg: behaviours come and go, so ask the profile for one by name
  exclusions:
    rules:
      # The releases themselves, tests, and packages such as runtest that only tests import.
      - path: ^internal/jdk/release(s|_\d+)\.go$|_test\.go$|/(collector|report|run)test/
        linters: [forbidigo]
    presets:
      - std-error-handling # Close, Flush and the print functions

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
