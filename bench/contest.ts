import { startBoardgame } from './boardgame.ts';
import { type Nodes, startDeathpost } from './deathpost.ts';
import { milliseconds, type Row, times, whole } from './figures.ts';
import { withCluster } from './postgres.ts';
import { scratchFolder } from './processes.ts';
import { GAMES, pace, playRounds, ROUNDS, type Round, VOTES_EACH } from './rounds.ts';
import { PLAYERS } from './site.ts';

const SECOND_NODE = 1.3;

const startOurs = (place: string, nodes: Nodes = { count: 1 }) => startDeathpost(place, nodes, GAMES, 1 + ROUNDS);
const losses = (lost: number): string => (lost > 0 ? `, but ${whole(lost)} lost` : '');

function lead(measure: string, ours: Round, theirs: Round, least: number, lost: number): Row {
  const ratio = ours.votesPerSecond / theirs.votesPerSecond;
  const target = { text: `at least ${least}×`, met: ratio >= least && lost === 0 };
  return { measure, result: times(ratio) + losses(lost), target };
}

async function contest(votesEach: number): Promise<Record<'ours' | 'files' | 'memory', Round> & { lost: number }> {
  const deathpost = await startOurs(scratchFolder());
  const rivals = [await startBoardgame('files', scratchFolder()), await startBoardgame('memory')] as const;
  const [ours, files, memory] = await playRounds([deathpost, ...rivals], votesEach);
  return { ours, files, memory, lost: await deathpost.lostInACrash() };
}

export async function measureVotes(): Promise<Row[]> {
  const { ours, files, memory, lost } = await contest(VOTES_EACH);
  return [
    { measure: `Votes a second, each delivered to all, ${GAMES} games of ${PLAYERS}`, result: pace(ours) },
    { measure: '  boardgame.io on its file store', result: pace(files) },
    { measure: '  boardgame.io in memory', result: pace(memory) },
    lead('  against the file store', ours, files, 2, lost),
    lead('  against memory', ours, memory, 1.5, lost),
  ];
}

export function measurePostgres(): Promise<Row[]> {
  return withCluster(async (cluster) => {
    const deathpost = await startOurs(await cluster.createDatabase('deathpost'));
    const rival = await startBoardgame('postgres', await cluster.createDatabase('boardgame'));
    const [ours, theirs] = await playRounds([deathpost, rival], VOTES_EACH, cluster);
    return [
      { measure: 'Votes a second on PostgreSQL', result: pace(ours) },
      { measure: '  boardgame.io on PostgreSQL', result: pace(theirs) },
      lead('  against it', ours, theirs, 4, await deathpost.lostInACrash()),
    ];
  });
}

function secondNode(measure: string, two: Round, one: Round, lost: number): Row[] {
  const rise = (what: string, figure: keyof Round): Row => ({
    measure: `  ${what}`,
    result: `${times(two[figure] / one[figure])}: ${milliseconds(two[figure])} against ${milliseconds(one[figure])}${losses(lost)}`,
    target: { text: `at most ${SECOND_NODE}×`, met: two[figure] <= SECOND_NODE * one[figure] && lost === 0 },
  });
  return [
    { measure, result: pace(two) },
    rise('CPU per vote, of both together', 'cpuMsPerVote'),
    rise('p99 to delivery', 'p99'),
  ];
}

export function measureNodes(): Promise<Row[]> {
  return withCluster(async (cluster) => {
    const alone = await startOurs(await cluster.createDatabase('alone'));
    const byGame = await startOurs(await cluster.createDatabase('routed'), { count: 2, byGame: true });
    const split = await startOurs(await cluster.createDatabase('split'), { count: 2 });
    const [one, routed, shared] = await playRounds([alone, byGame, split], VOTES_EACH, cluster);
    return [
      { measure: 'Votes a second on one node', result: pace(one) },
      ...secondNode('On two, with each game sent to one', routed, one, await byGame.lostInACrash()),
      ...secondNode('On two, with every game split between them', shared, one, await split.lostInACrash()),
    ];
  });
}

export async function measureRush(): Promise<Row[]> {
  const { ours, files, memory, lost } = await contest(1);
  return [
    {
      measure: `${GAMES * PLAYERS} votes at the same instant`,
      result: `${whole(lost)} lost`,
      target: { text: 'none lost', met: lost === 0 },
    },
    {
      measure: '  p99 to delivery',
      result: milliseconds(ours.p99),
      target: { text: "at most the file store's", met: ours.p99 <= files.p99 },
    },
    { measure: '  boardgame.io on its file store', result: milliseconds(files.p99) },
    { measure: '  boardgame.io in memory', result: milliseconds(memory.p99) },
  ];
}
