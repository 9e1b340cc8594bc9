import {
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Button, IconButton } from './Button.tsx';

const TEXT_FIELD = 'textarea, input:is(:not([type]), [type="text"], [type="search"], [type="url"], [type="email"])';

type SheetProps = {
  title: ReactNode;
  /** Whether closing would lose something. Left out, it is whether a field holds text that was typed here. */
  unsaved?: boolean;
  onClose: () => void;
  children: ReactNode;
};

/** A modal dialog, at the foot of a phone's screen. It is open for as long as it is rendered. */
export function Sheet({ title, unsaved, onClose, children }: SheetProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const typedIn = useRef(new Set<HTMLInputElement>());
  const [asking, setAsking] = useState(false);
  const id = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page is what hands the focus back.
    return () => element?.close();
  }, []);

  function dismiss(event: SyntheticEvent): void {
    const holdsText = unsaved ?? [...typedIn.current].some((field) => field.isConnected && field.value.trim());
    // A browser lets a page refuse Escape only once in a row.
    if (holdsText && event.cancelable) {
      event.preventDefault();
      setAsking(true);
    } else onClose();
  }

  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && dismiss(event)}
      onMouseDown={(event) => event.target === dialog.current && dismiss(event)}
      onChange={({ target }) => {
        const field = target as EventTarget as HTMLInputElement;
        if (field.matches(TEXT_FIELD)) typedIn.current.add(field);
        setAsking(false);
      }}
    >
      <div className="sheet-head">
        <h2 id={id} className="card-title">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={dismiss} />
        {asking && (
          <div className="sheet-question row" role="alert">
            <p>What you typed here would be lost.</p>
            <Button small variant="primary" onClick={() => setAsking(false)}>
              Keep writing
            </Button>
            <Button small variant="danger" onClick={onClose}>
              Discard it
            </Button>
          </div>
        )}
      </div>
      <div className="sheet-body stack">{children}</div>
    </dialog>
  );
}
