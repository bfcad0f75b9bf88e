/** Where the visitor may go next: Continue, Back, the Change links and the browser's history. */
import { firstStepWith, STEPS, type Step } from '../inquiry/steps.ts';
import type { Controls } from './controls.ts';
import { onClick, part } from './dom.ts';
import { showErrors, type FieldError } from './error-summary.ts';
import type { InquiryState } from './inquiry-state.ts';
import { Screens, type Screen } from './screens.ts';

type Entry = 'push' | 'replace';

interface Hooks {
  /** Saves what is typed on the scope board. `false` if that was refused. */
  leaveProject(): boolean;
  moved(): void;
}

export class Journey {
  private readonly root: HTMLElement;
  private readonly controls: Controls;
  private readonly inquiry: InquiryState;
  private readonly hooks: Hooks;
  private readonly screens: Screens;
  /** Set by a Change link, so that Continue leads straight back. */
  private returnsToReview = false;

  constructor(root: HTMLElement, controls: Controls, inquiry: InquiryState, hooks: Hooks) {
    this.root = root;
    this.controls = controls;
    this.inquiry = inquiry;
    this.hooks = hooks;
    this.screens = new Screens(root);

    onClick(root, 'continue', () => this.advance());
    onClick(root, 'go', (name) => this.go({ name: name as Step }));
    onClick(root, 'change', (field) => this.change(field));
    addEventListener('popstate', () => {
      const remembered = Screens.remembered();
      if (remembered) this.go(this.reachable(remembered), 'replace');
      else this.screens.show(this.screen, 'replace');
    });
  }

  get screen(): Screen {
    return this.screens.current;
  }

  /** The first step that lacks something, or the review. */
  get furthest(): Screen {
    return { name: firstStepWith(this.inquiry.errors.map(({ field }) => field)) };
  }

  /** History and drafts may name a step that the answers no longer lead to. */
  reachable(screen: Screen): Screen {
    const { name } = screen;
    // An agent may fill the board before a service is chosen.
    if (name === 'sent' || (name === 'project' && !this.inquiry.isEmpty)) return screen;
    return STEPS.indexOf(name) <= STEPS.indexOf(this.furthest.name as Step) ? screen : this.furthest;
  }

  show(screen: Screen, entry: Entry): void {
    if (this.screen.name === 'project' && screen.name !== 'project') this.hooks.leaveProject();
    this.returnsToReview = false;
    showErrors(this.root, this.controls, []);
    this.screens.show(screen, entry);
    this.hooks.moved();
  }

  /** Shows the screen, and takes the focus along. */
  go(screen: Screen, entry: Entry = 'push'): void {
    this.show(screen, entry);
    this.screens.focus();
  }

  advance(): void {
    const { name } = this.screen;
    if (name === 'sent' || (name === 'project' && !this.hooks.leaveProject())) return;
    const errors = this.inquiry.errors.filter(({ field }) => firstStepWith([field]) === name);
    if (errors.length > 0) return showErrors(this.root, this.controls, errors);
    const next = this.returnsToReview ? 'review' : (STEPS[STEPS.indexOf(name) + 1] ?? name);
    this.go(next === 'review' ? this.furthest : { name: next });
  }

  /** Shows the errors on the step of the first; an empty list clears them. */
  refuse(errors: FieldError[]): void {
    if (errors.length > 0) this.show({ name: firstStepWith(errors.map(({ field }) => field)) }, 'push');
    showErrors(this.root, this.controls, errors);
  }

  private change(field: string): void {
    const name = firstStepWith([field]);
    if (name !== this.screen.name) {
      this.go({ name });
      this.returnsToReview = true;
    }
    if (field === 'scope') {
      const board = part<HTMLDetailsElement>(this.root, 'board');
      board.open = true;
      board.querySelector('summary')?.focus();
    } else {
      const controls = this.controls.named(field).filter(({ offsetParent }) => offsetParent);
      (controls.find(({ checked }) => checked) ?? controls[0])?.focus();
    }
  }
}
