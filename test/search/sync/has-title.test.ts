import { expect, it } from 'vitest';
import { film, startEmby, startIndex } from './household.ts';

it('knows exact names by type, and rules nothing out before it has indexed', async () => {
  const home = startIndex(
    await startEmby([
      film('The Starfall Harbour II', { originalTitle: 'Sternenhafen' }),
      { type: 'Audio', name: 'Fen Light - 2009 Remaster', artists: ['Wren'] },
    ]),
  );
  expect(home.index.hasTitle('anything', ['Movie'])).toBe(true);
  await home.fill('admin');
  const names = ['starfall harbour two', 'Sternenhafen', 'fen light', 'starfall harbour', 'fen lite', ''];
  const known = (types) => names.filter((name) => home.index.hasTitle(name, types));
  expect(known(['Movie'])).toEqual(['starfall harbour two', 'Sternenhafen']);
  expect(known(['Audio', 'Series'])).toEqual(['fen light']);
  expect(known(undefined)).toEqual(names.slice(0, 3));
});
