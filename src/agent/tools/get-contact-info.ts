import * as z from 'zod/mini';
import { text } from '../schemas.ts';
import { siteTool } from '../tool.ts';

export default siteTool({
  name: 'get_contact_info',
  title: 'Contact details',
  description: 'Gives email, phone, address, hours, response time and legal pages.',
  annotations: { readOnlyHint: true },
  input: () => z.strictObject({}),
  output: z.object({ email: text, phone: z.nullable(text), address: text, inquiryUrl: text }),

  run(_input, { site: { contact, inquiryUrl, legalUrls } }) {
    const { name, email, phone = null, address, hours = null, responseTime } = contact;
    return { name, email, phone, address, hours, responseTime, inquiryUrl, legalUrls };
  },
});
