export default {
  online: {
    nameRefusals: {
      staff: 'That name could be mistaken for the park’s staff. Try another.',
      contact: 'Everyone can see this name, so leave out phone numbers, addresses and links.',
      hate: 'That name holds a hateful term. Try another.',
    },
    update: 'Update now',
    failures: {
      network: 'No connection. Check it and try again.',
      'cookies-blocked': 'Allow cookies for this site to use a nickname.',
      'rate-limited': 'Too many tries. Wait a minute and try again.',
      unavailable: 'The park is very busy. Try again in a moment.',
      'too-old': 'This needs the newer version of the game. Your progress is safe.',
      'bad-name': 'Use 1 to 20 characters. Letters, numbers and emoji all work.',
      'obscene-name': 'That name is not for a family park. Try another.',
      'unknown-recovery-code': 'No account has that code. Check it and try again.',
      'unknown-link': 'This link has expired or was already used. Make a new one, or use your recovery code.',
      'not-signed-in': 'You have been signed out. Sign in with your recovery code.',
      barred: 'This account has been barred from the ranking.',
      'club-full': 'This club is full. It can have 50 members.',
      'too-many-clubs': 'You can be in 10 clubs. Leave one first.',
      'removed-from-club': 'The founder took you out of this club. Only a new invitation lets you back in.',
      'not-founder': 'Only the club’s founder can do that.',
      other: 'That did not work. Try again in a moment.',
    },
  },

  account: {
    title: 'My pass',
    nickname: 'Nickname',
    suggest: 'Suggest a nickname',
    moods: 'Happy Dizzy Speedy Jolly Brave Sunny Lucky Bouncy Sleepy Merry Giddy Mighty',
    things: 'Teacup Viking Balloon Popcorn Pony Churro Penguin Panda Otter Rocket Waffle Bunny',
    join: 'Join',
    welcome: 'Get your park pass',
    why: 'A nickname puts you in the daily ranking and keeps your progress safe. No email, no password.',
    pass: 'PARK PASS',
    syncing: 'Saving your progress…',
    synced: 'Progress is saved to this pass',
    behind: 'Progress is on this device, and syncs when it can',
    rename: 'Change nickname',
    save: 'Save',
    code: 'Recovery code',
    codeWhy: 'This code is the only key to your pass. Keep it somewhere safe, and to yourself.',
    codeOnce: 'It cannot be shown again once you close the game.',
    codeLost: 'Your recovery code brings your pass to any device. If you have lost it, get a new one.',
    codeInDoubt:
      'No answer came, so your old code may have stopped working. Get a new one before you sign out.',
    newCode: 'Get a new code',
    newCodeWarning: 'Your old code will stop working. Devices that are signed in stay signed in.',
    copyCode: 'Copy code',
    copyLink: 'Copy link',
    copied: 'Copied!',
    notCopied: 'This browser cannot copy for you. Select the text and copy it.',
    inBrowser: 'Continue in your browser',
    inBrowserTitle: 'To your browser',
    inBrowserWhy: 'This chat app keeps its own saves. Take your pass and progress to your usual browser.',
    inBrowserGuest: 'Playing inside a chat app? With a nickname, you can take your progress to your browser.',
    openBrowser: 'Open my browser',
    linkHow:
      'If nothing opens, paste this link into your browser. It works once, for ten minutes. Keep it to yourself.',
    linkByHand:
      'This app lets no link out. Tap “Copy link”, open your browser, and paste it into the address bar. It works once, for ten minutes. Keep it to yourself.',
    link: 'One-time link',
    signOut: 'Sign out',
    signOutWarning: 'You will need your recovery code to come back. Progress stays on this device.',
    download: 'Download my data',
    downloadInBrowser: 'A chat app may not save files. If nothing happens, continue in your browser.',
    erase: 'Erase account',
    eraseWarning:
      'Your nickname, rankings and synced progress will be gone for good. Progress stays on this device.',
    eraseConfirm: 'Erase for good',
    erased: 'Your account has been erased.',
    signedOut: 'You are signed out.',
    welcomeBack: 'Welcome back!',
    enterCode: 'Enter your recovery code. What you played here as a guest joins your pass.',
    whereIsCode: 'Lost it? On a device where you are signed in, open My pass and get a new one.',
    signIn: 'Sign in',
    switching:
      'This device is signed in with the pass below. Signing in with another signs it out, so keep its recovery code first.',
    useLink: 'Switch to the linked pass',
    noPassYet: 'New here? Get a pass',
    mayBeErased:
      'This browser may erase your progress if you stay away for a week. A nickname keeps it safe.',
    whoseProgress: 'Whose progress?',
    otherOwner: 'The progress on this device belongs to another pass:',
    keepApart: 'Keep them apart',
    keepApartWhy: 'You see only your own. Theirs comes back when they sign in here.',
    merge: 'Add it to my pass',
    mergeWhy: 'Their stars and results become yours too. This cannot be undone.',
  },

  avatars: {
    title: 'My avatar',
    change: 'Change avatar',
    look: 'Face and hair',
    looks: ['Brown quiff', 'Two buns', 'Big curls', 'Golden bob', 'Black quiff', 'Topknot'],
    color: 'Colour',
    whoSees: 'It shows beside your nickname in rankings, leagues, clubs and races.',
  },

  qr: {
    show: 'Show QR code',
    title: 'Scan to join',
    picture: 'QR code of the link below',
    link: 'Link',
    race: 'Friends can point a phone’s camera here to enter this room.',
    club: 'Friends can point a phone’s camera here to join this club.',
    onlyHere: 'This address opens only on this computer. Open the game at its network address first.',
    move: 'Move to another device',
    moveTitle: 'Another device',
    device: 'Point the other device’s camera here. You stay signed in on both.',
    keepPrivate: 'Whoever scans it gets your pass, so show nobody. It works once, for ten minutes.',
    expired: 'That QR code has expired.',
    renew: 'New QR code',
  },

  progressFile: {
    open: 'Save or load a progress file',
    title: 'Progress file',
    what: 'One file holds your progress, drafts and settings as they are now. It needs no pass.',
    save: 'Save to a file',
    merges: 'A loaded file is added to what is here, and the better result stays.',
    load: 'Load a file',
    loaded: 'The file’s progress is here now.',
    unchanged: 'Nothing here was changed.',
    faults: {
      'too-large': 'That file is far too large to be a progress file.',
      empty: 'That file is empty. Save it again on the other device.',
      'cut-short': 'The end of that file is missing. Download or copy it again.',
      damaged: 'That file was damaged or edited after it was saved. Save a new one on the other device.',
      newer: 'A newer version of the game saved that file. Reload to update, and try again.',
      level: 'That file is a level, not progress. Open it in the workshop.',
      'account-data': 'That file is from “Download my data”. Sign in to that pass to get its progress.',
      'not-ours': 'That file is another game’s or app’s. Look for one named bustle-park-progress.',
      unreadable: 'The browser could not open that file. Copy it to this device first.',
    },
  },

  move: {
    title: 'New address',
    moved: 'The park has a new address',
    moveNow: 'Take my progress there',
    takeProgress: 'Your progress, drafts and settings go with you. A copy stays here.',
    takePass: 'Your pass goes with you, and so do your progress, drafts and settings.',
    go: 'Go to the new address',
    bookmark: 'If the park is in your bookmarks or on your home screen, add it again from there.',
    tooMuch: 'That is too much to carry. Save some drafts as files, delete them here, and try again.',
    welcome: 'Welcome to the new address!',
    progressCame: 'Your progress came with you. It is added to whatever is here already.',
    passCame: 'This pass came with you, with its progress.',
    joinsPass: 'It will join the pass that is signed in here.',
    bringIn: 'Bring it in',
    onlyYours: 'Go on only if you have just come from the park’s old address yourself.',
    expired: 'That took too long. Go back to the old address and start again. Nothing is lost.',
    noRoom:
      'This browser would not store it all. Allow or free some storage, and try again. Nothing is lost.',
    nothingCame:
      'This is the park’s address now. If you played at an older one, open that to bring your progress over.',
    enter: 'Enter the park',
  },

  privacy: {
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
            'Your nickname and avatar, a random id, when you joined, scrambled copies of your recovery code and sign-ins, and your progress. They stay until you erase your account. The operator may also erase a pass that is out of use and has no ranked result or club.',
          ],
          [
            'In the ranking',
            'Your best result of each day, its number of tries and when it arrived, with its moves if it came near the top. They stay until you erase your account, or the operator clears old days.',
          ],
          [
            'In a league',
            'Whether you take part, and your tier, seat and final place in the last two weeks that you played. They stay until you erase your account. Older tables keep only numbers, with no name or id.',
          ],
          [
            'In a club',
            'The club’s name, that you are a member, and when you joined. This ends when you leave or are removed, but the weeks you won stay in its history until you erase your account. After a removal, a scrambled mark of it stays until the invitation is replaced.',
          ],
          [
            'In a race',
            'The name you give, your avatar, your moves and a random key for your seat. The room deletes them after an idle hour.',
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
            'So that a backup undoes nothing',
            'When an account is erased, barred or taken off a ranking, a recovery code is replaced, you sign out, you turn leagues off or on, your avatar changes, or a club changes, a note is kept for 400 days, even after erasing. It holds no names, and only scrambled copies of ids and codes. Restoring a backup makes those changes again.',
          ],
          [
            'Your internet address',
            'Cloudflare, which hosts the game on servers around the world, sees it as any host does. The game uses it to limit requests for a minute, and does not store it.',
          ],
        ],
      },
      {
        title: 'Who sees your nickname and avatar',
        items: [
          [
            'Anyone',
            'Beside your result in a day’s top 100, and in its replay once the day is over. So do not use your full name.',
          ],
          [
            'Your league',
            'Each week, up to 29 other players, whom you do not choose, see your nickname and your totals of points, bays, time and days. Turn off “Weekly league” in Settings to stay out.',
          ],
          [
            'Your clubs',
            'Members see your nickname and your daily results, whatever your rank, and whether you cleared with help. Anyone with a club’s invitation can join it.',
          ],
          [
            'A race’s room',
            'Anyone with its link sees the name you give there, and how your run goes. A club’s page lists the names in its room.',
          ],
          [
            'The operator',
            'They can see all that is stored with a pass, and can reset a name or bar a cheat.',
          ],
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
      [
        'Download',
        '“Download my data” in My pass saves your pass, progress, results, leagues and clubs as one file.',
      ],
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
  },

  settings: {
    language: 'Language',
    languageNeedsConnection:
      'That language needs a connection the first time. Try again when you are online.',
    motion: 'Motion',
    auto: 'Auto',
    reduced: 'Calm',
    full: 'Lively',
    motionHint: 'Auto follows your device. Calm turns off bouncing and other decoration.',
    vibration: 'Vibration',
    on: 'On',
    off: 'Off',
    account: 'My pass',
    accountHint:
      'A pass is just a nickname. It keeps your progress safe, on any device, and puts you in the ranking.',
    counting: 'Anonymous counts',
    countingHint:
      'Sends totals, such as boards cleared and errors, that help improve the game. Nothing in them says who you are.',
    countingBlocked: 'Off, because your browser sends Global Privacy Control.',
    font: 'The Jua font is used under the SIL Open Font License.',
  },
};
