import { groupLine, type Markup, type Paragraph, postLink } from './markups.ts';

/** A null `post` is a vote that the host entered. */
export type ShownVote = { voter: string; weight: number; post: number | null; url?: string };

/** One ballot, with every name as plain text. */
export type ShownCount = {
  heading?: string;
  wagons: readonly { target: string; total: number; votes: readonly ShownVote[] }[];
  abstaining: readonly ShownVote[];
  /** For a game in which a vote may be null and not only an abstention. */
  abstainingLabel?: string;
  notVoting: readonly string[];
  /** For a day that a majority ends. */
  threshold?: { alive: number; toEliminate: number };
};

export function weightOf({ weight }: Pick<ShownVote, 'weight'>): string {
  return weight > 1 ? ` ×${weight}` : '';
}

/** A ballot as it is posted in a thread. Names stay text, and mention nobody. */
export function countLines(count: ShownCount, markup: Markup): Paragraph {
  const { heading, wagons, abstaining, abstainingLabel = 'Abstaining', notVoting, threshold } = count;
  const voter = ({ voter: name, weight, post, url }: ShownVote): string =>
    `${markup.escape(name)}${weightOf({ weight })} (${post === null ? 'no post' : postLink({ post, url }, markup)})`;
  return [
    ...(heading ? [markup.bold(markup.escape(heading))] : []),
    ...wagons.map(
      ({ target, total, votes }) =>
        `${markup.bold(`${markup.escape(target)} (${total})`)}: ${votes.map(voter).join(', ')}`,
    ),
    ...groupLine(abstainingLabel, abstaining.map(voter)),
    ...groupLine('Not voting', notVoting.map(markup.escape)),
    ...(threshold ? [`With ${threshold.alive} alive, it takes ${threshold.toEliminate} to eliminate.`] : []),
  ];
}
