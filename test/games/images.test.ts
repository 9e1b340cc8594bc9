import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { IMAGE_BYTES } from '../../src/protocol/images.ts';
import { DAY } from '../../src/service/context.ts';
import { Client } from '../support/client.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { DOT, upload } from '../support/images.ts';
import { serverForEachTest } from './server.ts';

const canvas = (width: number, height: number, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } });
const noise = (side: number) =>
  sharp({
    create: {
      width: side,
      height: side,
      channels: 3,
      background: 'grey',
      noise: { type: 'gaussian', mean: 128, sigma: 60 },
    },
  })
    .png()
    .toBuffer();

const fetchImage = (game, viewer, { id }) =>
  viewer.send('GET /games/:game/images/:image', { params: { game: game.id, image: id } });
const sees = async (game, viewer, image) => (await fetchImage(game, viewer, image)).ok;
const fileOf = async (response) => Buffer.from(await response.arrayBuffer());

async function postImage(game, person, feed = 'thread', file: Buffer | string = DOT) {
  const image = await upload(game, person, file);
  const { post } = await game.post(person, `![Look](${image.address})`, { feed });
  return { ...image, post: post.number };
}

describe('An upload', () => {
  const server = serverForEachTest({});

  test('is turned upright, shrunk, and kept without its metadata; an animation still moves', async () => {
    const game = await TestGame.open(server(), { players: 1 });
    const photo = await canvas(3000, 2000)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Ann of 12 Elm Street' } })
      .jpeg()
      .toBuffer();
    expect(photo.includes('Elm Street')).toBe(true);
    const image = await upload(game, game.host, photo);
    expect(image.address).toBe(`image:${image.id}/1600x2400`);
    const response = await fetchImage(game, game.host, image);
    expect(response.headers.get('content-type')).toBe('image/webp');
    const file = await fileOf(response);
    const { exif, icc, xmp, width } = await sharp(file).metadata();
    expect([exif, icc, xmp, width, file.includes('Elm Street')]).toEqual([
      undefined,
      undefined,
      undefined,
      1600,
      false,
    ]);

    const frames = await Promise.all(['red', 'blue'].map((colour) => canvas(30, 20, colour).png().toBuffer()));
    const moving = await upload(
      game,
      game.host,
      await sharp(frames, { join: { animated: true } })
        .gif()
        .toBuffer(),
    );
    expect(moving.address).toMatch(/30x20$/);
    expect((await sharp(await fileOf(await fetchImage(game, game.host, moving))).metadata()).pages).toBe(2);
  });

  test('that is no image, or is past a limit, is refused with the cause', async () => {
    const game = await TestGame.open(server(), { players: 1 });
    const vast = await canvas(8, 8).jpeg().toBuffer();
    const size = vast.indexOf(Buffer.from([0xff, 0xc0])) + 5;
    vast.writeUInt32BE(9000 * 0x10000 + 9000, size);
    const whole = await noise(200);
    for (const [file, status, cause] of [
      [Buffer.alloc(0), 400, /empty/],
      [Buffer.from('Dear host'), 400, /not a whole JPEG/],
      [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 400, /not a whole JPEG/],
      [whole.subarray(0, whole.length / 2), 400, /not a whole JPEG/],
      [vast, 413, /50 million pixels.*9000 × 9000/],
      [Buffer.alloc(IMAGE_BYTES + 1), 413, /up to 10 MB/],
    ]) {
      await expect(upload(game, game.host, file)).rejects.toMatchObject({
        status,
        message: expect.stringMatching(cause),
      });
    }
  });

  test('is as secret as its post, and no other can publish it', async () => {
    const game = await TestGame.start(server(), { players: 12, setup: { options: { opening: 'day' } }, sighted: true });
    const [mafioso, partner] = await game.living('mafia');
    const town = (await game.living()).find((player) => ![mafioso, partner].includes(player));
    const visitor = new Client(server().url);
    const viewers = [mafioso, partner, game.host, town, visitor];
    const seenBy = async (image) =>
      (await Promise.all(viewers.map((viewer) => sees(game, viewer, image)))).map(Number).join('');
    const questions = `host-${game.seatOf(mafioso)}`;
    const [draft, plan] = [await upload(game, mafioso, DOT), await postImage(game, mafioso, 'room-mafia')];
    const question = await postImage(game, mafioso, questions);
    await game.post(partner, `${plan.address} ${draft.address}`);
    expect(await Promise.all([draft, plan, question].map(seenBy))).toEqual(['10000', '11100', '10100']);
    const refusals = await Promise.all([plan, { id: 'unknown' }].map((image) => fetchImage(game, town, image)));
    expect(await refusals[0].text()).toBe(await refusals[1].text());

    await game.desk({ action: 'modkill', seat: game.seatOf(partner) });
    expect(await seenBy(await postImage(game, mafioso, 'room-mafia'))).toBe('10100');
    const rex = await game.join('Rex');
    await game.desk({ action: 'replace', seat: game.seatOf(mafioso), name: 'Rex' });
    expect([await sees(game, rex, plan), await sees(game, rex, question)]).toEqual([true, false]);
    await game.post(rex, plan.address);
    await game.post(rex, question.address);

    await game.desk({ action: 'call-off' });
    expect(await Promise.all([plan, question].map((image) => sees(game, visitor, image)))).toEqual([true, false]);
    const page = await (await visitor.send('GET /games/:game/archive/page', game.address)).text();
    expect([plan, question, draft].map(({ id }) => page.split(`.image-${id} {`).length - 1)).toEqual([1, 0, 0]);
  });

  test('that is an avatar shows only for those who go by their own names', async () => {
    const game = await TestGame.start(server());
    const [ann] = game.players;
    const set = async () => (await ann.call('PUT /account/avatar', { body: { data: DOT } })).avatar;
    const [old, avatar] = [await set(), await set()];
    const get = (image) => new Client(server().url).send('GET /avatars/:image', { params: { image } });
    expect((await get(old)).status).toBe(404);
    expect(await sharp(await fileOf(await get(avatar))).metadata()).toMatchObject({ width: 192, height: 192 });
    expect((await get((await upload(game, ann, DOT)).id)).status).toBe(404);
    expect(await game.host.call('GET /games/:game/avatars', game.address)).toEqual([{ name: 'Ann', avatar }]);
    expect(await ann.call('GET /profiles/:name', { params: { name: 'Ann' } })).toMatchObject({ avatar });

    const masked = await TestGame.start(server(), {
      hosting: { anonymous: true, seatNames: ['Ann', 'B', 'C', 'D', 'E', 'F', 'G'] },
    });
    expect(await masked.host.call('GET /games/:game/avatars', masked.address)).toEqual([]);
    await ann.call('DELETE /account/avatar');
    expect((await get(avatar)).status).toBe(404);
  });
});

onEachDatabase('Stored images', (flavour) => {
  const server = serverForEachTest({ flavour, settings: { limits: { imageBytesPerAccount: 100_000 } } });

  test('go with their post, or unused after a week, and count towards a quota', async () => {
    const game = await TestGame.open(server(), { players: 2 });
    const [ann, bob] = game.players;
    const file = await noise(256);
    const [kept, rude, unused] = [
      await postImage(game, ann, 'thread', file),
      await postImage(game, ann),
      await upload(game, ann, DOT),
    ];
    expect(
      (
        await sharp(await fileOf(await fetchImage(game, bob, kept)))
          .raw()
          .toBuffer()
      ).length,
    ).toBe(256 * 256 * 3);
    await expect(upload(game, ann, file)).rejects.toThrow(/MB of images in 30 days/);
    await game.post(bob, `[quote]${rude.address}[/quote]`);
    await game.desk({ action: 'remove-post', post: rude.post });
    const held = () => Promise.all([kept, rude, unused].map((image) => sees(game, ann, image)));
    await server().advance(6 * DAY);
    expect(await held()).toEqual([true, false, true]);
    await server().advance(2 * DAY);
    expect(await held()).toEqual([true, false, false]);
    await server().advance(23 * DAY);
    await upload(game, ann, file);
  });
});
