import { startDiscord } from './stand-ins/discord.ts';
import { describeTroubles } from './troubles.ts';

describeTroubles('Discord', startDiscord);
