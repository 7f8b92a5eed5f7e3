// The least that a discord.js bot could do for /roll: one equally durable commit and a fixed embed.
// Plain JavaScript, so that no TypeScript loader counts towards its memory.
import Sqlite from 'better-sqlite3';
import { Client, Events, GatewayIntentBits } from 'discord.js';

const db = new Sqlite('bare.db');
db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
db.exec('CREATE TABLE rolls (id INTEGER PRIMARY KEY, interaction TEXT, dice TEXT)');
const insert = db.prepare('INSERT INTO rolls (interaction, dice) VALUES (?, ?)');
const embed = { title: '15', description: '3d6 + 5\n[2, 3, 5] + 5 = 15', color: 0x5865f2 };

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => {
  insert.run(interaction.id, interaction.options.getString('dice'));
  return interaction.reply({ embeds: [embed] });
});
client.once(Events.ClientReady, ({ application }) => {
  const options = [{ type: 3, name: 'dice', description: 'Dice' }];
  return application.commands.set([{ name: 'roll', description: 'Roll', options }]);
});
await client.login(process.env.DISCORD_TOKEN);
