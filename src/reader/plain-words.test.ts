import { describe, expect, test } from 'vitest';
import { classicGrammar, deathmatchGrammar } from '../../test/support/grammars.ts';
import type { Phrase } from '../protocol/declaration.ts';
import { type ReadingRules, readDeclarations, readProse } from './declarations.ts';
import { proseOfHtml } from './html.ts';

const NAMES = ['Pip', 'Dave', 'Fay', 'Dee', 'Agnes', 'Meg', 'Bob', 'Eli', 'Sleepy', 'Samwise', 'Samantha'];

/** Each declaration as "act choice (doubt)", with a star when bold. The author is the first of `names`. */
function reader(rules: ReadingRules, names = NAMES) {
  const context = { ...rules, players: names.map((name) => ({ name })), author: 0 };
  return (text: string): string =>
    (text.includes('<br>') ? readProse(proseOfHtml(text), context) : readDeclarations(text, context))
      .map(({ act, choice, second, candidates, bold, doubt }) => {
        const whom =
          choice === 'unclear' ? `?${candidates?.map((seat) => names[seat]).join('|')}` : (names[choice] ?? choice);
        return `${bold ? '*' : ''}${act} ${whom}${second ? `+${names[second]}` : ''}${doubt ? ` (${doubt})` : ''}`;
      })
      .join(', ');
}

function reads(read: (text: string) => string, cases: Record<string, string[]>): void {
  const rows = Object.entries(cases).flatMap(([expected, texts]) => texts.map((text) => [text, expected]));
  test.each(rows)('%j gives %j', (text, expected) => expect(read(text)).toBe(expected));
}

describe('Classic orders in plain words', () => {
  reads(reader({ grammar: classicGrammar, channel: 'pm' }), {
    'kill Dave': [
      'Please kill Dave',
      'Kill Dave please',
      'kill dave tonight',
      'Hi! I’d like to kill Dave tonight, thanks',
      "ok we're going to hit dave",
      "Let's kill Dave because he is the cop",
      'Night 2: kill Dave',
      'My kill is Dave',
      'Killing Dave 🔪',
      "Don't kill Fay, kill Dave",
      'Kill Dave, not Fay',
      'murder @Dave',
      'Hey mod kill Dave this evening',
      'Change my kill to Dave',
      'Kill Dave instead of Fay',
      'Could you kill Dave for me?',
      'Action: kill Dave',
      'Eliminate Dave',
      'Kil Dave ty',
    ],
    'kill Fay, kill Dave': [
      'Kill: Fay\nActually kill Dave instead',
      'Kill Fay. No wait, kill Dave',
      'Kill: Fay\nKill: Dave',
    ],
    '*kill Dave': ['**Please kill Dave**'],
    'kill ?Dave': ['Kill Dvae', 'please kill dvae tonight'],
    'kill ?Samwise|Samantha': ['Please kill Sam'],
    'kill nobody': ['Please kill no one tonight'],
    'investigate Fay': [
      'Check Fay',
      'I will check out Fay',
      'cop fay',
      'Invesitgate: Fay',
      'invest Fay',
      'I use my investigation on Fay',
    ],
    'investigate Dee': ['I investigate Dee', 'Cop: Dee', 'Pip investigates Dee', 'Investigating Dee this night'],
    'protect Meg': [
      'Guard Meg',
      "I'll be protecting Meg",
      'Save Meg pls',
      'Doc - Meg',
      'Protcet Meg',
      "I think I'll protect Meg",
    ],
    'null Dave': [
      'Dave tonight please',
      'I choose Dave',
      'My target is Dave',
      'N2: Dave',
      'Switch to Dave',
      'Actually, make that Dave',
      'Using my ability on Dave',
    ],
    'null nobody': ['No action tonight', 'No kill', "I'll pass"],
    '': [
      'Should I kill Dave?',
      'Can I check Fay',
      "Don't kill Dave",
      'I will not kill Dave',
      'If Fay is town, kill Dave',
      'Kill Dave if he claims',
      'Kill Dave, unless Fay says so',
      'I might kill Dave',
      'I killed Dave',
      'I checked Fay last night',
      'We kill Dave tomorrow',
      'They will kill Dave',
      'Fay wants to kill Dave',
      'Fay said: kill Dave',
      'The cop is Dee',
      "Please check Fay's post",
      'Just kill me',
      'Kill Dave. Just kidding',
      'Last night: kill Dave',
      'Cancel my kill on Dave',
      'check this out',
      'Kiss Dave',
      'I protected Meg',
      'Can you tell me about Dave?',
      'Could you kill Dave if he claims?',
      '[quote]Please kill Dave[/quote] What did that mean?',
    ],
  });
});

describe('Classic near misses', () => {
  reads(reader({ grammar: classicGrammar, channel: 'thread' }), {
    '*lynch Bob (other-word)': [
      '[b]Lynch: Bob[/b]',
      '[b]Voet: Bob[/b]',
      '**Elim Bob**',
      '**VTL: Bob**',
      "**I'm voting for Bob**",
      '**Switching my vote to Bob**',
      '[b]Bob[/b]',
      'Enough. **Bob**\nHe lies.',
      '[b]Switch to Bob[/b]',
      '**Airlock: Bob**',
      '**Vooote Bob**',
      '**Meg -> Bob**',
    ],
    '*lynch withdraw, *lynch Bob (other-word)': ['**Unvote, Bob**'],
    'lynch Bob (other-word)': [
      'Lynch: Bob',
      'Lynch Bob',
      '##Lynch Bob',
      '/elim Bob',
      'Moving my vote to Bob',
      'He lies. Changing to Bob for now.',
      "I'm switching my vote from Meg to Bob",
      "I'll vote Bob.",
      'Voting Bob',
      'My vote goes to Bob',
      'Bob gets my vote',
    ],
    'lynch withdraw (other-word)': ['I take back my vote.', 'Removing my vote from Bob'],
    '*lynch withdraw (other-word)': ['[b]Retract[/b]', '[b]I retract my vote[/b]', '**Unvoet**'],
    'lynch Bob': [
      'I vote Bob',
      'Enough. I vote for Bob, who lies.',
      '/vote Bob',
      '##Vote: Bob',
      '[h2]Reads[/h2]Vote: Bob',
    ],
    '*lynch Bob (talk)': ['[b]Everyone vote Bob[/b]'],
    '*lynch Bob (broken-quote)': [
      '[quote]He lies\n[b]Vote: Bob[/b]',
      '[spoiler]Reads [b]Vote: Bob[/b]',
      '[s]no [b]Vote: Bob[/b]',
      '[code]x\n[b]Vote: Bob[/b]',
      '[quote][quote]a[/quote] **Vote: Bob**',
      '[quote="Meg" [b]Vote: Bob[/b][/quote]',
      '[quote="Meg"<br><b>Vote: Bob</b><br>[/quote]',
    ],
    '*lynch Bob': [
      '[b]Vote: Bob[/b] [quote]unclosed',
      '[quote="Meg" hm[/quote] **Vote: Bob**',
      'I vote Bob. **Vote: Bob**',
      '**Meg**\nShe is fine.\n**Vote: Bob**',
      '**Vote to eliminate: Bob**',
      '**Vote out Bob**',
      '[h2]Vote: Bob[/h2]',
      'Well. [heading=1]vote [i]Bob[/i][/heading] Bye.',
      '<br><div style="display:inline;font-weight:bold">Vote:</div> Bob',
    ],
    '*lynch nobody': ['[b]Vote: No Elimination[/b]', '[b]Vote: Sleep[/b]', '**Vote: no elim**', '**vote skip**'],
    '*lynch Sleepy': ['[b]Vote: Sleepy[/b]'],
    '': [
      'We should lynch Bob',
      'Please kill Dave',
      '[b]I retract my claim[/b]',
      'I would vote Bob',
      'If he lies, I vote Bob',
      '[quote][h2]Vote: Bob[/h2][/quote]',
      '**Bob**, answer me',
      '**Bob:**\nWhy?',
      '**@Bob**\nWhy?',
      '**Bob**\nscummy\n**Meg**\ntown',
      '**FoS: Bob**',
      '**Pip**',
      'I agree with **Bob**',
      'Moving on to Bob',
      'Switch to Bob?',
      'Meg is switching to Bob',
      "I'll vote Bob if he lies",
      "I'm voting Bob because he lies",
    ],
  });
});

describe('Deathmatch near misses', () => {
  reads(reader({ grammar: deathmatchGrammar, channel: 'thread' }), {
    '*loser Agnes (no-ballot)': ['[b]Vote: Agnes[/b]'],
    'loser Agnes (no-ballot)': ['Pip votes for Agnes', 'I vote Agnes.', 'Vote: Agnes', 'I vote for Agnes for Captain'],
    'leader Agnes (other-word)': [
      'I vote for Agnes for Leader',
      'Team Leader: Agnes',
      'Vote Agnes for team leader',
      "I'll vote for Agnes for Team Leader",
      'Pip votes for Team Leader Agnes',
      'For Team Leader I vote Agnes',
    ],
    'loser withdraw (other-word)': ['Pip unvotes', 'Pip retracts his vote'],
    'loser Agnes (other-word)': [
      'I vote for Agnes for Team Looser',
      'Pip votes Agnes for Team Loser',
      'Pip votes for Agnes as Team Loser',
      'Pip vote for Agnes to be the loser',
      'Lynch: Agnes',
      'Agnes for Team Loser!',
      'Pip is voting for Agnes for Team Loser',
      'Pip vtoes for Agnes for Team Loser',
      'Pip votes to lynch Agnes',
      'Pip changes his vote to Agnes for Team Loser',
    ],
    'leader Agnes, loser Bob (other-word)': ['Pip votes for Agnes for Team Leader and Bob for Loser'],
    '*loser ? (no-ballot)': ['**Vote: Zzyzx**'],
    'lock-on Meg (other-word)': ['Scanbot has locked onto Meg', 'Deathbot locks on to Meg', 'I lock onto Meg'],
    'scan Meg (other-word)': ['Pip scans Meg', 'Scan: Meg'],
    '': [
      'Meg votes for Agnes',
      'Meg scans Bob',
      'I will protect Meg',
      'Should I vote for Agnes?',
      'Watch Meg closely',
      'Agnes for Team Loser?',
    ],
  });
  reads(reader({ grammar: deathmatchGrammar, channel: 'pm' }), {
    'lock-on Meg': ['Scanbot has locked onto Meg', 'Lock on: Meg', 'kill Meg please'],
    'scan Bob, lock-on Meg': ['Scan Bob and lock onto Meg', 'Scanbot scans Bob. I will lock onto Meg.'],
  });
});

describe('any grammar', () => {
  const order = (act: string, labels: string[], more = {}): Phrase => ({
    form: 'labelled',
    act,
    labels,
    nobody: [],
    ...more,
  });
  const grammar: Phrase[] = [
    order('kill', ['kill', 'feed the fishes']),
    order('strong', ['strong kill']),
    order('cop', ['investigate', 'cop'], { also: ['guard'] }),
    order('vanilla', ['vanilla cop']),
    order('guard', ['guard']),
    order('swap', ['swap'], { targets: 2 }),
    { form: 'keyword', act: 'commute', words: ['commute'], choice: 'nobody', loose: true },
    { form: 'keyword', act: 'commute', words: ['do not commute'], choice: 'withdraw', loose: true },
  ];
  reads(reader({ grammar, channel: 'pm' }), {
    'strong Dave': ['Strong kill: Dave', 'please strong-kill Dave'],
    'strong ?Dave': ['Strong kill: Dvae'],
    'vanilla Fay': ['Vanilla Cop: Fay', 'I will vanilla cop Fay'],
    'guard Fay': ['I guard Fay'],
    'kill Bob': ['Please feed the fishes Bob'],
    'swap Dave+Fay': ['Swap: Dave and Fay', 'Swap: Dave, Fay', 'please swap Dave with Fay tonight'],
    'swap Dave': ['Swap: Dave'],
    'swap ?Samwise|Samantha': ['Swap: Dave and Sam'],
    'commute nobody': ['Commute', 'I will commute tonight'],
    'commute withdraw': ['Do not commute'],
  });
});

describe("a forum's own customs", () => {
  reads(reader({ grammar: classicGrammar, channel: 'thread', plainVotes: true, voteWords: ['Elim'] }), {
    '*lynch Bob': ['Enough.\nvote Bob', 'Enough. Vote Bob, he lies', 'I vote for Bob', 'Elim: Bob', '**elim bob**'],
    '*lynch withdraw, *lynch Bob': ['unvote vote Bob', 'Unelim, elim Bob'],
    'lynch Bob (talk)': ['Meg wrote vote: Bob'],
    '': ['Why would anyone vote Bob?', 'We have to vote Bob'],
  });
});

describe('a name with two meanings', () => {
  const names = ['Pip', 'Ansel', 'Аnsel', 'No lynch!', 'me', 'unvote', 'Unvoter'];
  reads(reader({ grammar: classicGrammar, channel: 'thread' }, names), {
    '*lynch ?Ansel|Аnsel (look-alike)': ['**Vote: Ansel**', '**Vote: Аnsel**', '**Vote: ans**'],
    '*lynch Аnsel': ['**Vote: @Аnsel**'],
    '*lynch ?No lynch! (look-alike)': ['**Vote: no lynch**', '**Vote: No lynch!**'],
    '*lynch No lynch!': ['**Vote: @No lynch!**'],
    '*lynch ?me|Pip (look-alike)': ['**Vote: me**'],
    '*lynch me': ['**Vote: @me**'],
    '*lynch ?unvote (look-alike)': ['**Vote: unvote**'],
    '*lynch nobody': ['**Vote: nobody**'],
  });
});
