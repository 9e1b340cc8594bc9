import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { mergeThreads } from '../../../../src/forums/merging.ts';
import { type Nickname, remembering } from '../../../../src/forums/players/roster.ts';
import type { ForumThread } from '../../../../src/forums/thread.ts';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty, Problem } from '../../ui/States.tsx';
import { useStored } from '../../ui/stored.ts';
import { CountCard } from './CountCard.tsx';
import { type Choices, completeChoices, countWith, listedPlayers, NO_CHOICES } from './choices.ts';
import { Doubts } from './Doubts.tsx';
import { HostCounts, PlainVotesOffer } from './Findings.tsx';
import { PlayersCard } from './PlayersCard.tsx';
import { RulesCard } from './RulesCard.tsx';
import { exampleSource, orRefusal, type Source } from './sources.ts';
import { ThreadCard } from './ThreadCard.tsx';
import './counter.css';

const LEAD = 'For games played on your own forum. Nothing is uploaded: the thread is read here, in your browser.';

export function CounterPage(): ReactElement {
  const [sources, setSources] = useState<Source[]>([]);
  const [choices, setChoices] = useStored<Choices>('counter', NO_CHOICES, completeChoices);
  const [nicknames, setNicknames] = useStored<Nickname[]>('counter-nicknames', []);
  const thread = useMemo(() => threadOf(sources), [sources]);
  // Typing stays quick while a long thread is counted again.
  const settled = useDeferredValue(choices);
  const listed = useMemo(() => thread && orRefusal(() => listedPlayers(thread, settled)), [thread, settled]);
  const report = useMemo(
    () => thread && orRefusal(() => countWith(thread, settled, nicknames)),
    [thread, settled, nicknames],
  );
  const players = Array.isArray(listed) ? listed : [];
  const form = { choices, players, onChange: (changed: Partial<Choices>) => setChoices({ ...choices, ...changed }) };
  const isFresh = JSON.stringify(choices) === JSON.stringify(NO_CHOICES);

  function startOver(): void {
    setSources([]);
    setChoices(undefined);
  }

  return (
    <Page title="Count a thread" kicker="The vote counter" lead={LEAD}>
      <div className="counter">
        <ThreadCard sources={sources} onChange={setSources} />
        <div className="counter-result stack" data-rules={choices.rules}>
          {!report && <NoCount onExample={isFresh ? () => setSources([exampleSource()]) : undefined} />}
          {report instanceof Refusal && <Problem error={report} />}
          {report && !(report instanceof Refusal) && (
            <>
              <PlainVotesOffer report={report} onChange={form.onChange} />
              <CountCard report={report} />
              <HostCounts report={report} />
              <Doubts
                choices={choices}
                onChange={form.onChange}
                report={report}
                onSettle={(nickname) => setNicknames(remembering(nicknames, nickname))}
              />
            </>
          )}
        </div>
        <div className="stack">
          <PlayersCard
            {...form}
            nicknames={nicknames}
            onForget={(forgotten) => setNicknames(nicknames.filter((nickname) => nickname !== forgotten))}
          />
          <RulesCard {...form} thread={thread} days={report instanceof Refusal ? [] : (report?.days ?? [])} />
          {(!isFresh || sources.length > 0) && (
            <Button variant="quiet" icon="refresh" onClick={startOver}>
              Clear for another game
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}

function threadOf(sources: readonly Source[]): ForumThread | undefined {
  const parts = sources.flatMap(({ read }) => (read instanceof Refusal ? [] : [read]));
  return parts.length > 0 ? mergeThreads(parts) : undefined;
}

function NoCount({ onExample }: { onExample: (() => void) | undefined }): ReactElement {
  return (
    <Card>
      <Empty
        icon="ballot"
        title="No ballots yet"
        action={onExample && <Button onClick={onExample}>Try an example</Button>}
      >
        Open each page of your thread, save it with Ctrl+S, and add the files. The count appears here, ready to post.
      </Empty>
    </Card>
  );
}
