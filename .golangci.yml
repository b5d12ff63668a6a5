version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, lll, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    lll:
      line-length: 120
      tab-width: 4
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: var-naming
        - name: indent-error-flow
        - name: receiver-naming
        - name: unreachable-code
    depguard:
      rules:
        # Only these four places may use SDL. docs/architecture.md says why.
        sdl:
          files:
            - $all
            - "!**/cmd/breakout/*"
            - "!**/internal/render/*"
            - "!**/internal/input/**"
            - "!**/internal/audio/device/*"
          deny:
            - pkg: github.com/veandco/go-sdl2
              desc: SDL belongs in cmd/breakout, render, input and audio/device
        pure-rules:
          list-mode: lax
          files: ["**/internal/game/*", "**/rules/**", "**/level/*", "**/powerup/*", "**/perk/*", "**/minigame/*", "**/bot/*", "!$test"]
          deny:
            - { pkg: breakout/assets, desc: rules get their levels as bytes }
            - { pkg: breakout/internal/app, desc: rules know nothing of screens }
            - { pkg: breakout/internal/ui, desc: rules know nothing of screens }
            - { pkg: breakout/internal/render, desc: rules know nothing of the picture }
            - { pkg: breakout/internal/audio, desc: rules know nothing of the sound }
            - { pkg: breakout/internal/input, desc: rules get their input as game.Input }
            - { pkg: breakout/internal/store, desc: rules read no file }
            - { pkg: breakout/internal/replay, desc: rules know nothing of being recorded }
            - { pkg: os, desc: rules read no file }
            - { pkg: time, desc: rules read no clock }
            - { pkg: math/rand, desc: use game.Rand }
        # Only a game's own folder imports it: not the engine, and not another game.
        bricks:
          files: ["**/internal/**", "!**/internal/bricks/**", "!$test"]
          deny:
            - { pkg: breakout/internal/bricks, desc: only cmd/breakout imports a game }
        invaders:
          files: ["**/internal/**", "!**/internal/invaders/**", "!$test"]
          deny:
            - { pkg: breakout/internal/invaders, desc: only cmd/breakout imports a game }
        sling:
          files: ["**/internal/**", "!**/internal/sling/**", "!$test"]
          deny:
            - { pkg: breakout/internal/sling, desc: only cmd/breakout imports a game }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [breakout]
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
