/** The search in the header. What people type never leaves the browser. */
import { say } from '../site/format.ts';
import type { Dictionary } from '../site/types.ts';
import type { Hit } from './hit.ts';
import { loadSearch } from './load.ts';

const MOST_RESULTS = 8;

export function startSearch(dialog: HTMLDialogElement): void {
  const text = JSON.parse(dialog.dataset.text ?? '') as Dictionary['search'];
  const input = dialog.querySelector('input')!;
  const status = dialog.querySelector('[role=status]')!;
  const list = dialog.querySelector('ul')!;

  function render({ title, url, type, summary }: Hit): Node {
    const item = dialog.querySelector('template')!.content.cloneNode(true) as DocumentFragment;
    Object.assign(item.querySelector('a')!, { href: url, textContent: title });
    item.querySelector('span')!.textContent = text.types[type];
    item.querySelector('p')!.textContent = summary;
    return item;
  }

  async function update(): Promise<void> {
    try {
      const search = await loadSearch();
      const hits = search(input.value);
      list.replaceChildren(...hits.slice(0, MOST_RESULTS).map(render));
      status.textContent = hits.length ? say(text.found, { count: hits.length }) : input.value.trim() && text.nothing;
    } catch {
      status.textContent = text.failed;
    }
  }

  async function handleKey(event: KeyboardEvent): Promise<void> {
    const stops = [input, ...list.querySelectorAll('a')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target as HTMLInputElement) + step]?.focus();
    } else if (event.key === 'Enter' && event.target === input && !event.isComposing) {
      await update();
      list.querySelector('a')?.click();
    }
  }

  // As properties, the handlers stay single however often the dialog opens.
  input.oninput = update;
  dialog.onkeydown = (event) => void handleKey(event);
  void update();
}
