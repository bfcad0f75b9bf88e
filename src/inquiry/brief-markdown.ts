/** The brief as the file that a visitor downloads. */
import { asLead, escapeMarkdown, interpolate, longDate } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';
import type { Answers } from './answers.ts';
import { briefRows, isBlock } from './brief.ts';

/** The file is read as plain text as often as rendered, so what Markdown would act on goes in backticks, unchanged. */
function literal(line: string, startsLine = false): string {
  const inPlace = startsLine ? line : `a ${line}`;
  if (escapeMarkdown(inPlace) === inPlace) return line;
  const ticks = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
}

export function briefMarkdown(
  answers: Answers,
  questionnaire: Questionnaire,
  to: { name: string; email: string },
  now: Date,
): string {
  const rows = briefRows(answers, questionnaire, now);
  const words = { agency: literal(to.name), email: literal(to.email), date: longDate(now, questionnaire.locale) };
  const lines = rows
    .filter((row) => !isBlock(row))
    .map(({ label, value }) => `- **${literal(asLead(label))}** ${literal(value)}`);
  const blocks = rows.filter(isBlock).map(({ label, value }) => {
    // Two closing spaces keep a line break.
    const text = value.replace(/.+/g, (line) => literal(line, true)).replace(/(?<=.)\n(?=.)/g, '  \n');
    return `## ${literal(label)}\n\n${text}`;
  });
  return `${[`# ${questionnaire.text.title}`, interpolate(questionnaire.text.brief, words), lines.join('\n'), ...blocks].join('\n\n')}\n`;
}
