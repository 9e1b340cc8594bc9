import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';

type SheetProps = { title: ReactNode; onClose: () => void; children: ReactNode };

/** A modal dialog, at the foot of a phone's screen. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page is what hands the focus back.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <div className="sheet-head">
        <h2 id={id} className="card-title">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div className="sheet-body stack">{children}</div>
    </dialog>
  );
}
