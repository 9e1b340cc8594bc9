import type { ReactElement } from 'react';
import { Refusal } from '../../../../../src/protocol/refusal.ts';
import { OwnRole } from '../../../../../src/protocol/setup.ts';
import { ownRole } from '../../../../../src/rulesets/standard/roles/cards.ts';
import { termsOf } from '../../../../../src/rulesets/standard/roles/terms.ts';
import { prepare } from '../../../../../src/rulesets/standard/setups.ts';
import { useTyped } from '../../../api/device.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextArea, TextField } from '../../../ui/Field.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Problem } from '../../../ui/States.tsx';
import { SideField } from './ComposeSheet.tsx';
import { orRefusal } from './list.ts';
import { RoleCardView } from './Understood.tsx';

type OwnRoleSheetProps = {
  role: Partial<OwnRole>;
  others: OwnRole[];
  onSave: (role: OwnRole) => void;
  onRemove?: () => void;
  onClose: () => void;
};

export function OwnRoleSheet({ role: given, others, onSave, onRemove, onClose }: OwnRoleSheetProps): ReactElement {
  const side = termsOf(given.side ?? given.name ?? '').find(({ meaning }) => meaning?.side)?.meaning?.side ?? 'town';
  const [typed, setRole] = useTyped<OwnRole>(`own role ${given.name ?? ''}`);
  const role = typed ?? { name: '', card: '', ...given, side };
  const change = (changed: Partial<OwnRole>): void => setRole({ ...role, ...changed });
  const whole = OwnRole.safeParse({ ...role, abilities: role.abilities?.trim() || undefined }).data;
  const card = whole && orRefusal(() => prepare({ ownRoles: [...others, whole] }) && ownRole(whole));
  function leave(then: () => void): void {
    setRole(null);
    then();
  }

  return (
    <Sheet title="A role of your own" unsaved={typed !== null} onClose={() => leave(onClose)}>
      <p className="muted small">
        You rule on what its holder sends, before each night is published. So you host with sight, and cannot play.
      </p>
      <TextField
        label="Name"
        hint="As it stands in your list."
        maxLength={80}
        value={role.name}
        onChange={(name) => change({ name })}
      />
      <SideField value={role.side} onChange={(chosen) => change({ side: chosen })} />
      <TextArea
        label="Card"
        hint="What its holder is told. How the side wins is added."
        maxLength={4000}
        spellCheck={false}
        value={role.card}
        onChange={(text) => change({ card: text })}
      />
      <TextField
        label="Abilities from the book"
        hint="Optional. These work by themselves."
        placeholder="1-Shot Cop, Macho"
        maxLength={400}
        spellCheck={false}
        autoComplete="off"
        value={role.abilities ?? ''}
        onChange={(abilities) => change({ abilities })}
      />
      {card instanceof Refusal ? <Problem error={card} /> : card && <RoleCardView role={card} />}
      <div className="row">
        <Button
          variant="primary"
          disabled={!card || card instanceof Refusal}
          onClick={() => whole && leave(() => onSave(whole))}
        >
          Save the role
        </Button>
        {onRemove && (
          <Button variant="danger" onClick={() => leave(onRemove)}>
            Delete it
          </Button>
        )}
      </div>
    </Sheet>
  );
}
