import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

const BLOCK_SIZE = 8;
const PASSES = 3;

function derive(password: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, r: BLOCK_SIZE, p: PASSES, maxmem: 2 ** 30 };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accented letter.
    scrypt(password.normalize('NFKC'), salt, 32, options, (fault, key) => (fault ? reject(fault) : resolve(key)));
  });
}

export async function hashPassword(password: string, cost: number): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', cost, salt, (await derive(password, salt, cost)).toString('base64url')].join('$');
}

export async function passwordMatches(password: string, stored: string): Promise<boolean> {
  const [, cost, salt = '', key = ''] = stored.split('$');
  return timingSafeEqual(await derive(password, salt, Number(cost)), Buffer.from(key, 'base64url'));
}
