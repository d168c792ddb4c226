export default {
  summary:
    'You can play without telling us anything. A pass needs only a nickname: no email, phone number or password. There are no ads, and nothing is sold.',
  sections: [
    {
      title: 'What is stored, and for how long',
      items: [
        [
          'On this device',
          'Your progress, settings and unfinished games, until you clear this site’s data in your browser.',
        ],
        [
          'With a pass',
          'Your nickname, a random id, when you joined, scrambled copies of your recovery code and sign-ins, and your progress. They stay until you erase your account. The operator may also erase a pass that is out of use and has no ranked result or club.',
        ],
        [
          'In the ranking',
          'Your best result of each day, its number of tries and when it arrived, with its moves if it came near the top. They stay until you erase your account, or the operator clears old days.',
        ],
        [
          'In a club',
          'The club’s name, that you are a member, and the order of joining. This ends when you leave, are removed, or erase your account.',
        ],
        [
          'In a race',
          'The name you give, your moves and a random key for your seat. The room deletes them after an idle hour.',
        ],
        [
          'Reports and moderation',
          'A report keeps the reported name, and nothing about who sent it. When the operator acts on an account, their log keeps its id and nickname. Erasing the account erases both.',
        ],
        [
          'Logs and backups',
          'The game’s logs hold errors, with no names, ids or addresses. Erased data can stay in Cloudflare’s database history for up to 30 days, and in a backup for as long as the operator keeps it.',
        ],
        [
          'Your internet address',
          'Cloudflare, which hosts the game on servers around the world, sees it as any host does. The game uses it to limit requests for a minute, and does not store it.',
        ],
      ],
    },
    {
      title: 'Who sees your nickname',
      items: [
        [
          'Anyone',
          'Beside your result in a day’s top 100, and in its replay once the day is over. So do not use your full name.',
        ],
        [
          'Your clubs',
          'Members see your nickname and your daily results, whatever your rank. Anyone with a club’s invitation can join it.',
        ],
        ['A race’s room', 'Anyone with its link sees the name you give there, and how your run goes.'],
        ['The operator', 'They can see all that is stored with a pass, and can reset a name or bar a cheat.'],
      ],
    },
    {
      title: 'Cookie and counts',
      items: [
        [
          'One cookie',
          'It keeps you signed in, and is set only when you get a pass or sign in. It ends when you sign out, or 400 days after your last visit.',
        ],
        [
          'Anonymous counts',
          'The game sends totals: boards started, stalled, cleared and left, steps taken after opening a link, whether you came back after 1, 7 or 30 days, the time to your first move, and where in the game’s code an error happened. They carry no id, name, cookie or link.',
        ],
        [
          'What becomes of them',
          'They are added to everyone’s totals for the day, with the kind of browser and chat app, and those totals are kept. Turn them off in Settings. They are also off if your browser sends Global Privacy Control.',
        ],
      ],
    },
  ],
  yours: 'Download or erase it all',
  choices: [
    ['Download', '“Download my data” in My pass saves your pass, progress, results and clubs as one file.'],
    [
      'Erase',
      '“Erase account” in My pass removes it from the server at once. Progress on this device stays until you clear this site’s data.',
    ],
  ],
  signedOut: 'You are not signed in here. If you have a pass, sign in to download or erase it.',
  toPass: 'My pass',
  contact: 'Contact',
  contactOffline: 'The operator’s contact shows when you are online.',
  noContact: 'Whoever runs this copy of the game has not given a contact.',
};
