import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';

const text = (bytes) => Buffer.from(bytes).toString('base64url');
const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
/** The user was present and verified, and the key is synced. */
const FLAGS = 0b11101;

/** A passkey and the browser around it, for a `Visitor`. `lie` replaces what an honest browser would say. */
export class Passkey {
  readonly id = text(randomBytes(16));
  playerId = '';
  readonly #keys;

  constructor(readonly algorithm = -7) {
    this.#keys =
      algorithm === -7
        ? generateKeyPairSync('ec', { namedCurve: 'P-256' })
        : generateKeyPairSync('rsa', { modulusLength: 2048 });
  }

  async addTo(visitor, lie = {}) {
    this.playerId = visitor.id;
    const response = {
      ...(await describe(visitor, 'webauthn.create', lie)),
      publicKey: text(this.#keys.publicKey.export({ type: 'spki', format: 'der' })),
      publicKeyAlgorithm: this.algorithm,
      ...lie.response,
    };
    return visitor.send('POST', '/api/me/passkeys', { id: this.id, response });
  }

  /** Signs again until `isWanted` takes the signature. */
  async answer(visitor, lie = {}, isWanted = (_signature) => true) {
    const said = await describe(visitor, 'webauthn.get', lie);
    const [data, client] = [said.authenticatorData, said.clientDataJSON].map((each) =>
      Buffer.from(each, 'base64url'),
    );
    for (;;) {
      const signature = sign('sha256', Buffer.concat([data, sha256(client)]), this.#keys.privateKey);
      const response = {
        ...said,
        signature: text(signature),
        userHandle: text(this.playerId),
        ...lie.response,
      };
      if (isWanted(signature)) return { passkey: { id: this.id, response } };
    }
  }

  async signIn(visitor, ...how) {
    return visitor.send('POST', '/api/session', await this.answer(visitor, ...how));
  }
}

async function describe(visitor, type, lie) {
  const { origin, hostname } = new URL(visitor.server.url);
  const { challenge } = (await visitor.send('POST', '/api/session/challenge')).json;
  return {
    authenticatorData: text(
      Buffer.concat([sha256(lie.domain ?? hostname), Buffer.of(lie.flags ?? FLAGS, 0, 0, 0, 0)]),
    ),
    clientDataJSON: text(JSON.stringify({ type, challenge, origin, ...lie.client })),
  };
}
