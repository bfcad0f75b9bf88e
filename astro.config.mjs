import { defineConfig } from 'astro/config';
import vorlage from 'vorlage';

export default defineConfig({ integrations: [vorlage()] });
