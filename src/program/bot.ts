import { inviteLink } from '../discord/registration.ts';
import { openDatabase } from '../store/open.ts';
import { runBot } from './lifetime.ts';
import { databaseOf, type Settings } from './settings.ts';

export async function hostBot(settings: Settings, token: string): Promise<void> {
  const path = databaseOf(settings);
  const { db, close } = openDatabase(path);
  try {
    await runBot(db, { ...settings, token }, ({ client }) => {
      console.log(`Logged in as ${client.user.tag}. Games are kept in ${path}`);
      console.log(`Invite it to a server: ${inviteLink(client.application.id)}`);
    });
  } finally {
    close();
  }
}
