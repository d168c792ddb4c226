import { createInterface } from 'node:readline';
import { SetupError } from '../../errors.ts';

export interface YesOption {
  readonly yes?: true;
}

/** Every command that takes something away passes here first. Only `--yes`, or a yes typed on a terminal, lets it go on. */
export async function requireYes(
  { yes }: YesOption,
  question: string,
  input: NodeJS.ReadableStream & { readonly isTTY?: boolean } = process.stdin,
  output: NodeJS.WritableStream = process.stderr,
): Promise<void> {
  if (yes) return;
  if (!input.isTTY)
    throw new SetupError(
      'Nothing was changed, because there is no terminal to ask on. Add --yes to go ahead.',
    );
  output.write(`${question} [y/N] `);
  const lines = createInterface(input);
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^y(es)?$/i.test(value.trim())) throw new SetupError('Nothing was changed.');
}
