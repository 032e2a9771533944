import * as z from 'zod';
import type { Access, Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { listLibraries } from '../../emby/lists.ts';
import type { Method } from '../../emby/routes.ts';
import { jsonWithoutPaths } from '../../emby/without-paths.ts';
import { leavesOf } from '../../library/leaves.ts';
import { idsOf } from '../../library/lists.ts';
import { requireItems } from '../../library/lookup.ts';
import { Failure } from '../../runtime/failure.ts';
import { choice, longText, type Parameter, required, text } from '../parameters.ts';
import { type Context, defineTool } from '../tool.ts';
import { type ApiRequest, type Asked, readRequest } from './request.ts';

/** With no Limit, Emby would send a whole library. */
const MAX_ROWS = 1000;

/** Text that a model may send as the object that it stands for. */
function textOrObject(description: string, write: (value: object) => string): Parameter<string | undefined> {
  const parameter = longText(description);
  const asText = (value: unknown): unknown => (typeof value === 'object' && value !== null ? write(value) : value);
  return { ...parameter, reader: z.preprocess(asText, parameter.reader) };
}

const path = required(text('Such as /Users/me/Items'));
const query = textOrObject('Such as Limit=5&Recursive=true', (value) =>
  String(new URLSearchParams(Object.entries(value).filter(([, entry]) => entry !== null))),
);
const body = textOrObject('JSON', JSON.stringify);
const METHODS = { GET: [], POST: [], DELETE: [] };

/** Emby's routes for one item ignore parental limits, so every item that a request names is checked first. */
async function checkItems(caller: Caller, { route, path, query }: ApiRequest): Promise<void> {
  const inQuery = Object.entries(query).flatMap(([name, ids]) => (route.rules[name]?.namesItems ? ids.split(',') : []));
  const ids = path.Id === undefined ? inQuery : [path.Id, ...inQuery];
  if (ids.length === 0) return;
  const libraries = new Set(idsOf(await listLibraries(caller.emby)));
  const itemIds = ids.filter((id) => !libraries.has(id));
  const subject = (await requireItems(caller, itemIds)).find(({ id }) => id === path.Id);
  if (route.types && !route.types.some((type) => type === subject?.type)) {
    throw new Failure('forbidden', `This route is allowed only for an item of type ${route.types.join(', ')}.`);
  }
  if (subject && route.path.includes('/PlayedItems/')) await requireNoResumePointsWithin(caller, subject);
}

async function requireNoResumePointsWithin(caller: Caller, item: Item): Promise<void> {
  if (item.type !== 'Series' && item.type !== 'Season') return;
  if (!(await leavesOf(caller, [item])).some(({ positionMs }) => positionMs > 0)) return;
  throw new Failure(
    'forbidden',
    `That would erase resume points in ${item.title}. Use set_item_state, which asks first.`,
  );
}

async function relay(level: Access, asked: Asked, { caller, settings }: Context): Promise<object> {
  const request = readRequest(level, asked, caller.user.id);
  await checkItems(caller, request);
  const { route } = request;
  const mostRows = Math.min(settings.llm_max_items || MAX_ROWS, MAX_ROWS);
  const isCut = 'Limit' in route.rules && Number(request.query.Limit ?? Infinity) > mostRows;
  const answer = await caller.emby.send(route, {
    ...request,
    query: { ...request.query, ...(isCut && { Limit: mostRows }) },
  });
  const result = jsonWithoutPaths(answer, caller.user.limits !== '');
  if (typeof result !== 'object' || result === null) return { status: 'accepted' };
  const isFull = isCut && 'Items' in result && Array.isArray(result.Items) && result.Items.length >= mostRows;
  return isFull ? { ...result, trimmed: `At most ${mostRows} rows come at once. Go on with StartIndex.` } : result;
}

export const readApi = defineTool({
  name: 'read_api',
  toolset: 'api',
  effect: 'reads',
  description: "GET an allowed route of Emby's API as yourself, such as item queries. A refusal lists the routes.",
  parameters: { path, query },
  run: (asked, context) => relay('read', { ...asked, method: 'GET' }, context),
});

export const writeApi = defineTool({
  name: 'write_api',
  toolset: 'api',
  effect: 'destroys',
  refusesUnusedArguments: true,
  description: "Change your own favorites, ratings, watch state or resume points through Emby's API.",
  parameters: { method: required(choice<Method>(METHODS, 'POST or DELETE')), path, query, body },
  run: (asked, context) => relay('write', asked, context),
});

export const manageApi = defineTool({
  name: 'manage_api',
  toolset: 'api',
  access: 'manage',
  effect: 'destroys',
  refusesUnusedArguments: true,
  description: "Call an allowed administrator's route of Emby's API: tasks, plugins, refreshes and collections.",
  parameters: { method: required(choice<Method>(METHODS)), path, query, body },
  run: (asked, context) => relay('manage', asked, context),
});
