import { describeContract } from './contract.ts';
import { startDiscord } from './stand-ins/discord.ts';
import { describeTroubles } from './troubles.ts';
import { describeWholeGame } from './whole-game.ts';

describeContract('Discord', startDiscord);
describeWholeGame('Discord', startDiscord);
describeTroubles('Discord', startDiscord);
