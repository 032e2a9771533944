// Says a row's sentences, and answers one question as the person who said them would.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { request } from 'undici';
import { leavesOf, mediaTypeOf } from '../../../emby-mcp/src/demo/emby/library/item.ts';
import { Refusal, restClient } from '../clients.ts';
import { describePlayers, isMet, wantedFirst } from './expectation.ts';
import { ROOMS } from './house.ts';
import { fits } from './wanted.ts';

const ANSWERS = JSON.parse(readFileSync(new URL('../../sentences/answers.json', import.meta.url), 'utf8'));

/** The ways in. `pick` takes the choice at an index, or declines at -1. */
export const INTERFACES = {
  converse(url, { language, area }) {
    const speaker = randomUUID();
    const { yes, no, ordinals } = ANSWERS[language];
    const say = async (text) => {
      const { statusCode, body } = await request(`${url}/converse`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ text, language, area, speaker }),
      });
      if (statusCode === 404) throw new Refusal(statusCode, await body.text());
      return body.json();
    };
    return {
      say,
      isQuestion: ({ speech }) => speech?.endsWith('?'),
      pick: (choices, at) => say(choices[at]?.player ?? (at < 0 ? no : choices.length > 1 ? ordinals[at] : yes)),
    };
  },
  /** As a language model would, if it passed the whole sentence on as the title. */
  play_media(url, { say: title, language, area }) {
    const play = (args) => restClient(url).call('play_media', { language, area, ...args });
    return {
      say: (text) => play({ title: text }),
      isQuestion: ({ status }) => status === 'choose',
      pick: (choices, at) =>
        at < 0
          ? {}
          : play(choices[at].player ? { title, player: choices[at].player } : { item_id: choices[at].item_id }),
    };
  },
};

function isRightChoice(row, { player, item_id }, house) {
  const wanted = wantedFirst(row);
  if (!wanted) return false;
  if (player) return (row.expect.on ?? [row.area]).includes(ROOMS.find((room) => player.includes(room)));
  const item = house.item(item_id);
  const leaves = item ? leavesOf(item) : [];
  // A series or collection may go on to the right episode or film, but an album starts at its first song.
  return leaves.some((leaf, at) => (at === 0 || mediaTypeOf(leaf) === 'Video') && fits(wanted, leaf, house));
}

/** The outcome is `right`, `asked` (right after one question), `wrong` (a player did something else) or `missed`. */
export async function sayRow(row, house, connect) {
  await house.reset(row);
  const via = connect(house.url, row);
  const replies = [];
  let answer = {};
  const take = async (speak) => {
    const commands = house.commandCount();
    const before = { choices: answer.choices, playing: ROOMS.map((room) => house.players[room].nowPlaying) };
    answer = await speak();
    await house.settle();
    replies.push(`${answer.status ?? '-'}: ${answer.speech ?? JSON.stringify(answer)}`);
    return { house, answer, before, hasActed: house.commandCount() > commands };
  };
  for (const text of row.before ?? []) await take(() => via.say(text));
  let turn = await take(() => via.say(row.say));

  const wasAsked = !turn.hasActed && via.isQuestion(answer) && !row.expect.says;
  if (wasAsked) {
    const { choices = [] } = answer;
    const at = choices.findIndex((choice) => isRightChoice(row, choice, house));
    turn = { ...(await take(() => via.pick(choices, at))), before: turn.before };
  }
  const happened = `${replies.join(' → ')} [${describePlayers(house)}]`;
  // A failure starts nothing either, but only a refusal can be the right answer.
  const hasFailed = answer.error !== undefined && answer.error !== 'forbidden';
  if (!hasFailed && isMet(row, turn)) return { row, happened, outcome: wasAsked && !row.mayAsk ? 'asked' : 'right' };
  if (wantedFirst(row)) house.assertHolds(wantedFirst(row));
  return { row, happened, outcome: turn.hasActed ? 'wrong' : 'missed' };
}
