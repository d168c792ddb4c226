import type en from '../en/account.ts';

export default {
  online: {
    nameRefusals: {
      staff: 'Esse nome pode ser confundido com a equipe do parque. Tente outro.',
      contact: 'Todo mundo vê este nome, então não coloque telefones, endereços nem links.',
      hate: 'Esse nome tem um termo de ódio. Tente outro.',
    },
    update: 'Atualizar',
    failures: {
      network: 'Sem conexão. Confira e tente de novo.',
      'cookies-blocked': 'Permita os cookies deste site para usar um apelido.',
      'rate-limited': 'Tentativas demais. Espere um minuto e tente de novo.',
      unavailable: 'O parque está lotado. Tente de novo daqui a pouco.',
      'too-old': 'Isto precisa da versão nova do jogo. Seu progresso está seguro.',
      'bad-name': 'Use de 1 a 20 caracteres. Valem letras, números e emojis.',
      'obscene-name': 'Esse nome não combina com um parque para a família. Tente outro.',
      'unknown-recovery-code': 'Nenhuma conta tem esse código. Confira e tente de novo.',
      'unknown-link': 'Este link expirou ou já foi usado. Crie outro ou use seu código de recuperação.',
      'not-signed-in':
        'Sua sessão foi encerrada. Entre com uma chave de acesso ou seu código de recuperação.',
      'no-passkey':
        'Nenhuma chave foi usada. Se você não tem uma para este endereço, use seu código de recuperação.',
      'passkey-held': 'Este aparelho já tem uma chave de acesso para o seu passe.',
      'unknown-passkey': 'Essa chave não abre mais nenhum passe. Ela foi removida, ou o passe foi apagado.',
      'bad-passkey': 'Não deu para verificar essa chave. Tente outra ou use seu código de recuperação.',
      'stale-challenge': 'Demorou demais. Tente de novo.',
      'too-many-passkeys': 'Um passe pode ter 10 chaves de acesso. Remova uma antes.',
      barred: 'Esta conta foi banida do ranking.',
      'club-full': 'Este clube está lotado. Ele pode ter 50 membros.',
      'too-many-clubs': 'Você pode estar em 10 clubes. Saia de um antes.',
      'removed-from-club': 'Quem lidera este clube removeu você. Só dá para voltar com um convite novo.',
      'not-founder': 'Só quem lidera o clube pode fazer isso.',
      other: 'Não deu certo. Tente de novo daqui a pouco.',
    },
  },

  account: {
    title: 'Meu passe',
    nickname: 'Apelido',
    suggest: 'Sugerir um apelido',
    // These adjectives are the same in both genders, so any of them follows any noun.
    nameWords: [
      'Xícara Viking Balão Pipoca Pônei Paçoca Pinguim Panda Lontra Foguete Capivara Tucano',
      'Feliz Veloz Valente Contente Genial Radiante Brilhante Gentil Sorridente Saltitante Gigante Ágil',
    ],
    join: 'Criar',
    welcome: 'Crie seu passe',
    why: 'Com um apelido, você entra no ranking diário e salva o progresso online. Sem senha nem e-mail.',
    pass: 'PASSE',
    syncing: 'Salvando seu progresso…',
    synced: 'Progresso salvo neste passe',
    behind: 'O progresso está aqui e sincroniza quando der',
    rename: 'Mudar apelido',
    save: 'Salvar',
    code: 'Código de recuperação',
    codeWhy:
      'Este código abre seu passe em qualquer aparelho. Guarde fora deste navegador e não mostre a ninguém.',
    codeOnce: 'Depois que você fechar o jogo, ele não aparece mais.',
    codeLost: 'Seu código de recuperação leva seu passe a qualquer aparelho. Se você o perdeu, gere outro.',
    codeInDoubt:
      'Não veio resposta, então seu código antigo pode ter parado de valer. Gere outro antes de sair.',
    newCode: 'Gerar outro código',
    newCodeWarning:
      'Seu código antigo e os links não usados param de valer, e todos os outros aparelhos são desconectados.',
    sendCode: 'Enviar para mim',
    codeMessage: (host) => `Meu código de recuperação do Bustle Park, em ${host}. Não mostrar a ninguém.`,
    toManager: 'Salvar com minhas senhas',
    offered: 'Se o gerenciador de senhas não se ofereceu para salvar, copie o código.',
    savedIt: 'Já guardei',
    codeIsSaved: 'Você já guardou este código.',
    showCode: 'Ver o código',
    copyCode: 'Copiar código',
    copyLink: 'Copiar link',
    copied: 'Copiado!',
    notCopied: 'Este navegador não copia por você. Selecione o texto e copie.',
    inBrowser: 'Continuar no navegador',
    inBrowserTitle: 'Para o navegador',
    inBrowserWhy:
      'Este app de conversa salva os dados à parte. Leve seu passe e seu progresso para o navegador de sempre.',
    inBrowserGuest:
      'Jogando dentro de um app de conversa? Com um apelido, você leva o progresso para o navegador.',
    openBrowser: 'Abrir navegador',
    linkHow:
      'Se nada abrir, cole este link no navegador. Ele vale uma vez, por dez minutos. Não mostre a ninguém.',
    linkByHand:
      'Este app não abre links fora dele. Toque em “Copiar link”, abra o navegador e cole na barra de endereço. Ele vale uma vez, por dez minutos. Não mostre a ninguém.',
    link: 'Link de uso único',
    signOut: 'Sair da conta',
    signOutWarning:
      'Para voltar, você vai precisar de uma chave de acesso, do código de recuperação ou de um link de outro aparelho. O progresso fica neste.',
    signOutLoses:
      'Este passe está sem backup. Sem o código de recuperação, você nunca mais volta a ele. O progresso fica neste aparelho.',
    download: 'Baixar meus dados',
    downloadInBrowser:
      'Alguns apps de conversa não salvam arquivos. Se nada acontecer, continue no navegador.',
    erase: 'Apagar conta',
    eraseWarning:
      'Seu apelido, suas posições no ranking e o progresso sincronizado somem para sempre. O progresso deste aparelho fica.',
    eraseConfirm: 'Apagar de vez',
    erased: 'Sua conta foi apagada.',
    signedOut: 'Você saiu da conta.',
    welcomeBack: 'Que bom te ver!',
    enterCode: 'Digite seu código de recuperação. O que você jogou aqui sem login vai para o seu passe.',
    lost: 'Sem chave nem código?',
    lostHelp: [
      'Seu código pode estar no gerenciador de senhas ou numa mensagem que mandou para si. Se começou a jogar num app de conversa, sua sessão ainda pode estar aberta lá.',
      'Qualquer aparelho ainda conectado pode gerar outro código em Meu passe.',
      'Sem nada disso, não dá para recuperar o passe, porque nada prova que ele é seu. Crie um novo. Quem lidera seu clube pode tirar de lá o nome antigo.',
    ],
    signIn: 'Entrar',
    switching:
      'Este aparelho está conectado ao passe abaixo. Entrar com outro o desconecta, então faça o backup dele antes.',
    useLink: 'Usar o passe do link',
    noPassYet: 'Primeira vez? Crie um passe',
    mayBeErased:
      'Este navegador pode apagar seu progresso se você ficar uma semana sem vir. Um passe com chave de acesso ou código guardado traz tudo de volta.',
    notNow: 'Não precisa',
    whoseProgress: 'De quem é?',
    otherOwner: 'O progresso deste aparelho é de outro passe:',
    keepApart: 'Deixar separado',
    keepApartWhy: 'Você vê só o seu. O outro volta quando aquele passe entrar aqui.',
    merge: 'Somar ao meu passe',
    mergeWhy: 'As estrelas e os resultados dele viram seus também. Não dá para desfazer.',
  },

  avatars: {
    title: 'Meu avatar',
    change: 'Mudar avatar',
    look: 'Rosto e cabelo',
    looks: [
      'Topete castanho',
      'Dois coques',
      'Cachos grandes',
      'Chanel dourado',
      'Topete preto',
      'Coque alto',
    ],
    color: 'Cor',
    whoSees: 'Aparece ao lado do seu apelido em rankings, ligas, clubes e corridas.',
  },

  qr: {
    show: 'Ver QR code',
    title: 'Escaneie e entre',
    picture: 'QR code do link abaixo',
    link: 'Link',
    race: 'Seus amigos podem apontar a câmera do celular aqui para entrar nesta sala.',
    club: 'Seus amigos podem apontar a câmera do celular aqui para entrar neste clube.',
    onlyHere: 'Este endereço só abre neste computador. Abra antes o jogo pelo endereço de rede.',
    move: 'Levar a outro aparelho',
    moveTitle: 'Outro aparelho',
    device: 'Aponte aqui a câmera do outro aparelho. Os dois ficam conectados.',
    keepPrivate:
      'Quem escanear fica com seu passe, então não mostre a ninguém. Vale uma vez, por dez minutos.',
    expired: 'Esse QR code expirou.',
    renew: 'Novo QR code',
  },

  progressFile: {
    open: 'Salvar ou carregar arquivo',
    title: 'Arquivo de progresso',
    what: 'Um só arquivo guarda seu progresso, rascunhos e ajustes como estão agora. Não precisa de passe.',
    save: 'Salvar arquivo',
    merges: 'O que você carregar é somado ao que há aqui, e fica o melhor resultado.',
    load: 'Carregar arquivo',
    loaded: 'O progresso do arquivo já está aqui.',
    unchanged: 'Nada mudou aqui.',
    faults: {
      'too-large': 'Esse arquivo é grande demais para ser de progresso.',
      empty: 'Esse arquivo está vazio. Salve de novo no outro aparelho.',
      'cut-short': 'Falta o final desse arquivo. Baixe ou copie de novo.',
      damaged: 'Esse arquivo foi danificado ou editado depois de salvo. Salve um novo no outro aparelho.',
      newer: 'Esse arquivo é de uma versão mais nova do jogo. Recarregue para atualizar e tente de novo.',
      level: 'Esse arquivo é uma fase, não seu progresso. Abra na oficina.',
      'account-data':
        'Esse arquivo veio de “Baixar meus dados”. Entre naquele passe para ter o progresso dele.',
      'not-ours': 'Esse arquivo é de outro jogo ou app. Procure um chamado bustle-park-progress.',
      unreadable: 'O navegador não conseguiu abrir esse arquivo. Copie antes para este aparelho.',
    },
  },

  access: {
    notBackedUp: 'Sem backup',
    risk: 'Se você não guardou o código, perde o passe ao limpar este navegador ou perder este aparelho.',
    backedUp: (ways) => `Backup: ${ways}`,
    ways: { passkey: 'chave de acesso', device: 'outro aparelho', code: 'código guardado' },
    ask: 'Seu passe está sem backup. Limpar o navegador pode fazer você perdê-lo.',
    backUp: 'Fazer backup',
    getCode: 'Gerar um código',
    passkey: 'Chave de acesso',
    passkeys: 'Chaves de acesso',
    passkeyWhy: 'Volte com a digital, o rosto ou o bloqueio de tela, sem digitar nada.',
    addPasskey: 'Criar uma chave',
    passkeyAdded: 'Chave criada!',
    notAdded: 'Nenhuma chave foi criada. Tente de novo ou guarde um código de recuperação.',
    usePasskey: 'Usar chave de acesso',
    obstacles: {
      chatApp:
        'Chaves de acesso não funcionam em apps de conversa. Abra o parque no navegador ou use um código de recuperação.',
      here: 'Chaves de acesso não funcionam neste navegador, neste endereço. O código de recuperação funciona.',
      moved: 'Uma chave de acesso só vale em um endereço, então crie a sua no novo endereço do parque.',
    },
    added: (date) => `Criada em ${date}`,
    lastUsed: (dates) => `Último uso: ${dates}`,
    signedIn: (date) => `Entrou em ${date}`,
    notSynced: 'Só no aparelho ou na chave física que a criou',
    onlyAt: (host) => `Só vale em ${host}`,
    shutOut: 'Tem certeza?',
    removePasskey: 'Remover chave',
    removeWarning:
      'Ela não abre mais seu passe, e os outros aparelhos que entraram com ela são desconectados.',
    review: 'Estas chaves ainda abrem seu passe. Remova as que não foi você quem criou.',
    noneLeft: 'Nenhuma chave abre mais seu passe.',
    reviewed: 'Pronto',
    devices: 'Aparelhos conectados',
    thisDevice: 'Este aparelho',
    earlierSignIn: 'Uma sessão anterior',
    signOutDevice: 'Desconectar',
    signOutOthers: 'Desconectar os outros',
    signOutWarning:
      'Quem tiver seu código de recuperação ou uma chave de acesso pode entrar de novo. Se o código pode ter vazado, gere outro.',
    names: {
      unknown: 'Um navegador',
      other: 'Dentro de um app',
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
    title: 'Novo endereço',
    moved: 'O parque mudou de endereço',
    moveNow: 'Levar meu progresso',
    takeProgress: 'Seu progresso, rascunhos e ajustes vão com você. Uma cópia fica aqui.',
    takePass: 'Seu passe vai com você, junto com o progresso, os rascunhos e os ajustes.',
    go: 'Ir ao novo endereço',
    passkeysStay:
      'Chaves de acesso só valem no endereço em que foram criadas, então crie uma nova lá. Seu código de recuperação vale nos dois.',
    bookmark: 'Se o parque está nos favoritos ou na tela inicial, adicione de novo a partir de lá.',
    tooMuch: 'É muita bagagem. Salve alguns rascunhos como arquivos, apague-os daqui e tente de novo.',
    welcome: 'Boas-vindas ao novo endereço!',
    progressCame: 'Seu progresso veio com você. Ele será somado ao que já houver aqui.',
    passCame: 'Este passe veio com você, com o progresso dele.',
    joinsPass: 'Ele será somado ao passe que está conectado aqui.',
    bringIn: 'Trazer',
    onlyYours: 'Só continue se você acabou de vir, por conta própria, do endereço antigo do parque.',
    expired: 'Demorou demais. Volte ao endereço antigo e comece de novo. Nada se perdeu.',
    noRoom:
      'Este navegador não guardou tudo. Permita o armazenamento ou libere espaço e tente de novo. Nada se perdeu.',
    nothingCame:
      'Agora o endereço do parque é este. Se você jogava em outro, abra-o para trazer seu progresso.',
    enter: 'Entrar no parque',
  },

  privacy: {
    summary:
      'Você pode jogar sem nos contar nada. Um passe só precisa de um apelido: nada de e-mail, telefone ou senha. Não há anúncios, e nada é vendido.',
    sections: [
      {
        title: 'O que é guardado, e por quanto tempo',
        items: [
          [
            'Neste aparelho',
            'Seu progresso, seus ajustes e suas partidas inacabadas, até você limpar os dados deste site no navegador.',
          ],
          [
            'Com um passe',
            'Seu apelido e seu avatar, um identificador aleatório, quando você criou o passe, cópias ilegíveis do seu código de recuperação e das suas sessões, se você guardou ou não o código, e seu progresso. Ficam até você apagar a conta. Quem administra o jogo também pode apagar um passe sem uso que não tenha resultado no ranking nem clube.',
          ],
          [
            'Chaves de acesso',
            'De cada uma: a chave pública e o identificador, o endereço a que pertence, qual gerenciador de senhas a guarda e se ele a sincroniza, e quando foi criada e usada pela última vez. Ficam até você removê-la ou apagar a conta. Sua digital, seu rosto e seu bloqueio de tela nunca saem do aparelho. A própria chave contém seu apelido e seu identificador.',
          ],
          [
            'Seus aparelhos',
            'De cada sessão: o tipo de navegador ou app de conversa e de sistema, quando começou, mais ou menos quando foi usada pela última vez e a chave que a abriu. Isso é apagado quando a sessão é encerrada ou expira. Cada navegador também inventa um nome aleatório para si, guardado com seu progresso até você apagar a conta, para somar tentativas e reforços entre os aparelhos.',
          ],
          [
            'No ranking',
            'Seu melhor resultado de cada dia, o número de tentativas e quando ele chegou, com as jogadas se ficou perto do topo. Ficam até você apagar a conta ou quem administra o jogo limpar os dias antigos.',
          ],
          [
            'Em uma liga',
            'Se você participa ou não, e sua divisão, seu lugar na tabela e sua posição final nas duas últimas semanas em que jogou. Ficam até você apagar a conta. Tabelas mais antigas guardam só números, sem nome nem identificador.',
          ],
          [
            'Em um clube',
            'O nome do clube, que você é membro e quando entrou. Isso é apagado quando você sai ou alguém remove você, mas as semanas que venceu ficam no histórico do clube até você apagar a conta. Depois de uma remoção, uma marca ilegível dela fica até o convite ser trocado.',
          ],
          [
            'Em uma corrida',
            'O nome que você informa, seu avatar, suas jogadas e uma chave aleatória para o seu lugar. A sala apaga tudo depois de uma hora sem atividade.',
          ],
          [
            'Denúncias e moderação',
            'Uma denúncia guarda o nome denunciado, e nada sobre quem a enviou. Quando quem administra o jogo age sobre uma conta, o registro da moderação guarda o identificador e o apelido dela. Apagar a conta apaga as duas coisas.',
          ],
          [
            'Registros e backups',
            'Os registros do jogo contêm erros, sem nomes, identificadores nem endereços. Dados apagados podem ficar até 30 dias no histórico do banco de dados da Cloudflare, e em um backup enquanto quem administra o jogo o mantiver.',
          ],
          [
            'Para que um backup não desfaça nada',
            'Quando uma conta é apagada, banida ou retirada de um ranking, um código de recuperação é trocado, um aparelho é desconectado, uma chave de acesso é removida, você desativa ou ativa as ligas, seu avatar muda ou um clube muda, uma anotação fica guardada por 400 dias, mesmo depois de a conta ser apagada. Ela não contém nomes, só cópias ilegíveis de identificadores e códigos. Restaurar um backup refaz essas mudanças.',
          ],
          [
            'Seu endereço IP',
            'A Cloudflare, que hospeda o jogo em servidores no mundo todo, o vê como qualquer hospedagem. O jogo o usa para limitar as solicitações por um minuto, e não o guarda.',
          ],
        ],
      },
      {
        title: 'Quem vê seu apelido e seu avatar',
        items: [
          [
            'Qualquer pessoa',
            'Ao lado do seu resultado no top 100 de um dia, e no replay dele quando o dia termina. Então não use seu nome completo.',
          ],
          [
            'Sua liga',
            'A cada semana, até 29 outras pessoas, que você não escolhe, veem seu apelido e seus totais de pontos, vagas, tempo e dias. Desative “Liga semanal” em Ajustes para ficar de fora.',
          ],
          [
            'Seus clubes',
            'Os membros veem seu apelido e seus resultados diários, seja qual for sua posição, e se você concluiu com ajuda. Qualquer pessoa com o convite de um clube pode entrar nele.',
          ],
          [
            'A sala de uma corrida',
            'Qualquer pessoa com o link vê o nome que você informa lá e como vai sua partida. A página de um clube mostra os nomes de quem está na sala dele.',
          ],
          [
            'Quem administra o jogo',
            'Pode ver tudo o que é guardado com um passe, redefinir um nome ou banir quem trapaceia.',
          ],
        ],
      },
      {
        title: 'Cookie e estatísticas',
        items: [
          [
            'Um único cookie',
            'Ele mantém sua sessão aberta, e só é criado quando você faz um passe ou entra em um. Acaba quando você sai da conta, ou 400 dias depois da sua última visita.',
          ],
          [
            'Estatísticas anônimas',
            'O jogo envia totais: tabuleiros iniciados, travados, concluídos e abandonados, passos dados depois de abrir um link, se você voltou depois de 1, 7 ou 30 dias, o tempo até sua primeira jogada e em que parte do código ocorreu um erro. Eles não levam identificador, nome, cookie nem link.',
          ],
          [
            'O que acontece com elas',
            'São somadas aos totais do dia de todo mundo, com o tipo de navegador e de app de conversa, e esses totais ficam guardados. Desative-as em Ajustes. Elas também ficam desativadas se o navegador envia o Global Privacy Control.',
          ],
        ],
      },
    ],
    yours: 'Baixe ou apague tudo',
    choices: [
      [
        'Baixar',
        '“Baixar meus dados”, em Meu passe, salva em um arquivo seu passe, chaves de acesso, aparelhos, progresso, resultados, ligas e clubes.',
      ],
      [
        'Apagar',
        '“Apagar conta”, em Meu passe, remove a conta do servidor na hora. O progresso deste aparelho fica até você limpar os dados deste site.',
      ],
    ],
    signedOut: 'Você não entrou em nenhum passe aqui. Se tem um, entre para baixá-lo ou apagá-lo.',
    toPass: 'Meu passe',
    contact: 'Contato',
    contactOffline: 'O contato de quem administra o jogo aparece quando há conexão.',
    noContact: 'Quem administra esta cópia do jogo não informou um contato.',
  },

  settings: {
    language: 'Idioma',
    languageNeedsConnection:
      'Esse idioma precisa de conexão na primeira vez. Tente de novo quando estiver online.',
    motion: 'Animação',
    auto: 'Auto',
    reduced: 'Leve',
    full: 'Alta',
    motionHint: '“Auto” segue o aparelho. “Leve” tira os pulinhos e outros enfeites.',
    darkMode: {
      title: 'Cores estranhas?',
      why: 'No modo escuro, o Samsung Internet muda as cores do jogo. Cada cor tem sua própria forma, então dá para se guiar por ela.',
      how: 'Para ver as cores reais, abra o menu do navegador e desative o modo escuro, ou ative o tema escuro do site em Configurações > Labs.',
      done: 'Entendi',
    },
    vibration: 'Vibração',
    on: 'Sim',
    off: 'Não',
    account: 'Meu passe',
    accountHint:
      'Um passe é só um apelido. Ele põe você no ranking e, com uma chave de acesso ou o código, leva seu progresso a qualquer aparelho.',
    counting: 'Estatísticas anônimas',
    countingHint:
      'Envia totais, como tabuleiros concluídos e erros, que ajudam a melhorar o jogo. Nada neles diz quem você é.',
    countingBlocked: 'Desativadas, porque seu navegador envia o Global Privacy Control.',
    font: 'As fontes Jua e M PLUS Rounded 1c são usadas sob a SIL Open Font License.',
  },
} satisfies typeof en;
