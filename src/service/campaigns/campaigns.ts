import { Refusal } from '../../rules/refusal.js';
import { releaseTurnClocks } from '../../rules/turn-clock.js';
import type { Campaign, Directory } from '../../store/store.js';
import type { Caller, Place } from '../state/context.js';
import { owe } from '../delivery/outbox.js';
import type { CampaignChange } from '../state/delivery-schemas.js';
import { exactMatch } from '../lookup/names.js';
import { doneIn, type Done } from '../delivery/outcome.js';
import { hasGmRole, permissionsOf } from '../state/permissions.js';
import type { Transactions } from '../transactions/transactions.js';
import { boundIdOf, campaignAt } from '../transactions/directories.js';
import * as edits from './edits.js';
import { boundPlace, nameOf, type Reach } from './edits.js';
import { ServerLocks } from './server-locks.js';
import { channelsUnderWay } from './under-way.js';

/** A caller, with the means to find where the server's other channels lie. */
export type Organizer = Caller & { placeOf: (channelId: string) => Place };

export type Edit = (directory: Directory) => CampaignChange;

/** Who may arrange a server's campaigns, their GMs and their channels. None of it is in a ledger, or can be undone. */
export class Campaigns {
  readonly locks = new ServerLocks();

  constructor(private readonly transactions: Transactions) {}

  directory(guildId: string): Promise<Directory> {
    return this.transactions.directories.current(guildId);
  }

  /** Usually without a query, for suggestions. */
  async known(guildId: string): Promise<Campaign[]> {
    return (await this.transactions.directories.lastSeen(guildId)).campaigns;
  }

  /** The one named, or else the one that the caller's channel plays. Too much hangs on it for a loose match. */
  async find(caller: Caller, name?: string): Promise<Campaign> {
    const directory = await this.directory(caller.guildId);
    if (name === undefined) return campaignAt(directory, caller);
    const found = exactMatch(
      name,
      directory.campaigns.map((each) => ({ id: each.id, name: nameOf(each) })),
    );
    if (!found) throw new Refusal(`This server has no campaign called “${name}”.`, '/campaign list');
    return campaignAt(directory, { campaignId: found.id });
  }

  /** As `find`, for one of the campaign's GMs. `toDo` ends the sentence "Only a GM of it can …". */
  async findAsGm(caller: Caller, name: string | undefined, toDo: string): Promise<Campaign> {
    const campaign = await this.find(caller, name);
    if (
      await this.transactions.read(
        { campaignId: campaign.id },
        ({ snapshot }) => permissionsOf(caller, snapshot).isGm,
      )
    )
      return campaign;
    throw new Refusal(
      `Only a GM of ${nameOf(campaign)}, or a member with Manage Server, can ${toDo}.`,
      '/campaign show',
    );
  }

  async isServerGm(caller: Caller): Promise<boolean> {
    return (
      caller.isManager ||
      this.transactions.read({ campaignId: caller.guildId }, ({ snapshot }) => hasGmRole(caller, snapshot))
    );
  }

  async setGm(caller: Caller, userId: string, isGm: boolean): Promise<Done> {
    const { id } = await this.findAsGm(caller, undefined, 'choose its GMs');
    return this.change(caller, (directory) => {
      const campaign = campaignAt(directory, { campaignId: id });
      edits.setGm(campaign, userId, isGm);
      return { how: isGm ? 'gm-added' : 'gm-removed', name: nameOf(campaign), userId };
    });
  }

  async bind(caller: Organizer, name: string, reach: Reach): Promise<Done> {
    const campaign = await this.findAsGm(caller, name, 'choose where it is played');
    const place = await this.requirePlace(caller, reach);
    return this.rebind(caller, (directory) => {
      edits.bind(directory, place.channelId, campaign.id);
      return {
        how: 'bound',
        name: nameOf(campaignAt(directory, place)),
        placeId: place.channelId,
        playedHere: reach === 'channel' ? undefined : nameOf(campaignAt(directory, caller)),
      };
    });
  }

  async unbind(caller: Organizer, reach: Reach | 'everywhere'): Promise<Done> {
    const directory = await this.directory(caller.guildId);
    const place = reach === 'everywhere' ? caller : boundPlace(caller, reach);
    const boundId = boundIdOf(directory, place);
    if (!boundId)
      throw new Refusal('No campaign is bound here, so the default one is played.', '/campaign list');
    if (reach === 'channel' && boundId !== place.channelId) {
      throw boundId === place.categoryId
        ? new Refusal('This channel plays its category’s campaign.', '/campaign unbind where:category')
        : new Refusal(
            'This thread plays its channel’s campaign. Unbind it from the channel.',
            '/campaign show',
          );
    }
    const campaign = await this.findAsGm(
      caller,
      campaignAt(directory, place).id,
      'choose where it is played',
    );
    return this.rebind(caller, (edited) => {
      if (reach === 'everywhere') edits.unbindAll(edited, campaign.id);
      else edited.bindings.delete(boundId);
      return {
        how: 'unbound',
        name: nameOf(campaign),
        placeId: reach === 'everywhere' ? undefined : boundId,
        playedHere: nameOf(campaignAt(edited, caller)),
      };
    });
  }

  async archive(caller: Caller, name: string | undefined, archived: boolean): Promise<Done> {
    const found = await this.findAsGm(caller, name, archived ? 'archive it' : 'reopen it');
    if (found.name === null) throw new Refusal('The default campaign is never archived.', '/campaign list');
    if (found.archived === archived)
      throw new Refusal(`${found.name} is ${archived ? 'already' : 'not'} archived.`, '/campaign list');
    if (archived && (await this.hasWaitingSpell(found)))
      throw new Refusal(
        `A spell in ${found.name} is waiting for an answer that nobody could give once it is archived. Resolve it first.`,
        '/log',
      );
    const done = await this.change(caller, (directory) => {
      campaignAt(directory, { campaignId: found.id }).archived = archived;
      const here = campaignAt(directory, caller);
      const playedHere = here.id === found.id ? undefined : nameOf(here);
      return {
        how: archived ? 'archived' : 'reopened',
        name: nameOf(found),
        campaignId: found.id,
        playedHere,
      };
    });
    if (!archived)
      await this.transactions.write({ campaignId: found.id }, ({ newGame }) => {
        const game = newGame();
        releaseTurnClocks(game);
        return { game, result: undefined };
      });
    return done;
  }

  async findToDelete(caller: Caller, name: string | undefined): Promise<Campaign> {
    const campaign = await this.findAsGm(caller, name, 'delete it');
    if (campaign.name !== null) return campaign;
    throw new Refusal(
      'The default campaign cannot be deleted, only erased with the rest.',
      '/data erase scope:server',
    );
  }

  /** Waits for an export that is under way, which may be the GM's last copy. */
  delete(caller: Caller, id: string): Promise<Done> {
    return this.locks.run(caller.guildId, async () => {
      if (!(await this.directory(caller.guildId)).campaigns.some((each) => each.id === id))
        throw new Refusal('That campaign has already been deleted.', '/campaign list');
      const doomed = await this.findToDelete(caller, id);
      const done = await this.change(caller, (directory) => {
        edits.remove(directory, doomed.id);
        return { how: 'deleted', name: nameOf(doomed) };
      });
      await this.transactions.deleteHidden(doomed.id);
      return done;
    });
  }

  /** Binding a place takes it from the campaign that it plays. The server's GMs may take any that has no binding of its own. */
  async requirePlace(caller: Caller, reach: Reach): Promise<Place> {
    const place = boundPlace(caller, reach);
    const directory = await this.directory(caller.guildId);
    if (directory.bindings.has(place.channelId) || !(await this.isServerGm(caller)))
      await this.findAsGm(caller, campaignAt(directory, place).id, `give its ${reach} to another campaign`);
    return place;
  }

  /** Refuses an edit that would leave a fight or an open cast in a channel that plays another campaign, where its buttons do nothing. */
  async requireNothingStranded(caller: Organizer, edit: Edit): Promise<void> {
    const before = await this.directory(caller.guildId);
    const after = structuredClone(before);
    edit(after);
    const changedIds = [...before.bindings.keys(), ...after.bindings.keys()].filter(
      (id) => before.bindings.get(id) !== after.bindings.get(id),
    );
    const losers = new Set(changedIds.map((id) => campaignAt(before, caller.placeOf(id))));
    for (const campaign of [...losers].filter(({ archived }) => !archived)) {
      const underWay = await this.transactions.read({ campaignId: campaign.id }, ({ snapshot }) =>
        channelsUnderWay(snapshot.records()),
      );
      const plays = (directory: Directory, channelId: string): boolean =>
        campaignAt(directory, caller.placeOf(channelId)).id === campaign.id;
      if (underWay.some((id) => plays(before, id) && !plays(after, id))) {
        throw new Refusal(
          `The ${nameOf(campaign)} campaign has a fight, an open cast or a ritual there, which must end first.`,
          '/encounter end',
        );
      }
    }
  }

  /** Commits an edit together with the note that the table has yet to hear of it. */
  change({ guildId, channelId, userId, replyTo }: Caller, edit: Edit): Promise<Done> {
    return this.transactions.editDirectory(guildId, (directory, game) => {
      const change = edit(directory);
      game.channelId = channelId;
      const owed =
        replyTo &&
        owe(game, { cause: replyTo.interactionId, notices: [], userId, replyTo, answered: false, change });
      return doneIn(game, { title: change.name, change, owed });
    });
  }

  private async rebind(caller: Organizer, edit: Edit): Promise<Done> {
    await this.requireNothingStranded(caller, edit);
    return this.change(caller, edit);
  }

  private hasWaitingSpell({ id }: Campaign): Promise<boolean> {
    return this.transactions.read({ campaignId: id }, ({ snapshot }) => {
      const { cast, choice } = snapshot.records();
      return [...cast.peekAll(), ...choice.peekAll()].some(({ deadline }) => deadline !== null);
    });
  }
}
