import type { GetPromptResult, Prompt } from '@modelcontextprotocol/server';
import { Failure } from '../runtime/failure.ts';
import { readArguments, required, text } from '../tools/parameters.ts';

interface Recipe {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** It is offered to those who have all of these. */
  readonly tools: readonly string[];
  readonly arguments: readonly { name: string; description: string; required?: boolean }[];
  steps(tools: ReadonlySet<string>): string[];
}

const genre = { name: 'genre', description: 'Genre' };

const RECIPES: readonly Recipe[] = [
  {
    name: 'pick_film',
    title: "Pick tonight's film",
    description: 'Suggest three unwatched films from the library, and play the one you choose.',
    tools: ['search_for_item', 'retrieve_recommendations', 'retrieve_item_details'],
    arguments: [
      { name: 'mood', description: 'Mood, audience or time available' },
      genre,
      { name: 'like_film', description: 'A film that it should resemble' },
      { name: 'player', description: 'Where to play it' },
    ],
    steps: (tools) => [
      'Help me pick a film for tonight from my Emby library.',
      'Find candidates with retrieve_recommendations and with search_for_item (item_types Movie, view unwatched, sort rating), and check the best with retrieve_item_details.',
      'Offer three that I have not watched, each with its year, running time and one spoiler-free reason. Offer only films that the tools returned.',
      ...(tools.has('play_media') ? ['Once I have chosen, and not before, start it with play_media.'] : []),
    ],
  },
  {
    name: 'build_playlist',
    title: 'Build a playlist',
    description: 'Draft a playlist on a theme from your own music, and save it once you agree.',
    tools: ['search_for_item', 'create_playlist'],
    arguments: [
      { name: 'theme', description: 'Occasion, mood or length', required: true },
      genre,
      { name: 'artist', description: 'An artist to build it around' },
      { name: 'name', description: 'What to call it' },
    ],
    steps: () => [
      'Build a playlist from the music in my Emby library.',
      'Find songs with search_for_item (item_types Song), trying several genres, artists or years. Use only songs that it returned.',
      'Show me about twenty, unless I give a length, in an order that flows and with no song twice.',
      'Once I agree, and not before, save them with create_playlist.',
    ],
  },
];

function offered(tools: ReadonlySet<string>): Recipe[] {
  return RECIPES.filter((recipe) => recipe.tools.every((tool) => tools.has(tool)));
}

export function listPrompts(tools: ReadonlySet<string>): Prompt[] {
  return offered(tools).map(({ name, title, description, arguments: args }) => ({
    name,
    title,
    description,
    arguments: [...args],
  }));
}

export function getPrompt(tools: ReadonlySet<string>, name: string, given: Record<string, string>): GetPromptResult {
  const recipes = offered(tools);
  const recipe = recipes.find((candidate) => candidate.name === name);
  if (!recipe) {
    const known = recipes.map((candidate) => candidate.name).join(', ') || 'none';
    throw new Failure('not_found', `There is no such prompt. Your prompts: ${known}.`);
  }
  const parameters = recipe.arguments.map((arg) => [arg.name, arg.required ? required(text()) : text()] as const);
  const args = readArguments(Object.fromEntries(parameters), given);
  const wishes = recipe.arguments
    .filter((arg) => args[arg.name] !== undefined)
    .map((arg) => `${arg.description}: ${JSON.stringify(args[arg.name])}`);
  return {
    description: recipe.description,
    messages: [{ role: 'user', content: { type: 'text', text: [...recipe.steps(tools), ...wishes].join('\n') } }],
  };
}
