//! Which pattern an effect is, and whether it is good or bad for the card's owner.

use super::super::ability::{Count, Effect, Keyword, Noun, Side, Token, Verb};
use super::Pattern;

pub(super) fn keyword_pattern(keyword: Keyword) -> Option<Pattern> {
    Some(match keyword {
        Keyword::Ambush => Pattern::Ambush,
        Keyword::Exploit => Pattern::Exploit,
        Keyword::Grit => Pattern::Grit,
        Keyword::Hidden => Pattern::Hidden,
        Keyword::Overwhelm => Pattern::Overwhelm,
        Keyword::Piloting => Pattern::Piloting,
        Keyword::Plot => Pattern::Plot,
        Keyword::Raid => Pattern::Raid,
        Keyword::Restore => Pattern::Restore,
        Keyword::Saboteur => Pattern::Saboteur,
        Keyword::Sentinel => Pattern::Sentinel,
        Keyword::Shielded => Pattern::Shielded,
        Keyword::Smuggle => Pattern::Smuggle,
        Keyword::Support => Pattern::Support,
        // These only introduce an ability or say where a card goes.
        Keyword::Bounty | Keyword::Coordinate | Keyword::Fortify => return None,
    })
}

/// The patterns of an effect whose target is on `side`, each with a weight.
/// A negative weight means that the opponent gets the benefit.
pub(super) fn patterns(effect: &Effect, side: Side) -> Vec<(Pattern, f64)> {
    let Verb::Stats(power, hp) = effect.verb else {
        let harm = harm(effect, side).map(|pattern| (pattern, 1.0));
        let help = || {
            help(effect).map(|pattern| {
                (
                    pattern,
                    if helps_opponent(effect, side) {
                        -1.0
                    } else {
                        1.0
                    },
                )
            })
        };
        return harm.or_else(help).into_iter().collect();
    };
    let own = effect.target.noun == Noun::This;
    let mass = effect.target.count == Count::Each;
    let (power, hp) = (f64::from(power), f64::from(hp));
    let parts = match side {
        Side::Friendly if power + hp < 0.0 => vec![(Pattern::WeakenOwn, -power - hp)],
        _ if hp < 0.0 && power <= 0.0 => {
            vec![
                (
                    if mass {
                        Pattern::MassShrink
                    } else {
                        Pattern::Shrink
                    },
                    -hp,
                ),
                (Pattern::Weaken, hp - power),
            ]
        }
        _ if power < 0.0 && hp == 0.0 => vec![(Pattern::Weaken, -power)],
        Side::Enemy => vec![(Pattern::Power, -power), (Pattern::Hp, -hp)],
        _ if own => vec![(Pattern::OwnPower, power), (Pattern::OwnHp, hp)],
        _ => vec![(Pattern::Power, power), (Pattern::Hp, hp)],
    };
    parts
        .into_iter()
        .filter(|&(_, weight)| weight != 0.0)
        .collect()
}

/// The Credit token may be the opponent's, so it is no price: the rest only needs one to be in play.
pub(super) fn takes_any_credit(effect: &Effect) -> bool {
    let target = &effect.target;
    effect.verb == Verb::Defeat
        && effect.payment
        && (target.noun, target.side) == (Noun::Token(Token::Credit), Side::Any)
}

fn helps_opponent(effect: &Effect, side: Side) -> bool {
    // Searching or looking through the opponent's cards is still to your good.
    let takes_sides = !matches!(
        effect.verb,
        Verb::Search | Verb::Look | Verb::Reveal | Verb::Mill | Verb::Play | Verb::Free
    );
    match effect.verb {
        Verb::Reveal | Verb::Mill => false,
        _ => effect.actor == Side::Enemy || (takes_sides && side == Side::Enemy),
    }
}

/// Effects that hurt their target: removal when it is the opponent's, a drawback when it is yours.
fn harm(effect: &Effect, side: Side) -> Option<Pattern> {
    use Pattern::*;
    let target = &effect.target;
    // Left to aim at anything, the opponent aims at you.
    let aimed_at_you = effect.actor == Side::Enemy
        && side == Side::Any
        && matches!(effect.verb, Verb::Damage | Verb::Defeat | Verb::Exhaust);
    let own = side == Side::Friendly || aimed_at_you;
    let mass = target.count == Count::Each;
    let is_base = matches!(target.noun, Noun::Base | Noun::Player);
    let is_upgrade = matches!(target.noun, Noun::Upgrade | Noun::Token(_));
    Some(match effect.verb {
        Verb::Damage | Verb::IndirectDamage if own && is_base => DamageOwnBase,
        Verb::Damage | Verb::DividedDamage if own => DamageOwn,
        Verb::Damage if is_base => BaseDamage,
        Verb::Damage if mass && side == Side::Enemy => MassEnemyDamage,
        Verb::Damage if mass => MassDamage,
        Verb::Damage => UnitDamage,
        Verb::DividedDamage => DividedDamage,
        Verb::IndirectDamage => IndirectDamage,
        Verb::ReturnToHand if target.zone.is_some_and(|zone| zone != Noun::Resource) => {
            return None;
        }
        Verb::ReturnToDeck if target.zone == Some(Noun::Hand) && own => DiscardOwn,
        Verb::ReturnToDeck if target.zone.is_some() || target.noun != Noun::Unit => return None,
        Verb::Capture if own => CaptureOwn,
        Verb::ReturnToHand | Verb::ReturnToDeck if own => BounceOwn,
        Verb::Defeat if takes_any_credit(effect) => return None,
        Verb::Defeat
            if effect.payment && matches!(target.noun, Noun::Token(_)) && side != Side::Enemy =>
        {
            Pay
        }
        Verb::Defeat if own => Sacrifice,
        Verb::TakeControl if effect.actor == Side::Enemy => GiveControl,
        Verb::TakeControl if own => return None,
        Verb::Defeat | Verb::ReturnToHand | Verb::TakeControl if is_upgrade => DefeatUpgrade,
        Verb::Defeat | Verb::ReturnToHand | Verb::TakeControl if target.noun == Noun::Resource => {
            DefeatResource
        }
        Verb::Defeat | Verb::Capture | Verb::ReturnToHand if mass => MassDefeat,
        Verb::Defeat | Verb::ReturnToDeck => Defeat,
        Verb::Capture => Capture,
        Verb::ReturnToHand => Bounce,
        Verb::TakeControl => TakeControl,
        Verb::Exhaust if own => ExhaustOwn,
        Verb::Exhaust if target.noun == Noun::Resource => ExhaustResource,
        Verb::Exhaust => Exhaust,
        Verb::Give(Token::Weakness) if own => WeakenOwn,
        Verb::Give(Token::Weakness) => Weakness,
        Verb::LoseAbilities | Verb::Forbid | Verb::ForbidBaseAttack | Verb::Tax if own => ForbidOwn,
        Verb::LoseAbilities => LoseAbilities,
        Verb::Forbid | Verb::ForbidBaseAttack => Forbid,
        Verb::Tax => Tax,
        Verb::Pay if effect.actor == Side::Enemy => Tax,
        Verb::Discard if target.zone.is_some_and(|zone| zone != Noun::Hand) => return None,
        Verb::Discard if side == Side::Enemy || effect.actor != Side::Friendly => Discard,
        Verb::Discard => DiscardOwn,
        Verb::Pay => Pay,
        Verb::UseForce => UseForce,
        Verb::Disclose => Disclose,
        Verb::Reveal if target.zone == Some(Noun::Hand) && own => Disclose,
        Verb::AttachOnly if target.narrowed || !target.traits.is_empty() => AttachOnly,
        Verb::Lose => Lose,
        _ => return None,
    })
}

fn help(effect: &Effect) -> Option<Pattern> {
    use Pattern::*;
    let noun = effect.target.noun;
    Some(match effect.verb {
        Verb::Heal if matches!(noun, Noun::Base | Noun::UnitOrBase) => HealBase,
        Verb::Heal => HealUnit,
        Verb::Prevent => Prevent,
        Verb::Protect => Protect,
        Verb::Rescue => Rescue,
        Verb::ReturnToHand => Recover,
        Verb::Ready if noun == Noun::Resource => ReadyResource,
        Verb::Ready if noun == Noun::This => ReadySelf,
        Verb::Ready => ReadyUnit,
        Verb::Attack => Attack,
        Verb::Give(token) | Verb::Create(token) => match token {
            Token::Shield => Shield,
            Token::Experience => Experience,
            Token::Advantage => Advantage,
            Token::Weakness => Weakness,
            Token::Credit => Credit,
            Token::Force => Force,
            _ => TokenUnit,
        },
        Verb::SetStat | Verb::Double => SetStat,
        Verb::Gain(keyword) => return keyword_pattern(keyword),
        Verb::GainTrait => GainTrait,
        Verb::CopyAbilities => CopyAbilities,
        Verb::StrikeFirst => StrikeFirst,
        Verb::Reach => Reach,
        Verb::Unpreventable => Unpreventable,
        Verb::ExtraDamage => ExtraDamage,
        Verb::Draw => Draw,
        Verb::Mill => Mill,
        Verb::Search => Search,
        Verb::Look | Verb::Reveal if noun == Noun::Hand => SeeHand,
        Verb::Look => Scry,
        Verb::Play if effect.target.zone.is_some_and(|zone| zone != Noun::Hand) => Recover,
        Verb::Play | Verb::Deploy => Play,
        Verb::Discount if noun == Noun::This => OwnDiscount,
        Verb::Discount => Discount,
        Verb::Free => Free,
        Verb::IgnoreAspects => IgnoreAspects,
        Verb::Resource => Resource,
        Verb::Attach | Verb::Move => Move,
        Verb::Repeat => Repeat,
        Verb::ExtraAction => ExtraAction,
        Verb::Win => Win,
        _ => return None,
    })
}
