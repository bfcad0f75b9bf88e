/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Heading, QuietButton } from './parts.tsx';
import { act } from './saving.ts';
import { ask } from './server.ts';
import { setup, word } from './setup.ts';
import { useAnswer } from './state.ts';

export function HistoryPage(): VNode {
  const [skip, setSkip] = useState(0);
  const { publications, hasMore } = useAnswer(() => ask('history', skip), [skip]) ?? {};
  const takeBack = (id: string): Promise<void> =>
    act(() => ask('takeBack', id).then(() => 'review'), word('takenBack'));
  return (
    <>
      <Heading>{word('history')}</Heading>
      {publications?.length === 0 && <p>{word('noHistory')}</p>}
      <ul class="entries">
        {publications?.map(({ id, subject, tookBack, author, time, canBeTakenBack }) => (
          <li key={id}>
            <div>
              <b>{subject.replace(/\b(site|inquiry)\.yaml/g, (file) => word(file))}</b>{' '}
              {tookBack && <span class="tag">{word('tookBack')}</span>}
              <p>
                <small>
                  {author} · {new Date(time).toLocaleString(setup.locale, { dateStyle: 'medium', timeStyle: 'short' })}
                </small>
              </p>
            </div>
            {canBeTakenBack && (
              <QuietButton label={`${word('takeBack')}: ${subject}`} onClick={() => takeBack(id)}>
                {word('takeBack')}
              </QuietButton>
            )}
          </li>
        ))}
      </ul>
      {hasMore && <QuietButton onClick={() => setSkip(skip + publications!.length)}>{word('older')}</QuietButton>}
    </>
  );
}
