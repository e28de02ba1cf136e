import { renderMarkdown, type Emphasis } from '../../src/practice/seat/markdown.js';
import {
  buttonsOf,
  menusOf,
  type Embed,
  type Message,
  type Server,
} from '../../src/practice/stand-in/index.js';

// Turns the stand-in's messages into the elements of @skyra/discord-components-core.

const TAGS: Record<Emphasis, string> = {
  bold: 'b',
  italic: 'i',
  underline: 'u',
  strikethrough: 's',
  code: 'discord-code',
  mention: 'mark',
  subtext: 'small',
};
const BUTTON_TYPES: Partial<Record<number, string>> = { 1: 'primary', 3: 'success', 4: 'destructive' };
const AVATAR = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="#5b3f8c"/><path d="M9 12h10v17H9zm12 0h10v17H21z" fill="#f5f0dc"/></svg>',
)}`;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Tags travel in private-use brackets until the text around them has been escaped. */
function toHtml(markdown: string | null | undefined, server: Server): string {
  const emphasize = (emphasis: Emphasis, text: string): string =>
    `\uE000${TAGS[emphasis]}\uE001${text}\uE000/${TAGS[emphasis]}\uE001`;
  const rendered = renderMarkdown((markdown ?? '').replace(/^- /gm, '• '), {
    server,
    now: Date.now(),
    emphasize,
  });
  return escapeHtml(rendered).replaceAll('\uE000', '<').replaceAll('\uE001', '>').replaceAll('\n', '<br>');
}

function embedHtml(
  { color, author, title, description, fields, footer, image }: Embed,
  message: Message,
  server: Server,
): string {
  const picture = image && message.files.find(({ name }) => name.startsWith('map.'));
  const fieldsHtml = (fields ?? []).map(
    ({ name, value }) =>
      `<discord-embed-field field-title="${toHtml(name, server)}">${toHtml(value, server)}</discord-embed-field>`,
  );
  return `<discord-embed slot="embeds" color="#${(color ?? 0).toString(16).padStart(6, '0')}"
      ${author ? `author-name="${escapeHtml(author.name)}"` : ''}
      ${title ? `embed-title="${toHtml(title, server)}"` : ''} ${picture ? `image="data:image/${picture.name.endsWith('.png') ? 'png' : 'jpeg'};base64,${picture.data.toString('base64')}"` : ''}>
    <discord-embed-description slot="description">${toHtml(description, server)}</discord-embed-description>
    ${fieldsHtml.length ? `<discord-embed-fields slot="fields">${fieldsHtml.join('')}</discord-embed-fields>` : ''}
    ${footer ? `<discord-embed-footer slot="footer">${escapeHtml(footer.text)}</discord-embed-footer>` : ''}
  </discord-embed>`;
}

function controlsHtml(message: Message): string {
  const rows = message.components.map((row) => {
    const alone = { ...message, components: [row] };
    const menus = menusOf(alone).map(
      ({ placeholder }) =>
        `<discord-string-select-menu placeholder="${escapeHtml(placeholder ?? '')}"></discord-string-select-menu>`,
    );
    const buttons = buttonsOf(alone).map(
      ({ label, style }) =>
        `<discord-button type="${BUTTON_TYPES[style] ?? 'secondary'}">${escapeHtml(label ?? '')}</discord-button>`,
    );
    return `<discord-action-row>${[...menus, ...buttons].join('')}</discord-action-row>`;
  });
  return `<discord-attachments slot="components">${rows.join('')}</discord-attachments>`;
}

export function pageHtml(messages: Message[], server: Server): string {
  const bodies = messages.map(
    (
      message,
    ) => `<discord-message author="Tomekeeper" bot avatar="${AVATAR}" timestamp="Today" ${message.visibleTo ? 'ephemeral' : ''}>
      ${toHtml(message.content, server)}${message.embeds.map((embed) => embedHtml(embed, message, server)).join('')}${controlsHtml(message)}
    </discord-message>`,
  );
  return `<style>
    body { margin: 0; background: #36393e }
    discord-messages { border: 0; padding-bottom: 12px; font-family: 'Noto Sans', sans-serif }
    discord-embed-description, discord-embed-field { white-space: normal }
    discord-action-row { flex-wrap: wrap }
    discord-embed { max-width: min(432px, 100vw - 88px) }
    small { color: #a3a6aa }
    mark { color: #dee0fc; background: #5865f24d; border-radius: 3px }
  </style><discord-messages>${bodies.join('')}</discord-messages>`;
}
