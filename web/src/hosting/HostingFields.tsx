import type { ReactElement, ReactNode } from 'react';
import { DEFAULT_HOSTING } from '../../../src/protocol/api/defaults.ts';
import type { Hosting, Stage } from '../../../src/protocol/api/games.ts';
import { LONGEST_DESCRIPTION } from '../../../src/protocol/api/limits.ts';
import type { Venue } from '../../../src/protocol/venue.ts';
import { counted } from '../../../src/protocol/wording.ts';
import { Fold } from '../ui/Card.tsx';
import { fromLocalInput, toLocalInput } from '../ui/clock.ts';
import { Choices, Select, Switch, TextArea, TextField } from '../ui/Field.tsx';
import { NumberField } from '../ui/NumberField.tsx';
import { useZone } from '../ui/zone.ts';
import { AnonymityFold } from './AnonymityFold.tsx';
import { ThreadRulesFold } from './ThreadRulesFold.tsx';

export const usualHosting: Hosting = { ...DEFAULT_HOSTING, title: '' };

type Part = { value: Hosting; change: (changed: Partial<Hosting>) => void };

type HostingFieldsProps = {
  value: Hosting;
  onChange: (value: Hosting) => void;
  sighted: boolean;
  stage?: Stage;
  venue: Venue;
  /** Goes between the fields that are always shown and those that are folded away. */
  children?: ReactNode;
};

export function HostingFields({
  value,
  onChange,
  sighted,
  stage = 'sign-ups',
  venue,
  children,
}: HostingFieldsProps): ReactElement {
  const change = (changed: Partial<Hosting>): void => onChange({ ...value, ...changed });

  return (
    <>
      <TextField label="Title" required maxLength={80} value={value.title} onChange={(title) => change({ title })} />
      <TextArea
        label="Description"
        maxLength={LONGEST_DESCRIPTION}
        hint="Optional: the setting, who it is for, or your whole rules post, in BBCode or Markdown."
        rows={value.description.length > 300 ? 10 : 3}
        value={value.description}
        onChange={(description) => change({ description })}
      />
      <Choices
        label="Who can see it"
        choices={[
          { id: 'public', label: 'Public', hint: 'Listed on the front page, for anyone to read.' },
          { id: 'invite-only', label: 'Invite only', hint: 'Only those who have the link.' },
        ]}
        value={value.visibility}
        onChange={(visibility) => change({ visibility })}
      />
      {children}
      <div className="stack stack-tight">
        {['sign-ups', 'confirming'].includes(stage) && venue.takesSignUps && (
          <SignUps value={value} change={change} isDealt={stage === 'confirming'} />
        )}
        {stage === 'sign-ups' && venue.signUpsAreHere && <AnonymityFold value={value} change={change} />}
        <Deadlines value={value} change={change} hasProds={venue.seesPostsLive} />
        {venue.seesPostsLive && <ThreadRulesFold value={value} change={change} hasCap={venue.threadIsHere} />}
        <Secrets value={value} change={change} sighted={sighted} />
      </div>
    </>
  );
}

function SignUps({ value: { cap, startsAt }, change, isDealt }: Part & { isDealt: boolean }): ReactElement {
  const seats = cap === null ? 'No cap' : `Up to ${counted(cap, 'player')}`;
  const zone = useZone();
  return (
    <Fold
      title="Sign-ups"
      hint={isDealt ? seats : `${seats} · ${startsAt ? 'starts by itself' : 'starts when you say'}`}
    >
      <div className="columns">
        <NumberField
          label="Most players"
          hint={isDealt ? 'It applies if you deal again.' : 'Later sign-ups go on the reserve list.'}
          placeholder="No cap"
          min={1}
          max={100}
          value={cap}
          onChange={(most) => change({ cap: most })}
        />
        {!isDealt && (
          <TextField
            label="Scheduled start"
            hint="In your own time zone. Leave it empty to deal by hand."
            type="datetime-local"
            value={toLocalInput(startsAt, zone)}
            onChange={(time) => change({ startsAt: fromLocalInput(time, zone) })}
          />
        )}
      </div>
    </Fold>
  );
}

function Deadlines({
  value: { deadlineClock: clock, prodAfterHours },
  change,
  hasProds,
}: Part & { hasProds: boolean }): ReactElement {
  const here = useZone();
  const deadlines = clock ? `At ${clock.time}, ${clock.zone}` : 'At any hour';
  const prods = prodAfterHours === null ? 'no prods' : `a prod after ${counted(prodAfterHours, 'hour')} of silence`;
  return (
    <Fold
      title={hasProds ? 'Deadlines and prods' : 'Deadlines'}
      hint={hasProds ? `${deadlines} · ${prods}` : deadlines}
    >
      <Switch
        label="Keep deadlines to one time of day"
        hint="It holds when the clocks change for summer."
        checked={clock !== null}
        onChange={(kept) => change({ deadlineClock: kept ? { time: '20:00', zone: here } : null })}
      />
      {clock && (
        <div className="columns">
          <TextField
            label="Time of day"
            type="time"
            required
            value={clock.time}
            onChange={(time) => change({ deadlineClock: { ...clock, time } })}
          />
          <Select
            label="Time zone"
            value={clock.zone}
            onChange={(zone) => change({ deadlineClock: { ...clock, zone } })}
          >
            {[...new Set([clock.zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort().map((zone) => (
              <option key={zone} value={zone}>
                {zone.replaceAll('_', ' ')}
              </option>
            ))}
          </Select>
        </div>
      )}
      {hasProds && (
        <NumberField
          label="Hours of silence before a prod"
          hint="Only posts in the public thread count. Leave it empty for no prods."
          placeholder="No prods"
          min={1}
          max={720}
          value={prodAfterHours}
          onChange={(hours) => change({ prodAfterHours: hours })}
        />
      )}
    </Fold>
  );
}

function Secrets({ value, change, sighted }: Part & { sighted: boolean }): ReactElement {
  const results = value.holdForReview ? 'Results wait for you' : 'Results go out at once';
  const dead = value.allowSpoilers ? 'the dead may see everything' : 'no spoilers';
  return (
    <Fold title="Results and spoilers" hint={`${results} · ${dead}`}>
      <Switch
        label="Hold each result for review"
        hint={
          sighted
            ? 'See what happened, rewrite the story or correct an order, then publish. The dice stay the same.'
            : 'Only a sighted host can review results.'
        }
        disabled={!sighted && !value.holdForReview}
        checked={value.holdForReview}
        onChange={(holdForReview) => change({ holdForReview })}
      />
      <Switch
        label="Let the dead ask to see everything"
        hint="Whoever does can never return as a replacement."
        checked={value.allowSpoilers}
        onChange={(allowSpoilers) => change({ allowSpoilers })}
      />
    </Fold>
  );
}
