import { defineStrings } from '../../shell/language.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import './help-dialog.css';

const t = defineStrings({
  en: {
    title: 'How to build',
    done: 'Got it',
    touch: [
      ['Tap', 'an empty cell to place a toy, a ride to choose it, and again to turn it.'],
      ['Swipe', 'over empty cells to draw a ride facing that way.'],
      ['Drag', 'a piece to move it, or off the depot to remove it.'],
    ],
    saved: 'Guests line up by themselves to fit your rides. Everything is saved as you go.',
    keys: [
      ['Enter', 'Place, turn'],
      ['Shift + ←', 'Move'],
      ['Q E', 'Toy'],
      ['1–8', 'Colour'],
      ['R', 'Turn'],
      ['S', 'Rail'],
      ['M', 'Mystery'],
      ['K L', 'Lock'],
      ['G', 'Group size'],
      ['Del', 'Remove'],
      ['Z Y', 'Undo, redo'],
      ['P', 'Play'],
    ],
  },
  ko: {
    title: '만드는 방법',
    done: '알겠어요',
    touch: [
      ['누르기', '빈칸은 놓기, 놀이기구는 고르기, 한 번 더 누르면 돌리기예요.'],
      ['긋기', '빈칸에서 그으면 그 방향을 보는 놀이기구가 놓여요.'],
      ['끌기', '끌어서 옮기고, 차고 밖으로 끌어내면 지워져요.'],
    ],
    saved: '손님은 놀이기구에 맞춰 알아서 줄을 서요. 만드는 대로 자동 저장돼요.',
    keys: [
      ['Enter', '놓기, 돌리기'],
      ['Shift + ←', '옮기기'],
      ['Q E', '장난감'],
      ['1–8', '색'],
      ['R', '돌리기'],
      ['S', '레일'],
      ['M', '비밀'],
      ['K L', '잠금'],
      ['G', '일행 수'],
      ['Del', '지우기'],
      ['Z Y', '취소, 다시'],
      ['P', '플레이'],
    ],
  },
});

export function HelpDialog({ onClose }: { readonly onClose: () => void }) {
  const list = (name: 'touch' | 'keys') => (
    <dl class={`build-help build-help-${name} well`}>
      {t()[name].map(([how, what]) => [
        <dt key={how} class={`badge ${name === 'touch' ? 'tone-gold' : 'tone-cream'}`}>
          {how}
        </dt>,
        <dd key={what}>{what}</dd>,
      ])}
    </dl>
  );
  return (
    <Dialog title={t().title} onClose={onClose}>
      {list('touch')}
      <p class="soft">{t().saved}</p>
      {list('keys')}
      <Button tone="green" primary onClick={onClose}>
        {t().done}
      </Button>
    </Dialog>
  );
}
