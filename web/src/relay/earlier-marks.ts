import { useEffect } from 'react';
import { useGame } from '../game/context.ts';
import { useStored } from '../ui/stored.ts';
import { useRelayAct } from './acting.ts';

/** Version 1.0.0 kept "I have posted it" and "I have sent it" in the browser. This hands them to the server, once. */
export function useEarlierMarks(): void {
  const { game } = useGame().address.params;
  const [cursor, setCursor] = useStored(`relay-posted:${game}`, 0);
  const [sent, setSent] = useStored<[string, number][]>(`relay-sent:${game}`, [], (found) =>
    Array.isArray(found) ? found.filter(Array.isArray).map(([name, number]) => [String(name), Number(number)]) : [],
  );
  const { mutate, isPending, isError } = useRelayAct();
  useEffect(() => {
    const [[name, number] = [], ...rest] = sent;
    if (isPending || isError) return;
    if (cursor > 0) mutate({ action: 'mark-posted', cursor }, { onSuccess: () => setCursor(0) });
    else if (name && number !== undefined)
      mutate({ action: 'mark-sent', name, number }, { onSettled: () => setSent(rest) });
  }, [cursor, sent, isPending, isError, mutate, setCursor, setSent]);
}
