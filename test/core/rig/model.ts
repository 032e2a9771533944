import { serve } from './serve.ts';

const MODEL = 'scripted:latest';

/** Core's verdict on a tool call, and our answer, or else Core's own account of what went wrong. */
function readResult({ content }) {
  const wrapped = JSON.parse(content);
  const text = wrapped.data.content?.[0].text;
  return { isError: wrapped.error, answer: text ? JSON.parse(text) : wrapped.data };
}

/** A stand-in for Ollama. It calls the tool that it was told to, then repeats the `speech` of the result. */
export async function startModel() {
  const script = [];
  const reply = ({ messages, tools }) => {
    const last = messages.at(-1);
    if (last.role === 'tool') {
      model.results.push(readResult(last));
      return { content: model.results.at(-1).answer?.speech ?? 'Done.' };
    }
    const call = script.shift();
    if (!call) return { content: 'Hello.' };
    // With several APIs, Core puts the API's name before each tool's.
    const { name } = tools.map((tool) => tool.function).find((tool) => tool.name.endsWith(call.name));
    return { content: '', tool_calls: [{ function: { ...call, name } }] };
  };
  const { url, close } = await serve((request, body) => {
    if (request.url === '/api/tags') return [200, { models: [{ name: MODEL, model: MODEL }] }];
    model.requests.push(JSON.parse(body));
    const message = { role: 'assistant', ...reply(model.requests.at(-1)) };
    return [200, `${JSON.stringify({ model: MODEL, message, done: true })}\n`, 'application/x-ndjson'];
  });
  const model = {
    /** All that it was shown: the messages and tools of each turn. */
    requests: [],
    /** The tool results among those. */
    results: [],
    willCall: (name, args = {}) => script.push({ name, arguments: args }),
    /** Makes a conversation agent of it that has those LLM APIs, and returns the agent's id. */
    async addAgent(core, apiIds) {
      const entryId = (await core.entries('ollama'))[0]?.entry_id ?? (await core.addIntegration('ollama', { url }));
      const options = { name: apiIds.join(), model: MODEL, llm_hass_api: apiIds };
      const step = await core.flow([entryId, 'conversation'], [options], 'subentries/flow');
      if (step.type !== 'create_entry') throw new Error(`The agent was not added: ${JSON.stringify(step)}`);
      const subentries = await core.command('config_entries/subentries/list', { entry_id: entryId });
      return (await core.entity('conversation', { config_subentry_id: subentries.at(-1).subentry_id })).entity_id;
    },
    close,
  };
  return model;
}
