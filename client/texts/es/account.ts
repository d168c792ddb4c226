import type en from '../en/account.ts';

export default {
  online: {
    nameRefusals: {
      staff: 'Ese nombre podría confundirse con el personal del parque. Prueba otro.',
      contact: 'Todo el mundo verá este nombre: no pongas teléfonos, direcciones ni enlaces.',
      hate: 'Ese nombre contiene un término de odio. Prueba otro.',
    },
    update: 'Actualizar',
    failures: {
      network: 'No hay conexión. Revísala y reintenta.',
      'cookies-blocked': 'Permite las cookies de este sitio para usar un apodo.',
      'rate-limited': 'Demasiados intentos. Espera un minuto y reintenta.',
      unavailable: 'El parque está lleno. Reintenta en un momento.',
      'too-old': 'Esto necesita la versión nueva del juego. Tu progreso está a salvo.',
      'bad-name': 'Usa de 1 a 20 caracteres. Puedes poner letras, números y emojis.',
      'obscene-name': 'Ese nombre no va con un parque familiar. Prueba otro.',
      'unknown-recovery-code': 'Ninguna cuenta tiene ese código. Revísalo y reintenta.',
      'unknown-link': 'Este enlace caducó o ya se usó. Crea otro o usa tu código de recuperación.',
      'not-signed-in': 'Se cerró tu sesión. Entra con una llave de acceso o tu código de recuperación.',
      'no-passkey':
        'No se usó ninguna llave. Si no tienes una para esta dirección, usa tu código de recuperación.',
      'passkey-held': 'Este dispositivo ya tiene una llave de acceso para tu pase.',
      'unknown-passkey': 'Esa llave ya no abre ningún pase. Se quitó, o se borró su pase.',
      'bad-passkey': 'No se pudo verificar esa llave. Prueba otra o usa tu código de recuperación.',
      'stale-challenge': 'Se acabó el tiempo. Inténtalo otra vez.',
      'too-many-passkeys': 'Un pase admite 10 llaves de acceso. Quita una primero.',
      barred: 'Esta cuenta fue excluida del ranking.',
      'club-full': 'Este club está lleno. Admite 50 miembros.',
      'too-many-clubs': 'Puedes estar en 10 clubes. Sal de uno primero.',
      'removed-from-club':
        'Quien dirige este club te sacó de él. Solo puedes volver con una invitación nueva.',
      'not-founder': 'Solo quien dirige el club puede hacer eso.',
      other: 'Algo falló. Reintenta en un momento.',
    },
  },

  account: {
    title: 'Mi pase',
    nickname: 'Apodo',
    suggest: 'Sugerir un apodo',
    // These adjectives are the same in both genders, so any of them follows any noun.
    nameWords: [
      'Tacita Cometa Globo Delfín Poni Estrella Pingüino Panda Nutria Cohete Tucán Koala',
      'Feliz Veloz Valiente Alegre Genial Audaz Brillante Radiante Gigante Ágil Sonriente Estelar',
    ],
    join: 'Unirme',
    welcome: 'Crea tu pase',
    why: 'Con un apodo entras al ranking diario y guardas tu progreso en línea. Sin correo ni contraseña.',
    pass: 'PASE',
    syncing: 'Guardando tu progreso…',
    synced: 'Progreso guardado en este pase',
    behind: 'Tu progreso está aquí y se sincronizará cuando pueda',
    rename: 'Cambiar apodo',
    save: 'Guardar',
    code: 'Código de recuperación',
    codeWhy:
      'Este código abre tu pase en cualquier dispositivo. Guárdalo fuera de este navegador y no lo compartas.',
    codeOnce: 'Al cerrar el juego ya no podrás volver a verlo.',
    codeLost: 'Tu código de recuperación lleva tu pase a cualquier dispositivo. Si lo perdiste, pide otro.',
    codeInDoubt:
      'No hubo respuesta, así que tu código anterior quizá ya no sirva. Pide otro antes de cerrar sesión.',
    newCode: 'Pedir otro código',
    newCodeWarning:
      'Tu código anterior y los enlaces sin usar dejarán de servir, y se cerrará la sesión en los demás dispositivos.',
    sendCode: 'Enviármelo',
    codeMessage: (host) => `Mi código de recuperación de Bustle Park, en ${host}. No mostrar a nadie.`,
    toManager: 'Guardar con mis contraseñas',
    offered: 'Si tu gestor de contraseñas no ofreció guardarlo, copia el código.',
    savedIt: 'Ya lo guardé',
    codeIsSaved: 'Ya guardaste este código.',
    showCode: 'Ver el código',
    copyCode: 'Copiar código',
    copyLink: 'Copiar enlace',
    copied: '¡Copiado!',
    notCopied: 'Este navegador no puede copiarlo por ti. Selecciona el texto y cópialo.',
    inBrowser: 'Seguir en tu navegador',
    inBrowserTitle: 'A tu navegador',
    inBrowserWhy:
      'Esta app de chat guarda sus datos aparte. Lleva tu pase y tu progreso a tu navegador de siempre.',
    inBrowserGuest:
      '¿Juegas dentro de una app de chat? Con un apodo puedes llevar tu progreso a tu navegador.',
    openBrowser: 'Abrir navegador',
    linkHow:
      'Si no se abre nada, pega este enlace en tu navegador. Sirve una vez, durante diez minutos. No lo compartas.',
    linkByHand:
      'Esta app no deja abrir enlaces fuera. Toca “Copiar enlace”, abre tu navegador y pégalo en la barra de direcciones. Sirve una vez, durante diez minutos. No lo compartas.',
    link: 'Enlace de un solo uso',
    signOut: 'Cerrar sesión',
    signOutWarning:
      'Para volver necesitarás una llave de acceso, tu código de recuperación o un enlace de otro dispositivo. El progreso se queda en este.',
    signOutLoses:
      'Este pase no tiene respaldo. Sin su código de recuperación, nunca podrás volver a él. El progreso se queda en este dispositivo.',
    download: 'Descargar mis datos',
    downloadInBrowser: 'Algunas apps de chat no guardan archivos. Si no pasa nada, sigue en tu navegador.',
    erase: 'Borrar cuenta',
    eraseWarning:
      'Tu apodo, tus puestos en el ranking y el progreso sincronizado se borrarán para siempre. El progreso de este dispositivo se queda.',
    eraseConfirm: 'Sí, borrarla',
    erased: 'Tu cuenta se borró.',
    signedOut: 'Sesión cerrada.',
    welcomeBack: '¡Hola de nuevo!',
    enterCode: 'Escribe tu código de recuperación. Lo que jugaste aquí sin cuenta se sumará a tu pase.',
    lost: '¿Sin llave ni código?',
    lostHelp: [
      'Tu código puede estar en tu gestor de contraseñas o en un mensaje que te enviaste. Si empezaste a jugar en una app de chat, quizá tu sesión siga abierta allí.',
      'Cualquier dispositivo con la sesión abierta puede pedir otro código en Mi pase.',
      'Sin nada de esto no se puede recuperar el pase, porque nada demuestra que es tuyo. Crea uno nuevo. Quien dirige tu club puede quitar de él tu nombre anterior.',
    ],
    signIn: 'Entrar',
    switching:
      'Este dispositivo tiene abierto el pase de abajo. Si entras con otro se cerrará, así que respáldalo primero.',
    useLink: 'Usar el pase del enlace',
    noPassYet: '¿Primera vez? Crea un pase',
    mayBeErased:
      'Este navegador puede borrar tu progreso si pasas una semana sin venir. Un pase con llave de acceso o código guardado lo recupera.',
    notNow: 'No, gracias',
    whoseProgress: '¿De quién es?',
    otherOwner: 'El progreso de este dispositivo es de otro pase:',
    keepApart: 'No mezclarlos',
    keepApartWhy: 'Solo verás el tuyo. El otro volverá cuando ese pase entre aquí.',
    merge: 'Sumarlo a mi pase',
    mergeWhy: 'Sus estrellas y resultados también serán tuyos. No se puede deshacer.',
  },

  avatars: {
    title: 'Mi avatar',
    change: 'Cambiar avatar',
    look: 'Cara y peinado',
    looks: ['Copete castaño', 'Dos moños', 'Rizos grandes', 'Melena dorada', 'Copete negro', 'Moño alto'],
    color: 'Color',
    whoSees: 'Aparece junto a tu apodo en rankings, ligas, clubes y carreras.',
  },

  qr: {
    show: 'Ver código QR',
    title: 'Escanea y entra',
    picture: 'Código QR del enlace de abajo',
    link: 'Enlace',
    race: 'Tus amigos pueden apuntar aquí con la cámara para entrar en esta sala.',
    club: 'Tus amigos pueden apuntar aquí con la cámara para unirse a este club.',
    onlyHere: 'Esta dirección solo abre en este equipo. Abre primero el juego en su dirección de red.',
    move: 'Pasar a otro dispositivo',
    moveTitle: 'Otro dispositivo',
    device: 'Apunta aquí con la cámara del otro dispositivo. Tu sesión seguirá abierta en ambos.',
    keepPrivate: 'Quien lo escanee tendrá tu pase: no lo muestres. Sirve una vez, durante diez minutos.',
    expired: 'Ese código QR caducó.',
    renew: 'Nuevo código QR',
  },

  progressFile: {
    open: 'Guardar o cargar un archivo',
    title: 'Archivo de progreso',
    what: 'Un solo archivo guarda tu progreso, borradores y ajustes tal como están. No hace falta pase.',
    save: 'Guardar archivo',
    merges: 'Lo que cargues se suma a lo que hay aquí, y se queda el mejor resultado.',
    load: 'Cargar archivo',
    loaded: 'El progreso del archivo ya está aquí.',
    unchanged: 'Aquí no cambió nada.',
    faults: {
      'too-large': 'Ese archivo es demasiado grande para ser de progreso.',
      empty: 'Ese archivo está vacío. Vuelve a guardarlo en el otro dispositivo.',
      'cut-short': 'A ese archivo le falta el final. Descárgalo o cópialo otra vez.',
      damaged:
        'Ese archivo se dañó o se editó después de guardarse. Guarda uno nuevo en el otro dispositivo.',
      newer: 'Ese archivo es de una versión más nueva del juego. Recarga para actualizar y reintenta.',
      level: 'Ese archivo es un nivel, no tu progreso. Ábrelo en el taller.',
      'account-data':
        'Ese archivo viene de “Descargar mis datos”. Entra con ese pase para tener su progreso.',
      'not-ours': 'Ese archivo es de otro juego o app. Busca uno llamado bustle-park-progress.',
      unreadable: 'El navegador no pudo abrir ese archivo. Cópialo primero a este dispositivo.',
    },
  },

  access: {
    notBackedUp: 'Sin respaldo',
    risk: 'Si no guardaste el código, perderás tu pase al borrar los datos del navegador o perder este dispositivo.',
    backedUp: (ways) => `Respaldo: ${ways}`,
    ways: { passkey: 'llave de acceso', device: 'otro dispositivo', code: 'código guardado' },
    ask: 'Tu pase no tiene respaldo. Si se borran los datos del navegador, podrías perderlo.',
    backUp: 'Respaldar',
    getCode: 'Pedir un código',
    passkey: 'Llave de acceso',
    passkeys: 'Llaves de acceso',
    passkeyWhy: 'Vuelve con tu huella, tu cara o tu bloqueo de pantalla, sin escribir nada.',
    addPasskey: 'Añadir una llave',
    passkeyAdded: '¡Llave añadida!',
    notAdded: 'No se añadió ninguna llave. Reintenta o guarda un código de recuperación.',
    usePasskey: 'Usar llave de acceso',
    obstacles: {
      chatApp:
        'Las llaves de acceso no funcionan en una app de chat. Abre el parque en tu navegador o usa un código de recuperación.',
      here: 'Las llaves de acceso no funcionan con este navegador en esta dirección. El código de recuperación, sí.',
      moved: 'Una llave de acceso solo sirve en una dirección: añade la tuya en la nueva del parque.',
    },
    added: (date) => `Añadida: ${date}`,
    lastUsed: (dates) => `Último uso: ${dates}`,
    signedIn: (date) => `Inicio de sesión: ${date}`,
    notSynced: 'Solo en el dispositivo o la llave física que la creó',
    onlyAt: (host) => `Solo sirve en ${host}`,
    shutOut: '¿Lo confirmas?',
    removePasskey: 'Quitar llave',
    removeWarning:
      'Ya no abrirá tu pase, y se cerrará la sesión en los otros dispositivos que entraron con ella.',
    review: 'Estas llaves aún abren tu pase. Quita las que no hayas añadido tú.',
    noneLeft: 'Ya ninguna llave abre tu pase.',
    reviewed: 'Listo',
    devices: 'Tus sesiones abiertas',
    thisDevice: 'Este dispositivo',
    earlierSignIn: 'Una sesión anterior',
    signOutDevice: 'Cerrar su sesión',
    signOutOthers: 'Cerrar las demás',
    signOutWarning:
      'Quien tenga tu código de recuperación o una llave de acceso puede volver a entrar. Si alguien pudo ver tu código, pide otro.',
    names: {
      unknown: 'Un navegador',
      other: 'Dentro de una app',
      chrome: 'Chrome',
      safari: 'Safari',
      firefox: 'Firefox',
      edge: 'Edge',
      opera: 'Opera',
      samsung: 'Samsung Internet',
      whale: 'Whale',
      kakaotalk: 'KakaoTalk',
      instagram: 'Instagram',
      line: 'LINE',
      facebook: 'Facebook',
      naver: 'NAVER',
      wechat: 'WeChat',
      x: 'X',
      iphone: 'iPhone',
      ipad: 'iPad',
      android: 'Android',
      windows: 'Windows',
      chromeos: 'ChromeOS',
      mac: 'Mac',
      linux: 'Linux',
    },
  },

  move: {
    title: 'Nos mudamos',
    moved: 'El parque tiene nueva dirección',
    moveNow: 'Llevar mi progreso',
    takeProgress: 'Tu progreso, borradores y ajustes van contigo. Aquí queda una copia.',
    takePass: 'Tu pase va contigo, y también tu progreso, borradores y ajustes.',
    go: 'Ir a la nueva dirección',
    passkeysStay:
      'Las llaves de acceso solo sirven en la dirección donde se crearon, así que añade una allí. Tu código de recuperación sirve en ambas.',
    bookmark: 'Si tienes el parque en favoritos o en tu pantalla de inicio, vuelve a añadirlo desde allí.',
    tooMuch: 'Es demasiado equipaje. Guarda algunos borradores como archivos, bórralos de aquí y reintenta.',
    welcome: '¡Llegaste a la nueva dirección!',
    progressCame: 'Tu progreso vino contigo. Se sumará a lo que ya haya aquí.',
    passCame: 'Este pase vino contigo, con su progreso.',
    joinsPass: 'Se sumará al pase que está abierto aquí.',
    bringIn: 'Traerlo',
    onlyYours: 'Sigue solo si acabas de venir por tu cuenta desde la dirección anterior del parque.',
    expired: 'Se acabó el tiempo. Vuelve a la dirección anterior y empieza de nuevo. No se perdió nada.',
    noRoom:
      'Este navegador no pudo guardarlo todo. Permite el almacenamiento o libera espacio y reintenta. No se perdió nada.',
    nothingCame:
      'Esta es ahora la dirección del parque. Si jugabas en una anterior, ábrela para traer tu progreso.',
    enter: 'Entrar al parque',
  },

  privacy: {
    summary:
      'Puedes jugar sin decirnos nada. Un pase solo necesita un apodo: ni correo, ni teléfono, ni contraseña. No hay anuncios y no se vende nada.',
    sections: [
      {
        title: 'Qué se guarda y por cuánto tiempo',
        items: [
          [
            'En este dispositivo',
            'Tu progreso, tus ajustes y tus partidas sin terminar, hasta que borres los datos de este sitio en tu navegador.',
          ],
          [
            'Con un pase',
            'Tu apodo y tu avatar, un identificador aleatorio, cuándo te uniste, copias ilegibles de tu código de recuperación y de tus sesiones, si guardaste o no el código, y tu progreso. Se conservan hasta que borres tu cuenta. Quien administra el juego también puede borrar un pase en desuso que no tenga resultados en el ranking ni club.',
          ],
          [
            'Llaves de acceso',
            'De cada una: su clave pública y su identificador, la dirección a la que corresponde, qué gestor de contraseñas la guarda y si la sincroniza, y cuándo se añadió y se usó por última vez. Se conservan hasta que la quites o borres tu cuenta. Tu huella, tu cara y tu bloqueo de pantalla nunca salen de tu dispositivo. La propia llave contiene tu apodo y tu identificador.',
          ],
          [
            'Tus dispositivos',
            'De cada sesión: el tipo de navegador o app de chat y de sistema, cuándo empezó, cuándo se usó por última vez aproximadamente y la llave que la abrió. Esto se elimina cuando la sesión se cierra o caduca. Además, cada navegador se inventa un nombre aleatorio, que se guarda con tu progreso hasta que borres tu cuenta, para sumar los intentos y comodines de todos tus dispositivos.',
          ],
          [
            'En el ranking',
            'Tu mejor resultado de cada día, su número de intentos y cuándo llegó, con sus jugadas si quedó cerca de los primeros puestos. Se conservan hasta que borres tu cuenta o quien administra el juego elimine los días antiguos.',
          ],
          [
            'En una liga',
            'Si participas o no, y tu división, tu lugar asignado y tu puesto final en las dos últimas semanas que jugaste. Se conservan hasta que borres tu cuenta. Las tablas más antiguas solo guardan números, sin nombre ni identificador.',
          ],
          [
            'En un club',
            'El nombre del club, que eres miembro y cuándo te uniste. Esto se elimina cuando sales o te sacan, pero las semanas que ganaste quedan en su historial hasta que borres tu cuenta. Si te sacan, queda una marca ilegible de ello hasta que se cambie la invitación.',
          ],
          [
            'En una carrera',
            'El nombre que das, tu avatar, tus jugadas y una clave aleatoria para tu lugar. La sala los elimina tras una hora sin actividad.',
          ],
          [
            'Denuncias y moderación',
            'Una denuncia guarda el nombre denunciado y nada sobre quién la envió. Cuando quien administra el juego actúa sobre una cuenta, su registro guarda el identificador y el apodo de esta. Al borrar la cuenta se borran ambas cosas.',
          ],
          [
            'Registros y copias de seguridad',
            'Los registros del juego contienen errores, sin nombres, identificadores ni direcciones. Los datos borrados pueden seguir hasta 30 días en el historial de la base de datos de Cloudflare, y en una copia de seguridad mientras quien administra el juego la conserve.',
          ],
          [
            'Para que una copia no deshaga nada',
            'Cuando una cuenta se borra, se excluye o se retira de un ranking, se cambia un código de recuperación, se cierra la sesión de un dispositivo, se quita una llave de acceso, desactivas o activas las ligas, cambia tu avatar o cambia un club, se guarda una nota durante 400 días, incluso tras borrar la cuenta. No contiene nombres, solo copias ilegibles de identificadores y códigos. Al restaurar una copia de seguridad, esos cambios se aplican de nuevo.',
          ],
          [
            'Tu dirección IP',
            'Cloudflare, que aloja el juego en servidores de todo el mundo, la ve como cualquier servicio de alojamiento. El juego la usa para limitar las solicitudes durante un minuto y no la guarda.',
          ],
        ],
      },
      {
        title: 'Quién ve tu apodo y tu avatar',
        items: [
          [
            'Cualquiera',
            'Junto a tu resultado en el top 100 de un día, y en su repetición cuando el día termina. Así que no uses tu nombre completo.',
          ],
          [
            'Tu liga',
            'Cada semana, hasta 29 personas más, que tú no eliges, ven tu apodo y tus totales de puntos, andenes, tiempo y días. Desactiva “Liga semanal” en Ajustes para no participar.',
          ],
          [
            'Tus clubes',
            'Sus miembros ven tu apodo y tus resultados diarios, sea cual sea tu puesto, y si terminaste con ayuda. Cualquiera que tenga la invitación de un club puede unirse.',
          ],
          [
            'La sala de una carrera',
            'Cualquiera que tenga su enlace ve el nombre que das allí y cómo va tu partida. La página de un club muestra los nombres de quienes están en su sala.',
          ],
          [
            'Quien administra el juego',
            'Puede ver todo lo que se guarda con un pase, restablecer un nombre o excluir a quien haga trampa.',
          ],
        ],
      },
      {
        title: 'Cookie y estadísticas',
        items: [
          [
            'Una sola cookie',
            'Mantiene abierta tu sesión, y solo se instala cuando creas un pase o entras con uno. Termina cuando cierras sesión, o 400 días después de tu última visita.',
          ],
          [
            'Estadísticas anónimas',
            'El juego envía totales: tableros empezados, atascados, superados y abandonados, pasos dados tras abrir un enlace, si volviste tras 1, 7 o 30 días, el tiempo hasta tu primera jugada y en qué parte del código ocurrió un error. No llevan identificador, nombre, cookie ni enlace.',
          ],
          [
            'Qué pasa con ellas',
            'Se suman a los totales del día de todo el mundo, con el tipo de navegador y de app de chat, y esos totales se conservan. Puedes desactivarlas en Ajustes. Tampoco se envían si tu navegador usa Global Privacy Control.',
          ],
        ],
      },
    ],
    yours: 'Descárgalo o bórralo todo',
    choices: [
      [
        'Descargar',
        '“Descargar mis datos”, en Mi pase, guarda en un archivo tu pase, llaves de acceso, dispositivos, progreso, resultados, ligas y clubes.',
      ],
      [
        'Borrar',
        '“Borrar cuenta”, en Mi pase, la elimina del servidor al instante. El progreso de este dispositivo se queda hasta que borres los datos de este sitio.',
      ],
    ],
    signedOut: 'No has iniciado sesión aquí. Si tienes un pase, entra para descargarlo o borrarlo.',
    toPass: 'Mi pase',
    contact: 'Contacto',
    contactOffline: 'El contacto de quien administra el juego aparece cuando tienes conexión.',
    noContact: 'Quien administra esta copia del juego no ha dado un contacto.',
  },

  settings: {
    language: 'Idioma',
    languageNeedsConnection: 'Ese idioma necesita conexión la primera vez. Reintenta cuando la tengas.',
    motion: 'Animación',
    auto: 'Auto',
    reduced: 'Poca',
    full: 'Toda',
    motionHint: '“Auto” sigue a tu dispositivo. “Poca” quita los rebotes y otros adornos.',
    darkMode: {
      title: '¿Colores raros?',
      why: 'En modo oscuro, Samsung Internet cambia los colores del juego. Cada color tiene su propia forma, así que puedes guiarte por ella.',
      how: 'Para ver los colores reales, abre el menú del navegador y desactiva el modo oscuro, o activa el tema oscuro del sitio web en Ajustes > Labs.',
      done: 'Entendido',
    },
    vibration: 'Vibración',
    on: 'Sí',
    off: 'No',
    account: 'Mi pase',
    accountHint:
      'Un pase es solo un apodo. Te pone en el ranking y, con una llave de acceso o su código, lleva tu progreso a cualquier dispositivo.',
    counting: 'Estadísticas anónimas',
    countingHint:
      'Envía totales, como tableros superados y errores, que ayudan a mejorar el juego. Nada en ellos dice quién eres.',
    countingBlocked: 'Desactivadas, porque tu navegador usa Global Privacy Control.',
    font: 'Las fuentes Jua y M PLUS Rounded 1c se usan bajo la SIL Open Font License.',
  },
} satisfies typeof en;
