/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { save } from './saving.ts';
import { setup, word } from './setup.ts';
import { state } from './state.ts';

export function PreviewLink({ entry, language }: { entry: string; language?: string }): VNode {
  const href = `${setup.root}preview/?${new URLSearchParams({ entry, ...(language && { language }) })}`;
  /** What has just been typed goes first. */
  function follow(event: MouseEvent): void {
    if (state.saving !== 'saving') return;
    event.preventDefault();
    void save().then(() => open(href, '_blank', 'noopener'));
  }
  return (
    <a class="button quiet" href={href} target="_blank" onClick={follow}>
      {word('preview')}
    </a>
  );
}
