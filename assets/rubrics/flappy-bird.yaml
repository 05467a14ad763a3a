# yaml-language-server: $schema=rubric.schema.json
name: Flappy Bird
screen: desktop
things:
  bird: { moved-by: [Space, Up, click] }
  pipe: { moves: left, named: [pipe, obstacle, tube] }
  score: { number: any }
lines:
  - id: falls
    title: Left alone, the bird falls
    points: 1
    steps:
      - expect: { bird: falls }
  - id: flaps
    title: Space, Up or a click lifts the bird
    points: 1
    steps:
      - move: { bird: up }
      - expect: { bird: obeys }
  - id: flap-sound
    title: A flap plays a sound
    points: 1
    steps:
      - wait: 300 ms
      - move: { bird: up }
      - expect: { sound: any, within: 0 s }
  - id: pipes
    title: Pipes keep coming from the right
    points: 1
    steps:
      - expect: { pipe: keeps coming, within: 20 s, while: { dodge: [bird, pipe] } }
  - id: pass-scores
    title: Passing a pipe raises the score
    points: 1
    steps:
      - dodge: [bird, pipe]
        until: { bird: passes pipe }
      - expect: { score: rises, within: 3 s, while: { dodge: [bird, pipe] } }
  - id: score-shown
    title: A score is on the screen
    points: 1
    steps:
      - expect: { score: is shown, while: { dodge: [bird, pipe] } }
  - id: crash-ends
    title: Hitting a pipe ends the round
    points: 1
    steps:
      - meet: [bird, pipe]
      - expect: { any: [{ pipe: stops }, { pipe: vanishes }], within: 2 s }
  - id: crash-told
    title: After a crash, the game says so
    points: 1
    steps:
      - meet: [bird, pipe]
      - expect: { text: new }
