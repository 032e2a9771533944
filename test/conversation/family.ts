import { beforeEach } from 'vitest';
import { sharedHousehold } from '../support/household.ts';

const film = (name, year, more = {}) => ({ type: 'Movie', name, year, minutes: 110, ...more });
const song = (name, album, year) => ({ type: 'Audio', name, album, year, artists: ['Tin Owls'], genres: ['Rock'] });
const episode = (name, season) => ({ type: 'Episode', name, series: 'Low Water', season, number: 1 });

/** A household that is spoken to in a language, from the lounge. Its library has two genres in that language. */
export function familyWhoSpeak(language, { comedy, christmas }) {
  const library = [
    film('Sand Tide', 1984, { cast: ['Orla Venn'] }),
    film('Sand Tide', 2021),
    film('Ida Quill and the Copper Kettle', 2001),
    film('Ida Quill and the Tin Whistle', 2003),
    film('Pratfall', 1986, { genres: [comedy], minutes: 85 }),
    film('Custard Days', 2015, { genres: [comedy] }),
    film('Cellar Door', 1999, { genres: ['Horror', christmas] }),
    // Titles that everyday words must not start.
    ...['1', 'Licht', 'Die Tür', 'De Deur', 'Timer', 'Amber'].map((name) => film(name, 2013)),
    episode('Landfall', 1),
    episode('Bitter Quarry', 2),
    song('Zinc', 'Roost', 1985),
    song('Down', 'Moult', 2019),
  ];
  const house = sharedHousehold({}, { simulator: { library } });
  const players = () => [house.emby.players.lounge, house.emby.players.kitchen];
  let speaker;
  beforeEach(({ task }) => {
    speaker = task.id;
    const viewer = house.emby.addUser(speaker);
    for (const player of players()) {
      player.close();
      player.open(viewer.id);
      player.received.length = 0;
    }
  });
  return {
    async say(text) {
      const body = JSON.stringify({ text, language, area: 'Lounge', speaker });
      return (await fetch(`${house.bridge.url}/converse`, { method: 'POST', body })).json();
    },
    playingIn(room) {
      const { name, year } = house.emby.players[room].nowPlaying ?? {};
      return [name, year].join(' ').trim();
    },
    commands: () => players().flatMap(({ received }) => received),
  };
}
