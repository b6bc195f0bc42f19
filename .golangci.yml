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
      # The tables in docs/architecture.md. Each folder has one list, of the folders that it may not import.
      rules:
        front:
          files: ["**/game/internal/front/**", "!$test"]
          deny:
            - pkg: supersimbros/game/internal/dev
        evening:
          files: ["**/game/internal/evening/**", "!$test"]
          deny:
            - pkg: supersimbros/game/internal/front
            - pkg: supersimbros/game/internal/dev
        tell:
          files: ["**/game/internal/tell/**", "!$test"]
          deny:
            - pkg: supersimbros/game/internal/front
            - pkg: supersimbros/game/internal/evening
            - pkg: supersimbros/game/internal/dev
        club:
          files: ["**/game/internal/club/**", "!$test"]
          deny:
            - pkg: supersimbros/game/internal/front
            - pkg: supersimbros/game/internal/evening
            - pkg: supersimbros/game/internal/tell
            - pkg: supersimbros/game/internal/services
            - pkg: supersimbros/game/internal/dev
        services:
          files: ["**/game/internal/services/**", "!$test"]
          deny:
            - pkg: supersimbros/game/internal/front
            - pkg: supersimbros/game/internal/evening
            - pkg: supersimbros/game/internal/tell
            - pkg: supersimbros/game/internal/club
            - pkg: supersimbros/game/internal/dev
        rules:
          files: ["**/game/internal/rules/**", "!$test"]
          list-mode: lax
          allow: [supersimbros/game/internal/rules, supersimbros/game/internal/base/english]
          deny:
            - pkg: supersimbros/game/internal
            - { pkg: os, desc: the rules read no file }
            - { pkg: net/http, desc: the rules use no network }
        base:
          files: ["**/game/internal/base/**", "!$test"]
          deny:
            - pkg: supersimbros/game/internal/front
            - pkg: supersimbros/game/internal/evening
            - pkg: supersimbros/game/internal/tell
            - pkg: supersimbros/game/internal/club
            - pkg: supersimbros/game/internal/services
            - pkg: supersimbros/game/internal/rules
            - pkg: supersimbros/game/internal/dev
        only-main-imports-cli:
          files: ["**/game/internal/front/**", "!$test", "!**/front/cli/**"]
          deny:
            - pkg: supersimbros/game/internal/front/cli
        only-main-imports-window:
          files: ["**/game/internal/front/**", "!$test", "!**/front/window/**"]
          deny:
            - pkg: supersimbros/game/internal/front/window
        only-main-imports-phones:
          files: ["**/game/internal/front/**", "!$test", "!**/front/phones/**"]
          deny:
            - pkg: supersimbros/game/internal/front/phones
        only-main-imports-web:
          files: ["**/game/internal/front/**", "!$test", "!**/front/web/**"]
          deny:
            - pkg: supersimbros/game/internal/front/web
        main:
          files: ["**/game/*.go", "**/game/wasm/**", "**/cmd/**", "!$test"]
          deny:
            - pkg: supersimbros/game/internal/dev
        game:
          files: ["$all", "!$test", "!**/cmd/**"]
          deny:
            - pkg: supersimbros/game$
        # Inside the window, each rule names a row and lets only the rows above import it.
        window-loop:
          files: ["$all", "!$test", "!**/game/main.go", "!**/game/wasm/show/**", "!**/game/internal/dev/**"]
          deny:
            - pkg: supersimbros/game/internal/front/window$
        director-row:
          files: ["$all", "!$test", "!**/game/internal/front/window/*.go", "!**/game/internal/dev/**"]
          deny:
            - pkg: supersimbros/game/internal/front/window/director
            - pkg: supersimbros/game/internal/front/window/input
        scenes:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/front/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input}/**"
          deny:
            - pkg: supersimbros/game/internal/front/window/scene
        importing-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/front/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input,scene}/**"
          deny:
            - pkg: supersimbros/game/internal/front/window/importing
            - pkg: supersimbros/game/internal/front/window/invitation
            - pkg: supersimbros/game/internal/front/window/sharing
            - pkg: supersimbros/game/internal/front/window/soundtrack
        stage:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/front/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input,scene,importing,invitation,sharing,soundtrack,stage}/**"
          deny:
            - pkg: supersimbros/game/internal/front/window/stage
        ui-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/front/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input,scene,importing,invitation,sharing,soundtrack,stage}/**"
          deny:
            - pkg: supersimbros/game/internal/front/window/ui
            - pkg: supersimbros/game/internal/front/window/sound$
            - pkg: supersimbros/game/internal/front/window/clipboard
            - pkg: supersimbros/game/internal/front/window/awake
        ebitengine:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/front/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{input,sharing,ui}/**"
          deny:
            - pkg: github.com/hajimehoshi/ebiten
        speakers:
          files: ["$all", "!$test", "!**/game/internal/front/window/sound/**"]
          deny:
            - pkg: github.com/ebitengine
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
        libraries-stand-apart:
          files: ["**/assets/**", "**/tmdb/**"]
          deny:
            - { pkg: supersimbros/engine, desc: art and clients know no rules }
        assets-are-built-in:
          files: ["**/assets/**"]
          deny:
            - { pkg: net, desc: assets need no network }
            - { pkg: supersimbros/tmdb, desc: assets need no network }
        pure:
          files: ["**/game/internal/{base/english,tell/commentary,club/season}/**", "!$test"]
          deny:
            - { pkg: os, desc: these packages have no I/O }
            - { pkg: net/http, desc: these packages have no I/O }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [supersimbros]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
