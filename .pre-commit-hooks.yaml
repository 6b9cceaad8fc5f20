# docs/python.md says how to use these.
- id: spvet
  name: spvet
  description: Validates SPIR-V modules and pipelines. The first run compiles spvet.
  entry: spvet --partial
  language: python
  files: &files (?i)\.(spv|spirv|spvasm|foz|pipelines\.jsonl)$
  require_serial: true # spvet has its own threads
- id: spvet-system
  name: spvet
  description: The same, with the spvet that is on PATH.
  entry: spvet --partial
  language: system
  files: *files
  require_serial: true
