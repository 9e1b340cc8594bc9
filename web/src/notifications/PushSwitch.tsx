import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Switch } from '../ui/Field.tsx';
import { Problem } from '../ui/States.tsx';
import { currentSubscription, pushObstacle, startPush, stopPush } from './push.ts';

export function PushSwitch({ pushKey }: { pushKey: string }): ReactElement {
  const obstacle = pushObstacle();
  const subscribed = useQuery({ queryKey: ['push'], queryFn: async () => (await currentSubscription()) !== null });
  const turn = useMutation({
    scope: { id: 'push' },
    mutationFn: (on: boolean) => (on ? startPush(pushKey) : stopPush()),
    onSettled: () => subscribed.refetch(),
  });
  return (
    <>
      <Switch
        label="Push on this device"
        hint={obstacle ?? 'Turn it on for each phone or computer that should ring.'}
        disabled={obstacle !== null}
        checked={turn.isPending ? turn.variables : (subscribed.data ?? false)}
        onChange={(on) => turn.mutate(on)}
      />
      <Problem error={turn.error} />
    </>
  );
}
