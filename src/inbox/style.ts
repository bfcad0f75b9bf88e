import type { Manifest } from '../hosting/manifest.ts';
import { pageStyle } from '../receiver/html-page.ts';

export const inboxStyle = (site: Manifest): string => `${pageStyle(site)}
:root { --rule: color-mix(in srgb, var(--ink) 16%, transparent); font-size: 1rem }
body { max-width: 72rem; overflow-wrap: break-word }
header { border-color: var(--rule) }
header span { margin-left: 0.5rem; color: var(--muted); font-weight: 400 }
h1 { margin-top: 2rem; overflow-wrap: anywhere }
h2 { margin: 2.5rem 0 0.75rem; font-size: 1.125rem; line-height: 1.25 }
h2:first-child { margin-top: 0 }
form { display: flex; gap: 0.5rem; margin: 0 }
.notice { padding-block: 0.75rem }
.columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2.5rem 4rem; margin-top: 1.5rem }
@media (min-width: 60rem) { .columns { grid-template-columns: minmax(0, 1fr) 21rem } }
.actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.75rem 1.25rem; margin: 1.5rem 0 0 }
aside .actions { margin: 0; row-gap: 0 }
.actions > a, summary { padding-block: 0.625rem }
button, .actions > .button {
  flex: none; padding: 0.625rem 1.125rem; border: 1px solid transparent; border-radius: var(--radius-button);
  background: var(--accent); color: var(--on-accent); font-weight: 600; text-decoration: none;
}
button.quiet, .actions > .quiet { border-color: var(--muted); background: none; color: inherit }
.danger { color: var(--danger) }
.back { display: flex; flex-wrap: wrap; align-items: center; gap: 0.75rem; margin: 1.5rem 0 -1rem }
::placeholder { color: var(--muted) }

nav { display: flex; flex-wrap: wrap; gap: 0 clamp(0.75rem, 3vw, 1.75rem); margin-top: 1rem; border-bottom: 1px solid var(--rule) }
nav a { margin-bottom: -1px; padding: 0.75rem 0; border-bottom: 3px solid transparent; font-weight: 600; text-decoration: none }
nav [aria-current] { border-color: var(--accent) }
.inquiries { margin: 0; padding: 0; list-style: none }
.inquiries li {
  position: relative; display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: baseline; gap: 0.25rem 1rem;
  padding: 1rem 0; border-bottom: 1px solid var(--rule);
}
.inquiries a { font-size: 1.125rem; font-weight: 600; line-height: 1.3; text-decoration: none }
.inquiries a::after { content: ''; position: absolute; inset: 0 }
.inquiries a:hover { text-decoration: underline }
.inquiries .company { margin-top: -0.25rem }
.inquiries p { grid-column: 1 / -1; margin: 0 }
.excerpt { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
time, small, .legend, details { font-size: 0.875rem }
time, dt { color: var(--muted) }
.tag { display: inline-block; margin-right: 0.25rem; padding: 0 0.5rem; border: 1px solid; border-radius: var(--radius-button); font-size: 0.8125rem; font-weight: 600 }
.new { border-color: transparent; background: var(--accent); color: var(--on-accent) }
.alarm { color: var(--danger) }

dl, dd { margin: 0 }
dl div { padding: 0.625rem 0; border-top: 1px solid var(--rule) }
dt { font-size: 0.875rem }
dd { white-space: pre-wrap }
@media (min-width: 40rem) { .answers div { display: grid; grid-template-columns: 11rem minmax(0, 1fr); align-items: baseline; gap: 1rem } }

svg { display: block; width: 100%; max-width: 30rem }
svg path { stroke: var(--muted) }
svg text { fill: var(--muted); font-size: 11px; text-anchor: middle }
rect { fill: var(--series); stroke: var(--paper) }
.by-hand { --series: var(--ink) }
.by-link { --series: color-mix(in srgb, var(--ink) 50%, var(--paper)) }
.by-agent { --series: var(--accent) }
.by-unknown { --series: color-mix(in srgb, var(--ink) 18%, var(--paper)) }
.legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; margin: 0.5rem 0 0; padding: 0; list-style: none }
.legend li::before { content: ''; display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.375rem; background: var(--series) }
summary { cursor: pointer }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.25rem 0.25rem; border-top: 1px solid var(--rule); font-weight: 400; text-align: right }
th:first-child { padding-left: 0; text-align: left }
`;
