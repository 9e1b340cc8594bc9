import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react';

type TabsProps<Id extends string> = {
  label: string;
  tabs: readonly { id: Id; label: ReactNode }[];
  value: Id;
  onChange: (id: Id) => void;
  /** The chosen tab's panel. */
  children: ReactNode;
};

/** Tabs within a page. For tabs that are addresses, put NavLinks of class `tab` in a `<nav className="tabs">`. */
export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>): ReactElement {
  const id = useId();

  function move(event: KeyboardEvent): void {
    const at = tabs.findIndex((tab) => tab.id === value);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (!next) return;
    event.preventDefault();
    onChange(next.id);
    document.getElementById(id + next.id)?.focus();
  }

  return (
    <div className="stack">
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={id + tab.id}
            type="button"
            role="tab"
            className="tab"
            aria-selected={tab.id === value}
            aria-controls={id}
            tabIndex={tab.id === value ? 0 : -1}
            onClick={() => onChange(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" className="stack" aria-labelledby={id + value}>
        {children}
      </div>
    </div>
  );
}
