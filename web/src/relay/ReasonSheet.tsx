import { type ReactElement, type ReactNode, useState } from 'react';
import type { RelayAction } from '../../../src/protocol/api/relay.ts';
import { TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useRelayAct } from './acting.ts';

type ReasonSheetProps = {
  title: string;
  submit: string;
  action: (reason: string) => RelayAction;
  onClose: () => void;
  children: ReactNode;
};

/** Asks before an act that goes on the record, and takes the host's reason for it. */
export function ReasonSheet({ title, submit, action, onClose, children }: ReasonSheetProps): ReactElement {
  const [reason, setReason] = useState('');
  const act = useRelayAct(onClose);
  return (
    <Sheet title={title} onClose={onClose}>
      <Form action={act} submit={submit} danger onSubmit={() => act.mutate(action(reason))}>
        <p>{children}</p>
        <TextField
          label="Reason"
          hint="Optional. It goes on the record."
          maxLength={500}
          value={reason}
          onChange={setReason}
        />
      </Form>
    </Sheet>
  );
}
