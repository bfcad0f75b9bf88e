/** An Agent Skill, and the index that announces it. WebMCP has no file of its own, so a skill tells of the tools. */
import { createHash } from 'node:crypto';

export interface Skill {
  /** Small letters, digits and hyphens. */
  name: string;
  title: string;
  description: string;
  url: string;
  /** Markdown, below the title. */
  body: string;
  toolNames: string[];
  /** Two to five things that people would ask. */
  queries: string[];
}

export const skillPath = (name: string): string => `.well-known/agent-skills/${name}/SKILL.md`;

export const writeSkill = ({ name, title, description, body }: Skill): string =>
  `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---\n\n# ${title.replace(/[\\`*_[\]<>]/g, '\\$&')}\n\n${body}\n`;

export function skillsIndex(skill: Skill): object {
  const { name, description, url } = skill;
  const digest = `sha256:${createHash('sha256').update(writeSkill(skill)).digest('hex')}`;
  return {
    $schema: 'https://schemas.agentskills.io/discovery/0.2.0/schema.json',
    skills: [{ name, type: 'skill-md', description, url, digest }],
  };
}
