import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standardDesign } from '../scrabble/design.ts';
import { replay } from '../scrabble/game.ts';
import { wordsOf } from '../scrabble/wording.ts';
import { lexiconFor, loadLexicon } from '../services/analysis/lexicons.ts';
import { ALPHABETS } from '../words/alphabet.ts';
import { buildGraph } from '../words/graph-builder.ts';
import { installed } from '../words/installed.ts';
import { findBestPlays, searchOn } from './best-plays.ts';
import { Budget } from './budget.ts';
import { contestantAt, playGame, tournamentSetup } from './computer/selfplay.ts';
import { Appraisal } from './equity/appraisal.ts';
import { buildLexicon, lexiconWithout } from './lexicon/lexicon.ts';
import { placementOf, PlayList } from './moves/plays.ts';
import { keyOf, obviousPlays } from './testing/obvious-generator.ts';
import { heap, madeUpWords, oddPositions } from './testing/odd-positions.ts';
import { positionOf } from './testing/positions.ts';

function expectAgreement(lexicon, graph, position) {
  const search = searchOn(lexicon, position);
  const appraisal = new Appraisal(search, position);
  const list = new PlayList();
  search.generator.use(appraisal.rack, list).searchBoard();
  const plays = Array.from({ length: list.count }, (_, play) => list.at(play));
  const found = plays.map((play) => `${keyOf(placementOf(search.generator.grid, play))} ${play.score}`);
  const obvious = obviousPlays(graph, position);
  expect(found.sort()).toEqual([...obvious].map(([key, score]) => `${key} ${score}`).sort());
  expect(appraisal.bestPlays(1)[0]?.score ?? -Infinity).toBe(Math.max(...obvious.values()));
  return plays.length;
}

test.each([
  ['spanish', 'ⒸZAÑⓇⓁ'],
  ['german', 'ÜZÄEÖS'],
  ['norwegian', 'ÅØÆAZE'],
])('the generator agrees with the obvious one in the %s alphabet', (language, letters) => {
  const words = madeUpWords(letters);
  const [lexicon, graph] = [buildLexicon(words, ALPHABETS[language]), buildGraph(words, ALPHABETS[language])];
  let compared = 0;
  fc.assert(
    fc.property(oddPositions({ maxSize: 9, maxRack: 4, letters }), (odd) => {
      const design = { ...odd.design, tiles: standardDesign(language).tiles };
      compared += expectAgreement(lexicon, graph, { ...odd, design });
    }),
    { seed: 1, numRuns: 15 },
  );
  expect(compared).toBeGreaterThan(500);
});

test.each(['spanish', 'french'])('the computer plays a whole game in %s, as the obvious generator sees it', (list) => {
  const setup = tournamentSetup(list, 0, standardDesign(list));
  const players = ['casual', 'club'].map((level) => contestantAt(level, list, loadLexicon));
  const { game, events } = playGame(setup, players, 3);
  const plays = game.sheet.filter(({ play }) => play);
  expect(plays.length).toBeGreaterThan(15);
  expect(plays.flatMap((row) => wordsOf(row, game)).filter((word) => !installed.has(list, word))).toEqual([]);
  expect(plays.map(({ points }) => points)).toEqual(plays.map(({ play }) => play.computed.total));
  const { board, racks } = replay(setup, events.slice(0, 9));
  const position = { ...setup, board, rack: racks[0].replaceAll('?', '') };
  expect(expectAgreement(loadLexicon(list), installed.graph(list), position)).toBeGreaterThan(20);
});

test('a lexicon without some words finds the plays of one that never had them', () => {
  const words = madeUpWords();
  const whole = buildLexicon(words);
  const unwanted = fc
    .tuple(fc.subarray(words.slice(0, 200)), fc.array(heap('AEISTZ', 2, 5)))
    .map((lists) => lists.flat());
  fc.assert(
    fc.property(unwanted, oddPositions({ maxSize: 8, maxRack: 4 }), (left, position) => {
      const graph = buildGraph(words.filter((word) => !left.includes(word)));
      expectAgreement(lexiconWithout(whole, left, ALPHABETS.english), graph, position);
    }),
    { seed: 2, numRuns: 20 },
  );
});

test("a table's computer offers no obscenity unless it may, and no banned word", () => {
  const position = positionOf(`${Array(15).fill('15').join('/')} FUCKSIE/ 0/0 0`);
  const offered = (house) => {
    const rules = { ...position.rules, house };
    const { plays } = findBestPlays(lexiconFor(rules), { ...position, count: 100, by: 'score' }, new Budget());
    return plays.map(({ name }) => name.split(' ')[1]);
  };
  expect(offered({ rude: true })).toContain('FUCKS');
  expect(offered({}).filter((word) => word.startsWith('FUCK'))).toEqual([]);
  expect(offered({})).toContain('FECKS');
  expect(offered({ banned: ['FECKS'] })).not.toContain('FECKS');
});
