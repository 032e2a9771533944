/** Adds the voice satellite of custom_components/scripted_voice, with a pipeline that uses Core's own agent. */
export async function addSatellite(core, area) {
  const config_entry_id = await core.addIntegration('scripted_voice');
  const entity = await core.entity('assist_satellite', { config_entry_id });
  await core.place(entity, area);
  const pipeline = {
    name: 'Scripted',
    language: 'en',
    conversation_engine: 'conversation.home_assistant',
    conversation_language: 'en',
    stt_engine: 'stt.scripted',
    stt_language: 'en',
    tts_engine: 'tts.scripted',
    tts_language: 'en',
    tts_voice: null,
    wake_word_entity: null,
    wake_word_id: null,
  };
  const { id: pipeline_id } = await core.command('assist_pipeline/pipeline/create', pipeline);
  await core.command('assist_pipeline/pipeline/set_preferred', { pipeline_id });
  const change = (fields) =>
    core.command('assist_pipeline/pipeline/update', { ...Object.assign(pipeline, fields), pipeline_id });
  return {
    entityId: entity.entity_id,
    deviceId: entity.device_id,
    moveTo: (name) => core.place(entity, name),
    useAgent: (conversation_engine) => change({ conversation_engine }),
    useLanguage: (language) =>
      change({ language, conversation_language: language, stt_language: language, tts_language: language }),
    /** Speaks to it, or answers its question. An empty sentence is silence. */
    async say(sentence) {
      const events = await core.ask('scripted_voice.say', { sentence });
      const { response, continue_conversation } = events['intent-end']?.intent_output ?? {};
      return {
        speech: response?.speech.plain?.speech,
        listensAgain: continue_conversation,
        error: events.error?.code ?? response?.data.code,
      };
    },
    /** Its announcements and questions so far. */
    announced: async () => (await core.state(entity.entity_id)).attributes.announced,
  };
}
