- id: loopcast-check
  name: loopcast check
  description: Checks that the answers stated beside JavaScript snippets are what they print. Needs loopcast on PATH.
  entry: loopcast check
  language: system
  files: (?i)\.(md|markdown|mdx)$
  require_serial: true
