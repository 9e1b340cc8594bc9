import { type ReactNode, useState } from 'react';
import type { Doubt } from '../../../../src/forums/count/types.ts';
import { findPlayer, type Nickname } from '../../../../src/forums/players/roster.ts';
import type { Report } from '../../../../src/forums/report/report.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Select } from '../../ui/Field.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { type ChoiceProps, keyOfDoubt } from './choices.ts';
import { PostLink } from './PostLink.tsx';

type DoubtsProps = { report: Report; onSettle: (nickname: Nickname) => void };

export function Doubts({ report, onSettle, choices, onChange }: DoubtsProps & ChoiceProps): ReactNode {
  const doubts = new Map(report.doubts.map((doubt) => [`${doubt.post} ${doubt.text} ${doubt.reason}`, doubt]));
  const { dismissed, notVotes } = choices;
  const setAside = dismissed.length + notVotes.length;
  const restore = setAside > 0 && (
    <Button variant="quiet" small icon="refresh" onClick={() => onChange({ dismissed: [], notVotes: [] })}>
      Bring back {setAside} dismissed
    </Button>
  );
  if (doubts.size === 0) return restore;
  return (
    <Card title="In doubt" aside={<Badge tone="warn">{doubts.size} to check</Badge>}>
      <ul className="plain-list stack">
        {[...doubts].map(([key, doubt]) => (
          <li key={key} className="counter-doubt stack stack-tight">
            <p className="row">
              <bdi className="field-label">{doubt.author}</bdi>
              <PostLink post={doubt.post} url={doubt.url} />
              <Badge tone={doubt.counted ? 'info' : 'warn'}>{doubt.counted ? 'Counted' : 'Not counted'}</Badge>
            </p>
            <blockquote className="typed">{doubt.text}</blockquote>
            <p className="small muted">{doubt.reason}</p>
            <Settling doubt={doubt} report={report} onSettle={onSettle} />
            <div className="row">
              <Button variant="quiet" small onClick={() => onChange({ dismissed: [...dismissed, keyOfDoubt(doubt)] })}>
                Dismiss
              </Button>
              {doubt.counted && (
                <Button
                  variant="quiet"
                  small
                  onClick={() => onChange({ notVotes: [...notVotes, { post: doubt.post, text: doubt.text }] })}
                >
                  Not a vote
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {restore}
    </Card>
  );
}

function Settling({ doubt: { written, candidates }, report, onSettle }: DoubtsProps & { doubt: Doubt }): ReactNode {
  // Chosen first and settled by a button, since an arrow key changes a closed list at once.
  const [chosen, setChosen] = useState('');
  if (!written || findPlayer(report.players, written)) return null;
  const others = report.players.filter(({ name, out }) => !out && !candidates.includes(name));
  const settle = (player: string): void => {
    onSettle({ written, player });
    toast(`“${written}” now means ${player}.`);
  };
  return (
    <fieldset>
      <legend className="small">
        Who is “<bdi>{written}</bdi>”?
      </legend>
      <div className="counter-settling row">
        {candidates.map((name) => (
          <Button key={name} onClick={() => settle(name)}>
            {name}
          </Button>
        ))}
        {others.length > 0 && (
          <Select hideLabel label="Another player" value={chosen} onChange={setChosen}>
            <option value="">{candidates.length > 0 ? 'Someone else…' : 'Choose a player…'}</option>
            {others.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {chosen && (
          <Button variant="primary" onClick={() => settle(chosen)}>
            It is {chosen}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
