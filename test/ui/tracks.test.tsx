import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeAll, expect, it, vi } from 'vitest';
import { Monogram } from '../../src/ui/controls/Monogram';
import { CompactTrack } from '../../src/ui/tracks/CompactTrack';
import { LayoutView } from '../../src/ui/tracks/LayoutView';
import { loadTexts } from '../support/texts';

beforeAll(() => loadTexts());

const named = (text) => ({ key: 'mark.name', with: { text } });
const POOL = { kind: 'pool', key: 'life', label: named('Life'), value: 14, max: 20 };
const ROW = { kind: 'row', key: 'stress', label: named('Stress'), value: 2, length: 4 };

function draw(track, props = {}) {
  const onTouch = vi.fn();
  const { container } = render(
    <LayoutView layout={{ stats: [], tracks: [track] }} onTouch={onTouch} {...props} />,
  );
  return { container, touches: () => onTouch.mock.calls.flat() };
}

/** Puts a finger on a slider whose cells are drawn 200 px wide and 40 px tall. */
function touch(name, clientX, clientY = 10) {
  const slider = screen.getByRole('slider', { name });
  slider.firstElementChild.getBoundingClientRect = () => new DOMRect(0, 0, 200, 40);
  fireEvent.pointerDown(slider, { clientX, clientY });
  return slider;
}

const tap = (name, clientX, clientY = 10) =>
  fireEvent.pointerUp(touch(name, clientX, clientY), { clientX, clientY });

it('crosses out the point that is tapped and those after it, and gives back a lost one', () => {
  const { touches } = draw(POOL);
  for (const x of [105, 165, 5, 199]) tap('Life', x);
  expect(touches().map(({ to }) => to)).toEqual([10, 17, 0, 20]);
});

it('counts on from the first line of a row that takes two', () => {
  const { touches } = draw({ ...ROW, length: 20 });
  tap('Stress', 25, 30);
  expect(touches()).toEqual([{ type: 'set', key: 'stress', to: 12 }]);
});

it('sets nothing when a touch turns into a scroll', () => {
  const { touches } = draw(POOL);
  const slider = touch('Life', 105);
  expect(slider).toHaveAttribute('aria-valuenow', '10');
  fireEvent.pointerCancel(slider);
  expect(touches()).toEqual([]);
  expect(slider).toHaveAttribute('aria-valuenow', '14');
});

it('makes one change of a key that is held, within the track', async () => {
  const { touches } = draw(POOL);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowLeft>3/}{ArrowRight>9/}{Home}');
  expect(touches().map(({ to }) => to)).toEqual([11, 20, 0]);
});

it('ticks a short row up to a box, and erases it from one', async () => {
  const { touches } = draw(ROW);
  for (const name of ['Stress 4', 'Stress 1']) await userEvent.click(screen.getByRole('checkbox', { name }));
  expect(touches().map(({ to }) => to)).toEqual([4, 0]);
});

it('marks the boxes that a hit would tick, without ticking them', () => {
  draw(ROW, { next: { stats: [], tracks: [{ ...ROW, value: 3 }] } });
  const boxes = screen.getAllByRole('checkbox');
  expect(boxes.map((box) => box.hasAttribute('data-coming'))).toEqual([false, false, true, false]);
  expect(boxes[2]).not.toBeChecked();
});

it('can only be read without a handler', () => {
  draw(POOL, { onTouch: undefined });
  tap('Life', 5);
  expect(screen.getByRole('slider')).toHaveAttribute('aria-readonly', 'true');
  expect(screen.getByRole('slider')).toHaveAttribute('aria-valuenow', '14');
});

it.each([20, 9999])('draws a pool of %i with a handful of elements', (max) => {
  expect(draw({ ...POOL, max }).container.querySelectorAll('svg *').length).toBeLessThan(8);
});

it('sets temporary points apart from their pool, and aims at a location', async () => {
  const second = { key: 'extra', label: named('Temporary'), value: 0, ink: 'gold', caption: named('none') };
  const onSegment = vi.fn();
  const { touches } = draw({ ...POOL, second, segment: 'head' }, { onSegment });
  tap('Temporary', 45);
  await userEvent.click(screen.getByRole('button', { name: 'Aim at: Life' }));
  expect(touches()).toEqual([{ type: 'set', key: 'extra', to: 5 }]);
  expect(onSegment).toHaveBeenCalledWith('head');
});

it("fills a clock, and hands over a slot's action or its mark", async () => {
  const slots = [
    { label: named('Mild'), name: 'harm', mark: { id: 'm', text: '<b>Sprained</b>' } },
    { label: named('Severe'), name: 'harm' },
  ];
  const tracks = [
    { ...ROW, kind: 'clock' },
    { kind: 'slots', label: named('Harm'), slots },
  ];
  const { touches } = draw(ROW, { layout: { stats: [], tracks } });
  await userEvent.click(await screen.findByRole('checkbox', { name: 'Stress 3' }));
  for (const name of ['Mild <b>Sprained</b>', 'Severe'])
    await userEvent.click(await screen.findByRole('button', { name }));
  expect(touches()).toEqual([
    { type: 'set', key: 'stress', to: 3 },
    { type: 'button', button: slots[0], mark: 'm' },
    { type: 'button', button: slots[1], mark: undefined },
  ]);
});

it("says in words what a card's track draws", () => {
  render(<CompactTrack track={POOL} />);
  expect(screen.getByRole('img', { name: 'Life: 14 left of 20' })).toBeInTheDocument();
});

it.each([
  ['Black Jack Slade', 'BS'],
  ['úrsula', 'Ú'],
  ['Bandit 2', 'B'],
  ['🐃', '🐃'],
])('gives %s the monogram %s', (name, initials) => {
  expect(render(<Monogram of={{ name }} />).container.firstChild).toHaveAttribute('data-initials', initials);
});
