# yaml-language-server: $schema=rubric.schema.json
name: Breakout
screen: desktop
things:
  paddle: { moved-by: [arrows, pointer] }
  ball: { moves: freely }
  brick: { alike: 5 }
  number: { number: any }
lines:
  - id: paddle-moves
    title: The arrow keys or the mouse move the paddle
    points: 1
    steps:
      - move: { paddle: [left, right] }
      - expect: { paddle: obeys }
  - id: paddle-confined
    title: The paddle stays on the playing field
    points: 1
    steps:
      - push: { paddle: [left, right] }
      - expect: { paddle: stays fully on screen }
  - id: bricks
    title: Play starts with at least ten bricks
    points: 1
    steps:
      - expect: { brick: at least 10 }
  - id: paddle-bounce
    title: The ball bounces off the paddle
    points: 1
    steps:
      - follow: [paddle, ball]
        until: { ball: moves down }
      - meet: [paddle, ball]
      - expect: { ball: moves up, never: { ball: vanishes }, within: 500 ms }
  - id: brick-breaks
    title: A brick that the ball hits disappears
    points: 1
    steps:
      - follow: [paddle, ball]
        until: { ball: touches brick }
      - expect: { brick: vanishes, within: 30 s, while: { follow: [paddle, ball] } }
  - id: brick-scores
    title: Breaking a brick raises the score
    points: 1
    steps:
      - follow: [paddle, ball]
        until: { brick: vanishes }
      - expect: { number: rises, within: 1 s }
  - id: brick-sound
    title: A sound plays when the ball hits a brick
    points: 1
    steps:
      - follow: [paddle, ball]
        until: { ball: touches brick }
      - expect: { sound: any, within: 300 ms }
  - id: miss-told
    title: Missing the ball costs a life or ends the game
    points: 1
    steps:
      - dodge: [paddle, ball]
        until: { ball: reaches the bottom }
      - expect: { any: [{ text: new }, { number: falls }] }
