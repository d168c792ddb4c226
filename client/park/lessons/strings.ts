import { defineStrings } from '../../shell/language.ts';

export const t = defineStrings({
  en: {
    somethingNew: 'Something new!',
    onThisBoard: 'In this park',
    gotIt: 'Got it!',
    next: 'Next',
    skip: 'Skip',
    cards: {
      blocking: ['Clear the way', 'A ride needs an empty path to the edge. Send what blocks it first.'],
      bays: [
        'Mind the bays',
        'A ride holds its bay until it is full. Keep the meter left of the star for three stars.',
      ],
      rail: ['Rail rides', 'Drag one along its rail to get it out of the way. Sliding is free.'],
      wide: ['Big rides', 'They are two cells wide, so both lanes ahead must be clear.'],
      mystery: ['Mystery rides', 'Each shows its colour once its path is clear.'],
      obstacle: ['Obstacles', 'Fountains and flowerbeds never move, and nothing gets past.'],
      maintenance: ['Under repair', 'Locked until this many rides have filled and left.'],
      groups: ['Groups', 'They board together, so they need that many seats on one ride.'],
    },
    challenged: 'A friend challenged you!',
    welcome: 'Here’s how to play',
    captions: {
      send: 'Tap a ride to send it along its arrow.',
      board: 'Guests board the ride that matches their balloon.',
      blocked: 'A ride with something in its way has to wait.',
      finish: 'Seat everyone, using as few bays as you can!',
    },
  },
  ko: {
    somethingNew: '알아 두세요!',
    onThisBoard: '이 공원에는',
    gotIt: '알겠어요!',
    next: '다음',
    skip: '건너뛰기',
    cards: {
      blocking: ['길부터 터요', '앞이 끝까지 비어 있어야 나갈 수 있어요. 막고 있는 놀이기구부터 보내세요.'],
      bays: ['승강장을 아껴요', '놀이기구는 자리가 다 차야 승강장을 떠나요. 별 표시를 넘지 않으면 별 3개!'],
      rail: ['레일 놀이기구', '레일을 따라 끌어서 비켜 세울 수 있어요. 몇 번을 밀어도 괜찮아요.'],
      wide: ['큰 놀이기구', '폭이 두 칸이라 앞의 두 줄이 모두 비어야 나가요.'],
      mystery: ['비밀 놀이기구', '앞길이 열리면 무슨 색인지 보여요.'],
      obstacle: ['분수와 화단', '움직이지 않고, 어떤 놀이기구도 지나갈 수 없어요.'],
      maintenance: ['점검 중', '적힌 수만큼 놀이기구가 떠나야 잠금이 풀려요.'],
      groups: ['일행', '꼭 같이 타요. 한 놀이기구에 인원수만큼 자리가 있어야 해요.'],
    },
    challenged: '친구가 도전장을 보냈어요!',
    welcome: '이렇게 하는 거예요',
    captions: {
      send: '놀이기구를 누르면 화살표 방향으로 나가요.',
      board: '손님은 풍선과 색이 같은 놀이기구에 타요.',
      blocked: '앞이 막힌 놀이기구는 나갈 수 없어요.',
      finish: '승강장을 아끼면서 손님을 모두 태우세요!',
    },
  },
});
