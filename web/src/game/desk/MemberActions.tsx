import { type ReactElement, useId } from 'react';
import type { Member } from '../../../../src/protocol/api/games.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { TextField } from '../../ui/Field.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useGame } from '../context.ts';
import { DeskButton } from './DeskButton.tsx';
import { EnterButton } from './EnterButton.tsx';

type SeatProps = { member: Member; seat: SeatId; onDone: () => void };

export function MemberActions({ member, onClose }: { member: Member; onClose: () => void }): ReactElement {
  const { summary, table } = useGame().game;
  const { name, seat, muted } = member;
  return (
    <Sheet title={name} onClose={onClose}>
      <div className="desk-actions">
        {seat === null ? (
          <DeskButton
            label="Remove the sign-up"
            icon="trash"
            danger
            explain={`${name} is taken off the list.`}
            action={({ reason }) => ({ action: 'remove-sign-up', name, reason })}
            onDone={onClose}
          />
        ) : (
          <>
            <DeskButton
              label="Warn"
              icon="alert"
              explain={`${name} gets a warning, on the record.`}
              action={({ reason }) => ({ action: 'warn', seat, reason })}
              onDone={onClose}
            />
            {(venueOf(summary).threadIsHere || muted) && (
              <DeskButton
                label={muted ? 'Unmute' : 'Mute'}
                icon="mute"
                explain={
                  muted
                    ? `${name} may post in the thread again.`
                    : `${name} can post nothing but a bare vote until you unmute them.`
                }
                action={({ reason }) => ({ action: 'mute', seat, muted: !muted, reason })}
                onDone={onClose}
              />
            )}
            {!table.seats[seat]?.death && <LivingActions member={member} seat={seat} onDone={onClose} />}
          </>
        )}
      </div>
    </Sheet>
  );
}

function LivingActions({ member: { name }, seat, onDone }: SeatProps): ReactElement {
  const { members, summary } = useGame().game;
  const reserves = members.filter(({ standing }) => standing === 'reserve');
  const list = useId();
  return (
    <>
      <DeskButton
        label="Prod"
        icon="bell"
        explain={`${name} is asked to post.`}
        action={({ reason }) => ({ action: 'prod', seat, reason })}
        onDone={onDone}
      />
      <DeskButton
        label="Add a nickname"
        icon="pencil"
        explain={`It will mean ${name} in votes and orders.`}
        action={({ reason, field }) => ({ action: 'nickname', seat, nickname: field('nickname'), reason })}
        onDone={onDone}
      >
        <TextField name="nickname" label="Nickname" required maxLength={40} />
      </DeskButton>
      <DeskButton
        label="Call for a replacement"
        icon="megaphone"
        explain={`The game is listed as needing someone for ${name}’s seat. They play on until you replace them.`}
        action={({ reason }) => ({ action: 'call-for-replacement', seat, reason })}
        onDone={onDone}
      />
      <DeskButton
        label="Replace"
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
            !venueOf(summary).signUpsAreHere
              ? 'Their forum name. They get a link of their own.'
              : 'From the reserve list, or any account that knows no secret of this game.'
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
      <EnterButton seat={seat} onDone={onDone} />
      <DeskButton
        label="Modkill"
        title={`Modkill ${name}`}
        icon="skull"
        danger
        explain={`${name} dies at once, which may end the game. This cannot be undone.`}
        action={({ reason }) => ({ action: 'modkill', seat, reason })}
        onDone={onDone}
      />
    </>
  );
}
