const CAUSES: Partial<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENOENT: 'the folder is missing',
  ENOTDIR: 'part of the path is a file',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** Why a file operation failed, in words for the user. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error as Error).message;
}
