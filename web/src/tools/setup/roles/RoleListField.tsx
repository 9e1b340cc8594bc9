import { type ReactElement, useMemo, useState } from 'react';
import { Refusal } from '../../../../../src/protocol/refusal.ts';
import type { OwnRole } from '../../../../../src/protocol/setup.ts';
import { listed, plain } from '../../../../../src/protocol/wording.ts';
import { readSetupList, type SetupList } from '../../../../../src/rulesets/standard/roles/setup-list.ts';
import { rolesIn } from '../../../../../src/rulesets/standard/setups.ts';
import type { SetupFile } from '../../../../../src/simulation/setup-file.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextArea } from '../../../ui/Field.tsx';
import { Problem } from '../../../ui/States.tsx';
import { ComposeSheet } from './ComposeSheet.tsx';
import { Faults } from './Faults.tsx';
import { listOf, orRefusal, withList } from './list.ts';
import { OwnRoleSheet } from './OwnRoleSheet.tsx';
import { Understood } from './Understood.tsx';

const EXAMPLE = '7x Vanilla Townie\nTown Cop\nTown 1-Shot Doctor\n2x Mafia Goon';

type RoleListFieldProps = { value: SetupFile; fault: Refusal | null; onChange: (value: SetupFile) => void };

/** The paste box, with what was made of it. `fault` is what is wrong with the whole setup. */
export function RoleListField({ value, fault, onChange }: RoleListFieldProps): ReactElement {
  const { ownRoles } = value;
  const list = listOf(value);
  const [isComposing, setComposing] = useState(false);
  const [editing, setEditing] = useState<Partial<OwnRole> | null>(null);
  const read = useMemo(() => orRefusal(() => readSetupList(list, ownRoles)), [list, ownRoles]);
  const { setups, lines }: Omit<SetupList, 'faults'> = read instanceof Refusal ? { setups: [], lines: [] } : read;
  const faulty = lines.filter((line) => line.fault);
  const skipped = lines.filter((line) => !line.role && !line.fault).map(({ text }) => `“${text.slice(0, 60)}”`);
  const others = ownRoles?.filter((role) => role !== editing) ?? [];
  const setList = (text: string): void => onChange(withList(value, text));
  const adding = (line: string): string => `${list.trimEnd()}\n${line}`.trimStart();

  function saveOwn(role?: OwnRole): void {
    const kept = role ? [...others, role] : others;
    const isNew = role && !lines.some(({ words }) => plain(words) === plain(role.name));
    const old = role && editing?.name;
    const text = !isNew
      ? list
      : old && list.includes(old)
        ? list.replaceAll(old, () => role.name)
        : adding(`1x ${role.name}`);
    onChange({ ...withList(value, text), ownRoles: kept.length > 0 ? kept : undefined });
    setEditing(null);
  }

  return (
    <>
      <TextArea
        label="Role list"
        hint="Paste it as you would post it. Left empty, the roles follow from how many sign up."
        placeholder={EXAMPLE}
        rows={Math.min(14, Math.max(5, list.split('\n').length + 1))}
        // Some browsers send what they check to a server.
        spellCheck={false}
        autoComplete="off"
        autoCorrect="off"
        aria-invalid={fault !== null}
        value={list}
        onChange={setList}
      />
      <div className="stack stack-tight role-faults" aria-live="polite">
        <Faults
          list={list}
          faulty={faulty}
          onFix={setList}
          onMakeOwn={(name) => setEditing({ name: name.slice(0, 80) })}
        />
        {faulty.length === 0 && <Problem error={fault} />}
      </div>
      <div className="row">
        <Button small icon="plus" onClick={() => setComposing(true)}>
          Compose a role
        </Button>
        <Button small icon="pencil" onClick={() => setEditing({})}>
          Write my own
        </Button>
        {ownRoles?.map((role) => (
          <Button key={role.name} small icon="pencil" onClick={() => setEditing(role)}>
            Edit {role.name}
          </Button>
        ))}
      </div>
      {skipped.length > 0 && (
        <p className="muted small role-fault">Read as a title or heading: {listed(skipped.slice(0, 10))}.</p>
      )}
      {lines.some(({ role }) => role) && <Understood setups={setups} roles={rolesIn({ variants: setups, ownRoles })} />}
      {isComposing && (
        <ComposeSheet
          onAdd={(line) => {
            setList(adding(line));
            setComposing(false);
          }}
          onClose={() => setComposing(false)}
        />
      )}
      {editing && (
        <OwnRoleSheet
          role={editing}
          others={others}
          onSave={saveOwn}
          onRemove={editing.card ? () => saveOwn() : undefined}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
