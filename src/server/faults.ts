import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal, type RefusalCode } from '../protocol/refusal.ts';
import type { Log } from '../service/log.ts';
import { InvalidFields } from './validation.ts';

const STATUSES: Record<RefusalCode, number> = {
  invalid: 400,
  'signed-out': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-late': 409,
  'too-large': 413,
  'too-many': 429,
  unavailable: 503,
};

function asRefusal(fault: FastifyError, request: FastifyRequest): Refusal | null {
  if (fault instanceof Refusal) return fault;
  switch (fault.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE': {
      const most = Math.floor(request.routeOptions.bodyLimit / 1024).toLocaleString('en');
      return new Refusal('too-large', `This request is over the limit of ${most} KB. Send less at once.`);
    }
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new Refusal('invalid', 'Send the body as JSON, with the header "Content-Type: application/json".');
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return new Refusal('invalid', "The request's body is not valid JSON. Check its quotes, commas and brackets.");
    default:
      if ((fault.statusCode ?? 500) >= 500) return null;
      return new Refusal('invalid', 'This request is malformed. Check its address and headers.');
  }
}

/** Every failure is answered as `{ code, message }`. The log gets the route's pattern, never the address as typed. */
export function answerFault(log: Log, fault: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asRefusal(fault, request);
  if (!refusal || refusal.code === 'unavailable') {
    log.fault('request failed', fault, { route: `${request.method} ${request.routeOptions.url ?? ''}` });
  }
  const { code, message } = refusal ?? {
    code: 'fault',
    message: 'Something went wrong on the server. Try again, and if it lasts, tell whoever runs it.',
  };
  reply
    .code(refusal ? STATUSES[refusal.code] : 500)
    .type('application/json')
    .header('cache-control', 'no-store')
    .removeHeader('content-disposition')
    .send({ code, message, ...(refusal instanceof InvalidFields && { fields: refusal.fields }) });
}
