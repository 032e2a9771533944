import * as z from 'zod';
import type { Reading } from '../language/reading.ts';
import { resultOf, type Turn, type TurnResult } from './turn.ts';

const fetched = z.looseObject({ status: z.string(), player: z.string(), turned_on: z.boolean().optional() });

/** "Get English subtitles", for what is playing. With no language named, the speaker's own is meant. */
export async function getSubtitles(said: Reading, turn: Turn, player: string | undefined): Promise<TurnResult> {
  const language = said.language ?? turn.language.code;
  const fields = resultOf(await turn.call('download_subtitles', { language, player, area: turn.area }), fetched);
  if (turn.isPreview) return { status: fields.status, fields, outcome: { kind: 'wouldControl' } };
  const isOn = fields.turned_on === true;
  return {
    status: isOn ? 'confirmed' : 'unconfirmed',
    fields,
    outcome: {
      kind: 'gotSubtitles',
      language,
      player: fields.player,
      isDownloaded: fields.status === 'downloaded',
      isOn,
    },
  };
}
