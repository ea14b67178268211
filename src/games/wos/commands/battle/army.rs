//! `/battle army` and `/battle armies`: armies copied from battle reports.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fight::BattleFight;
use super::forces::saved_rally;
use super::show::Page;
use crate::bot::prelude::*;
use crate::games::wos::engine::MAX_SKILL_LEVEL;
use crate::games::wos::engine::battle::TroopPack;
use crate::games::wos::input::army as typed;
use crate::games::wos::input::complete;
use crate::games::wos::pack::Wos;
use crate::games::wos::store::armies::{
    ArmyRecord, ArmyRefused, Editor, MAX_ARMIES, MAX_OWN_ARMIES, SavedArmy,
};

const PAGE: usize = 20;
pub(super) const SUGGESTIONS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ArmyAction {
    /// Opens the form.
    Edit,
    /// Saves what a form holds, where an empty field means nobody.
    Replace,
    Delete,
}
choices!(ArmyAction { Edit = "edit", Replace = "replace", Delete = "delete" });

command! { battle_army(guild_only) => army, BattleArmy {
    #[max_length = 40] name: String => complete_saved,
    troops: Option<String>,
    tier: Option<String>,
    stats: Option<String>,
    leaders: Option<String> => complete::leaders,
    joiners: Option<String> => complete::heroes,
    action: Option<ArmyAction>,
}}

command! { battle_armies(guild_only) => list, BattleArmies {} }

impl BattleArmy {
    fn named(name: &str, action: Option<ArmyAction>) -> Self {
        Self {
            name: name.to_owned(),
            troops: None,
            tier: None,
            stats: None,
            leaders: None,
            joiners: None,
            action,
        }
    }

    /// Fills the fields that were left out from a saved army, in a form that reads back exactly.
    fn or_saved(self, lang: Lang, pack: &Wos, saved: &ArmyRecord) -> Self {
        let name = |id: &String| pack.hero(id).map(|hero| hero.name(lang.code()));
        let leaders = saved.leaders.iter().filter_map(|(id, levels)| {
            let maxed = *levels == [MAX_SKILL_LEVEL; 3];
            Some(if maxed {
                name(id)?.to_owned()
            } else {
                format!("{} {}", name(id)?, levels.iter().join("/"))
            })
        });
        let listed = |list: String| Some(list).filter(|list| !list.is_empty());
        Self {
            troops: self
                .troops
                .or_else(|| Some(saved.troops.iter().join(" / "))),
            tier: self.tier.or_else(|| Some(typed::write_tiers(saved.tiers))),
            stats: self.stats.or_else(|| {
                Some(
                    saved
                        .stats
                        .iter()
                        .map(|class| class.iter().join(" / "))
                        .join("\n"),
                )
            }),
            leaders: self.leaders.or_else(|| listed({ leaders }.join(", "))),
            joiners: self
                .joiners
                .or_else(|| listed(saved.joiners.iter().filter_map(name).join(", "))),
            ..self
        }
    }
}

async fn army(call: &Call, options: BattleArmy) -> Result<Reply, Error> {
    let name = options.name.split_whitespace().join(" ");
    if names::fold(&name).is_empty() {
        return Err(refusal!(call, "battle-army-name"));
    }
    let editor = Editor {
        guild: call.guild()?,
        user: call.caller.user,
        officer: call.is_officer(),
    };
    let saved = call.store().army(editor.guild, &name).await?;
    let BattleArmy {
        troops,
        tier,
        stats,
        leaders,
        joiners,
        action,
        ..
    } = &options;
    let nothing_given = [troops, tier, stats, leaders, joiners]
        .iter()
        .all(|field| field.is_none());
    let action = *action;
    let options = match (action, saved) {
        (Some(ArmyAction::Delete), saved) => return delete(call, editor, &name, saved).await,
        (None, Some(saved)) if nothing_given => return show(call, saved, "battle-army-title"),
        (_, Some(saved)) if !editor.may_change(saved.owner) => {
            return Err(refused(call, &name, ArmyRefused::NotTheirs));
        }
        // An army wins over a rally of its name, for everyone.
        (_, None) if !editor.officer && saved_rally(call, &name).await?.is_some() => {
            return Err(refusal!(call, "battle-army-rally-name", name = name));
        }
        (Some(ArmyAction::Replace), _) | (_, None) => options,
        (_, Some(saved)) => options.or_saved(call.lang, &*call.pack::<Wos>()?, &saved.record),
    };
    let (Some(troops), Some(tier), Some(stats)) = (&options.troops, &options.tier, &options.stats)
    else {
        return Ok(form(call, options));
    };
    if action == Some(ArmyAction::Edit) {
        return Ok(form(call, options));
    }
    let record = match read(call, [troops, tier, stats], &options) {
        // Discord closes a form for good, and twelve numbers are a lot to type again.
        Err(Error::User(fault)) if action.is_some() && !call.caller.local => {
            let again = BattleArmy {
                action: Some(ArmyAction::Edit),
                ..options
            };
            let again = Button::new(t!(call, "battle-army-fix"), &again).primary();
            return Ok(Reply::new(t!(call, "battle-army-not-saved"))
                .text(fault)
                .button(again)
                .private());
        }
        read => read?,
    };
    let outcome = call.store().save_army(editor, &name, &record).await?;
    outcome.map_err(|why| refused(call, &name, why))?;
    let saved = call.store().army(editor.guild, &name).await?;
    show(
        call,
        saved.ok_or_else(|| refused(call, &name, ArmyRefused::Missing))?,
        "battle-army-saved",
    )
}

fn read(
    call: &Call,
    [troops, tier, stats]: [&str; 3],
    options: &BattleArmy,
) -> Result<ArmyRecord, Error> {
    let pack = call.pack::<Wos>()?;
    let record = ArmyRecord {
        troops: typed::troops(call, troops)?,
        tiers: typed::tiers(call, tier)?,
        stats: typed::stats(call, stats)?,
        leaders: options
            .leaders
            .as_ref()
            .map_or(Ok(Vec::new()), |list| typed::leaders(call, &pack, list))?,
        joiners: options
            .joiners
            .as_ref()
            .map_or(Ok(Vec::new()), |list| typed::joiners(call, &pack, list))?,
    };
    record.check(call)?;
    Ok(record)
}

fn form(call: &Call, options: BattleArmy) -> Reply {
    let field = |option, value, example: &str| {
        Field::new(option, t!(call, format!("battle-form-{option}")))
            .example(example)
            .value(value)
    };
    let stats =
        "1250.5 / 1180 / 905.2 / 890\n1210 / 1150.4 / 880 / 871\n1302.8 / 1201 / 930 / 902.5";
    let fields = [
        field("troops", options.troops, "480000 / 40000 / 480000"),
        field("tier", options.tier, "T10 FC5"),
        field("stats", options.stats, stats).long(),
        field(
            "leaders",
            options.leaders,
            &t!(call, "battle-form-leaders-example"),
        )
        .optional(),
        field(
            "joiners",
            options.joiners,
            &t!(call, "battle-form-joiners-example"),
        )
        .optional(),
    ];
    let request = BattleArmy::named(&options.name, Some(ArmyAction::Replace));
    Reply::form(Form::new(t!(call, "battle-form-title"), &request, fields))
}

fn show(call: &Call, saved: SavedArmy, title: &str) -> Result<Reply, Error> {
    let (heroes, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
    let SavedArmy {
        name,
        saved_on,
        record,
        ..
    } = saved;
    let (army, mut page) = (record.army(&heroes), Page::new(call.lang));
    let fight = BattleFight::of(&name);
    let action =
        |label, action| Button::new(t!(call, label), &BattleArmy::named(&name, Some(action)));
    let reply = Reply::new(t!(call, title, name = &name))
        .lines(page.army_lines(&record, &army))
        .table(page.stats_table(&record.stats))
        .note(t!(call, "battle-army-next", date = &saved_on))
        .notes(page.untested_note())
        .footer(t!(call, "battle-footer", date = &troops.date))
        .buttons(fight.search_buttons(call.lang))
        .button(action("battle-army-edit", ArmyAction::Edit))
        .button(action("battle-army-delete", ArmyAction::Delete).danger());
    Ok(reply.data(
        call,
        || json!({ "name": name, "saved_on": saved_on, "army": army }),
    ))
}

async fn delete(
    call: &Call,
    editor: Editor,
    name: &str,
    saved: Option<SavedArmy>,
) -> Result<Reply, Error> {
    let saved = saved.ok_or_else(|| refused(call, name, ArmyRefused::Missing))?;
    let outcome = call.store().delete_army(editor, name).await?;
    outcome.map_err(|why| refused(call, name, why))?;
    let undo = BattleArmy::named(&saved.name, None).or_saved(
        Lang::EN,
        &*call.pack::<Wos>()?,
        &saved.record,
    );
    Ok(
        Reply::new(t!(call, "battle-army-deleted", name = &saved.name))
            .text(t!(call, "battle-army-undo-hint"))
            .button(Button::new(t!(call, "battle-army-undo"), &undo))
            .data(call, || json!({ "deleted": saved.name })),
    )
}

fn refused(call: &Call, name: &str, why: ArmyRefused) -> Error {
    match why {
        ArmyRefused::NotTheirs => refusal!(call, "battle-army-not-theirs", name = name),
        ArmyRefused::Missing => refusal!(call, "battle-army-missing", name = name),
        ArmyRefused::GuildFull => refusal!(call, "battle-army-guild-full", most = MAX_ARMIES),
        ArmyRefused::MemberFull => refusal!(call, "battle-army-member-full", most = MAX_OWN_ARMIES),
    }
}

async fn list(call: &Call, _: BattleArmies) -> Result<Reply, Error> {
    let armies = call.store().armies(call.guild()?).await?;
    let reply = Reply::new(t!(call, "battle-armies-title")).data(call, || {
        let armies = armies
            .iter()
            .map(|(name, saved_on)| json!({ "name": name, "saved_on": saved_on }));
        json!({ "armies": armies.collect_vec() })
    });
    if armies.is_empty() {
        return Ok(reply.text(t!(call, "battle-armies-none")));
    }
    let columns =
        ["battle-armies-saved", "battle-armies-name"].map(|header| Column::left(t!(call, header)));
    let choices = armies
        .iter()
        .take(SUGGESTIONS)
        .map(|(name, _)| Suggestion::of(name));
    let picker = Select::new(
        t!(call, "battle-armies-pick"),
        &BattleArmy::named("", None),
        "name",
        choices,
    );
    let rows = armies.into_iter().map(|(name, saved_on)| [saved_on, name]);
    Ok(reply
        .table(Table::new(columns).rows(rows).paged(PAGE))
        .select(picker))
}

pub(super) async fn complete_saved(call: &Call, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let Some(guild) = call.caller.guild else {
        return Ok(Vec::new());
    };
    let (armies, typed) = (call.store().armies(guild).await?, names::fold(typed));
    let fitting = armies
        .into_iter()
        .filter(|(name, _)| names::fold(name).contains(&typed));
    Ok(fitting
        .take(SUGGESTIONS)
        .map(|(name, _)| Suggestion::of(name))
        .collect())
}
