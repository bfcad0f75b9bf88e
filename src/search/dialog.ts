/** The search in the header. What people type never leaves the browser. */
import { interpolate } from '../site/format.ts';
import type { Dictionary } from '../site/types.ts';
import type { Hit } from './stored.ts';
import { loadSearch } from './load.ts';
import type { Word } from './words.ts';

/** A large site may have a thousand hits, too many to draw at each key. */
const BATCH = 30;

function marked(text: string, words: Word[]): (string | Node)[] {
  let end = 0;
  const parts = words.flatMap((word) => {
    if (word.index < end) return [];
    const before = text.slice(end, word.index);
    end = word.index + word.text.length;
    return [before, Object.assign(document.createElement('mark'), { textContent: word.text })];
  });
  return [...parts, text.slice(end)];
}

export function startSearch(dialog: HTMLDialogElement): void {
  const text = JSON.parse(dialog.dataset.text ?? '') as Dictionary['search'];
  const input = dialog.querySelector('input')!;
  const status = dialog.querySelector('[role=status]')!;
  const list = dialog.querySelector('ul')!;
  const more = dialog.querySelector<HTMLButtonElement>('[data-more]')!;

  function render({ title, url, type, summary, passage = summary }: Hit, find: (text: string) => Word[]): Node {
    const item = dialog.querySelector('template')!.content.cloneNode(true) as DocumentFragment;
    Object.assign(item.querySelector('a')!, { href: url, textContent: title });
    item.querySelector('span')!.textContent = text.types[type];
    item.querySelector('p')!.append(...marked(passage, find(passage)));
    return item;
  }

  async function update(shown = BATCH): Promise<void> {
    const search = await loadSearch().catch(() => undefined);
    if (!search) return void (status.textContent = dialog.dataset.failed!);
    const hits = search(input.value);
    const find = search.finder(input.value);
    list.replaceChildren(...hits.slice(0, shown).map((hit) => render(hit, find)));
    more.hidden = hits.length <= shown;
    status.textContent = hits.length
      ? interpolate(text.found, { count: hits.length })
      : input.value.trim() && text.nothing;
  }

  async function showMore(): Promise<void> {
    const shown = list.children.length;
    await update(shown + BATCH);
    list.querySelectorAll('a')[shown]?.focus();
  }

  async function handleKey(event: KeyboardEvent): Promise<void> {
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll('a'), more];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target as HTMLInputElement) + step]?.focus();
    } else if (event.key === 'Enter' && event.target === input) {
      await update();
      list.querySelector('a')?.click();
    }
  }

  /** A tap on the backdrop reaches the dialog too. */
  function closeIfBeside({ target, clientX: x, clientY: y }: MouseEvent): void {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  }

  // As properties, the handlers stay single however often the dialog opens.
  dialog.oninput = () => void update();
  dialog.onkeydown = (event) => void handleKey(event);
  dialog.onclick = closeIfBeside;
  more.onclick = showMore;
  void update();
}
