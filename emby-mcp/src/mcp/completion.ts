import type { CompleteResult } from '@modelcontextprotocol/server';
import type { Caller } from '../access/caller.ts';
import { queryItems } from '../emby/item-queries.ts';
import type { ItemType } from '../emby/item-types.ts';
import { foldText } from '../language/fold.ts';
import { listGenres } from '../library/names.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { readArguments, text } from '../tools/parameters.ts';
import type { CallContext } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';
import type { McpDependencies } from './dependencies.ts';
import { toolNames } from './offered.ts';

/** The most that MCP allows. */
const MAX_VALUES = 100;
const MAX_TITLES_READ = 500;

interface Source {
  /** The tool that shows the same names. */
  readonly tool: string;
  names(caller: Caller, typed: string, services: Services): Promise<readonly string[]>;
}

function titlesOf(type: ItemType): Source {
  return {
    tool: 'search_for_item',
    async names({ emby }, typed) {
      // Emby matches any word of a term, so the longest word alone narrows best.
      const [searchTerm] = typed.split(/\s+/).sort((a, b) => b.length - a.length);
      const query = { types: [type], searchTerm, limit: MAX_TITLES_READ, withoutUserData: true };
      return (await queryItems(emby, query)).items.map(({ title }) => title);
    },
  };
}

/** By the name of the argument, which means the same in every prompt and resource. */
const SOURCES: ReadonlyMap<string, Source> = new Map<string, Source>([
  ['genre', { tool: 'retrieve_genre_list', names: (caller) => listGenres(caller) }],
  ['like_film', titlesOf('Movie')],
  ['artist', titlesOf('MusicArtist')],
  [
    'player',
    {
      tool: 'retrieve_player_list',
      names: async (caller, _, { players }) =>
        (await players.list(caller)).flatMap(({ name, link }) => [name, ...(link?.names ?? [])]),
    },
  ],
]);

/** The names that the caller can see in which each typed word begins a word; those that begin as typed come first. */
export async function complete(
  { table, services }: McpDependencies,
  argument: { name: string; value: string },
  callContext: CallContext,
  deadline: Deadline,
): Promise<CompleteResult> {
  const source = SOURCES.get(argument.name);
  if (!source) return { completion: { values: [] } };
  const { value = '' } = readArguments({ value: text() }, argument);
  const caller = await callContext.principal.resolve(deadline);
  const isOffered = toolNames(table, callContext, caller.user).includes(source.tool);
  const typed = foldText(value);
  const words = typed.split(' ');
  const names = [...new Set(isOffered ? await source.names(caller, value, services) : [])]
    .map((name) => ({ name, folded: foldText(name) }))
    .filter(({ folded }) => words.every((word) => ` ${folded}`.includes(` ${word}`)))
    .sort((a, b) => Number(b.folded.startsWith(typed)) - Number(a.folded.startsWith(typed)));
  return {
    completion: { values: names.slice(0, MAX_VALUES).map(({ name }) => name), hasMore: names.length > MAX_VALUES },
  };
}
