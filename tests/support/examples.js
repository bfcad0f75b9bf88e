import { readFileSync } from 'node:fs';

/** The code blocks of a document in one language, in their order. */
export const examplesIn = (file, language) =>
  [...readFileSync(file, 'utf8').matchAll(/^ *```(\w+)\n([^]*?)^ *```/gm)].flatMap(([, found, code]) =>
    found === language ? code : [],
  );
