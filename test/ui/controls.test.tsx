import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeAll, expect, it, vi } from 'vitest';
import { number } from '../../src/engine/fields';
import { CloseContext } from '../../src/ui/controls/close';
import { useForm } from '../../src/ui/controls/form';
import { FormDialog } from '../../src/ui/controls/FormDialog';
import { loadTexts } from '../support/texts';

beforeAll(() => loadTexts());

function open(fields, onSubmit = vi.fn()) {
  const close = vi.fn();
  const Form = () => <FormDialog title="Form" form={useForm(fields)} onSubmit={onSubmit} />;
  render(
    <CloseContext value={close}>
      <Form />
    </CloseContext>,
  );
  return { close, onSubmit, save: () => userEvent.click(screen.getByRole('button', { name: 'Save' })) };
}

it('unfolds a field that is wrong, says why, and keeps what was typed', async () => {
  const { close, onSubmit, save } = open([number('rd', 0, 9, { initial: 0, group: 'more' })]);
  await userEvent.type(screen.getByLabelText('RD'), 'x');
  await save();
  expect(screen.getByLabelText('RD')).toBeVisible();
  expect(screen.getByLabelText('RD')).toHaveAccessibleDescription(/x” is not a number/);
  expect(onSubmit).not.toHaveBeenCalled();
  expect(close).not.toHaveBeenCalled();
});

it('stays open on a refusal, and shows it with the buttons', async () => {
  const { close, save } = open([], () => ({ key: 'refused.nothing' }));
  await save();
  expect(screen.getByRole('alert')).toHaveTextContent('That would change nothing.');
  expect(screen.getByRole('alert').parentElement).toContainElement(
    screen.getByRole('button', { name: 'Save' }),
  );
  expect(close).not.toHaveBeenCalled();
});

it('asks for a number pad only where no minus can be needed', () => {
  open([number('rd', 0, 9), number('modifier', -9, 9)]);
  expect(screen.getByLabelText('RD')).toHaveAttribute('inputmode', 'numeric');
  expect(screen.getByLabelText('Modifier')).toHaveAttribute('inputmode', 'text');
});

it("gives several choices in the list's order, and names them on its folded line", async () => {
  const names = { fire: 'Fire', cold: 'Cold', acid: 'Acid' };
  const { close, onSubmit, save } = open([
    { kind: 'choices', key: 'kind', options: Object.keys(names), names },
  ]);
  await userEvent.click(screen.getByText('Kind: none'));
  for (const name of ['Acid', 'Fire']) await userEvent.click(screen.getByLabelText(name));
  expect(screen.getByText('Kind: Fire, Acid')).toBeVisible();
  await save();
  expect(onSubmit).toHaveBeenCalledWith({ kind: 'fire, acid' }, '');
  expect(close).toHaveBeenCalled();
});
