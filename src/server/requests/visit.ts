import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Account } from '../../protocol/api/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { admitGuest } from '../../service/accounts.ts';
import { type CourierRow, findCourier } from '../../service/bridge/couriers.ts';
import type { Context } from '../../service/context.ts';
import { findSession, type Session, type SignIn, watchSession } from '../../service/sessions.ts';
import { newToken } from '../../service/tokens.ts';
import type { Rate, Throttle } from './throttle.ts';

const COOKIE = 'deathpost';
const BROWSER_COOKIE = 'deathpost-sign-in';
const BROWSER_SECONDS = 3600;
/** The longest that browsers allow. The server ends an idle session much sooner. */
const COOKIE_SECONDS = 400 * 86_400;

/** Longer than a worker may take, in which time nothing is sent. */
const LONGEST_SILENCE_MS = 150_000;

/** What all the requests to one server share. */
export type House = {
  context: Context;
  throttle: Throttle;
  streams: Set<ServerResponse>;
  /** For each caller, the end of their latest upload or download. */
  turns: Map<string, Promise<unknown>>;
};

/** One request: who makes it, and what a handler may do to their browser. */
export class Visit {
  session: Session | null = null;
  courier: CourierRow | null = null;
  readonly #house: House;
  readonly #request: FastifyRequest;
  readonly #reply: FastifyReply;

  constructor(house: House, request: FastifyRequest, reply: FastifyReply) {
    this.#house = house;
    this.#request = request;
    this.#reply = reply;
  }

  async identify(): Promise<void> {
    // A proxy's own Basic password may be in this header, and is none of our business.
    const bearer = /^Bearer +(\S+)/i.exec(this.#request.headers.authorization ?? '')?.[1];
    const token = bearer ?? this.#request.cookies[COOKIE];
    this.session = token ? await findSession(this.#house.context, token) : null;
    this.courier = bearer && !this.session ? await findCourier(this.#house.context, bearer) : null;
    const caller = this.session?.account.id ?? this.courier?.id;
    const rate = this.courier ? 'courierRequestsPerMinute' : 'requestsPerMinute';
    await (caller ? this.limit(rate, caller) : this.limit('visitorRequestsPerMinute'));
    if (bearer && !caller) throw new Refusal('signed-out', 'This API token is unknown or revoked. Make a new one.');
  }

  /** The caller's address; for IPv6, their whole network. */
  get address(): string {
    return normalizeIP(this.#request.ip);
  }

  /** Counts this request against a rate: for `subject`, or else for the caller's address. */
  async limit(rate: Rate, subject = this.address): Promise<void> {
    this.#house.throttle(rate, subject, this.#reply);
  }

  /** Waits until the caller's earlier uploads and downloads are over, so that only one of theirs is in memory. */
  async takeTurn(): Promise<void> {
    const { turns } = this.#house;
    const caller = this.session?.account.id ?? this.address;
    const response = this.#reply.raw;
    const earlier = turns.get(caller);
    const closed = new Promise((resolve) => finished(response, resolve));
    const over: Promise<unknown> = Promise.all([earlier, closed]).then(
      () => turns.get(caller) === over && turns.delete(caller),
    );
    turns.set(caller, over);
    await earlier;
    if (response.destroyed) throw new Refusal('invalid', 'The connection closed while this waited for its turn.');
    response.setTimeout(LONGEST_SILENCE_MS, () => response.destroy());
  }

  /** A full link, to hand back to the caller. It may rest on their Host header, so it is never for mail. */
  url(path: string): string {
    return (this.#house.context.settings.publicUrl ?? `${this.#request.protocol}://${this.#request.host}`) + path;
  }

  remember({ account, token }: SignIn): Account {
    this.#setCookie(COOKIE, token, COOKIE_SECONDS);
    return account;
  }

  /** A random value by which this browser, in any of its tabs, is known while it signs in through another site. */
  browser(): string {
    const value = this.#request.cookies[BROWSER_COOKIE] || newToken();
    this.#setCookie(BROWSER_COOKIE, value, BROWSER_SECONDS);
    return value;
  }

  #setCookie(name: string, value: string, maxAge: number): void {
    const secure = this.url('').startsWith('https:');
    this.#reply.setCookie(name, value, { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge });
  }

  forget(): { done: true } {
    this.#reply.clearCookie(COOKIE, { path: '/' });
    return { done: true };
  }

  /** The caller's account. A visitor is signed in as a new guest. */
  async accountOrGuest(name = 'Guest'): Promise<Account> {
    if (this.session) return this.session.account;
    await this.limit('newAccountsPerHour');
    return this.remember(await admitGuest(this.#house.context, name));
  }

  /**
   * Takes the response over for server-sent events. It is destroyed when the caller's session is revoked or the
   * server stops, so its `close` event is the one place to tidy up. If the caller has gone, it is `destroyed` already.
   */
  openStream(): ServerResponse {
    const { context, streams } = this.#house;
    const stream = this.#reply.hijack().raw;
    if (stream.destroyed) return stream;
    stream.writeHead(200, {
      ...(this.#reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    stream.flushHeaders();
    streams.add(stream);
    stream.on('close', () => streams.delete(stream));
    if (this.session)
      stream.on(
        'close',
        watchSession(context, this.session, () => stream.destroy()),
      );
    return stream;
  }
}
