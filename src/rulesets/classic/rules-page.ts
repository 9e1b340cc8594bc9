import { HAUNTING } from '../../engine/afterlife.ts';
import { sharedRules } from '../../engine/shared-rules.ts';
import type { RulesSection } from '../../protocol/rulebook.ts';
import type { Options, Setup } from '../../protocol/setup.ts';
import { duration, fill } from '../../protocol/wording.ts';
import { abilities } from './roles.ts';

const PM_VOTES: Record<string, string> = {
  counted:
    'In the extension you may also vote by PM, with no bold or Unvote. Your later act counts, PM or thread. Only the final count shows it.',
  decisive:
    'In the extension you may also vote by PM, with no bold or Unvote. A PM that breaks the tie ends the vote at once. Only the final count shows it.',
  ignored: 'Votes by PM are never counted.',
};

export function rulesPage({ options, minutes }: Setup): RulesSection[] {
  const lasts = (phase: string): string => duration(minutes[phase] ?? 0);
  const orders = abilities.map(({ words }) => `"${fill(words, { target: 'name' })}"`);
  return [
    {
      title: 'Winning',
      points: [
        'The Townsfolk win when no Mafia are left. The Mafia win when they are at least half of the living. This is checked after every death.',
        'Unless the host sets the counts, a fifth of the players are Mafia, with one Police Officer and one Bodyguard.',
        'The Mafia know each other and share a room. Everyone else speaks only in the thread and to the organizer.',
        `The game opens with a ${options.opening}.`,
      ],
    },
    {
      title: 'Night',
      points: [
        `A night lasts ${lasts('night')}, with the thread ${options.threadOpenAtNight ? 'open' : 'closed'}.`,
        `Orders go by PM to the organizer: ${orders.join(', ')}, or the name alone. "Kill: nobody" and the like take an order back.`,
        ...abilities.map(({ text }) => text),
        'The deathpost names the victim and their role.',
        !options.cluePercent && !options.redHerringPercent
          ? 'The stories hold no clues.'
          : `Every player has public traits, dealt without regard to role. The story of a hit works in a trait of a living Mafia member ${options.cluePercent}% of the time, and of a living innocent ${options.redHerringPercent}% of the time. The two read alike.`,
      ],
    },
    { title: 'Day', points: [`A day lasts ${lasts('day')}.`, ...votingRules(options)] },
    {
      title: 'Ties',
      points: [
        `A tie extends the vote once, by ${lasts('extension')}. Votes carry over, and anyone may be voted for. Still tied: no lynch.`,
        PM_VOTES[String(options.votesByPm)] ?? '',
      ],
    },
    { title: 'The dead', points: rulesForTheDead(options) },
    sharedRules({ options }),
  ];
}

function votingRules(options: Options): string[] {
  return [
    `Vote in the thread with "Vote: name"${options.votesNeedBold ? ', in bold, or it does not count' : ', bold or not'}. You may vote for yourself. A vote made at night never counts.`,
    options.revisionsNeedUnvote
      ? 'To change your vote, write "Unvote" and then the new vote, in one post or two. Without the Unvote, the old vote stands.'
      : 'A new vote replaces your old one. "Unvote" withdraws it.',
    options.noLynchIsCandidate
      ? '"Vote: no lynch" and "No vote" are votes for no lynch, which can win like any candidate.'
      : '"No vote" and "Vote: no lynch" abstain, and withdraw a standing vote.',
    options.majorityEndsDay
      ? 'Votes from more than half of the living end the day at once. Otherwise, most votes at the deadline is lynched. No votes: no lynch.'
      : 'Most votes at the deadline is lynched. No votes: no lynch.',
  ];
}

function rulesForTheDead({ showLynchedRole, haunting }: Options): string[] {
  const ghosts = haunting === 'all' ? 'The lynched and the murdered' : 'The lynched';
  return [
    `A lynched player's role is ${showLynchedRole ? 'shown' : 'not shown'}. They get one last post.`,
    haunting === 'none'
      ? 'Nobody may haunt the thread.'
      : `${ghosts} may haunt the thread: ${HAUNTING.postsPerPhase} posts a phase of up to ${HAUNTING.characters} characters, with nothing of substance in them. The host can mute a ghost.`,
    'Entering the graveyard ends the right to last words and to haunting.',
  ];
}
