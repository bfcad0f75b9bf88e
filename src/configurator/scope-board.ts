/** The board on which people sort their requirements. It makes its changes as the agent's tool does. */
import { isSame, type Answers, type Priority, type ScopeItem } from '../inquiry/answers.ts';
import { chosenServices } from '../inquiry/estimate.ts';
import { problemText } from '../inquiry/problems.ts';
import { checkAnswers, choicesOf } from '../inquiry/rules.ts';
import { changeScope, featureOf, itemName, resolveItem, type ScopeChanges } from '../inquiry/scope.ts';
import { figuresLine, say } from '../site/format.ts';
import type { Feature, Offer } from '../site/types.ts';
import { element, onClick, part, parts } from './dom.ts';
import { enableDragging } from './scope-drag.ts';

export class ScopeBoard {
  private scope: ScopeItem[] = [];
  private suggestions: Feature[] = [];
  private readonly root: HTMLDetailsElement;
  private readonly template: Element;
  private readonly offer: Offer;
  private readonly save: (scope: ScopeItem[]) => void;

  constructor(root: HTMLDetailsElement, offer: Offer, save: (scope: ScopeItem[]) => void) {
    this.root = root;
    this.offer = offer;
    this.save = save;
    this.template = root.querySelector('template')!.content.firstElementChild!;

    // With no form as their owner, the board's text boxes stay out of the declarative tool's schema.
    for (const input of [part<HTMLInputElement>(root, 'own'), this.template.querySelector('input')!]) {
      input.setAttribute('form', '');
      input.disabled = false;
    }
    enableDragging(root, (move) => this.apply({ move: [move] }, move.item));
    onClick(root, 'add', () => this.addTyped());
    onClick(root, 'suggestion', (item, button) => {
      const position = parts(root, 'suggestion').indexOf(button);
      this.apply({ add: [{ item }] }, item);
      const left = parts(root, 'suggestion');
      (left[position] ?? left.at(-1) ?? part(root, 'add')).focus();
    });
    onClick(root, 'action', (action, button) => this.edit(action, button.closest('li')!));
    root.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      event.target.parentElement?.querySelector('button')?.click();
    });
  }

  render(answers: Answers): void {
    const suggestions = chosenServices(answers, this.offer)
      .flatMap(({ features }) => features)
      .filter(({ id }) => !answers.scope.some(({ item }) => item === id));
    // Drawing again would take the focus from whoever is using the board.
    if (isSame([answers.scope, suggestions], [this.scope, this.suggestions])) return;
    this.scope = answers.scope;
    this.suggestions = suggestions;

    if (this.scope.length > 0) this.root.open = true;
    part(this.root, 'suggestions').replaceChildren(...suggestions.map((feature) => this.suggestion(feature)));
    for (const column of parts(this.root, 'column')) {
      const entries = this.scope.filter(({ priority }) => priority === column.dataset.column);
      column.querySelector('ul')?.replaceChildren(...entries.map((entry) => this.card(entry)));
    }
  }

  /** Saves whatever stands in a text box unconfirmed. `false` if that was refused. */
  saveTyped(): boolean {
    const rename = parts(this.root, 'item').flatMap((card) => {
      const item = card.dataset.item ?? '';
      const to = card.querySelector('input')?.value.trim();
      return to && to !== itemName(item, this.offer) ? { item, to } : [];
    });
    return (!rename[0] || this.apply({ rename }, rename[0].to)) && this.addTyped();
  }

  private addTyped(): boolean {
    const input = part<HTMLInputElement>(this.root, 'own');
    const item = input.value.trim();
    if (item && !this.apply({ add: [{ item }] }, item)) return false;
    input.value = '';
    return true;
  }

  private edit(action: string, card: HTMLElement): void {
    const column = parts(card.parentElement!, 'item').map(({ dataset }) => dataset.item ?? '');
    const item = card.dataset.item ?? '';
    const position = column.indexOf(item);
    const priority = card.closest<HTMLElement>('[data-column]')?.dataset.column as Priority;

    if (action === 'remove') {
      this.apply({ remove: [item] }, item);
      const neighbour = this.cardOf(column[position + 1] ?? column[position - 1]);
      (neighbour?.querySelector('summary') ?? part(this.root, 'add')).focus();
      return;
    }
    const name = action === 'rename' ? card.querySelector('input')?.value.trim() || item : item;
    const changes: Record<string, ScopeChanges> = {
      rename: { rename: [{ item, to: name }] },
      up: { move: [{ item, priority, before: column[position - 1] ?? item }] },
      down: { move: [{ item, priority, before: column[position + 2] }] },
    };
    if (!this.apply(changes[action] ?? { move: [{ item, priority: action as Priority }] }, name)) return;

    // After up or down the editor stays open, so that the key can be pressed again.
    const editor = this.cardOf(resolveItem(name, this.offer))?.querySelector('details');
    if (!editor) return;
    editor.open = action === 'up' || action === 'down';
    (editor.open ? part(editor, `action=${action}`) : editor.querySelector('summary'))?.focus();
  }

  /** Makes the change and says what became of the item, or says why not. */
  private apply(changes: ScopeChanges, item: string): boolean {
    const changed = changeScope(this.scope, changes, this.offer);
    const { values, problems } = checkAnswers({ scope: changed.scope }, choicesOf(this.offer));
    const [problem] = [...changed.problems, ...problems];
    const status = part(this.root, 'board-status');
    status.toggleAttribute('data-refused', Boolean(problem));
    if (problem) {
      status.textContent = problemText({ ...problem, field: 'scope' }, this.offer);
      return false;
    }
    this.save(values.scope ?? []);

    const { text } = this.offer;
    const id = resolveItem(item, this.offer);
    const entry = this.scope.find((one) => one.item.toLowerCase() === id.toLowerCase());
    const column = this.scope.filter(({ priority }) => priority === entry?.priority);
    const place = entry && { priority: text.priorities[entry.priority], position: column.indexOf(entry) + 1 };
    const template = changes.remove ? text.status.removed : text.status.placed;
    status.textContent = say(template, { item: itemName(id, this.offer), ...place });
    return true;
  }

  private cardOf(item?: string): HTMLElement | undefined {
    return parts(this.root, 'item').find(({ dataset }) => dataset.item === item);
  }

  private suggestion(feature: Feature): HTMLElement {
    const figures = figuresLine({ price: feature.price, monthly: feature.monthly }, this.offer);
    const button = element('button', feature.name, ' ', element('small', figures));
    button.type = 'button';
    button.dataset.suggestion = feature.id;
    return element('li', button);
  }

  private card({ item, priority }: ScopeItem): HTMLElement {
    const card = this.template.cloneNode(true) as HTMLElement;
    const name = itemName(item, this.offer);
    card.dataset.item = item;
    card.querySelector('input')!.value = name;
    for (const slot of parts(card, 'name')) slot.textContent = name;
    part(card, 'figures').textContent = figuresLine(featureOf(item, this.offer) ?? {}, this.offer).replaceAll(
      ' · ',
      '\n',
    );
    part(card, `action=${priority}`).remove();
    return card;
  }
}
