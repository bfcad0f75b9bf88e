// The modules that virtual-modules.ts makes.

declare module 'virtual:vorlage/site' {
  export function currentSite(): import('../site/types.ts').Site;
}

declare module 'virtual:vorlage/frame' {
  export const parts: Record<'Header' | 'Footer', import('../components/props.ts').Part>;
}

declare module 'virtual:vorlage/views' {
  /** By the kind of section. */
  export const parts: Record<string, import('../components/props.ts').Part>;
}
