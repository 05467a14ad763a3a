# yaml-language-server: $schema=rubric.schema.json
name: Random Icon Memorization
things:
  icons: { pads: 3 }
lines:
  - id: menu
    title: It starts on a menu with Play and Options
    points: 1
    from: load
    steps:
      - expect: { buttons: [Play, Options] }
  - id: themes
    title: Light and Dark change the theme at once
    points: 1
    script: memory/judges.ts
  - id: music-switch
    title: The music can be switched off
    points: 1
    from: load
    steps:
      - tap: [Options, Settings]
      - expect: { sound: looping }
      - tap: Music
      - expect: { sound: none }
  - id: effects-switch
    title: The sound effects can be switched off
    points: 1
    script: memory/judges.ts
  - id: name
    title: It asks for the player's name
    points: 1
    from: load
    steps:
      - tap: Play
      - expect: { field: any }
  - id: sequence
    title: Each round shows the sequence from its start, plus one icon
    points: 1
    steps:
      - copy: icons
        times: 3
      - expect: { icons: repeat and add one }
  - id: early-taps
    title: Taps during a showing are ignored
    points: 1
    steps:
      - copy: icons
      - interrupt: icons
        ignored: yes
      - copy: icons
  - id: right-tap
    title: A right tap shows and sounds
    points: 1
    script: memory/judges.ts
  - id: wrong-tap
    title: A wrong tap has another sound, and ends the game
    points: 1
    steps:
      - copy: icons
        times: 2
      - copy: icons
        wrong: first
      - expect: { sound: new }
      - wait: 1 s
      - expect: { never: { icons: light up }, within: 6 s }
      # A game that says none of these may have ended or may be waiting, so the line is left undecided.
      - wait: 500 ms
        until: { text: [Game over, You lose, You lost, Play again], within: 1 s }
  - id: counters
    title: The high score, the rounds completed and the right taps in a row are at the top
    points: 1
    script: memory/judges.ts
  - id: top-five
    title: Game over lists the player's name and score
    points: 1
    script: memory/judges.ts
  - id: saved
    title: The theme and the top five survive a restart
    points: 1
    source: [localStorage, indexedDB, cookie]
  - id: new-record
    title: Passing the high score is celebrated
    points: 1
