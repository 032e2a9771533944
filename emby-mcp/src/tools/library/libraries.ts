import { knownUsers } from '../../access/users.ts';
import type { Item } from '../../emby/item.ts';
import { listLibraries } from '../../emby/lists.ts';
import { findLibrary, listGenres } from '../../library/names.ts';
import { Listing } from '../pager.ts';
import { text } from '../parameters.ts';
import { defineTool } from '../tool.ts';

function libraryRow({ title, id, collectionType }: Item): object {
  return { name: title, id, type: collectionType };
}

export const libraryList = defineTool({
  name: 'retrieve_library_list',
  toolset: 'library',
  effect: 'reads',
  description: 'List the libraries.',
  parameters: {},
  run: async () => Listing.of(async ({ emby }) => (await listLibraries(emby)).map(libraryRow)),
});

export const selectLibrary = defineTool({
  name: 'select_library',
  toolset: 'library',
  effect: 'reads',
  description: "Limit this session's searches to one library; no name clears it.",
  parameters: { library_name: text() },
  async run({ library_name }, { caller, session }) {
    const library = library_name === undefined ? undefined : await findLibrary(caller, library_name);
    if (session) session.libraryId = library?.id;
    const scope = session
      ? 'It holds for this MCP session only'
      : 'This connection has no session, so it is not remembered';
    return {
      status: 'Success',
      library: library && libraryRow(library),
      message: `${scope}. To be sure, pass library to search_for_item.`,
    };
  },
});

export const currentLibrary = defineTool({
  name: 'retrieve_current_library',
  toolset: 'library',
  effect: 'reads',
  description: 'Get the selected library.',
  parameters: {},
  async run(_, { caller, session }) {
    const selected =
      session?.libraryId && (await listLibraries(caller.emby)).find(({ id }) => id === session.libraryId);
    return selected ? libraryRow(selected) : {};
  },
});

export const genreList = defineTool({
  name: 'retrieve_genre_list',
  toolset: 'library',
  effect: 'reads',
  description: 'List the genres.',
  parameters: { library: text() },
  async run({ library }, { caller, session }) {
    const parentId = library === undefined ? session?.libraryId : (await findLibrary(caller, library)).id;
    return Listing.of((reader) => listGenres(reader, parentId));
  },
});

export const userList = defineTool({
  name: 'retrieve_user_list',
  toolset: 'library',
  effect: 'reads',
  description: 'List the Emby users.',
  parameters: {},
  run: async () =>
    Listing.of(async (caller) => (await knownUsers(caller)).map(({ id, name }) => ({ user_id: id, user_name: name }))),
});
