import { expect, it } from 'vitest';
import { startEmby } from './support.ts';

it("lists a film's composer among its people, and finds the film by them", async () => {
  const { emby, items } = await startEmby();
  emby.addItem({ type: 'Movie', name: 'Scored', composers: ['Ilse Varga'] });
  const { id } = emby.item('Ilse Varga', 'Person');
  expect((await items(`PersonIds=${id}&Fields=People`)).Items).toMatchObject([
    { Name: 'Scored', People: [{ Name: 'Ilse Varga', Id: id, Type: 'Composer' }] },
  ]);
});
