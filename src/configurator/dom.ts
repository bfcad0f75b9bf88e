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
