/** Tells typing, which no tool may disturb, from a cursor that only rests in a text box. */

/** A pause to think, after which the visitor counts as having stopped. */
const PAUSE_MS = 4000;

/** Gives a function that names the slot in whose text box the visitor is typing now. */
export function watchTyping(root: HTMLElement): () => string | undefined {
  let last: { box: EventTarget | null; time: number; isComposing: boolean } | undefined;
  const note = ({ target, isComposing }: KeyboardEvent | InputEvent): void => {
    last = { box: target, time: performance.now(), isComposing };
  };
  // In the capturing phase, so that the form's own listeners know of the key.
  root.addEventListener('keydown', note, true);
  root.addEventListener('beforeinput', note, true);
  root.addEventListener('compositionend', () => last && (last.isComposing = false), true);

  return () => {
    const box = root.querySelector<HTMLInputElement>('form .input:focus');
    if (!box || box !== last?.box || !document.hasFocus()) return undefined;
    const isTyping = last.isComposing || performance.now() - last.time < PAUSE_MS;
    return isTyping ? (box.dataset.typed ?? box.name) : undefined;
  };
}
