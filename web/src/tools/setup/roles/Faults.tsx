import type { ReactElement } from 'react';
import { counted } from '../../../../../src/protocol/wording.ts';
import type { RoleLine } from '../../../../../src/rulesets/standard/roles/role-list.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/States.tsx';
import { fixesFor, unknownWordIn } from './fixes.ts';

const FAULTS_SHOWN = 8;

type FaultsProps = {
  list: string;
  faulty: RoleLine[];
  onFix: (list: string) => void;
  onMakeOwn: (name: string) => void;
};

export function Faults({ list, faulty, onFix, onMakeOwn }: FaultsProps): ReactElement {
  const shown = [...new Map(faulty.map((line) => [`${line.line} ${line.words}`, line]))].slice(0, FAULTS_SHOWN);
  return (
    <>
      {shown.map(([key, line]) => (
        <Callout key={key} tone="bad">
          <div className="stack stack-tight role-fault">
            <p>
              <strong>
                Line {line.line}, “{line.words.slice(0, 80)}”:
              </strong>{' '}
              {line.fault}
            </p>
            <div className="row">
              {fixesFor(list, line, faulty).map((fix) => (
                <Button key={fix.label} small onClick={() => onFix(fix.list)}>
                  {fix.label}
                </Button>
              ))}
              {unknownWordIn(line) && (
                <Button small icon="pencil" onClick={() => onMakeOwn(line.words)}>
                  It’s my own role
                </Button>
              )}
            </div>
          </div>
        </Callout>
      ))}
      {faulty.length > FAULTS_SHOWN && (
        <p className="muted">And {counted(faulty.length - FAULTS_SHOWN, 'more line')}.</p>
      )}
    </>
  );
}
