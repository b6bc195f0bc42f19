version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      # Nothing can be said when the terminal itself is gone.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    gocognit:
      min-complexity: 30
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        only-the-window-draws:
          files: ["$all", "!**/game/internal/window/**", "!**/game/internal/dev/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only window/… imports Ebitengine }
            - { pkg: github.com/ebitengine, desc: only window/… imports Ebitengine }
        engine-is-pure:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: os, desc: the engine has no I/O }
            - { pkg: net, desc: the engine has no I/O }
            - { pkg: time, desc: the engine has no clock }
            - { pkg: math/rand, desc: chance comes from engine.Dice }
            - { pkg: crypto/rand, desc: chance comes from engine.Dice }
            - { pkg: image, desc: the engine has no graphics }
            - { pkg: supersimbros/assets, desc: the engine has no graphics }
            - { pkg: supersimbros/tmdb, desc: the engine knows no titles }
        rules-know-no-odds:
          files: ["**/engine/arena/**", "!$test"]
          deny:
            - { pkg: supersimbros/engine/odds, desc: "odds imports arena, never the reverse" }
        libraries-stand-alone:
          files: ["**/engine/**", "**/assets/**", "**/tmdb/**"]
          deny:
            - { pkg: supersimbros/game, desc: imports point away from the game }
        assets-are-built-in:
          files: ["**/assets/**"]
          deny:
            - { pkg: net, desc: assets need no network }
        night-is-pure:
          files: ["**/game/internal/night/**", "!$test"]
          deny:
            - { pkg: os, desc: night has no I/O }
            - { pkg: supersimbros/game/internal, desc: night is the bottom layer }
        contest-stores-nothing:
          files: ["**/game/internal/contest/**"]
          deny:
            - { pkg: supersimbros/game/internal/history, desc: "history imports contest, never the reverse" }
            - { pkg: supersimbros/game/internal/host, desc: "host imports contest, never the reverse" }
        history-knows-no-host:
          files: ["**/game/internal/history/**"]
          deny:
            - { pkg: supersimbros/game/internal/host, desc: "host imports history, never the reverse" }
        front-ends-are-on-top:
          files: ["**/game/internal/**", "!**/game/internal/cli/**", "!**/game/internal/window/**", "!**/game/internal/dev/**"]
          deny:
            - { pkg: supersimbros/game/internal/cli, desc: only game imports a front end }
            - { pkg: supersimbros/game/internal/window, desc: only game imports a front end }
        cli-opens-no-window:
          files: ["**/game/internal/cli/**"]
          deny:
            - { pkg: supersimbros/game/internal/window, desc: game joins the two front ends }
        window-prints-nothing:
          files: ["**/game/internal/window/**"]
          deny:
            - { pkg: supersimbros/game/internal/cli, desc: game joins the two front ends }
        scenes-stand-apart:
          files: ["**/game/internal/window/scene/**", "!$test"]
          deny:
            - { pkg: supersimbros/game/internal/window/scene, desc: no scene imports another }
            - { pkg: github.com/hajimehoshi/ebiten, desc: scenes draw through ui }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [supersimbros]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
