/** Shows one step, or the confirmation, and keeps the browser's history in step with it. */
import { STEPS, type Step } from '../inquiry/steps.ts';
import { part, parts } from './dom.ts';

export interface Screen {
  name: Step | 'sent';
  reference?: string;
}

export class Screens {
  current: Screen = { name: 'service' };
  private readonly root: HTMLElement;

  constructor(root: HTMLElement) {
    this.root = root;
    // Each screen is shown from its top, not from where the visitor left it.
    history.scrollRestoration = 'manual';

    // The second half of a double click would land on whatever the next screen has in that place.
    let firstClickedOn = '';
    const guard = (event: MouseEvent): void => {
      if (event.detail === 1) firstClickedOn = this.current.name;
      if (event.detail < 2 || firstClickedOn === this.current.name) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('click', guard, { capture: true });
  }

  /** The screen of the present history entry, if this page made it. */
  static remembered(): Screen | undefined {
    return (history.state as { screen?: Screen } | null)?.screen;
  }

  show(screen: Screen, entry: 'push' | 'replace'): void {
    const isNew = entry === 'push' && screen.name !== this.current.name;
    history[isNew ? 'pushState' : 'replaceState']({ screen }, '');
    this.current = screen;
    this.root.dataset.screen = screen.name;

    for (const section of parts(this.root, 'step')) {
      section.toggleAttribute('data-current', section.dataset.step === screen.name);
    }
    const position = STEPS.findIndex((step) => step === screen.name);
    parts(this.root, 'progress').forEach((item, index) => {
      item.ariaCurrent = index === position ? 'step' : null;
      item.toggleAttribute('data-done', index < position);
    });
    part(this.root, 'reference').textContent = screen.reference ?? '';
  }

  /** Scrolls to the top, where any notice stands, and tells a screen reader where it now is. */
  focus(): void {
    part(this.root, 'current').querySelector('h2')?.focus({ preventScroll: true });
    this.root.scrollIntoView();
  }
}
