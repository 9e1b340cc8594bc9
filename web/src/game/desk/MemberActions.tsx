import { type ReactElement, useId } from 'react';
import type { Member } from '../../../../src/protocol/api/games.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { Select, TextField } from '../../ui/Field.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useGame } from '../context.ts';
import { DeskButton } from './DeskButton.tsx';
import { EnterButton } from './EnterButton.tsx';
import { isOffered } from './offers.ts';

type MemberProps = { member: Member; onDone: () => void };
type SeatProps = MemberProps & { seat: SeatId };

/** Every button stays mounted, so that a dialog which is open when the seat changes hands can say so. */
export function MemberActions({ member: chosen, onClose }: { member: Member; onClose: () => void }): ReactElement {
  const { members, desk } = useGame().game;
  const member = members.find(({ name }) => name === chosen.name) ?? chosen;
  const seat = member.seat ?? chosen.seat;
  const canAct = desk?.members.some(({ name }) => name === member.name);
  return (
    <Sheet title={member.name} onClose={onClose}>
      {!canAct && <p>{member.name} is no longer a player.</p>}
      <div className="desk-actions">
        {seat !== null && <Discipline member={member} seat={seat} onDone={onClose} />}
        {seat !== null && <SeatActions member={member} seat={seat} onDone={onClose} />}
        <RemoveSignUp member={member} onDone={onClose} />
      </div>
    </Sheet>
  );
}

function RemoveSignUp({ member: { name, seat, host }, onDone }: MemberProps): ReactElement {
  const { game } = useGame();
  const mayChoose = !host && seat === null && venueOf(game.summary).takesSignUps;
  return (
    <DeskButton
      label="Remove the sign-up"
      offered={isOffered(game, 'remove-sign-up', name)}
      icon="trash"
      danger
      explain={
        seat === null
          ? `${name} is taken off the list.`
          : `${name}’s seat waits for a replacement. If you deal again, they are left out. They cannot rejoin.`
      }
      action={({ reason, field }) => ({ action: 'remove-sign-up', name, reason, bar: field('bar') !== 'no' })}
      onDone={onDone}
    >
      {mayChoose && (
        <Select name="bar" label="May they sign up again?" hint="You can lift a bar at this desk, under Players.">
          <option value="no">Yes</option>
          <option value="yes">No: bar them from this game</option>
        </Select>
      )}
    </DeskButton>
  );
}

function Discipline({ member: { name, muted }, seat, onDone }: SeatProps): ReactElement {
  const { game } = useGame();
  return (
    <>
      <DeskButton
        label="Warn"
        offered={isOffered(game, 'warn', name)}
        icon="alert"
        explain={`${name} gets a warning, on the record.`}
        action={({ reason }) => ({ action: 'warn', seat, reason })}
        onDone={onDone}
      />
      <DeskButton
        label={muted ? 'Unmute' : 'Mute'}
        offered={isOffered(game, 'mute', name)}
        icon="mute"
        explain={
          muted
            ? `${name} may post in the thread again.`
            : `${name} can post nothing but a bare vote until you unmute them.`
        }
        action={({ reason }) => ({ action: 'mute', seat, muted: !muted, reason })}
        onDone={onDone}
      />
    </>
  );
}

function SeatActions({ member: { name }, seat, onDone }: SeatProps): ReactElement {
  const { game } = useGame();
  const { members, summary } = game;
  const reserves = members.filter(({ standing }) => standing === 'reserve');
  const clearsVotes = game.table.counts.some(({ ballot }) => ballot.clearedByDeath);
  const mayNameAnyone = venueOf(summary).signUpsAreHere && (!game.hosting.anonymous || game.you?.host === 'sighted');
  const list = useId();
  return (
    <>
      <DeskButton
        label="Prod"
        offered={isOffered(game, 'prod', name)}
        icon="bell"
        explain={`${name} is asked to show that they are there.`}
        action={({ reason }) => ({ action: 'prod', seat, reason })}
        onDone={onDone}
      />
      <DeskButton
        label="Add a nickname"
        offered={isOffered(game, 'nickname', name)}
        icon="pencil"
        explain={`It will mean ${name} in votes and orders.`}
        action={({ reason, field }) => ({ action: 'nickname', seat, nickname: field('nickname'), reason })}
        onDone={onDone}
      >
        <TextField name="nickname" label="Nickname" required maxLength={40} />
      </DeskButton>
      <DeskButton
        label="Call for a replacement"
        offered={isOffered(game, 'call-for-replacement', name)}
        icon="megaphone"
        explain={`The game is listed as needing someone for ${name}’s seat. They play on until you replace them, and a post of theirs ends the call.`}
        action={({ reason }) => ({ action: 'call-for-replacement', seat, reason })}
        onDone={onDone}
      />
      <DeskButton
        label="Replace"
        offered={isOffered(game, 'replace', name)}
        title={`Replace ${name}`}
        icon="swap"
        explain={`The newcomer inherits the role, results, rooms and votes. ${name} loses them at once.`}
        action={({ reason, field }) => ({ action: 'replace', seat, name: field('name'), reason })}
        onDone={onDone}
      >
        <TextField
          name="name"
          label="Newcomer"
          hint={
            !venueOf(summary).takesSignUps
              ? 'Their forum name. They get a link of their own.'
              : `From the reserve list${mayNameAnyone ? ', or any account that knows no secret of this game' : ''}.`
          }
          required
          list={list}
          defaultValue={reserves[0]?.name}
        />
        <datalist id={list}>
          {reserves.map((reserve) => (
            <option key={reserve.name} value={reserve.name} />
          ))}
        </datalist>
      </DeskButton>
      <EnterButton seat={seat} name={name} onDone={onDone} />
      <DeskButton
        label="Modkill"
        offered={isOffered(game, 'modkill', name)}
        title={`Modkill ${name}`}
        icon="skull"
        danger
        explain={`${name} dies at once, which ${clearsVotes ? 'clears every vote and ' : ''}may end the game. This cannot be undone.`}
        action={({ reason }) => ({ action: 'modkill', seat, reason })}
        onDone={onDone}
      />
    </>
  );
}
