/** A client that shows the model a view of Playwright's AI snapshots, and runs any number of its actions in one round trip. */
import type { Locator } from '@playwright/test';
import type { Attempt } from './agent.ts';

/** How much of an accessibility snapshot a client shows its model. */
export interface View {
  controlsOnly: boolean;
  changesOnly: boolean;
}

export const WHOLE_PAGE: View = { controlsOnly: false, changesOnly: false };
export const CHANGED_LINES: View = { controlsOnly: false, changesOnly: true };
export const CONTROLS: View = { controlsOnly: true, changesOnly: false };
export const CHANGED_CONTROLS: View = { controlsOnly: true, changesOnly: true };

/** A `generic` with a name is the summary of a disclosure. */
const CONTROL_OR_HEADING =
  /^(heading|link|button|radio|checkbox|switch|textbox|searchbox|spinbutton|slider|combobox|option|tab|generic) "/;

/** One flat line each, with its state and value but without a link's address. */
const controlsAmong = (lines: string[]): string[] =>
  lines
    .map((line) => line.replace(/^\s*- '?| \[cursor=pointer\]/g, '').replace(/\]'?:?$/, ']'))
    .filter((line) => CONTROL_OR_HEADING.test(line));

/** A line has not changed if it only moved to another depth, or gained or lost the focus. */
const essenceOf = (line: string): string => line.trim().replace(' [active]', '');

/** What the model gets of `snapshot`, when `previous` was the last one of the same page. Removed lines cost nothing. */
export function shownOf(snapshot: string, previous: string, { controlsOnly, changesOnly }: View): string {
  const linesOf = (text: string): string[] => (controlsOnly ? controlsAmong(text.split('\n')) : text.split('\n'));
  const known = new Set(linesOf(previous).map(essenceOf));
  const lines = linesOf(snapshot);
  const changed = lines.filter((line) => !known.has(essenceOf(line)));
  return (changesOnly || changed.length === 0 ? changed : lines).join('\n');
}

export interface Action {
  /** `generic` is how a snapshot lists the summary of a disclosure. */
  role: 'link' | 'button' | 'radio' | 'textbox' | 'generic';
  /** How the control's name starts. */
  name: string;
  /** Without it, the action is a click. */
  text?: string;
  pressEnter?: boolean;
  /** The start of a button's name that appears late. The client waits for it, which spares the agent another look. */
  reveals?: string;
}

const loosely = (name: string): string =>
  name
    .split(/[\s:]+/)
    .map(RegExp.escape)
    .join('[\\s:]+');

export class SnapshotClient {
  /** All that the model has been shown of the current page, newest first. */
  private seen = '';
  private last = { path: '', snapshot: '' };
  private readonly attempt: Attempt;
  private readonly view: View;

  /** Opens the first page, which comes with the task. */
  static async open(attempt: Attempt, view: View): Promise<SnapshotClient> {
    const client = new SnapshotClient(attempt, view);
    await attempt.page.goto(attempt.startUrl);
    await client.look();
    return client;
  }

  constructor(attempt: Attempt, view: View) {
    this.attempt = attempt;
    this.view = view;
  }

  shows = (action: Action): boolean => this.referenceOf(action) !== undefined;

  /** The next look comes with the reply. */
  async act(...actions: Action[]): Promise<void> {
    await this.perform(actions);
    await this.look();
  }

  /**
   * The main content after the actions, if any. Where the view has no text, the agent asks for it in the same round
   * trip, and gets it in place of the controls.
   */
  async read(...actions: Action[]): Promise<string> {
    if (!this.view.controlsOnly) {
      if (actions.length > 0) await this.act(...actions);
      return this.seen.slice(this.seen.indexOf('[level=1]'));
    }
    const { page, transcript } = this.attempt;
    await this.perform(actions);
    transcript.write('get_text', {});
    const text = await page.getByRole('main').innerText();
    transcript.receive(text);
    return text;
  }

  /** Every action needs a control of a name that the model has been shown on this page. */
  private async perform(actions: Action[]): Promise<void> {
    const { page, transcript } = this.attempt;
    transcript.roundTrips += 1;
    for (const action of actions) {
      const { role, name, text, pressEnter, reveals } = action;
      const target = this.referenceOf(action);
      if (!target) throw new Error(`The agent has been shown no ${role} "${name}".`);
      transcript.write(text === undefined ? 'click' : 'type', { target, text, submit: pressEnter });

      const control = this.find(action);
      await (text === undefined ? control.click() : control.fill(text));
      if (pressEnter) await control.press('Enter');
      if (reveals) await this.find({ role: 'button', name: reveals }).waitFor();
    }
    await page.waitForLoadState();
  }

  private referenceOf({ role, name }: Action): string | undefined {
    return new RegExp(`${role} "${loosely(name)}.*?\\[ref=(\\w+)\\]`).exec(this.seen)?.[1];
  }

  /** By name, since a reference would go stale when the page redraws and cost the agent another look. */
  private find({ role, name }: Action): Locator {
    const { page } = this.attempt;
    const start = new RegExp(`^\\s*${loosely(name)}`);
    const matches =
      role === 'generic' ? page.locator('summary', { hasText: start }) : page.getByRole(role, { name: start });
    return matches.first();
  }

  private async look(): Promise<void> {
    const { page, transcript } = this.attempt;
    const path = new URL(page.url()).pathname;
    const snapshot = await page.ariaSnapshot({ mode: 'ai' });
    const isSamePage = path === this.last.path;
    const shown = shownOf(snapshot, isSamePage ? this.last.snapshot : '', this.view);
    transcript.receive(shown);
    this.seen = isSamePage ? `${shown}\n${this.seen}` : shown;
    this.last = { path, snapshot };
  }
}
