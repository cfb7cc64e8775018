// Words that SCOWL counts as common but that no puzzle should ask for and no gentle opponent should play. They stay
// valid in the Scrabble lists. The choice is model-labelled. A word whose usual sense is harmless (PRICK, CRIPPLING)
// is kept. Changing this list changes puzzles that have been shared, which a test pins.

import { wordsIn } from './word-text.ts';

export const SLURS = `
  chink chinked chinking chinks cretin cretinous cretins cripple cripples dike diked dikes diking faggot faggots fagot
  fagots harlot harlots imbecile imbeciles midget midgets moron moronic morons negro oriental queer queered queerer
  queerest queering queers retard retarded retarding retards sissier sissies sissiest sissy wench wenches`;

export const OBSCENITIES = `
  anal anus anuses ass asses bastard bastards bitch bitched bitches bitching bugger buggers clitoris cock cocks crap
  ejaculate ejaculated ejaculates ejaculating ejaculation ejaculations fornication genital genitals hornier horniest
  horny masturbation orgasm orgies orgy penis penises pornographic pornography pussier pussies pussiest pussy semen
  slut sluts sodomy testicle testicles tit tits vagina vaginae vaginal whore whores`;

export const ABUSES = `
  incest incestuous lynch lynched lynches lynching molest molested molesting molests rape raped rapes raping rapist
  rapists`;

/** Known to most people only as a name or a brand. */
const NAMES = 'corning dumpster french ho peter rainier teletype';

/** Forms that SCOWL makes by rule but that hardly anyone says, and a few rarities. */
export const ODDITIES = `
  abrupter absurder acrider acridest acuter acutest ampler amplest apter aptest auguster augustest austerer awfuller
  babier babiest badder bani barrener baser blamer blanker blankest blithest bloused bluffest brandied brittler
  brusquer bulldogged bummest calculi carefuller casuals chaster chastest cheerfuller chicer chicest chiefer
  chiefest chillest choicer choppered cindered cindering conciser crosser crossest curter curtest dapperer deader
  deadest deaves demount demurer demurest devouter dimer directer direr divinest doming drys duded duding eagerer
  eagerest evener evenest exacter exactest exampled extincted extincting extremer falser falsest fellest fiche
  fickler ficklest fiscals flanneled flanneling flatted flatting fleeter flippest flooder flusher flushest forbore
  forborne forewent forwent gamest gaunter gauntest genii gobbed gobbing goldener graved guested haler halest
  haloing hasted hasting hims hipping hollower homeys honester horded hording humaner humanest hyphened hyphening
  impurer impurest inaner inanest infix insaner insanest intenser jaggeder juster justest kilned kilning landslid
  lateraled lathed lathing lavisher laxer laxest lazied lazies lazying lefter leftest legals liker likest limpest
  lither lithest loyaler loyalest maced macing mads maria maturer maturest medias midwifed midwifing minuted minuter
  minuting motlier muter mutest naiver naivest napalmed napalming nuder nudest oaring obscener obscurer obtuser
  obtusest octal oftener oftenest opaqued opaquer opaques opaquest openest optima overbore paddocked pebbling
  pelleted pelleting perter pertest peters phonied phonying photoed photoing piked piking pilled pilling preciser
  prefabbed privater properer punker punkest purpler purplest raggeder ramrodded rapider rapidest rared rares realer
  realest recenter rifer rifest rifted rifting righter rightest robuster rottener ruggeder rummer rummest sades
  sager sagest sallower saltest sanserif saunaed savager savagest scanter scantest sedater sedatest serener sharped
  sheave shes silenter sizer slabbed slier slitter slummer snider snidest snugged solemner solider solidest sorta
  sprucer sprucest staider staidest stancher stolider stridden sublimer sullener superber sweller swellest swisher
  tannest termly tiffed tiffing timider timidest tireder tiredest toileted tombed tombing tripos triter tritest
  trouped truanted truanting uniquer uniquest unman untruer untruest unwiser unwisest urbaner urbanest valving
  vanned vanning vasts vatted vatting verbals viced vicing vised vising vivider vividest vulgarer wanner wannest
  wedder weer weest whats whens wheres wickeder windmilled windmilling winsomer wist wive woodener woodies wooding
  wronger wrongest wryer wryest yellower yessed yessing yous zincked zincking`;

export const NOT_EVERYDAY: ReadonlySet<string> = new Set(wordsIn(SLURS, OBSCENITIES, ABUSES, NAMES, ODDITIES));
