import { isUser } from '../../../access/users.ts';
import { integrationOf } from '../../../home-assistant/integrations.ts';
import { isOnline } from '../../../players/player.ts';
import type { PlayerLink } from '../../../settings/schema.ts';
import { type Entity, mirrorsEmby } from '../../../setup/entities.ts';
import type { Health } from '../../../setup/health.ts';
import { entryOf, type LinkEntry, linkId } from '../../../setup/link-edits.ts';
import { type Html, template } from '../../pages/layout.ts';
import { appOfLink } from '../link-form.ts';
import type { Visit } from '../visits.ts';
import { formStart, type PickerOption, picker } from './parts.ts';

const page = template<{
  start: Html;
  isNew: boolean;
  entry: LinkEntry;
  pickers: Record<string, Html>;
  sources: string[];
  hasMore: boolean;
}>(`<h1><%= it.isNew ? 'Link a TV' : 'Edit a TV' %></h1>
<section class="card"><%~ it.start %>
<%~ it.pickers.app %><%~ it.pickers.tv %>
<label>What you call it <small>Put commas between names. Leave it empty for the room's name and aliases in Home Assistant.</small>
<input name="names" value="<%= it.entry.names ?? '' %>" maxlength="300"></label>
<details<% if (it.hasMore) { %> open<% } %>><summary>A separate screen, a receiver, and more</summary>
<div class="fields"><%~ it.pickers.display %>
<label>The screen's input <small>Such as HDMI 1</small><input name="display_source" list="sources" value="<%= it.entry.display_source ?? '' %>"></label></div>
<%~ it.pickers.volume %><%~ it.pickers.user %>
<label>Emby's name on the TV <small>Leave it empty, and it is looked up among the TV's apps. Messages call it ha_source.</small>
<input name="ha_source" list="sources" value="<%= it.entry.ha_source ?? '' %>"></label>
<label>Emby's app id on the TV <small>Only for a TV that cannot open Emby by its name. Messages call it ha_app_id.</small>
<input name="ha_app_id" value="<%= it.entry.ha_app_id ?? '' %>" autocapitalize="none" spellcheck="false"></label>
<datalist id="sources"><% for (const source of it.sources) { %><option value="<%= source %>"></option><% } %></datalist>
</details>
<div class="actions"><button><%= it.isNew ? 'Link' : 'Save' %></button><a class="button" href="./#tvs">Cancel</a></div>
</form></section>`);

const byLabel = (a: PickerOption, b: PickerOption): number => a.label.localeCompare(b.label);

/** A saved value stays among the options even if nothing has that name now, so that saving does not change it unasked. */
function optionsWith(none: string, options: readonly PickerOption[], chosen?: string): PickerOption[] {
  const isLost = chosen !== undefined && !options.some(({ value }) => value === chosen);
  const lost = isLost ? [{ value: chosen, label: `${chosen} (not found)` }] : [];
  return [{ value: '', label: none }, ...lost, ...options.toSorted(byLabel)];
}

function entityOption({ entityId, name, area, platform }: Entity): PickerOption {
  return {
    value: entityId,
    label: [name, area, integrationOf(platform)?.label ?? platform].filter(Boolean).join(' · '),
  };
}

function appPicker(link: PlayerLink | undefined, health: Health): Html {
  const apps = (health.household?.players ?? []).flatMap((player) => {
    const { device } = player;
    if (!device || (player.link && player.link !== link)) return [];
    const facts = [device.deviceName, device.client, device.userName, isOnline(player) && 'open now'];
    return { value: device.deviceId, label: facts.filter(Boolean).join(' · ') };
  });
  return picker({
    name: 'app',
    label: 'The Emby app',
    hint: 'If it is not listed, open Emby on the TV once and reload this page.',
    options: optionsWith(link ? 'As it is now' : 'Choose an app', apps),
    chosen: appOfLink(link, health)?.deviceId,
    isRequired: !link,
  });
}

export function linkFormPage(link: PlayerLink | undefined, health: Health, visit: Visit): Html {
  const entry = link ? entryOf(link) : {};
  const entities = (health.entities ?? []).filter((entity) => !mirrorsEmby(entity));
  const choose = (
    name: keyof LinkEntry,
    label: string,
    hint: string,
    none: string,
    options = entities.map(entityOption),
  ): Html => picker({ name, label, hint, options: optionsWith(none, options, entry[name]), chosen: entry[name] });
  const users = (health.household?.users ?? []).map((user) => ({
    value: entry.as_user && isUser(user, entry.as_user) ? entry.as_user : user.name,
    label: user.name,
  }));
  return page({
    start: formStart(visit, 'link', { link: link ? linkId(link) : '' }),
    isNew: !link,
    entry,
    hasMore: [entry.display_entity, entry.volume_entity, entry.as_user, entry.ha_app_id].some(Boolean),
    sources: [...new Set(entities.flatMap(({ sources }) => sources))],
    pickers: {
      app: appPicker(link, health),
      tv: choose('ha_entity', 'The TV or box that runs it', 'As Home Assistant knows it', 'None: turn nothing on'),
      display: choose('display_entity', 'A screen to turn on too', 'If Emby runs on a box', 'None'),
      volume: choose('volume_entity', 'What sets the volume', 'A receiver or a soundbar', 'The Emby app'),
      user: choose(
        'as_user',
        'Who watches here',
        'Their parental limits apply to whatever is played on this TV.',
        'Whoever is signed in on it',
        users,
      ),
    },
  });
}
