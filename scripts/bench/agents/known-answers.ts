/** An inquiry in the site's own terms. Each key and id must stand in something that the agent has read. */
import type { Answers } from '../../../src/inquiry/answers.ts';
import { preparedLink } from '../../../src/inquiry/parameters.ts';
import type { Inquiry } from './tasks.ts';
import type { Transcript } from './transcript.ts';

export function answersFor(
  { service, timeframe, typed, scope }: Inquiry,
  transcript: Transcript,
): Answers & Required<Pick<Answers, 'scope'>> {
  const answers = {
    primaryService: transcript.recall(service.id),
    timeframe: transcript.recall(timeframe.id),
    ...typed,
    scope: scope.map(({ name, priority, featureId }) => ({
      item: featureId ? transcript.recall(featureId) : name,
      priority,
    })),
  };
  for (const word of [...Object.keys(answers), ...scope.map(({ priority }) => priority)]) transcript.recall(word);
  return answers;
}

export const linkFor = (contactUrl: string, inquiry: Inquiry, transcript: Transcript): string =>
  preparedLink(contactUrl, answersFor(inquiry, transcript));
