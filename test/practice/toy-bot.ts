import { once } from 'node:events';
import {
  ApplicationCommandOptionType as Option,
  ButtonStyle,
  Client,
  ComponentType,
  Events,
  GatewayIntentBits,
  MessageFlags,
  Routes,
  TextInputStyle,
  type ChatInputCommandInteraction,
  type ClientOptions,
  type Interaction,
} from 'discord.js';
import type { BotOptions } from '../../src/main.js';
import { systemClock } from '../../src/service/state/clock.js';

type ToyOptions = Pick<BotOptions, 'token' | 'apiUrl'> & Partial<BotOptions>;

const option = (type: Option, name: string, more = {}) => ({ type, name, description: name, ...more });
const command = (name: string, ...options: object[]) => ({ name, description: name, options });

export const TOY_COMMANDS = [
  command(
    'cast',
    option(Option.String, 'spell', { required: true, autocomplete: true }),
    option(Option.String, 'target'),
    option(Option.Integer, 'extra', { min_value: 0, max_value: 9 }),
    option(Option.Boolean, 'overcast'),
    option(Option.String, 'from', { choices: [{ name: 'A scroll', value: 'scroll' }] }),
    option(Option.User, 'for'),
  ),
  command('roll', option(Option.Integer, 'sides', { required: true })),
  command(
    'homebrew',
    option(Option.Subcommand, 'create'),
    option(Option.Subcommand, 'shout', { options: [option(Option.Attachment, 'file', { required: true })] }),
  ),
  command('crash'),
];

export const row = (...components: object[]) => ({ type: ComponentType.ActionRow, components }) as never;
export const button = (label: string) => ({
  type: ComponentType.Button,
  style: ButtonStyle.Primary,
  label,
  custom_id: label,
});
export const menu = (id: string, values: string[], more = {}) => ({
  type: ComponentType.StringSelect,
  custom_id: id,
  options: values.map((value) => ({ label: `Option ${value}`, value })),
  ...more,
});

export const TOY_FORM = {
  custom_id: 'spell',
  title: 'New spell',
  components: [
    {
      type: ComponentType.Label,
      label: 'Name',
      component: { type: ComponentType.TextInput, custom_id: 'name', style: TextInputStyle.Short },
    },
    {
      type: ComponentType.Label,
      label: 'Types',
      component: menu('types', ['a', 'b'], { max_values: 2, required: false }),
    },
  ],
} as never;

export async function logIn({ token, apiUrl }: ToyOptions, options: Partial<ClientOptions> = {}) {
  const client = new Client({ intents: GatewayIntentBits.Guilds, rest: { api: apiUrl }, ...options });
  const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  const { application, rest } = ready as Client<true>;
  await rest.put(Routes.applicationCommands(application.id), { body: TOY_COMMANDS });
  return ready as Client<true>;
}

/** A bot small enough to read, which answers in each of the ways that the real one does. */
export async function startToyBot(options: ToyOptions) {
  const { clock = systemClock, rollDie = () => 1, logger } = options;
  const client = await logIn(options);
  const inFlight = new Set<Promise<unknown>>();
  let window = { close: () => Promise.resolve(), cancel: () => undefined as unknown };

  async function cast(interaction: ChatInputCommandInteraction) {
    const dueAt = clock.now() + 20_000;
    const { resource } = await interaction.reply({
      content: interaction.options.getString('target') ?? undefined,
      embeds: [
        {
          title: `Cast ${interaction.options.getString('spell', true)}`,
          color: 0xff8000,
          description: `**Lands** <t:${Math.floor(dueAt / 1000)}:R> for ~~1~~ 2\\*3`,
          fields: ['MP', 'HP'].map((name) => ({ name, value: '17/23 ███░', inline: true })),
        },
      ],
      components: [row(button('Counter'), button('Pass'))],
      withResponse: true,
    });
    const close = async () => {
      const route = Routes.channelMessage(interaction.channelId, resource?.message?.id ?? '');
      await client.rest.patch(route, { body: { embeds: [{ title: 'Window closed' }], components: [] } });
    };
    window.cancel();
    window = { close, cancel: clock.wakeAt(dueAt, close) };
  }

  async function run(interaction: ChatInputCommandInteraction) {
    const { commandName, options: given } = interaction;
    if (commandName === 'cast') return cast(interaction);
    if (commandName === 'roll')
      return interaction.reply(`Rolled ${rollDie(given.getInteger('sides', true))}`);
    if (commandName === 'crash') {
      logger?.error('it crashed');
      return interaction.deferReply();
    }
    if (given.getSubcommand() === 'create') return interaction.showModal(TOY_FORM);
    await interaction.deferReply({ flags: MessageFlags.Ephemeral });
    const text = await (await fetch(given.getAttachment('file', true).url)).text();
    await interaction.editReply('See below.');
    return interaction.followUp({
      files: [{ name: 'loud.txt', attachment: Buffer.from(text.toUpperCase()) }],
    });
  }

  async function answer(interaction: Interaction) {
    if (interaction.isChatInputCommand()) await run(interaction);
    else if (interaction.isAutocomplete()) {
      const spells = ['Fireball', 'Frost Lance'].filter((name) =>
        name.includes(interaction.options.getFocused()),
      );
      await interaction.respond(spells.map((name) => ({ name: `${name} (3 MP)`, value: `id-${name}` })));
    } else if (interaction.isButton()) {
      const components = [row(menu('extra', ['1', '2', '3'], { max_values: 2 }))];
      await interaction.reply({ content: 'How much?', components, flags: MessageFlags.Ephemeral });
    } else if (interaction.isStringSelectMenu()) {
      await interaction.update({ content: 'Done.', components: [] });
      await interaction.followUp(`Countered with ${interaction.values.join(' and ')}`);
      window.cancel();
      await window.close();
    } else if (interaction.isModalSubmit()) {
      const { fields } = interaction;
      await interaction.reply(
        `Made ${fields.getTextInputValue('name')} [${fields.getStringSelectValues('types').join()}]`,
      );
    }
  }

  client.on(Events.InteractionCreate, (interaction) => {
    const work = answer(interaction).finally(() => inFlight.delete(work));
    inFlight.add(work);
  });
  return {
    idle: async () => void (await Promise.all(inFlight)),
    async stop() {
      window.cancel();
      await client.destroy();
    },
  };
}
