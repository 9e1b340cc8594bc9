import type { ReactElement } from 'react';
import type { Hosting } from '../../../src/protocol/api/games.ts';
import { CAP_LIFT_MINUTES } from '../../../src/protocol/api/limits.ts';
import { counted } from '../../../src/protocol/wording.ts';
import { Fold } from '../ui/Card.tsx';
import { NumberField } from '../ui/NumberField.tsx';

type ThreadRulesProps = { value: Hosting; change: (changed: Partial<Hosting>) => void; hasCap: boolean };

export function ThreadRulesFold({ value, change, hasCap }: ThreadRulesProps): ReactElement {
  const { postCap = null, capLiftMinutes = CAP_LIFT_MINUTES, postMinimum = null } = value;
  const rules = [
    postMinimum && `at least ${counted(postMinimum, 'post')}`,
    postCap && `at most ${counted(postCap, 'post')}`,
  ];
  const summary = rules.filter(Boolean).join(' and ');
  return (
    <Fold title="Thread rules" hint={summary ? `Each phase, ${summary}` : 'Post as much or as little as you like'}>
      <div className="columns">
        <NumberField
          label="Fewest posts in a phase"
          hint="Whoever falls short in a phase with a vote is prodded."
          placeholder="No minimum"
          min={1}
          max={1000}
          value={postMinimum}
          onChange={(least) => change({ postMinimum: least })}
        />
        {hasCap && (
          <NumberField
            label="Most posts in a phase"
            hint="For each player. A vote alone is always taken."
            placeholder="No cap"
            min={1}
            max={1000}
            value={postCap}
            onChange={(most) => change({ postCap: most })}
          />
        )}
        {hasCap && postCap !== null && (
          <NumberField
            label="Minutes without a cap"
            hint="Just before each deadline. With 0, the cap is never lifted."
            required
            max={10_080}
            value={capLiftMinutes}
            onChange={(minutes) => minutes !== null && change({ capLiftMinutes: minutes })}
          />
        )}
      </div>
    </Fold>
  );
}
