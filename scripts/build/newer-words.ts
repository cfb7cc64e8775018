// Words in ordinary use today, of which the build keeps those that SOWPODS or TWL06 lacks. The additions and the
// pruning are model-labelled. None of this says that a newer Scrabble list has a word.

import { ODDITIES } from './everyday-exclusions.ts';
import { isOffensive } from './offensive-words.ts';
import { readScowl } from './scowl.ts';
import { wordsIn } from './word-text.ts';

/** SCOWL's sizes up to that of a spelling checker. */
const LEVELS = [10, 20, 35, 40, 50, 55, 60];
/** A British spelling that TWL06 lacks is not newer, only foreign to it. */
const DIALECTS = ['english', 'american'];
/** Longer words are hardly ever played, and every page downloads these. */
const MAX_LETTERS = 12;

/** What SCOWL misses. */
const ADDITIONS = `
  adulting bae bestie besties bingeable blockchain blockchains bokeh bromance bromances catfished catfishing chatbot
  chatbots chillax clickbait cosplayer cosplayers cosplays covid crowdsource crowdsourced deepfake deepfakes downvote
  downvoted downvotes downvoting ebook ebooks esports ew fintech frenemies frenemy glamping hangry hoverboard
  hoverboards jeggings keto lifehack lifehacks listicle listicles livestream livestreamed livestreams mansplain
  mansplained mansplaining mansplains matcha microplastic nonbinary ok onesie onesies photobomb photobombed
  photobombing photobombs podcaster podcasters puggle puggles sheeple staycation staycations sudoku sudokus unfollow
  unfollowed unfollowing unfollows unfriended upcycle upcycled upcycles upcycling upvote upvoted upvotes upvoting
  vaper vapers vlog vlogged vlogger vloggers vlogging vlogs wifi yowza zen zoodle zoodles`;

/** Abbreviations, halves of phrases, misspellings, names, forms that SCOWL makes by rule, and a few crude words. */
const PRUNED = `
  abjuratory adverser adversest anons archest astuter astutest ballsed ballses ballsing bandier bandiest benedictine
  birdying bulimarexia casseroled casseroling certs chlamydias christian christology ciaos coccis coloureds costumire
  cottaging crawlies cs dearests dixieland emfs flashest genned genning gollies gs highers hospholipase impossibles
  interluded interluding jerrybuilt kibbutzes ks livelongs ls mantoes mes mkay ms multi mynahes mys non nonactives
  nonclericals nonnarcotics nonoccurence nonparallels nonpartisans novene occidentals oecus pekineses penultimates
  poncy preambling probosces quo repleted repleting reprized rs sames sangs satellited satelliting scotchs sens
  sexting shuckses spreed spreeing ssh strategics stripteased stripteasing swattered swattering swines swishest thees
  threescores trabecule transgenders ts unabridgeds underneaths unsafer unsafest vegges verdigrised verdigrising versa
  violincello violincellos whelked woulds wounder yest`;

/** SCOWL gives a plural to nearly any word in -ING (CRYINGS, PLEASINGS). These are the ones that people say. */
const PLURALS_IN_INGS = `
  cleanings costings debriefings hijackings imaginings kidnappings lettings mutterings placings poisonings promptings
  ramblings rantings signings slayings stabbings tastings weightings woodcarvings`;

export function ordinaryWords(): string[] {
  const pruned = new Set(wordsIn(PRUNED, ODDITIES));
  const fromScowl = readScowl(DIALECTS, LEVELS).filter((word) => !pruned.has(word) && !/.{3}INGS$/.test(word));
  return [...fromScowl, ...wordsIn(ADDITIONS, PLURALS_IN_INGS)].filter(
    (word) => word.length > 1 && word.length <= MAX_LETTERS && !isOffensive(word),
  );
}
