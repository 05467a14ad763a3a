# yaml-language-server: $schema=rubric.schema.json
name: Simon
screen: desktop
things:
  pads: { pads: 2 }
  count: { number: any }
lines:
  - id: pad-sound
    title: Each pad that the game shows plays a tone
    points: 1
    steps:
      - copy: pads
        times: 3
      - expect: { pads: sound when they light up }
  - id: grows
    title: Each round shows the one before, and then one more pad
    points: 1
    steps:
      - copy: pads
        times: 3
      - expect: { pads: repeat and add one }
  - id: count-shown
    title: A round number or score rises from one round to the next
    points: 1
    steps:
      - copy: pads
      - expect: { count: rises, within: 4 s }
  - id: early-taps
    title: A tap is ignored while the sequence is being shown
    points: 1
    steps:
      - copy: pads
      - interrupt: pads
        ignored: yes
      - copy: pads
  - id: wrong-told
    title: A wrong answer is signalled with words or a sound
    points: 1
    steps:
      - copy: pads
      - copy: pads
        wrong: last
      - expect: { any: [{ text: new }, { sound: new }] }
  - id: wrong-sound
    title: A wrong answer plays a sound that is no pad's tone
    points: 1
    steps:
      - copy: pads
      - copy: pads
        wrong: last
      - expect: { sound: new }
  - id: wrong-at-once
    title: A wrong first pad is signalled at once
    points: 1
    steps:
      - copy: pads
      - copy: pads
        wrong: first
      - expect: { any: [{ text: new }, { sound: new }], within: 2 s }
  - id: restart
    title: After a wrong answer, a new game can be begun by touch alone
    points: 1
    steps:
      - copy: pads
      - copy: pads
        wrong: last
      - restart: by touch
      - expect: { pads: start over }
