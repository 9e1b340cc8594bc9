import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Reported } from '../../../src/protocol/api/moderation.ts';
import { Button, IconButton } from '../ui/Button.tsx';

const ReportSheet = lazy(async () => ({ default: (await import('./ReportSheet.tsx')).ReportSheet }));

type ReportButtonProps = { about: Reported; label: string; iconOnly?: boolean; onDone?: () => void };

export function ReportButton({ about, label, iconOnly, onDone }: ReportButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const opener = { icon: 'flag', 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  return (
    <>
      {iconOnly ? (
        <IconButton label={label} {...opener} />
      ) : (
        <Button small {...opener}>
          {label}
        </Button>
      )}
      <Suspense>{open && <ReportSheet {...{ about, label, onDone }} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
