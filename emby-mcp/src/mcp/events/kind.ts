import * as z from 'zod';
import type { Services } from '../../tools/tool.ts';
import type { Watch } from '../change-poller.ts';

/** Keeps a body far below the 256 KiB that a webhook may carry. */
const ITEMS_PER_EVENT = 50;

/** A row as the tools give it. */
const row = z.looseObject({ item_id: z.string(), title: z.string(), type: z.string() });

/** Every event has this shape, so that one check before delivery serves them all. */
export const payload = z.object({
  items: z.array(row).min(1),
  user: z.string().optional().describe('Whose watch state it is, or who is signed in on the player'),
  player: z.string().optional(),
});

export type Payload = z.output<typeof payload>;

export type Emit = (data: Omit<Payload, 'items'> & { items: readonly object[] }) => void;

export interface EventKind {
  readonly name: string;
  readonly description: string;
  /** The tool that shows the same things. Only those who are offered it may subscribe. */
  readonly tool: string;
  /** One subscription's watch. Its first check only learns how things stand. */
  watch(emit: Emit, services: Services): Watch;
}

export function inEvents(items: readonly object[]): object[][] {
  return Array.from({ length: Math.ceil(items.length / ITEMS_PER_EVENT) }, (_, at) =>
    items.slice(at * ITEMS_PER_EVENT, (at + 1) * ITEMS_PER_EVENT),
  );
}
