import type { ContentEntries } from '../reading/entries.ts';
import type { FormDefinition } from '../schemas/form.ts';
import type { Questions } from '../schemas/questions.ts';
import type { Embed } from '../sections.ts';
import type { Config, Dictionary } from '../types.ts';

/** What has been read from `content/`, from which each language is put together. */
export interface Sources {
  config: Config;
  questions: Questions;
  forms: FormDefinition[];
  /** The ids of the further forms that any page shows. */
  shownForms: string[];
  entries: ContentEntries;
  embeds: Embed[];
  dictionaries: Map<string, Dictionary>;
}
