//! The names under which the pack prices effects.

use serde::{Deserialize, Serialize};

/// An enum with a list of its variants, so that a pack can be checked for gaps.
macro_rules! listed {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($(#[$variant_doc])* $variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

listed! {
    /// One kind of effect on one kind of target.
    Pattern {
        Ambush, Exploit, Grit, Hidden, Overwhelm, Piloting, Plot, Raid, Restore, Saboteur, Sentinel, Shielded,
        Smuggle, Support,
        Defeat, Capture, TakeControl, Bounce, DefeatUpgrade, DefeatResource,
        MassDefeat, MassDamage, MassEnemyDamage, MassShrink,
        UnitDamage, BaseDamage, DividedDamage, ExtraDamage, Unpreventable,
        IndirectDamage, Shrink, Weaken, Weakness, Exhaust, LoseAbilities, Forbid, Tax,
        Discard, Mill, SeeHand, ExhaustResource,
        Draw, Search, Scry, Recover,
        HealBase, HealUnit,
        Shield, Prevent, Protect,
        Experience, Advantage, OwnPower, OwnHp, Power, Hp, SetStat, StrikeFirst, Reach, GainTrait, CopyAbilities,
        TokenUnit, Credit, Force,
        ReadySelf, ReadyUnit, Attack, ExtraAction, Move, Repeat, Rescue, Win,
        Resource, ReadyResource, Play, OwnDiscount, Discount, Free, IgnoreAspects,
        Pay, UseForce, Disclose, ExhaustOwn,
        DamageOwn, DamageOwnBase, Sacrifice, CaptureOwn, BounceOwn, DiscardOwn, WeakenOwn, ForbidOwn, GiveControl,
        AttachOnly, Lose,
    }
}

listed! {
    /// What deck builders want of a card apart from its effects. Each starts at 0 and is fitted.
    Trend {
        /// For each resource that a unit costs beyond the first. The played curve lets dear units give up
        /// stats for abilities, and this is the part of those abilities that is merely expected.
        UnitCost,
        /// For each resource that an event or upgrade costs. Dear ones do more than their words measure.
        EffectSize,
        Space,
        Event,
        Upgrade,
        /// For each useful thing that a card does beyond the first, which for a unit is to fight.
        Versatility,
    }
}

listed! {
    /// A circumstance that multiplies an effect's value.
    Factor {
        Event, Constant, Played, Piloted, Attack, AttackEnds, Defense, Defeated, Deployed, Action, Bounty, Regroup,
        YouPlay, Reaction,
        Conditional,
        /// An ability that a card hands to another, or has only as a pilot.
        Granted,
        /// What an upgrade does to the enemy unit that it is played on, for as long as it stays.
        Hostile,
        /// An ability given to your base, which no attack can take away.
        Fortified,
        /// A bonus that ends with the phase or the attack.
        Temporary,
        Delayed,
        /// An enemy unit that is yours only for a time.
        Borrowed,
        OpponentPicks,
        OneArena,
        Narrowed,
        /// It reaches every unit of a side.
        Each,
        /// It helps or hurts both players.
        Shared,
    }
}
