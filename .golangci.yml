version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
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
          files: ["**/internal/game/**", "!$test"]
          allow: [breakout/internal/game, breakout/internal/physics, breakout/internal/textfile]
          deny:
            - { pkg: breakout, desc: rules know nothing of the picture, the sound or the disk }
            - { pkg: os, desc: rules read no file }
            - { pkg: time, desc: rules read no clock }
            - { pkg: math/rand, desc: use game.Rand }
        bricks:
          files: ["**/internal/game/bricks/**", "**/bricksview/*"]
          deny:
            - { pkg: breakout/internal/game/invaders, desc: no game imports another }
            - { pkg: breakout/internal/screen/invadersview, desc: no game imports another }
            - { pkg: breakout/internal/game/sling, desc: no game imports another }
            - { pkg: breakout/internal/screen/slingview, desc: no game imports another }
        invaders:
          files: ["**/internal/game/invaders/**", "**/invadersview/*"]
          deny:
            - { pkg: breakout/internal/game/bricks, desc: no game imports another }
            - { pkg: breakout/internal/screen/bricksview, desc: no game imports another }
            - { pkg: breakout/internal/game/sling, desc: no game imports another }
            - { pkg: breakout/internal/screen/slingview, desc: no game imports another }
        sling:
          files: ["**/internal/game/sling/**", "**/slingview/*"]
          deny:
            - { pkg: breakout/internal/game/bricks, desc: no game imports another }
            - { pkg: breakout/internal/screen/bricksview, desc: no game imports another }
            - { pkg: breakout/internal/game/invaders, desc: no game imports another }
            - { pkg: breakout/internal/screen/invadersview, desc: no game imports another }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [breakout]
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
