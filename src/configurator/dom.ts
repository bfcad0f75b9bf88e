/** Small helpers for finding, making and listening to elements. */
/** The element marked `data-<name>`, which the markup guarantees. */
export function part<Found extends HTMLElement = HTMLElement>(root: ParentNode, name: string): Found {
  return root.querySelector<Found>(`[data-${name}]`)!;
}

export function parts<Found extends HTMLElement = HTMLElement>(root: ParentNode, name: string): Found[] {
  return [...root.querySelectorAll<Found>(`[data-${name}]`)];
}

/** Strings become text nodes, so an answer can never become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

/** Calls the handler for clicks on any present or future element marked `data-<name>`. */
export function onClick(root: HTMLElement, name: string, handler: (value: string, target: HTMLElement) => void): void {
  root.addEventListener('click', (event) => {
    const target = (event.target as Element).closest<HTMLElement>(`[data-${name}]`);
    if (!target) return;
    event.preventDefault();
    handler(target.getAttribute(`data-${name}`) ?? '', target);
  });
}

export function button(label: string, data: Record<string, string>, ...more: Node[]): HTMLButtonElement {
  const created = element('button', label, ...more);
  created.type = 'button';
  Object.assign(created.dataset, data);
  return created;
}

const drawnFrom = new WeakMap<Element, string>();

/** Draws anew only when the data has changed: drawing takes the focus away, and a screen reader would repeat itself. */
export function draw<Data>(container: Element, data: Data, childrenOf: (data: Data) => (Node | string)[]): void {
  const key = JSON.stringify(data);
  if (drawnFrom.get(container) === key) return;
  drawnFrom.set(container, key);
  container.replaceChildren(...childrenOf(data));
}

export function download(filename: string, markdown: string): void {
  const link = element('a');
  link.href = URL.createObjectURL(new Blob([markdown], { type: 'text/markdown;charset=utf-8' }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The second half of a double click would land on whatever the first has brought to that place. */
export function ignoreStrayDoubleClicks(): void {
  let first: EventTarget | null = null;
  const controlOf = ({ target }: Event): Element | null =>
    (target as Element).closest('.option, a, button, summary, label');
  const guard = (event: MouseEvent): void => {
    if (event.detail === 1) first = controlOf(event);
    if (event.detail < 2 || [first, null].includes(controlOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', guard, { capture: true });
}
