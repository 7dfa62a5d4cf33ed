import { TABLET } from '../e2e/support/fixtures';
import { fill, press } from '../e2e/support/steps';
import { current } from './current';
import { release1 } from './release-1';
import { test } from './servers';

const [INES, KAEDE] = ['Calamity Inés', 'Kaede Okafor'];

test('a release 1 player who drops to last in their own turn costs nobody theirs', async ({
  device,
  server,
  oldServer,
}) => {
  const gm = await device({ url: server.url, viewport: TABLET });
  await current.openExample(gm);
  const { hash } = new URL(await current.share(gm));
  const ines = await device({ url: oldServer.url + hash });
  await release1.join(ines, INES);
  await current.startCombat(gm, { [INES]: 90, Bandit: 80, [KAEDE]: 70 });
  await release1.expectTurn(ines, 1, INES);

  await press(gm, 'Initiative');
  await fill(gm, { [`Initiative of ${INES}`]: 60 });
  await press(gm, 'Save');
  await current.expectLive(gm);
  await release1.endMyTurn(ines);
  await current.expectTurn(gm, 1, 'Bandit');
  await release1.expectTurn(ines, 1);
  await current.nextTurn(gm);
  await release1.expectTurn(ines, 1, KAEDE);
});
