// Words that SCOWL counts as common but that no puzzle should ask for and no gentle opponent should play. They stay
// valid in the Scrabble lists. The choice is model-labelled. A word whose usual sense is harmless (PRICK, CRIPPLING)
// is kept. Changing this list changes puzzles that have been shared, which a test pins.

const SLURS = `
  chink chinked chinking chinks cretin cretinous cretins cripple cripples dike diked dikes diking faggot faggots fagot
  fagots harlot harlots imbecile imbeciles midget midgets moron moronic morons negro oriental queer queered queerer
  queerest queering queers retard retarded retarding retards sissier sissies sissiest sissy wench wenches`;

const OBSCENITIES = `
  anal anus anuses ass asses bastard bastards bitch bitched bitches bitching bugger buggers clitoris cock cocks crap
  ejaculate ejaculated ejaculates ejaculating ejaculation ejaculations fornication genital genitals hornier horniest
  horny masturbation orgasm orgies orgy penis penises pornographic pornography pussier pussies pussiest pussy semen
  slut sluts sodomy testicle testicles tit tits vagina vaginae vaginal whore whores`;

const ABUSES = `
  incest incestuous lynch lynched lynches lynching molest molested molesting molests rape raped rapes raping rapist
  rapists`;

/** Known to most people only as a name or a brand. */
const NAMES = 'corning dumpster french ho peter rainier teletype';

export const NOT_EVERYDAY: ReadonlySet<string> = new Set(
  [SLURS, OBSCENITIES, ABUSES, NAMES].flatMap((words) => words.trim().toUpperCase().split(/\s+/)),
);
