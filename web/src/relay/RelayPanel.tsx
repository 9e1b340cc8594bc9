import './relay.css';
import { type ReactElement, useEffect } from 'react';
import type { Format } from '../../../src/protocol/api/relay.ts';
import { refresh, useAnswer } from '../api/queries.ts';
import { useGame } from '../game/context.ts';
import { Loaded } from '../ui/States.tsx';
import { useStored } from '../ui/stored.ts';
import { RELAY_ANSWERS } from './answers.ts';
import { Closing } from './Closing.tsx';
import { useEarlierMarks } from './earlier-marks.ts';
import { ForumSettings } from './ForumSettings.tsx';
import { Letters } from './Letters.tsx';
import { Links } from './Links.tsx';
import { NextStep } from './NextStep.tsx';
import { Outbox } from './Outbox.tsx';
import { Questions } from './Questions.tsx';
import { ThreadCard } from './ThreadCard.tsx';

/** The relay host's work, in the order that it comes: posts in, questions, the close, notices out. */
export function RelayPanel(): ReactElement {
  const { game, address } = useGame();
  const { stage } = game.summary;
  const query = useAnswer('GET /games/:game/relay', { params: address.params });
  useEarlierMarks();
  const [format, setFormat] = useStored<Format>(`relay-format:${game.summary.id}`, 'bbcode');
  // Some acts at the rest of the desk, such as a warning, arrive only as a notice.
  const told = (game.hands ?? []).reduce((sum, { cursor }) => sum + cursor, game.table.cursor);
  useEffect(() => {
    if (told > 0) void refresh(...RELAY_ANSWERS);
  }, [told]);

  return (
    <Loaded query={query}>
      {(desk) => (
        <>
          <NextStep />
          {stage === 'playing' && <ThreadCard desk={desk} />}
          {desk.questions.length > 0 && <Questions questions={desk.questions} />}
          {desk.closing && <Closing key={game.table.phase?.number} desk={desk} closing={desk.closing} />}
          {(stage === 'playing' || stage === 'over') && <Outbox format={format} onFormat={setFormat} />}
          {stage !== 'over' && <Links links={desk.links} playerList={desk.playerList} />}
          {stage !== 'over' && <ForumSettings desk={desk} />}
          {game.you?.host === 'sighted' && stage !== 'sign-ups' && (
            <Letters format={format} onFormat={setFormat} links={desk.links} />
          )}
        </>
      )}
    </Loaded>
  );
}
