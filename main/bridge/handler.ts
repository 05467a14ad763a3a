import type { WebContents } from 'electron';
import * as z from 'zod/mini';
import { APP_ORIGIN } from '../app/protocol';
import { noticeChannel, REQUEST_CHANNEL } from './channels';
import type { Answers, Notices } from './contract';

type Reply<Name> = Name extends keyof Answers ? Answers[Name] | Promise<Answers[Name]> : unknown;

export type Handlers<Schemas extends Record<string, z.ZodMiniType>> = {
  [Name in keyof Schemas]: (payload: z.infer<Schemas[Name]>) => Reply<Name>;
};

/** Answers one page's requests: only from its top frame, only those listed, only well-formed. */
export function serve<Schemas extends Record<string, z.ZodMiniType>>(
  page: WebContents,
  schemas: Schemas,
  handlers: Handlers<Schemas>,
): void {
  page.ipc.handle(REQUEST_CHANNEL, (event, name: unknown, payload: unknown) => {
    if (event.senderFrame?.parent !== null || event.senderFrame.origin !== APP_ORIGIN) {
      throw new Error('Only Lilypad’s own pages may use the bridge');
    }
    const known = typeof name === 'string' && Object.hasOwn(schemas, name);
    const schema = known ? schemas[name] : undefined;
    const handler = known ? handlers[name] : undefined;
    if (!known || !schema || !handler) throw new Error('This page may not make that request');

    const parsed = z.safeParse(schema, payload);
    if (!parsed.success) throw new Error(`The request ${name} is malformed`);
    return handler(parsed.data as z.infer<Schemas[string]>);
  });
}

export function tell<Name extends keyof Notices>(
  page: WebContents,
  name: Name,
  notice: Notices[Name],
): void {
  if (!page.isDestroyed() && !page.isCrashed()) page.send(noticeChannel(name), notice);
}
