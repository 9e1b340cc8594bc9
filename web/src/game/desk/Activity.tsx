import { type ReactElement, useState } from 'react';
import type { Member } from '../../../../src/protocol/api/games.ts';
import { listed } from '../../../../src/protocol/wording.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Select } from '../../ui/Field.tsx';
import { Ago } from '../../ui/Time.tsx';
import { useGame } from '../context.ts';
import { MemberBadges } from '../players/MemberBadges.tsx';
import { PlayedBy } from '../players/PlayedBy.tsx';
import { DeskButton } from './DeskButton.tsx';
import { MemberActions } from './MemberActions.tsx';
import { isOffered } from './offers.ts';

export function Activity(): ReactElement {
  const { game } = useGame();
  const { members, summary, desk } = game;
  const [chosen, setChosen] = useState<Member | null>(null);
  const [unmasked, setUnmasked] = useState(false);
  const isSecret = game.hosting.anonymous && game.you?.host === 'sighted' && summary.stage !== 'over';
  const rows = ['player', 'reserve'].flatMap((wanted) => members.filter(({ standing }) => standing === wanted));
  return (
    <Card
      title="Players"
      level={3}
      aside={
        isSecret && (
          <Button small icon="eye" aria-pressed={unmasked} onClick={() => setUnmasked(!unmasked)}>
            Who is who
          </Button>
        )
      }
    >
      {rows.length === 0 ? (
        <p className="muted">Nobody has signed up yet.</p>
      ) : (
        <table className="activity">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Posts</th>
              <th scope="col">Last post</th>
              <th scope="col">Prods</th>
              <th scope="col">
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((member) => (
              <tr key={member.name}>
                <th scope="row">
                  <span className="row">
                    <bdi>{member.name}</bdi> {(!isSecret || unmasked) && <PlayedBy member={member} />}{' '}
                    <MemberBadges member={member} />
                  </span>
                </th>
                <td>{member.posts}</td>
                <td>{member.lastPost ? <Ago time={member.lastPost} /> : 'never'}</td>
                <td>{member.prods}</td>
                <td>
                  {summary.stage !== 'over' && (
                    <IconButton
                      icon="more"
                      label={`Act on ${member.name}`}
                      aria-haspopup="dialog"
                      onClick={() => setChosen(member)}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {desk && desk.barred.length > 0 && (
        <div className="row row-apart">
          <p className="muted small">Barred from signing up: {listed(desk.barred)}</p>
          <DeskButton
            label="Let back in"
            offered={isOffered(game, 'readmit')}
            reasonless
            explain="They may sign up again, and are told so."
            action={({ field }) => ({ action: 'readmit', name: field('name') })}
          >
            <Select name="name" label="Who">
              {desk.barred.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </Select>
          </DeskButton>
        </div>
      )}
      {chosen && <MemberActions member={chosen} onClose={() => setChosen(null)} />}
    </Card>
  );
}
