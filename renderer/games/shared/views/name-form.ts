import back from '../../../../assets/art/icons/back.svg';
import check from '../../../../assets/art/icons/check.svg';
import play from '../../../../assets/art/icons/play.svg';
import { TextField } from '../../../kit/controls/text-field';
import { onKeys } from '../../../kit/input/keys';
import { popIn } from '../../../kit/motion/pose';
import { firstCharacters } from '../../../kit/rules/graphemes';
import type { Art } from '../../../kit/stage/art';
import { centreOf, stack } from '../../../kit/stage/geometry';
import type { Stage } from '../../../kit/stage/stage';
import { pageOf } from '../page-layout';
import { DEFAULT_NAME, LONGEST_NAME, withinLimit, type NameIntention } from '../rules/player';

/** A name is asked for before a game, or after one to sign its score. */
const BUTTONS = {
  play: { start: { label: 'Start', icon: play }, back: { label: 'Back', icon: back } },
  sign: { start: { label: 'Save', icon: check }, back: { label: 'Skip' } },
};

/** Asks for the player's name. Returns what shows the name as the match has it. */
export function nameForm(
  stage: Stage<NameIntention>,
  {
    art,
    question,
    offered,
    purpose,
  }: { art: Art; question: string; offered: string; purpose: keyof typeof BUTTONS },
): (name: string) => void {
  const { content, unit, buttonHeight, gap } = pageOf(stage.view);
  const rows = stack(
    content,
    {
      picture: [unit * 0.44, 3],
      title: [unit * 0.14, 0.4],
      name: [buttonHeight * 1.1, 0.6],
      limit: [unit * 0.09, 0],
      start: [buttonHeight * 1.15, 0.8],
      gap: [gap * 1.3, 0],
      back: [buttonHeight, 0],
    },
    3.5,
  );
  stage.enter(
    stage.sprite({ id: 'picture', art, width: rows.picture.height, at: centreOf(rows.picture) }),
    popIn(),
  );
  const title = stage.text({
    id: 'title',
    rect: rows.title,
    text: question,
    size: unit * 0.09,
    style: 'title',
  });
  const field = stage.add(
    new TextField({
      id: 'name',
      rect: rows.name,
      label: `Your name, up to ${LONGEST_NAME} characters`,
      placeholder: DEFAULT_NAME,
      fontSize: unit * 0.065,
      preferred: true,
      restrict: withinLimit,
      onChange: (name) => stage.intend({ type: 'name', name }),
      onEnter: () => stage.intend({ type: 'start' }),
    }),
  );
  field.setValue(offered);
  const limit = stage.text({
    id: 'limit',
    rect: rows.limit,
    text: '',
    size: unit * 0.044,
    colour: 'mutedText',
    align: 'end',
  });
  stage.enterInTurn(
    title,
    stage.button({
      id: 'start',
      rect: rows.start,
      ...BUTTONS[purpose].start,
      tone: 'primary',
      intention: { type: 'start' },
    }),
    stage.button({
      id: 'back',
      rect: rows.back,
      ...BUTTONS[purpose].back,
      intention: { type: 'back' },
    }),
  );
  onKeys(stage, { Escape: { type: 'back' } });

  return (name) => {
    field.setValue(name);
    limit.setText(`${firstCharacters(name, LONGEST_NAME).length} / ${LONGEST_NAME}`);
  };
}
