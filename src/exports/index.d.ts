export { vorlage as default } from '../integration/index.ts';
