import type { ReactElement } from 'react';
import { LONGEST_POST } from '../../../../src/protocol/api/limits.ts';
import type { Phase } from '../../../../src/protocol/notice.ts';
import { Card } from '../../ui/Card.tsx';
import { Select, TextField } from '../../ui/Field.tsx';
import { useGame } from '../context.ts';
import { DeskButton } from './DeskButton.tsx';
import { isOffered } from './offers.ts';
import { StartButtons } from './StartButtons.tsx';

export function Proceedings(): ReactElement {
  const { game } = useGame();
  const { table, you } = game;
  return (
    <Card title="The game" level={3}>
      <div className="row">
        <StartButtons />
        {table.phase && <ClockButtons phase={table.phase} />}
        {table.phase && you?.host === 'blind' && <PublishUnseen phase={table.phase} />}
        <DeskButton
          label="Announce"
          icon="megaphone"
          reasonless
          explain="It stands out in the thread, and is never read for votes."
          action={({ field }) => ({ action: 'announce', text: field('text') })}
          passage={{ label: 'Announcement', most: LONGEST_POST }}
        />
        <DeskButton
          label="Call the game off"
          offered={isOffered(game, 'call-off')}
          icon="close"
          danger
          explain={`The game ends for good, with no winner, and every role is shown${game.setup.closed ? ', as is the closed setup' : ''}.`}
          action={({ reason }) => ({ action: 'call-off', reason })}
        />
      </div>
      <p className="muted small">
        To remove a post, open its menu in the thread. Players’ questions are under Private.
      </p>
    </Card>
  );
}

function ClockButtons({ phase }: { phase: Phase }): ReactElement {
  const { game } = useGame();
  const { deadlineClock } = game.hosting;
  const keepsToTime =
    deadlineClock &&
    ` After a pause of over an hour, a phase of a day or more then runs on to the next ${deadlineClock.time}.`;
  return (
    <>
      <DeskButton
        label="Resume"
        offered={isOffered(game, 'resume')}
        icon="play"
        primary
        explain={`The clock runs again, with the time that was left.${keepsToTime ?? ''}`}
        action={({ reason }) => ({ action: 'resume', reason })}
      />
      <DeskButton
        label="Pause"
        offered={isOffered(game, 'pause')}
        icon="pause"
        explain="The clock stops until you resume."
        action={({ reason }) => ({ action: 'pause', reason })}
      />
      <DeskButton
        label="Move the deadline"
        offered={isOffered(game, 'move-deadline')}
        icon="clock"
        explain={`${phase.label} gets longer or shorter. Later phases keep their length.`}
        action={({ reason, field }) => ({
          action: 'move-deadline',
          phase: phase.number,
          minutes: Number(field('way')) * Number(field('amount')) * Number(field('unit')),
          reason,
        })}
      >
        <div className="desk-shift">
          <Select name="way" label="Make it">
            <option value={1}>Later</option>
            <option value={-1}>Earlier</option>
          </Select>
          <TextField name="amount" label="By" type="number" min={1} max={999} required defaultValue={12} />
          <Select name="unit" label="Unit" defaultValue={60}>
            <option value={1}>Minutes</option>
            <option value={60}>Hours</option>
            <option value={1440}>Days</option>
          </Select>
        </div>
      </DeskButton>
      <DeskButton
        label={`End ${phase.label} now`}
        offered={isOffered(game, 'end-phase')}
        icon="skip"
        explain="Votes and orders count as they stand. This cannot be undone."
        action={({ reason }) => ({ action: 'end-phase', phase: phase.number, reason })}
      />
    </>
  );
}

function PublishUnseen({ phase }: { phase: Phase }): ReactElement {
  const { game } = useGame();
  return (
    <DeskButton
      label="Publish the result"
      offered={isOffered(game, 'publish')}
      primary
      reasonless
      explain="No sighted host is left to review it, so it goes out as it is."
      action={() => ({ action: 'publish', phase: phase.number })}
    />
  );
}
