import { menuLines } from '../../terminal/actions.ts';
import { flow, wrapAll } from '../../terminal/layout.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { choicePrompt } from '../menus.ts';
import { actionsOf, hasEarnedRound, optionsOf } from './actions.ts';
import { nextTickMs } from './clock.ts';
import { placed } from './drawing.ts';
import type { Scene } from './game.ts';
import { bestsOf } from './records.ts';
import { labelOf, runSoFar, wordCount } from './report.ts';
import { totalScore } from './tally.ts';
import { tapHint, wordGroups } from './word-list.ts';

/** Text is harder to read in longer lines. */
const MAX_TEXT_WIDTH = 72;

const TIMED_RULES = [
  info('Each round lasts two minutes. Find a seven-letter word to earn the next one, and see how far you get.'),
  info('The clock keeps running if you leave.'),
];

function headline(scene: Scene): string {
  if (!scene.sitting.timed) return scene.game.verdict(scene.tally);
  if (hasEarnedRound(scene)) return 'You have earned the next round!';
  return `No seven-letter word, so the run ends. ${scene.game.verdict(scene.tally)}`;
}

function recordLine({ sitting, records, today }: Scene): Line[] {
  if (sitting.ownList) return [];
  const bests = bestsOf(records, today);
  const best = sitting.timed ? bests.timedScore : bests.score;
  const isBest = best === totalScore(sitting);
  const parts = [
    ...(bests.current > 0 ? [`Streak: ${counted(bests.current, 'day')}.`] : []),
    ...(best > 0 && records.size > 1 ? [isBest ? 'Your best score yet!' : `Your best: ${best}.`] : []),
  ];
  return parts.length > 0 ? [muted(parts.join(' '))] : [];
}

function outcomeLines(scene: Scene): Line[] {
  if (scene.phase === 'ready') return TIMED_RULES;
  return [
    strong(headline(scene)),
    info(`${scene.game.standing(scene.tally)}.`),
    info(`You found ${wordCount(scene)}.`),
    ...(scene.sitting.timed ? [info(`This run: ${runSoFar(scene)}.`)] : []),
    ...recordLine(scene),
  ];
}

/** Before a timed run, and after any puzzle: a page of text with a menu. */
function interlude(scene: Scene): Pick<View, 'body' | 'spoken' | 'prompt'> {
  const { game, frame, phase } = scene;
  const choices = optionsOf(scene).map(({ action }) => action);
  const label = phase === 'ready' ? 'Two-minute mode' : labelOf(scene);
  const top = [[...heading(game.title), ...muted(`  ${label}`)], ...outcomeLines(scene)];
  const menu = menuLines('', choices);
  const width = Math.min(frame.cols - 2, MAX_TEXT_WIDTH);
  const words = phase === 'over' ? [...wordGroups(scene, width), BLANK_LINE, tapHint(scene)] : [];
  const options = flow(
    menu.map((line) => line.slice(1)),
    width,
    3,
  );
  const body = wrapAll([...top.toSpliced(1, 0, BLANK_LINE), BLANK_LINE, ...options, ...words], width);
  return { body: placed(body, width, frame), spoken: [...top, ...menu], prompt: choicePrompt(choices.length) };
}

export function viewOf(scene: Scene): View {
  const common = { layout: 'full', actions: actionsOf(scene), title: scene.game.title } as const;
  if (scene.phase !== 'playing') return { ...common, ...interlude(scene) };
  return {
    ...common,
    body: scene.frame.display.reader ? [] : scene.game.body(scene),
    spoken: scene.frame.display.reader ? scene.game.spoken(scene) : undefined,
    prompt: 'Word:',
    live: true,
    tickMs: nextTickMs(scene),
    keepAwake: scene.sitting.timed,
  };
}
