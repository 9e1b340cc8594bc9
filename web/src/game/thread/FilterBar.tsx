import { type ReactElement, useMemo, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { listed } from '../../../../src/protocol/wording.ts';
import { Button, ButtonLink, IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';
import { SeatPicker } from '../players/SeatPicker.tsx';
import type { Filter } from './posts.ts';

function seatsOf(filter: Filter | null): number[] {
  return filter?.seats?.split(',').map(Number) ?? [];
}

export function useFilter(): Filter | null {
  const [query] = useSearchParams();
  const [seats, search] = [query.get('seats'), query.get('search')];
  return useMemo(
    () => (seats || search ? { ...(seats && { seats }), ...(search && { search }) } : null),
    [seats, search],
  );
}

export function FilterBar({ filter }: { filter: Filter }): ReactElement {
  const { game, link } = useGame();
  const [changing, setChanging] = useState(false);
  const authors = listed(seatsOf(filter).map((seat) => nameOf(game, seat)));
  return (
    <div className="filter-bar">
      <p role="status">
        Posts{authors && ` by ${authors}`}
        {filter.search && ` with “${filter.search}”`}
      </p>
      <div className="row">
        <Button small icon="people" aria-haspopup="dialog" onClick={() => setChanging(true)}>
          {authors ? 'Add players' : 'Choose players'}
        </Button>
        <ButtonLink small icon="close" to={link('')}>
          Show all
        </ButtonLink>
      </div>
      {changing && <FilterSheet filter={filter} onClose={() => setChanging(false)} />}
    </div>
  );
}

export function SearchButton(): ReactElement {
  const filter = useFilter();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="search"
        label="Search"
        className="game-search"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && <FilterSheet filter={filter} onClose={() => setOpen(false)} />}
    </>
  );
}

function FilterSheet({ filter, onClose }: { filter: Filter | null; onClose: () => void }): ReactElement {
  const { game, link } = useGame();
  const navigate = useNavigate();
  const [words, setWords] = useState(filter?.search ?? '');
  const [seats, setSeats] = useState(seatsOf(filter));

  function show(search: string, authors: number[]): void {
    onClose();
    void navigate(link('', { ...(search && { search }), ...(authors.length > 0 && { seats: authors.join() }) }));
  }

  return (
    <Sheet title="Search the thread" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          show(words.trim(), seats);
        }}
      >
        <TextField label="Words" type="search" maxLength={100} value={words} onChange={setWords} />
        <SeatPicker
          label="Only these players (ISO)"
          seats={[...game.table.seats.keys()]}
          chosen={seats}
          onPick={(seat) => setSeats(seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat])}
        />
        <div className="row">
          <Button type="submit" variant="primary" icon="search">
            Show posts
          </Button>
          {game.you && <Button onClick={() => show(game.you?.name ?? '', [])}>Posts that name me</Button>}
        </div>
      </form>
    </Sheet>
  );
}
