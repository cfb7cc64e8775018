// Slurs and obscenities, which stay valid in the lists but which nothing should volunteer. The choice is
// model-labelled. A word whose usual sense is harmless (PRICK, PANSY, CRACKER) is not among them.

import { ABUSES, OBSCENITIES, SLURS } from './everyday-exclusions.ts';
import { wordsIn } from './word-text.ts';

/** Offensive wherever they stand in a word. */
const PARTS = 'bitch cunt fuck shit whore whoring whorish porn bulldyke cocksuck cockteas smartarse golliwog gollywog';

/** Offensive at the start of a word. */
const BEGINNINGS = `
  arsehol asshol ballocks bollock bollox bugger bumsuck clitor cunnilin dickhead dildo ejaculat faggot fellat
  fornicat gangbang goddam harlot incest jigaboo masturbat molest mongolis mongoloid mulatt nigger negress
  negrohead negroid negroism negrophil orgasm orgast paedophil papis pedophil picanin piccanin pickanin piss poofta
  poofter poontang poov popish slutt sodomi wank`;

/** Offensive with their plurals. */
const NOUNS = `
  abo arse badass blackamoor blowjob boche bohunk boner boong boonga bulldagger chinaman chinkie clit coolie cooly
  coon crapola crapper dago darkey darkie darky dick dyke fag faggery fart gippo ginzo gism gook goy greaseball gringa
  gringo gyp gyppie gyppo gyppy gypper gypster haole hardass hebe homo honkey honkie honky hottentot hunkey hunkie jap
  jewboy jism jissom jizz kaffir kafir kike knobhead kraut lesbo lez lezz lezza lezzie lezzy lubra merde mick milf
  minge mong mongol munt muntu nance nancy negro nigga nookie nooky octoroon ofay pecker peckerwood polack popery
  pouftah poufter quadroon quashee quashie quim raghead raper redneck redskin retardate sambo schlong schvartze
  sheeney sheenie shicksa shiksa shikse shikseh shvartze skank spastic spaz spazz spic spick spik squaw tightass tittie
  titty tosser towelhead trannie tranny turd twat wetback whitey wigga wigger wiseass smartass wog wooftah woofter wop yid`;

/** Forms that no rule above makes. */
const FORMS = `
  arsed arsey arsing chinamen chinky cojones crapped crappier crappiest crapping crappy cum cumming cums dicked
  dicking dikey dykey dykier dykiest faggier faggiest faggy farted farting frigged frigging gipped gipping goyim
  goyisch goyish gypped gypping jew jewed jewing jews nancified niggaz poofier poofiest poofs poofy shaggable shagged shagging
  shagtastic shegetz shkotzim skankier skankiest skanky spazzed spazzing squawman squawmen whities woggish`;

/** What the rules above catch by accident, and the words that puzzles avoid although their usual sense is harmless. */
const HARMLESS = `
  brushite brushites chinked chinking dike diked dikes diking fagot fagots mishit mishits mishitting oriental
  pissasphalt pissasphalts queered queering retarding shitake shitakes shittah shittahs shittim shittims
  shittimwood shittimwoods unmolested wankle`;

function withPlurals(noun: string): string[] {
  if (/[^AEIOU]Y$/.test(noun)) return [noun, `${noun.slice(0, -1)}IES`];
  return [noun, `${noun}S`, ...(/[OSZ]$/.test(noun) ? [`${noun}ES`] : [])];
}

const PATTERN = new RegExp(`${wordsIn(PARTS).join('|')}|^(?:${wordsIn(BEGINNINGS).join('|')})`);
const WHOLE_WORDS = new Set([...wordsIn(SLURS, OBSCENITIES, ABUSES, FORMS), ...wordsIn(NOUNS).flatMap(withPlurals)]);
const EXCEPTIONS = new Set(wordsIn(HARMLESS));

/** Whether an upper-case English word is a slur or an obscenity. */
export function isOffensive(word: string): boolean {
  return (WHOLE_WORDS.has(word) || PATTERN.test(word)) && !EXCEPTIONS.has(word);
}

/** The plainest only, with accents folded. */
export const OFFENSIVE_FRENCH: readonly string[] = wordsIn(`
  bamboula bamboulas bicot bicots bite bites bordel bougnoul bougnoule bougnoules bougnouls branler branlette
  branlettes branleur branleurs branleuse branleuses chiasse chiasses chiant chiante chiantes chiants chie chier
  chiotte chiottes con conasse conasses connard connards connasse connasses conne connerie conneries connes cons
  couille couilles couillon couillons cul culs emmerde emmerder emmerdes emmerdeur emmerdeurs encule enculee enculees
  enculer encules enfoire enfoires foutre gouine gouines merde merdes merdeuse merdeux merdier merdique negre negres
  negresse negresses negro negros nichon nichons nique niquer pede pedes petasse petasses pouffiasse pouffiasses putain
  putains pute putes salaud salauds salope salopes tarlouze tarlouzes youpin youpine youpines youpins`);

/** The plainest only, with accents folded and Ñ kept. */
export const OFFENSIVE_SPANISH: readonly string[] = wordsIn(`
  bollera bolleras cabron cabrona cabronas cabrones cagada cagadas cagado cagar carajo carajos chingada chingadas
  chingado chingar cojon cojones coño coños culero culeros culo culos follada follado follando follar gilipollas
  gilipollez hijoputa hijoputas hijueputa joder jodida jodidas jodido jodidos jodiendo mamada mamadas marica maricas
  maricon mariconada maricones mierda mierdas negrata negratas pendeja pendejas pendejo pendejos polla pollas puta
  putada putadas putas puto putos puñeta puñetas sudaca sudacas tortillera tortilleras verga vergas`);
