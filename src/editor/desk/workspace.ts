/** `content/` as one person sees it: the files, with their drafts on top. */
import { merge } from '../documents/merge.ts';
import { isSame, type Doc, type Path } from '../documents/values.ts';
import { entryOf, isText } from '../files.ts';
import { allFiles, docOf, orEmpty } from './content.ts';
import { draftsOf, keepDrafts, type Draft } from './drafts.ts';

export interface Person {
  email: string;
  name: string;
  isAdmin: boolean;
}

/** The draft on top of the file as it is now, which somebody else may have changed. */
export function onTopOfFile({ file, base, mine }: Draft): { doc?: Doc; clashes: Path[] } {
  const { value, clashes } = merge(base, mine, docOf(file));
  return { doc: value as Doc | undefined, clashes };
}

export class Workspace {
  readonly person: Person;
  readonly drafts: Map<string, Draft>;
  private readonly changed = new Set<string>();

  constructor(person: Person) {
    this.person = person;
    this.drafts = draftsOf(person.email);
  }

  files(): string[] {
    const all = new Set([...allFiles(), ...this.drafts.keys()]);
    return [...all].filter((file) => !this.drafts.has(file) || this.drafts.get(file)!.mine).sort();
  }

  doc(file: string): Doc | undefined {
    const draft = this.drafts.get(file);
    return draft ? onTopOfFile(draft).doc : docOf(file);
  }

  /** Each text file. */
  docs(among = this.files()): [file: string, doc: Doc][] {
    return among.filter(isText).map((file) => [file, orEmpty(() => this.doc(file))]);
  }

  get languages(): string[] {
    const languages = this.doc('site.yaml')?.fields?.languages;
    return Array.isArray(languages) ? languages.map(String) : [];
  }

  /** For the person to work on. From here on, what others have changed counts as seen, unless it clashes. */
  open(file: string): Doc | undefined {
    const draft = this.drafts.get(file);
    if (!draft) return docOf(file);
    const { doc, clashes } = onTopOfFile(draft);
    if (clashes.length > 0) return draft.mine;
    if (!isSame(draft.base, docOf(file))) this.put({ ...draft, base: docOf(file), mine: doc });
    return doc;
  }

  /** Makes the change from `before` to `after`. What another tab or an agent has changed meanwhile stays. */
  change(file: string, before: Doc | undefined, after: Doc | undefined, more?: Partial<Draft>): void {
    const draft = this.drafts.get(file) ?? { file, base: before, mine: before };
    this.put({ ...draft, mine: merge(before, after, draft.mine).value as Doc | undefined, ...more });
  }

  edit(file: string, edit: (doc: Doc | undefined) => Doc | undefined, more?: Partial<Draft>): void {
    const doc = this.open(file);
    this.change(file, doc, edit(doc), more);
  }

  put(draft: Draft): void {
    this.drafts.set(draft.file, draft);
    this.changed.add(draft.file);
  }

  discard(file: string): void {
    this.drafts.delete(file);
    this.changed.add(file);
  }

  discardEntry(entry: string): void {
    for (const file of [...this.drafts.keys()]) if (entryOf(file) === entry) this.discard(file);
  }

  /** Until this is called, nothing is stored. */
  keep(): void {
    const drafts = [...this.changed].map((file) => this.drafts.get(file) ?? { file });
    if (drafts.length > 0) keepDrafts(this.person.email, drafts);
    this.changed.clear();
  }
}
