import type { Spec } from '../libraries/spec';

/** What the bundler's process is asked. Paths in the submission are from `root`. */
export interface Job {
  /** Empty for a library, which has no submission. */
  root: string;
  /** The only files of `root` that may be read, if the submission is a page. */
  only?: string[];
  /** The folder of the project's package.json. */
  folder: string;
  /** A file, or an inline module of the page at `file`. */
  entries: { file: string; code?: string }[];
  /** The one package to make a module of. */
  library?: Spec & {
    /** The packages that it imports from the host, by name, as the host's addresses spell them. */
    shared: Partial<Record<string, string>>;
    /** The host's address for a module, with a `*` for the package and file. */
    form: string;
  };
  offline: boolean;
  origin: string;
}

export type Outcome =
  | { files: Map<string, Uint8Array>; libraries: string[]; leftOut: string[] }
  | { cause: string; isLibrary?: boolean };

/** Where the bundles are served. Entry N becomes `N.js`, and perhaps `N.css`. */
export const BUILT = '/lilypad-built/';

/** Lilypad carries no compiler for these, so the game runs without them. */
export const UNCOMPILED_STYLE = /\.(s[ac]ss|less|styl)$/i;
