import { connect, holderOf, register } from '../../test/http/oauth/flow.ts';

/** OAuth connections. Once a client has been given tokens, they must work whatever happens to the program. */
export class Grants {
  #held = [];

  constructor({ publicUrl, emby, ledger }) {
    this.site = { url: publicUrl, mcpUrl: `${publicUrl}/mcp`, users: emby.users };
    this.ledger = ledger;
  }

  /** One for each user. */
  async approve() {
    this.client ??= await register(this.site);
    for (const user of Object.values(this.site.users))
      this.ledger.require(
        'grants',
        await this.#connect(user, this.client),
        `${user.name} could not approve a connection`,
      );
  }

  /** Calls and refreshes with each, and approves another. Any of it may fail, as long as nothing is lost by that. */
  async useDuringFault() {
    await Promise.allSettled([
      ...this.#held.map((grant) => holderOf(this.site, grant.tokens).call('retrieve_library_list')),
      ...this.#held.map((grant) => this.#refresh(grant)),
      this.#connect(this.site.users.adult),
    ]);
  }

  async check() {
    for (const grant of this.#held) {
      const { name } = grant.user;
      const status = await holderOf(this.site, grant.tokens).call('retrieve_server_status');
      this.ledger.require('grants', status.user?.user_name === name, `${name}'s call gave ${JSON.stringify(status)}`);
      const refusal = await this.#refresh(grant);
      this.ledger.require('grants', !refusal, `${name}'s refresh gave ${JSON.stringify(refusal)}`);
      this.ledger.count('Grants checked after a fault');
    }
  }

  /** Hands them all back, since a user may hold only so many. */
  async release() {
    for (const { tokens, client } of this.#held.splice(0)) {
      const body = new URLSearchParams({ client_id: client.client_id, token: tokens.refresh_token });
      await (await fetch(`${this.site.url}/oauth/revoke`, { method: 'POST', body })).text();
    }
  }

  /** Registers a new client unless given one, since approving one again would replace the user's connection with it. */
  async #connect(user, known = undefined) {
    const { tokens, refresh, client } = await connect(this.site, { user, client: known });
    return tokens.status === 200 && this.#held.push({ user, tokens, refresh, client });
  }

  /** Gives the refusal, if there was one. */
  async #refresh(grant) {
    const answer = await grant.refresh(grant.tokens);
    if (answer.status !== 200) return answer;
    grant.tokens = answer;
  }
}
