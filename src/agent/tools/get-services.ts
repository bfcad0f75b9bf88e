import * as z from 'zod/mini';
import { excerpt } from '../../inquiry/problems.ts';
import { isPriced } from '../../site/format.ts';
import { compactFigures } from '../figures.ts';
import { continuation, fit } from '../fit.ts';
import { offset } from '../parameters.ts';
import { siteTool, type SiteFacts } from '../tool.ts';

const LONGEST_SUMMARY = 300;

function overview({ id, name, summary, url }: SiteFacts['services'][number]): object {
  const cut = summary.length > LONGEST_SUMMARY && { truncated: true, hint: 'The rest is at url.' };
  return { id, name, summary: excerpt(summary, LONGEST_SUMMARY), url, ...cut };
}

export default siteTool({
  name: 'get_services',
  title: 'Services and prices',
  description: "Lists the services. With service, gives that one's base price, priced features and related services.",
  annotations: { readOnlyHint: true },
  input: ({ choices }) => z.strictObject({ service: z.optional(z.enum(choices.services)), offset }),

  run({ service: id, offset: start = 0 }, { site: { services, currency, priceNote } }) {
    const service = services.find((one) => one.id === id);
    if (!service) {
      return fit(services.length, (count) => ({
        services: services.slice(start, start + count).map(overview),
        total: services.length,
        ...continuation(start + count, services.length),
      }));
    }
    const features = service.features.map((one) => ({ id: one.id, name: one.name, ...compactFigures(one) }));
    const hasPrices = [service, ...service.features].some(isPriced);
    return fit(features.length, (count) => ({
      services: [
        {
          ...overview(service),
          ...compactFigures(service),
          features: features.slice(start, start + count),
          related: service.related,
        },
      ],
      total: 1,
      ...(hasPrices && { currency, note: priceNote }),
      ...continuation(start + count, features.length),
    }));
  },
});
