import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Accounts, SignedIn } from '../../access/sign-ins.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { type Failure, isFailure } from '../../runtime/failure.ts';
import { PATIENT_LIMIT_MS } from '../../tools/time-limits.ts';
import { type HtmlPage, sendPage } from '../pages/layout.ts';
import { withStatusOf } from '../refusals.ts';
import type { SignInForm } from './views.ts';

export function formOf({ body }: FastifyRequest): URLSearchParams {
  return body instanceof URLSearchParams ? body : new URLSearchParams();
}

/** Checks a submitted sign-in form with Emby. A refusal gives the form to show again. */
export async function signIn(accounts: Accounts, request: FastifyRequest): Promise<SignedIn | SignInForm> {
  const form = formOf(request);
  // A phone's keyboard adds a space after a word that it completes.
  const username = (form.get('username') ?? '').trim();
  const password = form.get('password') ?? '';
  try {
    return await Deadline.run(PATIENT_LIMIT_MS, (deadline) =>
      accounts.signIn(username, password, request.ip, deadline),
    );
  } catch (error) {
    if (!isFailure(error)) throw error;
    return { username, failure: error };
  }
}

/** Sends a page with the status of the failure that it tells of, if any. */
export function sendOutcome(reply: FastifyReply, page: HtmlPage, failure?: Failure): FastifyReply {
  return sendPage(failure ? withStatusOf(reply, failure) : reply, page);
}
