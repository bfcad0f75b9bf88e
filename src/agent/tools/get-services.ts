import * as z from 'zod/mini';
import { isAsked } from '../../inquiry/answers.ts';
import { excerpt } from '../../inquiry/problems.ts';
import { isPriced } from '../../site/format.ts';
import type { Option, OwnField } from '../../site/types.ts';
import { compactFigures } from '../figures.ts';
import { continuation, fit } from '../fit.ts';
import { offset } from '../parameters.ts';
import { siteTool, type SiteFacts } from '../tool.ts';

const LONGEST_SUMMARY = 300;

function overview({ id, name, summary, url }: SiteFacts['services'][number]): object {
  const cut = summary.length > LONGEST_SUMMARY && { truncated: true, hint: 'The rest is at url.' };
  return { id, name, summary: excerpt(summary, LONGEST_SUMMARY), url, ...cut };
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
    "Lists the services. With service, gives that one's base price, priced features, own form fields and related services.",
  annotations: { readOnlyHint: true },
  input: ({ services }) => z.strictObject({ service: z.optional(z.enum(services.map(({ id }) => id))), offset }),

  run({ service: id, offset: start = 0 }, { site: { services, currency, priceNote, offer } }) {
    const service = services.find((one) => one.id === id);
    if (!service) {
      return fit(services.length, (count) => ({
        services: services.slice(start, start + count).map(overview),
        total: services.length,
        ...continuation(start + count, services.length),
      }));
    }
    const features = service.features.map((one) => ({ id: one.id, name: one.name, ...compactFigures(one) }));
    const asked = offer.ownFields.filter((field) => isAsked(field, { primaryService: id }));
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
          ...overview(service),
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
