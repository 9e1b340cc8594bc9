const WHEN = String.raw`(?:(?:on|in|at|since|during|as of) )?(?:(?:day|night|round|cycle|[dn]) ?(?:\d|one|two|three)|overnight|last night|yesterday|today|tonight)`;
const ROLE =
  '(?:town(?:ie)?|scum|mafia|wolf|werewolf|villager|vanilla|vt|goon|cop|doc(?:tor)?|godfather|sk|serial killer|vig(?:ilante)?|innocent)';
const VERDICT = '(?:lynched|eliminated|executed|murdered|deceased|(?:night|mod|day)-?kill(?:ed)?|voted (?:out|off))';
/** These have everyday meanings too: "out of town", "dead tired", "phone died". */
const LOOSE = "(?:dead|died|out|rip|killed|shot|nk(?:'?e?d)?)";
const EVERYDAY = '(?:my|his|her|their|phone|laptop|pc|computer|battery|internet|wi-?fi|car|cat|dog|brain|half|playing)';
const END = String.raw`(?![\p{L}\d])`;
const DEATHS = [
  String.raw`(?:^|\s)${VERDICT}${END}`,
  String.raw`(?:^|\s)(?!out)${LOOSE} ${WHEN}`,
  `(?:^|${ROLE} |(?:day|night|[dn]) ?\\d+ )(?:(?:is|was|got|now) )?${LOOSE}(?:[.!]*$| (?:by|as|of the game|at night|${ROLE})${END}| (?!today|tonight)${WHEN}| \\d)`,
  String.raw`^(?!.*\b${EVERYDAY}\b).* (?:dead|died|killed|nk'?e?d)[.!]*$`,
].map((pattern) => new RegExp(pattern, 'iu'));
const DENIAL =
  /\b(?:not|never|almost|nearly|if|unless|will|always|until|till|(?:last|previous) (?:game|time))\b|n[’']t\b/i;

const GAME_TALK = new RegExp(
  [
    String.raw`(?:\d|\b(?:votes?|needed|required|takes \w+)) (?:to|for)(?: an?)? (?:lynch|elim|hammer|exec|maj|vote)`,
    String.raw`\b\d+ (?:players? )?(?:are )?(?:alive|remain(?:ing)?|left)(?:$|[.,;!]| it| and| so)`,
    String.raw`^(?:the )?(?:deadline|majority|hammer)(?: is| at|:| -| \d)|^votes? (?:needed|required)`,
    String.raw`^(?:the )?(?:day|night|phase)(?: \d+$|(?: \d+)? (?:ends|begins|starts|closes|will|has|is)\b)`,
  ].join('|'),
  'i',
);
const COURTESY = /^(?:good luck|have fun|welcome to|last updated?|please)\b/i;
const FEWEST_WORDS_IN_A_SENTENCE = 3;
const MOST_WORDS_IN_A_NAME = 6;

/** Whether a remark beside a name says that the player is dead. */
export function saysDead(remark: string): boolean {
  return remark
    .split(/[,;:()/|]|\s[-–—]\s/)
    .map((clause) => clause.trim())
    .some((clause) => !DENIAL.test(clause) && DEATHS.some((pattern) => pattern.test(clause)));
}

/** The host speaking of the game, as in "With 5 alive it takes 3 to lynch." */
export function isGameTalk(words: string): boolean {
  return GAME_TALK.test(words);
}

export function isSentence(words: string): boolean {
  const { length } = words.split(' ');
  const isStopped = /[!?]$|[\p{Ll}\d]{3}\.$|\d\.$/u.test(words);
  return COURTESY.test(words) || length > MOST_WORDS_IN_A_NAME || (length >= FEWEST_WORDS_IN_A_SENTENCE && isStopped);
}
