import { openRig, usage } from './rig.ts';

const CHANNELS = 30;

/** What it costs merely to be in many servers, which discord.js keeps in memory. */
export async function benchServers(): Promise<void> {
  for (const servers of [100, 2000]) {
    const { discord, start, close } = await openRig();
    for (let server = 0; server < servers; server++) {
      const guild = discord.addGuild('Server');
      for (let channel = 0; channel < CHANNELS; channel++) discord.addChannel('channel', { guild });
    }
    const { pid } = await start();
    console.log(`Servers: ${servers} of ${CHANNELS} channels take ${usage(pid).megabytes.toFixed(0)} MB`);
    await close();
  }
}
