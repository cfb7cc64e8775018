// Every program, screen by screen, as a phone shows it.
import type { Page } from '@playwright/test';
import { expectNoViolations } from './support/axe.ts';
import { misfits, TerminalTargets } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';

/** The lines to enter, and something that the screen then says. `axe` is slow, so it runs once for each kind of screen. */
const TOUR: [lines: string[], shows: string, axe?: 'axe'][] = [
  [[], 'Choose a word list', 'axe'],
  [['1', 'rainbow'], 'Double or triple word', 'axe'],
  [['2', '2'], 'What next?'],
  [['/help'], 'Show every word'],
  [['/game'], "Player 1's name", 'axe'],
  [['North', 'South'], "Player 3's name"],
  [['/settings'], 'Tap one to change it'],
  [['/back'], 'How will you keep the score?'],
  [['/onboard'], "North's turn"],
  [['8h quiz'], "South's turn", 'axe'],
  [['/sheet'], 'Correct a turn'],
  [['/fix'], 'Which turn needs correcting?'],
  [['/best aeinrst'], 'value'],
  [['/back'], "South's turn"],
  [['/clock 25', '/timer'], 'Tap when you have played', 'axe'],
  [['/game new', 'East, West'], 'How will you keep the score?'],
  [['/points'], "East's turn"],
  [['24'], "West's turn", 'axe'],
  [['/end'], 'last tile'],
  [['1', '7'], 'East wins', 'axe'],
  [['/home'], 'Carry on'],
  [['/history'], 'Game: East, West', 'axe'],
  [['/play'], 'Play Scrabble'],
  [['1'], 'Your word', 'axe'],
  [['/swap'], 'Tap the tiles to exchange'],
  [['/back'], 'Your word'],
  [['/hint'], 'Hint: '],
  [[''], 'Computer '],
  [['/resign'], 'Resign this game?'],
  [['1'], 'Rematch'],
  [['2'], 'Enter to step through'],
  [[''], 'Played ', 'axe'],
  [['/try'], 'Find your best move'],
  [['/play new', '3', 'North'], 'New game'],
  [[''], 'Send your friends this link'],
  [['/words'], 'Just type'],
  [['quiz'], 'Valid in TWL06', 'axe'],
  [['retain?'], 'Page 1 of'],
  [['/bee odghntu', 'good'], '✓ GOOD', 'axe'],
  [['/found'], 'Your words'],
  [['/twist cheaply', 'peach'], '✓ PEACH', 'axe'],
  [['/giveup', '1'], 'Missed'],
  [['/study'], 'Start a round'],
  [['7'], 'all 8 tiles'],
  [['/study hooks'], 'Pick the'],
  [['/design'], 'Tap or drag', 'axe'],
  [['/tiles'], 'The bag has'],
];

for (const [device, colorScheme, withAxe] of [
  ['smallPhone', 'light', true],
  ['phoneBrowser', 'dark', true],
  ['phoneOnItsSide', 'dark', false],
] as const) {
  test(`every target of every program fits a finger on a ${device}, in the ${colorScheme} theme`, async ({ visit }) => {
    const targets = new TerminalTargets();
    const prepare = (page: Page) => Promise.all([targets.attach(page), page.emulateMedia({ colorScheme })]);
    const visitor = await visit({ device, prepare });
    for (const [lines, shows, axe] of TOUR) {
      await visitor.enter(...lines);
      await visitor.sees(shows);
      await expect.soft.poll(() => targets.tooSmall(visitor), { message: shows, timeout: 2000 }).toEqual([]);
      expect(await misfits(visitor.page), shows).toEqual([]);
      if (axe && withAxe) await expectNoViolations(visitor.page);
    }
  });
}
