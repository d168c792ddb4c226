import { GATES } from '../../../engine/park/generator/candidate.ts';
import { recipeWords as t } from './recipe-strings.ts';
import { BATCH_SIZE, type BatchProgress } from './use-batch.ts';

/** How many candidates of a batch each gate turned away, in the order they are tried. */
export function GateTally({ batch: { tally, boards, tried } }: { readonly batch: BatchProgress }) {
  const bar = (count: number) => ({ '--share': count / BATCH_SIZE });
  return (
    <>
      <p class="tally-passed tally-bar" style={bar(boards.length)}>
        {t().passed(boards.length, tried)}
      </p>
      <table class="tally">
        <caption class="soft">{t().rejectedBy}</caption>
        <tbody>
          {GATES.map((gate) => (
            <tr key={gate} class={tally[gate] ? undefined : 'soft'}>
              <th scope="row" class="tally-bar" style={bar(tally[gate] ?? 0)}>
                {t().gates[gate]}
              </th>
              <td>{tally[gate] ?? 0}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function busiestGate({ tally }: BatchProgress): string {
  return t().gates[GATES.reduce((most, gate) => ((tally[gate] ?? 0) > (tally[most] ?? 0) ? gate : most))];
}
