//! `/battle army`: an army copied from a battle report.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::forces::{complete_saved, saved_rally};
use super::options::BattleFight;
use super::show::Page;
use crate::bot::prelude::*;
use crate::games::wos::engine::MAX_SKILL_LEVEL;
use crate::games::wos::engine::battle::{Army, ArmyRecord, TroopPack};
use crate::games::wos::format;
use crate::games::wos::input::{self, complete};
use crate::games::wos::pack::Wos;
use crate::games::wos::store::armies::{
    ArmyRefused, Editor, MAX_ARMIES, MAX_OWN_ARMIES, SavedArmy, version_of,
};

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

// What buttons and forms send: the same, with the version of the army that they were made for.
command! { battle_change(guild_only, hide_in_help) => change, ChangeArmy {
    name: String,
    troops: Option<String>,
    tier: Option<String>,
    stats: Option<String>,
    leaders: Option<String>,
    joiners: Option<String>,
    action: Option<ArmyAction>,
    version: Option<String>,
}}

command! { battle_restore(guild_only, hide_in_help) => restore, RestoreArmy {
    name: String,
    version: String,
}}

#[derive(Serialize)]
struct Shown<'a> {
    name: &'a str,
    saved_on: &'a str,
    army: &'a Army<'a>,
}

#[derive(Serialize)]
struct Deleted<'a> {
    deleted: &'a str,
}

impl BattleArmy {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            troops: None,
            tier: None,
            stats: None,
            leaders: None,
            joiners: None,
            action: None,
        }
    }
}

impl From<BattleArmy> for ChangeArmy {
    fn from(typed: BattleArmy) -> Self {
        Self {
            name: typed.name,
            troops: typed.troops,
            tier: typed.tier,
            stats: typed.stats,
            leaders: typed.leaders,
            joiners: typed.joiners,
            action: typed.action,
            version: None,
        }
    }
}

impl ChangeArmy {
    fn new(name: &str, action: ArmyAction, version: Option<&str>) -> Self {
        Self {
            action: Some(action),
            version: version.map(str::to_owned),
            ..BattleArmy::named(name).into()
        }
    }

    fn has_fields(&self) -> bool {
        let fields = [
            &self.troops,
            &self.tier,
            &self.stats,
            &self.leaders,
            &self.joiners,
        ];
        fields.iter().any(|field| field.is_some())
    }

    /// A button that opens the form again with what was typed.
    fn again(self, label: String) -> Button {
        let action = Some(ArmyAction::Edit);
        Button::new(label, &Self { action, ..self }).primary()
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
            tier: self
                .tier
                .or_else(|| Some(input::army::write_tiers(saved.tiers))),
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

fn editor(call: &Call) -> Result<Editor, Error> {
    Ok(Editor {
        guild: call.guild()?,
        user: call.caller.user,
        officer: call.is_officer(),
    })
}

async fn army(call: &Call, options: BattleArmy) -> Result<Reply, Error> {
    change(call, options.into()).await
}

async fn change(call: &Call, mut options: ChangeArmy) -> Result<Reply, Error> {
    let name = options.name.split_whitespace().join(" ");
    if names::fold(&name).is_empty() {
        return Err(refusal!(call, "battle-army-name"));
    }
    let editor = editor(call)?;
    let saved = call.store().army(editor.guild, &name).await?;
    let version = (options.version)
        .get_or_insert_with(|| version_of(saved.as_ref()).to_owned())
        .clone();
    let action = options.action;
    let options = match (action, saved) {
        (Some(ArmyAction::Delete), _) => {
            return delete(call, editor, options, &name, &version).await;
        }
        (None, Some(saved)) if !options.has_fields() => {
            return show(call, &saved, "battle-army-title");
        }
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
            return Ok(Reply::new(t!(call, "battle-army-not-saved"))
                .text(fault)
                .button(options.again(t!(call, "battle-army-fix")))
                .private());
        }
        read => read?,
    };
    match call
        .store()
        .save_army(editor, &name, &version, record)
        .await?
    {
        Ok(saved) => show(call, &saved, "battle-army-saved"),
        Err(ArmyRefused::Changed) => stale(call, options).await,
        Err(why) => Err(refused(call, &name, why)),
    }
}

/// Says what the name holds now, and offers what was typed again.
async fn stale(call: &Call, options: ChangeArmy) -> Result<Reply, Error> {
    let saved = call.store().army(call.guild()?, &options.name).await?;
    let (reply, since) = match &saved {
        Some(saved) => (
            show(call, saved, "battle-army-stale")?,
            t!(call, "battle-army-since-saved", date = &saved.saved_on),
        ),
        None => (
            Reply::new(t!(call, "battle-army-stale", name = &options.name)),
            t!(call, "battle-army-since-deleted"),
        ),
    };
    let options = ChangeArmy {
        version: Some(version_of(saved.as_ref()).to_owned()),
        ..options
    };
    call.remark(since);
    let again = options
        .has_fields()
        .then(|| options.again(t!(call, "battle-army-again")));
    Ok(reply.buttons(again).private())
}

fn read(
    call: &Call,
    [troops, tier, stats]: [&str; 3],
    options: &ChangeArmy,
) -> Result<ArmyRecord, Error> {
    let pack = call.pack::<Wos>()?;
    let record = ArmyRecord {
        troops: input::army::troops(call, troops)?,
        tiers: input::army::tiers(call, tier)?,
        stats: input::army::stats(call, stats)?,
        leaders: options.leaders.as_ref().map_or(Ok(Vec::new()), |list| {
            input::army::leaders(call, &pack, list)
        })?,
        joiners: options.joiners.as_ref().map_or(Ok(Vec::new()), |list| {
            input::army::joiners(call, &pack, list)
        })?,
    };
    input::army::check(call, &record)?;
    Ok(record)
}

fn form(call: &Call, options: ChangeArmy) -> Reply {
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
    let request = ChangeArmy::new(
        &options.name,
        ArmyAction::Replace,
        options.version.as_deref(),
    );
    Reply::form(Form::new(t!(call, "battle-form-title"), &request, fields))
}

fn show(call: &Call, saved: &SavedArmy, title: &str) -> Result<Reply, Error> {
    let (heroes, troops) = (call.pack::<Wos>()?, call.pack::<TroopPack>()?);
    let SavedArmy {
        name,
        saved_on,
        record,
        version,
        ..
    } = saved;
    let (army, mut page) = (record.army(&heroes), Page::new(call.lang));
    // The form opens on the army as it is then, and takes its version from there.
    let edit = ChangeArmy::new(name, ArmyAction::Edit, None);
    let delete = ChangeArmy::new(name, ArmyAction::Delete, Some(version));
    let shown = Shown {
        name,
        saved_on,
        army: &army,
    };
    Ok(Reply::new(t!(call, title, name = name))
        .lines(page.army_lines(record, &army))
        .table(page.stats_table(&record.stats))
        .note(t!(call, "battle-army-next", date = saved_on))
        .notes(
            army.is_provisional(&troops)
                .then(|| t!(call, "battle-provisional")),
        )
        .notes(page.untested_note())
        .footer(t!(call, "battle-footer", date = &troops.date))
        .buttons(BattleFight::of(name).search_buttons(call.lang))
        .button(Button::new(t!(call, "battle-army-edit"), &edit))
        .button(Button::new(t!(call, "battle-army-delete"), &delete).danger())
        .data(call, || format::json(&shown)))
}

async fn delete(
    call: &Call,
    editor: Editor,
    options: ChangeArmy,
    name: &str,
    version: &str,
) -> Result<Reply, Error> {
    let undo = match call.store().delete_army(editor, name, version).await? {
        Ok(SavedArmy { name, version, .. }) => RestoreArmy { name, version },
        Err(ArmyRefused::Changed) => return stale(call, options).await,
        Err(why) => return Err(refused(call, name, why)),
    };
    Ok(
        Reply::new(t!(call, "battle-army-deleted", name = &undo.name))
            .text(t!(call, "battle-army-undo-hint"))
            .button(Button::new(t!(call, "battle-army-undo"), &undo))
            .data(call, || {
                format::json(&Deleted {
                    deleted: &undo.name,
                })
            }),
    )
}

async fn restore(call: &Call, RestoreArmy { name, version }: RestoreArmy) -> Result<Reply, Error> {
    match call
        .store()
        .restore_army(editor(call)?, &name, &version)
        .await?
    {
        Ok(saved) => show(call, &saved, "battle-army-restored"),
        Err(ArmyRefused::Missing) => Err(refusal!(call, "battle-army-gone", name = name)),
        Err(why) => Err(refused(call, &name, why)),
    }
}

fn refused(call: &Call, name: &str, why: ArmyRefused) -> Error {
    match why {
        ArmyRefused::NotTheirs => refusal!(call, "battle-army-not-theirs", name = name),
        ArmyRefused::Missing => refusal!(call, "battle-army-missing", name = name),
        ArmyRefused::Changed => refusal!(call, "battle-army-taken", name = name),
        ArmyRefused::GuildFull => refusal!(call, "battle-army-guild-full", most = MAX_ARMIES),
        ArmyRefused::MemberFull => refusal!(call, "battle-army-member-full", most = MAX_OWN_ARMIES),
    }
}
