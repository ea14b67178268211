cmd-rally = Saved rallies, and plans that name who sends which hero
cmd-rally-save = Save a rally's leaders, ratio and captain, or replace the one of that name
    .example = /rally save name:Main leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .name = What to call the rally
    .leaders = The captain's one to three heroes, such as Jeronimo,Mia,Alonso
    .captain = The roster member who leads it
    .ratio = Infantry/lancers/marksmen, such as 48/4/48 (default 50/20/30)
    .mode = Attacking in a rally (default) or defending a garrison
    .mode-rally = rally
    .mode-defender = defender
    .widgets = Widget levels from 0 to 10, in the leaders' order, such as 10,10,8
cmd-rally-list = This server's saved rallies
    .example = /rally list
cmd-rally-show = The best joiners for a saved rally; with no name, the current plan
    .example = /rally show name:Main
    .name = The saved rally
    .roster = Only the heroes that this roster holds; with no name, whose plan to show
    .enemy = The enemy's troop ratio, to check yours against it
    .model = classic gives the published figures; tested follows battle reports
cmd-rally-delete = Delete a saved rally
    .example = /rally delete name:Main
    .name = The saved rally
cmd-rally-plan = Name four joiners and reserves for each of up to ten rallies at once
    .example = /rally plan
    .rallies = Saved rallies, split by commas (default: all)
    .marches = Marches for each member; leading a rally takes one (default 1)
    .roster = Whose members to use (default: the first roster)
    .model = classic gives the published figures; tested follows battle reports
    .keep_absent = Leave out the members marked absent in the last plan
cmd-rally-absent = Fill a missing member's seats without moving anyone else
    .example = /rally absent member:Frostbite
    .member = Who is missing. Only officers can name someone else
    .back = They can come after all
    .roster = The member's roster, if they are on several
cmd-rally-bear = Which hero each member should send first to Bear Trap
    .example = /rally bear
    .rally = A saved rally, for its leaders and ratio
    .leaders = The captain's heroes, if you know them
    .ratio = Infantry/lancers/marksmen (default 10/30/60)
    .roster = Whose members to list (default: the first roster)
    .model = classic gives the published figures; tested follows battle reports
cmd-rally-mine = What do I send, and to which rally?
    .example = /rally mine
    .member = Someone else, or your name in the game if it is not linked to you

# Mistakes
rally-none-saved = No rally is saved yet. An officer can add one with `/rally save`.
rally-unknown = No saved rally is called “{ $typed }”. Saved rallies include: { $names }.
rally-bad-name = A rally needs a name without commas, as commas split lists of rallies.
rally-full = This server has { $limit } saved rallies, which is the limit. Remove one with `/rally delete`.
rally-outdated = The hero data no longer fits the leaders { $leaders }. Save this rally again.
rally-count = A plan takes 1 to { $limit } rallies, not { $count }. Name them with `rallies:`, split by commas.
rally-empty-roster = Nobody on the roster “{ $roster }” has a hero who can join. Add heroes with `/roster import` or `/me set`.
rally-leader-busy = { $captain } cannot lead both “{ $first }” and “{ $second }” with { $hero }. Change a captain, or name one of the two in `rallies:`.
rally-no-plan = There is no plan for this roster yet. An officer can make one with `/rally plan`.
rally-not-linked = No roster entry is linked to you. Use `/rally mine member:` with your name in the game, or ask an officer to `/roster link` you.

# Saved rallies
rally-saved = Saved: { $name }
rally-replaced = Replaced: { $name }
rally-deleted = Deleted: { $name }
rally-deleted-note = It is out of every plan too.
rally-list-title = Saved rallies: { $count }
rally-captain = Captain: { $name }
rally-no-captain = No captain
rally-captain-hint = Give a `captain:` so that plans keep them and their leaders out of the joiners' seats.
rally-widgets = widgets { $levels }
rally-pick = Show a rally's best joiners
rally-button-joiners = Best joiners
rally-button-list = All rallies
rally-button-plan = Make a new plan
rally-button-restore = Save it again

# Plans
rally-plan-title = Rally plan · { $roster }
rally-gain = **{ $gain }% a rally** over the same members all sending Jessie at the same skill levels.
rally-team = { $name } { $planned } (all Jessie { $usual })
rally-reserves = Reserves: { $reserves }
rally-empty-seats = Empty seats: { $count }
rally-risk = **Warning:** a worse skill of a higher level would push out { $held }. These must not go first: { $by }
rally-absent-list = Absent: { $names }
rally-off = **Called off, as the captain or a leader is missing:** { $names }
rally-stale = **A rally has changed since this plan was made.** An officer should plan again.
rally-page = Rallies { $first } to { $last } of { $count }.
rally-plan-how = The named four join first, with that hero left-most. Everyone else sends no hero. The multipliers are the joiner model's estimates.
rally-plan-inputs = Marches each: { $marches } · { $model } · planned { $moment }
rally-proven = No other plan scores higher.
rally-absences-cleared = The last plan's absences ({ $count }) are cleared. `keep_absent:true` keeps them.
rally-view-plan = Whole plan
rally-view-chat = Chat lines
rally-view-picture = Picture
rally-button-mine = What do I send?
rally-button-page = Rallies { $first }–{ $last }
rally-button-replan = Re-plan everyone
rally-chat-others = Named hero in the left-most place. Everyone else: no hero.
rally-chat-note = One line for each rally, to paste into game chat.
rally-picture-title = Who sends which hero
rally-picture-reserve = reserve
rally-column-rally = Rally
rally-column-member = Member
rally-column-send = Send

# Absences
rally-absent-title = Absent: { $name }
rally-back-title = Back: { $name }
rally-steps-in = **{ $member }** steps in at { $rally } with { $held }.
rally-nobody-moves = Nobody else moves.
rally-no-seat-changes = The joiners of the marching rallies stay as they are.
rally-button-absent = Mark absent
rally-button-back = Mark as back

# /rally mine
rally-mine-title = What to send
rally-mine-join = Send **{ $hero }** to **{ $rally }**, in the left-most place. Join early.
rally-mine-reserve = You are a reserve for **{ $rally }**. If one of its four is missing, send **{ $hero }** in the left-most place; otherwise no hero.
rally-mine-troops = { $held } · troops { $ratio }
rally-mine-lead = You lead **{ $rally }**: { $formation }
rally-mine-free = You have no seat in this plan. Join any rally with **no hero**, so that you push out nobody's skill.
rally-mine-absent = You are marked absent.
rally-mine-plan = { $roster } · planned { $moment }
rally-mine-estimated = “?” marks a skill level that is only an estimate. Give the real one with `/me set`.

# Bear Trap
rally-bear-title = Bear Trap · { $roster }
rally-bear-intro = Put this hero left-most when you join. With a damage hero: { $with }. Without: { $without }.
rally-bear-no-hero = no hero
rally-bear-why = The bear never strikes back, so only damage counts. Any other first skill could push out a useful one: send no hero instead.
rally-bear-no-leaders = Leaders not counted
