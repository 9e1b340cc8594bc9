import type * as z from 'zod';
import type { PlatformFault } from '../platform/faults.ts';
import { type Http, jsonIn, nonsense, type Reply, type Request } from '../platform/http.ts';
import type { Absence } from './answers.ts';

/** `gone` is what it means if the forum says that there is no such thing, or will not show it. */
export type Call = Request & { gone?: Absence };

/** Gives the answer's JSON and the forum's time, or throws a fault. */
export type Api = <Shape>(path: string, shape: z.ZodType<Shape>, call?: Call) => Promise<Shape & { answered: number }>;

/** `faultOf` reads an error in the forum's own format, and gives undefined for anything else. */
export function createApi(
  label: string,
  http: Http,
  faultOf: (reply: Reply, call: Call) => Promise<PlatformFault | undefined>,
): Api {
  return async (path, shape, call = {}) => {
    const reply = await http(path, call);
    if (reply.status !== 200) throw (await faultOf(reply, call)) ?? nonsense(label, reply);
    const body = jsonIn(reply, shape);
    if (!body) throw nonsense(label, reply);
    return { ...body, answered: reply.time };
  };
}
