import * as z from 'zod/mini';
import { isAsked } from '../../inquiry/answers.ts';
import { hasManyOptions } from '../../inquiry/fields.ts';
import { excerpt } from '../../inquiry/problems.ts';
import { isPriced } from '../../site/format.ts';
import type { Figures, Option, OwnField } from '../../site/types.ts';
import { continuation, fit, fits, refuse } from '../../webmcp/results.ts';
import type { SiteFacts } from '../context.ts';
import { compactFigures } from '../figures.ts';
import { described, nextOffset, offset, range, text } from '../schemas.ts';
import { siteTool } from '../tool.ts';

const LONGEST_SUMMARY = 300;
/** Less would say nothing that the name does not. */
const SHORTEST_SUMMARY = 40;

/** All services in one result if shorter summaries allow it, and else without them, so that few calls list many. */
function list({ services, currency, priceNote }: SiteFacts, start: number): object {
  const result = (shown: object[], more?: object): object => ({
    services: shown,
    total: services.length,
    ...(services.some(isPriced) && { currency, note: priceNote }),
    ...more,
  });
  const prices = ({ price, monthly }: Figures): object => compactFigures({ price, monthly });
  const rest = services.slice(start);
  const withSummaries = (length: number): object =>
    result(
      rest.map((one) => ({
        id: one.id,
        name: one.name,
        summary: excerpt(one.summary, length),
        url: one.url,
        ...prices(one),
      })),
      rest.some(({ summary }) => summary.length > length)
        ? { truncated: true, hint: 'Give service for more on one.' }
        : {},
    );
  if (fits(withSummaries(SHORTEST_SUMMARY))) return fit(LONGEST_SUMMARY, withSummaries);
  return fit(rest.length, (count) =>
    result(
      rest.slice(0, count).map((one) => ({ id: one.id, name: one.name, ...prices(one) })),
      {
        truncated: true,
        hint: 'Give service for its summary and url.',
        ...continuation(start + count, services.length),
      },
    ),
  );
}

/** A field, or one of its options: a long list of them does not fit into one result. */
type Piece = { field: OwnField; option?: Option };

function describeFields(pieces: Piece[]): object[] {
  return [...new Set(pieces.map(({ field }) => field))].map((field) => {
    const { name, type, description, required, min, max } = field;
    const options = field.options
      ?.filter((option) => pieces.some((piece) => piece.option === option))
      .map((option) => ({ id: option.id, name: option.name, ...compactFigures(option) }));
    return { name, type, description, required: required || undefined, min, max, options };
  });
}

export default siteTool({
  name: 'get_services',
  title: 'Services and prices',
  description:
    "Lists the services with their base prices. With service, gives that one's duration, priced features, " +
    'own form fields and related services. Prices and weeks of features simply add to the base. ' +
    'For what the base includes, use read_page on its url instead.',
  annotations: { readOnlyHint: true },
  input({ services }) {
    const id = hasManyOptions({ options: services }) ? z.string() : z.enum(services.map((one) => one.id));
    return z.strictObject({ service: z.optional(described(id, 'An id from the list')), offset });
  },
  output: z.object({
    services: z.array(z.object({ id: text, name: text, price: described(range, '[from, to]') })),
    nextOffset,
  }),

  run({ service: id, offset: start = 0 }, { site }) {
    if (!id) return list(site, start);
    const { services, currency, priceNote, questionnaire } = site;
    const service = services.find((one) => one.id === id);
    const allowed = services.map((one) => one.id);
    if (!service) return refuse([{ field: 'service', message: 'No service has this id.', allowed }]);
    const features = service.features.map((one) => ({ id: one.id, name: one.name, ...compactFigures(one) }));
    const asked = questionnaire.ownFields.filter((field) => isAsked(field, { primaryService: id }));
    const hasPrices = [service, ...service.features, ...asked.flatMap(({ options = [] }) => options)].some(isPriced);
    const pieces = asked.flatMap(
      (field): Piece[] => field.options?.map((option) => ({ field, option })) ?? [{ field }],
    );
    // One offset runs through the features, and on through the fields.
    const total = features.length + pieces.length;
    const fieldAt = (position: number): number => Math.max(0, position - features.length);
    return fit(total, (count) => ({
      services: [
        {
          id,
          name: service.name,
          summary: excerpt(service.summary, LONGEST_SUMMARY),
          url: service.url,
          ...compactFigures(service),
          features: features.slice(start, start + count),
          packages: service.packages,
          fields: describeFields(pieces.slice(fieldAt(start), fieldAt(start + count))),
          related: service.related,
        },
      ],
      total: 1,
      ...(hasPrices && { currency, note: priceNote }),
      ...continuation(start + count, total),
    }));
  },
});
