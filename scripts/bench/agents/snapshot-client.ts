/** A client that shows the model Playwright's AI snapshots, and runs any number of its actions in one round trip. */
import type { Locator } from '@playwright/test';
import type { Attempt } from './agent.ts';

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
  snapshot = '';
  private seen = '';
  private readonly attempt: Attempt;

  constructor(attempt: Attempt) {
    this.attempt = attempt;
  }

  static async open(attempt: Attempt): Promise<SnapshotClient> {
    const client = new SnapshotClient(attempt);
    await attempt.page.goto(attempt.startUrl);
    await client.look();
    return client;
  }

  /** Every action needs a control of a name that a snapshot has shown. The next snapshot comes with the reply. */
  async act(...actions: Action[]): Promise<void> {
    const { page, transcript } = this.attempt;
    transcript.roundTrips += 1;
    for (const action of actions) {
      const { role, name, text, pressEnter, reveals } = action;
      const [, target] = new RegExp(`${role} "${loosely(name)}.*?\\[ref=(\\w+)\\]`).exec(this.seen) ?? [];
      if (!target) throw new Error(`The snapshot shows no ${role} "${name}".`);
      transcript.write(text === undefined ? 'click' : 'type', { target, text, submit: pressEnter });

      const control = this.find(action);
      await (text === undefined ? control.click() : control.fill(text));
      if (pressEnter) await control.press('Enter');
      if (reveals) await this.find({ role: 'button', name: reveals }).waitFor();
    }
    await page.waitForLoadState();
    await this.look();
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
    const snapshot = await this.attempt.page.ariaSnapshot({ mode: 'ai' });
    if (snapshot !== this.snapshot) this.attempt.transcript.receive(snapshot);
    this.snapshot = snapshot;
    this.seen = `${snapshot}\n${this.seen}`;
  }
}
