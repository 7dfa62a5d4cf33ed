import { expect, TABLET } from '../e2e/support/fixtures';
import { dumpDatabase } from '../e2e/support/steps';
import { current } from './current';
import { release1 } from './release-1';
import { test } from './servers';

const INES = 'Calamity Inés';

for (const [asGm, asPlayer] of [
  [release1, current],
  [current, release1],
]) {
  test.describe(`the GM and the relay on ${asGm.name}, the players on ${asPlayer.name}`, () => {
    async function sitDown({ device, server, oldServer }, ...sheets) {
      const appOf = (build) => (build === release1 ? oldServer : server).url;
      const gm = await device({ url: appOf(asGm), viewport: TABLET });
      await asGm.openExample(gm);
      const { hash } = new URL(await asGm.share(gm));
      const players = [];
      for (const sheet of sheets) {
        // The invitation names the GM's relay, wherever the player's app comes from.
        const player = await device({ url: appOf(asPlayer) + hash });
        await asPlayer.join(player, sheet);
        await asPlayer.expectLive(player);
        players.push(player);
      }
      return [gm, ...players];
    }

    test('hits, an owed save and undo go both ways', async ({ device, server, oldServer }) => {
      const [gm, ines] = await sitDown({ device, server, oldServer }, INES);
      async function expectLeft(left) {
        await asGm.expectNumber(gm, left, 24);
        await asPlayer.expectNumber(ines, left, 24);
      }
      await asGm.choose(gm, INES);
      await asPlayer.take(ines, 3);
      await expectLeft(21);
      await asGm.deal(gm, 2);
      await expectLeft(19);
      await asGm.undo(gm);
      await expectLeft(21);

      // Over her threshold of 9: 14 + 4 misses DC 22 by 4, which wounds.
      await asGm.deal(gm, 12);
      await expectLeft(9);
      await asGm.expectOwing(gm, INES, true);
      await asPlayer.answer(ines, 14);
      await expect(asGm.box(gm, 'Wounded')).toBeChecked();
      await asGm.expectOwing(gm, INES, false);

      await asPlayer.undo(ines);
      await expect(asGm.box(gm, 'Wounded')).not.toBeChecked();
      await asGm.expectOwing(gm, INES, true);
      await asGm.answer(gm, 14);
      await expect(asPlayer.box(ines, 'Wounded')).toBeChecked();
      await expectLeft(9);
    });

    test('turns pass through hidden minions, and no player holds them', async ({
      device,
      server,
      oldServer,
    }) => {
      const [gm, ines, kaede] = await sitDown({ device, server, oldServer }, INES, 'Kaede Okafor');
      await asPlayer.box(ines, 'Stunned').check();
      await asGm.writeOnFirstBandit(gm, 'Secretly the sheriff');
      await asGm.box(gm, 'Stunned').check();
      await asGm.startCombat(gm, { 'Kaede Okafor': 9, Bandit: 8, [INES]: 7 });
      await asPlayer.expectTurn(ines, 1, 'Kaede Okafor');

      await asPlayer.endMyTurn(kaede);
      await asGm.expectTurn(gm, 1, 'Bandit');
      await asPlayer.expectTurn(ines, 1);
      await asGm.nextTurn(gm);
      await asPlayer.expectTurn(kaede, 1, INES);
      await asGm.chooseFirstBandit(gm);
      // A stun ends with the turn that it costs.
      await expect(asGm.box(gm, 'Stunned')).not.toBeChecked();
      await expect(asPlayer.box(ines, 'Stunned')).toBeChecked();
      await asPlayer.endMyTurn(ines);
      await asGm.choose(gm, INES);
      await expect(asGm.box(gm, 'Stunned')).not.toBeChecked();

      const secrets = ['Bandit', 'sheriff'];
      const heldBy = async (page) => {
        const stored = JSON.stringify(await dumpDatabase(page));
        return [INES, ...secrets].filter((text) => stored.includes(text));
      };
      expect(await heldBy(gm)).toEqual([INES, ...secrets]);
      for (const player of [ines, kaede]) {
        await asPlayer.expectLive(player);
        expect(await heldBy(player)).toEqual([INES]);
      }
    });
  });
}
