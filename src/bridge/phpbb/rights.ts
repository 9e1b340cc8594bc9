import type { MissingRight } from '../platform/platform.ts';

const USER = 'ACP > Permissions > Group permissions > User permissions > Advanced Permissions';
const FORUM = 'ACP > Permissions > Group forum permissions > Advanced Permissions';

export const RIGHTS = {
  sendMessages: {
    right: 'Can send private messages',
    where: `${USER} > Private messages, once the account is out of the group Newly registered users`,
  },
  readMessages: { right: 'Can read private messages', where: `${USER} > Private messages` },
  deleteMessages: { right: 'Can remove private messages from own folder', where: `${USER} > Private messages` },
  writeToMany: { right: 'Can send private messages to multiple users', where: `${USER} > Private messages` },
  bbcode: { right: 'Can use BBCode in private messages', where: `${USER} > Private messages` },
  recipients: {
    right: 'Maximum number of allowed recipients per private message: 100',
    where: "ACP > Users and Groups > Manage groups > the account's group > Settings",
  },
  profiles: { right: 'Can view profiles, memberlist and online list', where: `${USER} > Profile` },
  read: { right: 'Can read forum', where: `${FORUM} > Actions` },
  reply: { right: 'Can reply to topics', where: `${FORUM} > Post` },
  skipQueue: { right: 'Can post without approval', where: `${FORUM} > Post` },
  lock: {
    right: 'Can lock topics',
    where: "ACP > Permissions > Forum moderators > the games' forum > Advanced Permissions > Topic actions",
  },
} satisfies Record<string, MissingRight>;
