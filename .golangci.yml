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
      # The table in docs/architecture.md: each rule names a row, and lets only the rows above it import it.
      # A package that no rule names can import none of the others.
      rules:
        dev:
          files: ["$all", "!$test", "!**/game/internal/dev/**"]
          deny:
            - pkg: supersimbros/game/internal/dev
        game:
          files: ["$all", "!$test", "!**/cmd/**"]
          deny:
            - pkg: supersimbros/game$
        cli:
          files: ["$all", "!$test", "!**/game/main.go", "!**/game/internal/{dev,cli}/**"]
          deny:
            - pkg: supersimbros/game/internal/cli
        window:
          files: ["$all", "!$test", "!**/game/main.go", "!**/game/internal/{dev,window}/**"]
          deny:
            - pkg: supersimbros/game/internal/window
        phones:
          files: ["$all", "!$test", "!**/game/main.go", "!**/game/internal/{dev,phones}/**"]
          deny:
            - pkg: supersimbros/game/internal/phones
        launch:
          files: ["$all", "!$test", "!**/game/internal/{dev,cli,window,phones}/**"]
          deny:
            - pkg: supersimbros/game/internal/launch
        evening-row:
          files: ["$all", "!$test", "!**/game/internal/{dev,cli,window,phones,launch}/**"]
          deny:
            - pkg: supersimbros/game/internal/evening
            - pkg: supersimbros/game/internal/share
        commentary-row:
          files: ["$all", "!$test", "!**/game/internal/{dev,cli,window,phones,launch,evening,share}/**"]
          deny:
            - pkg: supersimbros/game/internal/commentary
            - pkg: supersimbros/game/internal/season
        host:
          files: ["$all", "!$test", "!**/game/internal/{dev,cli,window,phones,launch,evening,share,commentary,season}/**"]
          deny:
            - pkg: supersimbros/game/internal/host
        services:
          files: ["$all", "!$test", "!**/game/internal/{dev,cli,window,phones,launch,evening,share,commentary,season,host}/**"]
          deny:
            - pkg: supersimbros/game/internal/services
        catalog-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/{dev,cli,window,phones,launch,evening,share,commentary,season,host,services}/**"
          deny:
            - pkg: supersimbros/game/internal/catalog
            - pkg: supersimbros/game/internal/painter
            - pkg: supersimbros/game/internal/voice
        history-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/{dev,cli,window,phones,launch,evening,share,commentary,season,host,services,catalog,painter,voice}/**"
          deny:
            - pkg: supersimbros/game/internal/history
            - pkg: supersimbros/game/internal/lists
            - pkg: supersimbros/game/internal/settings
            - pkg: supersimbros/game/internal/wiki
            - pkg: supersimbros/game/internal/titlecard
            - pkg: supersimbros/game/internal/wording
        contest-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/{dev,cli,window,phones,launch,evening,share,commentary,season,host,services,catalog,painter,voice,history,lists,settings,wiki,titlecard,wording}/**"
          deny:
            - pkg: supersimbros/game/internal/contest
            - pkg: supersimbros/game/internal/typeset
            - pkg: supersimbros/game/internal/picture
            - pkg: supersimbros/game/internal/cache
            - pkg: supersimbros/game/internal/atomicfile
            - pkg: supersimbros/game/internal/qr
            - pkg: supersimbros/game/internal/quiet
        night-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/{dev,cli,window,phones,launch,evening,share,commentary,season,host,services,catalog,painter,voice,history,lists,settings,wiki,titlecard,wording,contest,typeset,picture,cache,atomicfile,qr,quiet}/**"
          deny:
            - pkg: supersimbros/game/internal/night
            - pkg: supersimbros/game/internal/phrase
        window-loop:
          files: ["$all", "!$test", "!**/game/main.go", "!**/game/internal/dev/**"]
          deny:
            - pkg: supersimbros/game/internal/window$
        director-row:
          files: ["$all", "!$test", "!**/game/internal/window/*.go", "!**/game/internal/dev/**"]
          deny:
            - pkg: supersimbros/game/internal/window/director
            - pkg: supersimbros/game/internal/window/input
        scenes:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input}/**"
          deny:
            - pkg: supersimbros/game/internal/window/scene
        importing-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input,scene}/**"
          deny:
            - pkg: supersimbros/game/internal/window/importing
            - pkg: supersimbros/game/internal/window/invitation
            - pkg: supersimbros/game/internal/window/sharing
            - pkg: supersimbros/game/internal/window/soundtrack
        stage:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input,scene,importing,invitation,sharing,soundtrack,stage}/**"
          deny:
            - pkg: supersimbros/game/internal/window/stage
        ui-row:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{director,input,scene,importing,invitation,sharing,soundtrack,stage}/**"
          deny:
            - pkg: supersimbros/game/internal/window/ui
            - pkg: supersimbros/game/internal/window/sound$
            - pkg: supersimbros/game/internal/window/clipboard
            - pkg: supersimbros/game/internal/window/awake
        ebitengine:
          files:
            - "$all"
            - "!$test"
            - "!**/game/internal/window/*.go"
            - "!**/game/internal/dev/**"
            - "!**/window/{input,sharing,ui}/**"
          deny:
            - pkg: github.com/hajimehoshi/ebiten
        speakers:
          files: ["$all", "!$test", "!**/game/internal/window/sound/**"]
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
          files: ["**/game/internal/{night,phrase,commentary,season}/**", "!$test"]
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
