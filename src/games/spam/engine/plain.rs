//! The model, written to be read: one deck, one Tox plan, turn by turn.

use serde::Serialize;

use super::card::{ELEMENTS, Element, RESISTED};
use super::loadout::{Gain, Gets, Loadout, Move, PERCENT_HEAL_USED, Recipient, Roll, Scale, Stat};
use super::model::Model;
use super::shop::{Economy, Plan, SHOP_EVERY};
use super::{TURNS, percent};

/// Totals are averaged over matches of this many turns up to [`TURNS`].
pub const SHORTEST_MATCH: usize = 8;
/// HP and control are measured over this many turns.
pub const MEASURED_TURNS: usize = 10;
/// Neighbours that an AoE Tox reaches, on average.
pub const AOE_NEIGHBOURS: f64 = 1.5;
/// A Shield covers one hit a turn, taken to be this share of the damage.
pub const SHIELD_COVERS: f64 = 1.0 / 3.0;
/// Healing and harm to one's own side count for this much of HP.
pub const HEAL_WORTH: f64 = 0.5;
pub const CONTROL_BONUS: f64 = 0.01;
pub const CONTROL_BONUS_CAP: f64 = 0.10;
pub const MIN_ACCURACY: f64 = 0.01;
/// Points are sums of fractions, so a cost is met when it is this close.
pub const COST_SLACK: f64 = 0.001;

#[derive(Clone, Debug, Serialize)]
pub struct DeckScore {
    pub plan: Plan,
    pub strength: f64,
    pub damage: f64,
    pub durability: f64,
    pub heal: f64,
    pub self_damage: f64,
    /// Mean effective HP.
    pub pool: f64,
    pub control_casts: f64,
    pub damage_by_turn: [f64; TURNS],
    /// The plan's Tox value expected by the last turn.
    pub tox_bought: f64,
    pub carry: u16,
    pub tank: u16,
    pub main_element: Element,
}

/// The share of matches that last until this turn.
pub fn turn_weight(turn: usize) -> f64 {
    ((TURNS + 1 - turn) as f64 / (TURNS + 1 - SHORTEST_MATCH) as f64).min(1.0)
}

/// The deck under the plan that suits it best.
pub fn play_best(model: &Model, loadouts: &[&Loadout]) -> DeckScore {
    let plans = Plan::ALL[1..]
        .iter()
        .map(|&plan| play(model, loadouts, plan));
    plans.fold(play(model, loadouts, Plan::None), |best, other| {
        if other.strength > best.strength {
            other
        } else {
            best
        }
    })
}

/// Plays one to four cards, given in any order.
pub fn play(model: &Model, loadouts: &[&Loadout], plan: Plan) -> DeckScore {
    let mut side = Side::new(loadouts, plan);
    let economy = loadouts
        .iter()
        .fold(Economy::default(), |sum, loadout| sum + loadout.economy);
    let purchases = model.purchases(&economy, plan);
    let mut order: Vec<(usize, &Move, f64)> = Vec::new();
    for (seat, card) in side.cards.iter().enumerate() {
        order.extend(card.loadout.moves.iter().map(|cast| (seat, cast, 0.0)));
    }
    order.sort_by_key(|(_, cast, _)| cast.phase);

    let mut total = Tally::default();
    let (mut pool, mut control_casts) = (0.0, 0.0);
    let mut damage_by_turn = [0.0; TURNS];
    for turn in 1..=TURNS {
        // A Tox that ticks does so before the shop, so it starts on the turn after it is bought.
        side.ticked += side.bought;
        let healing = side.bought_for(Plan::AncientHealing) * PERCENT_HEAL_USED;
        if turn % SHOP_EVERY == 0 {
            side.bought += purchases[turn / SHOP_EVERY - 1];
        }
        side.turn = Tally::default();
        for (seat, cast, growth) in &mut order {
            if cast.ready[turn - 1] && side.can_pay(*seat, cast) {
                side.cast(*seat, cast, growth);
            }
        }
        side.turn.heal += healing * side.cards[side.tank].max_hp * side.berserk();

        damage_by_turn[turn - 1] = side.turn.damage;
        total.damage += turn_weight(turn) * side.turn.damage;
        total.heal += turn_weight(turn) * side.turn.heal;
        total.self_damage += turn_weight(turn) * side.turn.self_damage;
        if turn <= MEASURED_TURNS {
            pool += side.effective_hp(model) / MEASURED_TURNS as f64;
            control_casts = side.control_casts;
        }
    }

    let durability =
        (pool + pool.min(HEAL_WORTH * total.heal) - HEAL_WORTH * total.self_damage).max(0.0);
    let control = (CONTROL_BONUS * control_casts).min(CONTROL_BONUS_CAP);
    DeckScore {
        plan,
        strength: (total.damage.max(0.0) * durability).sqrt() * (1.0 + control),
        damage: total.damage,
        durability,
        heal: total.heal,
        self_damage: total.self_damage,
        pool,
        control_casts,
        damage_by_turn,
        tox_bought: side.bought,
        carry: side.cards[side.carry].loadout.number,
        tank: side.cards[side.tank].loadout.number,
        main_element: side.main_element,
    }
}

#[derive(Default)]
struct Tally {
    damage: f64,
    heal: f64,
    self_damage: f64,
}

/// A card on the board, with what it has gained.
struct Seat<'k> {
    loadout: &'k Loadout,
    crit_chance: f64,
    crit_bonus: f64,
    accuracy: f64,
    base: f64,
    max_hp: f64,
    hp_paid: f64,
    resistances: [f64; RESISTED],
}

struct Side<'k> {
    cards: Vec<Seat<'k>>,
    carry: usize,
    tank: usize,
    main_element: Element,
    points: [f64; ELEMENTS],
    control_casts: f64,
    plan: Plan,
    /// The plan's Tox value so far. It is an average over many shops, so it pays no cost.
    bought: f64,
    /// What that value has added up to, turn after turn.
    ticked: f64,
    turn: Tally,
}

impl<'k> Side<'k> {
    fn new(loadouts: &[&'k Loadout], plan: Plan) -> Self {
        let seat = |&loadout: &&'k Loadout| Seat {
            loadout,
            crit_chance: 0.0,
            crit_bonus: 0.0,
            accuracy: 0.0,
            base: 0.0,
            max_hp: loadout.hp,
            hp_paid: 0.0,
            resistances: loadout.resistances,
        };
        let mut cards: Vec<Seat> = loadouts.iter().map(seat).collect();
        cards.sort_by_key(|card| card.loadout.number);
        let in_element = |element: &Element| {
            loadouts
                .iter()
                .map(|loadout| loadout.standing.by_element[*element as usize])
                .sum()
        };
        Self {
            carry: first_highest(cards.iter().map(|card| card.loadout.standing.per_turn)),
            tank: first_highest(cards.iter().map(|card| card.loadout.standing.effective_hp)),
            main_element: Element::SIX[first_highest(Element::SIX.iter().map(in_element))],
            cards,
            points: [0.0; ELEMENTS],
            control_casts: 0.0,
            plan,
            bought: 0.0,
            ticked: 0.0,
            turn: Tally::default(),
        }
    }

    /// The share bought so far, if this is the deck's plan.
    fn bought_for(&self, plan: Plan) -> f64 {
        if self.plan == plan {
            percent(self.bought)
        } else {
            0.0
        }
    }

    fn berserk(&self) -> f64 {
        1.0 + self
            .cards
            .iter()
            .map(|card| card.loadout.berserk)
            .sum::<f64>()
            + self.bought_for(Plan::Berserk)
    }

    fn can_pay(&self, seat: usize, cast: &Move) -> bool {
        let card = &self.cards[seat];
        let has_hp = cast.hp_cost == 0.0 || card.max_hp - card.hp_paid > cast.hp_cost + COST_SLACK;
        has_hp
            && cast
                .point_cost
                .iter()
                .zip(self.points)
                .all(|(&cost, held)| cost == 0.0 || held + COST_SLACK > cost)
    }

    fn cast(&mut self, seat: usize, cast: &Move, growth: &mut f64) {
        let card = &self.cards[seat];
        let accuracy = if cast.accuracy < 1.0 {
            (cast.accuracy + card.accuracy).clamp(MIN_ACCURACY, 1.0)
        } else {
            1.0
        };
        let crit_chance = if cast.crit_chance > 0.0 {
            (cast.crit_chance + card.crit_chance).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let times = accuracy * cast.repeats;
        let crit = 1.0 + crit_chance * (cast.crit_bonus + card.crit_bonus).max(0.0);
        let (base, max_hp) = (card.base + *growth, card.max_hp);

        let heart = if self.plan == Plan::Heart {
            self.ticked
        } else {
            0.0
        };
        let mut hit = crit * self.roll(cast, &cast.hits, base, heart);
        let mut heal = crit * self.roll(cast, &cast.heals, base, heart);
        if cast.nets {
            // Cast on an enemy if the hit is the larger, and on an ally if the heal is.
            let harms =
                self.roll(cast, &cast.hits, base, 0.0) > self.roll(cast, &cast.heals, base, 0.0);
            (hit, heal) = if harms {
                (hit - heal, 0.0)
            } else {
                (0.0, heal - hit)
            };
        }
        hit += cast.flat_hit + cast.hit_per_max_hp * max_hp;

        let on_carry = |plan| {
            if seat == self.carry {
                self.bought_for(plan)
            } else {
                0.0
            }
        };
        let splash = 1.0 + AOE_NEIGHBOURS * (cast.aoe + on_carry(Plan::Aoe));
        let drained = hit * cast.enemies_hit * (cast.vampirism + on_carry(Plan::Vampirism));
        let boosted = times * self.berserk();
        self.turn.damage += boosted * hit * cast.enemies_hit * splash + times * cast.fixed_damage;
        self.turn.heal += boosted * (heal * splash + drained + cast.heal_per_max_hp * max_hp);
        self.turn.self_damage += boosted * hit * cast.allies_hit + cast.repeats * cast.hp_cost;

        let (points, grown) = (self.points, *growth);
        for &Gain {
            gets,
            scale,
            amount,
        } in &cast.gains
        {
            let scale = match scale {
                Scale::Flat => 1.0,
                Scale::CritChance => crit_chance,
                Scale::Growth => grown,
                Scale::MaxHp => max_hp,
                Scale::Points(element) => 1.0 + cast.per_point * points[element as usize].max(0.0),
            };
            let amount = amount * scale * times;
            match gets {
                Gets::Points(element) => self.points[element as usize] += amount,
                Gets::Growth => *growth += amount,
                Gets::Control => self.control_casts += amount,
                Gets::Stat(Recipient::Caster, stat) => self.cards[seat].gain(stat, amount),
                Gets::Stat(Recipient::Chosen, stat @ (Stat::MaxHp | Stat::Resistance(_))) => {
                    self.cards[self.tank].gain(stat, amount)
                }
                Gets::Stat(Recipient::Chosen, stat) => self.cards[self.carry].gain(stat, amount),
                Gets::Stat(Recipient::Team, stat) => self
                    .cards
                    .iter_mut()
                    .for_each(|card| card.gain(stat, amount)),
            }
        }
        self.cards[seat].hp_paid += cast.repeats * cast.hp_cost;
        for (held, cost) in self.points.iter_mut().zip(cast.point_cost) {
            *held -= cast.repeats * cost;
        }
    }

    fn roll(&self, cast: &Move, rolls: &[Roll], base: f64, heart: f64) -> f64 {
        let points = |element: Element| {
            self.points[element as usize].max(0.0)
                + if element == self.main_element {
                    heart
                } else {
                    0.0
                }
        };
        rolls
            .iter()
            .map(|roll| {
                roll.weight * (roll.amount + base) * (1.0 + cast.per_point * points(roll.element))
            })
            .sum()
    }

    fn effective_hp(&self, model: &Model) -> f64 {
        let of_seat = |(seat, card): (usize, &Seat)| {
            let is_tank = seat == self.tank;
            let vitalheart = if is_tank && self.plan == Plan::Vitalheart {
                self.ticked
            } else {
                0.0
            };
            let shield = card.loadout.shield
                + if is_tank {
                    self.bought_for(Plan::Shield)
                } else {
                    0.0
                };
            (card.max_hp + vitalheart)
                / model.field.share_taken(card.resistances)
                / (1.0 - SHIELD_COVERS * shield.min(1.0))
        };
        self.cards.iter().enumerate().map(of_seat).sum()
    }
}

impl Seat<'_> {
    fn gain(&mut self, stat: Stat, amount: f64) {
        *match stat {
            Stat::CritChance => &mut self.crit_chance,
            Stat::CritBonus => &mut self.crit_bonus,
            Stat::Accuracy => &mut self.accuracy,
            Stat::Base => &mut self.base,
            Stat::MaxHp => &mut self.max_hp,
            Stat::Resistance(element) => &mut self.resistances[element as usize],
        } += amount;
    }
}

fn first_highest(figures: impl Iterator<Item = f32>) -> usize {
    figures
        .enumerate()
        .reduce(|best, other| if other.1 > best.1 { other } else { best })
        .map_or(0, |(index, _)| index)
}
