cmd-joiners = 你的集结或驻防该用哪四个车身英雄，以及原因
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = 车头的 1 到 3 个英雄，如 Jeronimo,Mia,Alonso
    .ratio = 盾兵/矛兵/射手，如 48/4/48（默认：社区表中这组车头英雄的比例）
    .mode = 集结进攻（默认）或驻防防守
    .mode-rally = 集结
    .mode-defender = 驻防
    .widgets = 专武等级 0 到 10，按车头英雄的顺序，如 10,10,8
    .gen = 你所在服务器最新的英雄世代
    .enemy = 敌方兵种比例，用来检验你的比例
    .model = 先查社区表再用公式（默认）、模拟，或乘区模型
    .procs = 在乘区模型中，把追加攻击类技能全部算作一般伤害，或全部不算
    .repeats = 是否允许与车头英雄相同，或同一英雄加入两次（默认允许，乘区模型除外）
    .roster = 只用此名册成员拥有的英雄，按其实际等级
    .captain = 配合名册使用：担任车头、因此不能当车身的成员
    .view = 要显示结果的哪个部分
    .view-summary = 摘要
    .view-ranking = 排名
    .view-slots = 乘区
    .view-leaders = 车头英雄
    .view-sheet = 社区表
    .view-assumptions = 假设
    .view-chart = 图表
    .view-simulation = 模拟
cmd-hero = Whiteout Survival 英雄的技能、专武及当车身的作用
    .example = /hero name:Mia
    .name = 英雄
cmd-counter = 针对敌方的兵种比例，该派什么比例，哪些绝不能派
    .example = /counter enemy:60/40/0
    .enemy = 敌方的盾兵/矛兵/射手，如 60/40/0
    .ratio = 你自己的比例，用于评判
    .mode = 你是进攻（默认）还是防守
    .mode-rally = 集结
    .mode-defender = 驻防
cmd-settings-wos = 本服务器的英雄世代和车身模型
    .example = /settings wos gen:8 model:tested
    .gen = 你所在王国最新的世代；0 表示跟随各集结的车头英雄
    .model = 先查社区表再用公式（默认）、模拟，或乘区模型
wos-settings-note = 指令未另行指定时使用这些设置。`gen:0` 表示跟随各集结的车头英雄。
wos-about-data = 共 { $count } 个英雄，截至第 { $generation } 代，数据日期 { $heroes }。社区表日期 { $sheet }。
wos-about-credits = 参考 Ton 的社区表、alhena105 的计算器和 piddlyminx 的模拟器。游戏归 Century Games 所有。
wos-dates = 英雄 { $heroes } · 社区表 { $sheet }

wos-unknown-hero = 没有名为“{ $typed }”的英雄。
wos-leader-count = 请填 1 到 3 个车头英雄，如 `Jeronimo,Mia,Alonso`。你填了 { $count } 个。
wos-leader-twice = { $hero } 填了两次。每个车头英雄只能填一次。
wos-same-class = { $first } 和 { $second } 属于同一兵种（{ $class }）。一支队伍中，盾兵、矛兵、射手英雄各限一个。
wos-ratio-not-a-number = 比例“{ $typed }”含有非数字内容。请按盾兵/矛兵/射手填写，如 `48/4/48`。
wos-ratio-negative = 比例“{ $typed }”含有负数。请用 0 或以上的数，如 `60/40/0`。
wos-ratio-zero = 比例“{ $typed }”总和为零。至少一个兵种要有兵，如 `60/40/0`。
wos-ratio-not-three = 比例“{ $typed }”需要三个数：盾兵/矛兵/射手，如 `48/4/48`。只有 60/40、70/30、50/50、49/49 和 40/60 可以只写两个。
wos-ratio-class = “{ $typed }”不是数字或兵种。请写盾兵、矛兵或射手，如 `60 infantry 40 lancers`。
wos-ratio-pairs = 比例“{ $typed }”中每个兵种只能写一次，且各配一个数字，如 `60 infantry 40 lancers`。
wos-widget-level = “{ $typed }”不是专武等级。请用 0 到 { $max } 的整数，如 `10,10,8`。
wos-widget-count = 专武等级（{ $levels } 个）多于车头英雄（{ $leaders } 个）。请按英雄顺序各填一个。
wos-widget-missing = 未填专武等级的车头英雄按 0 级计算。
wos-widget-ignored = { $hero } 没有专武，已忽略该等级。

wos-either = { $one } 或 { $other }
wos-generation = 第 { $generation } 代
wos-mode-rally = 集结
wos-mode-defender = 驻防
wos-class-i = 盾兵
wos-class-l = 矛兵
wos-class-m = 射手
wos-class-all = 全军
wos-badge-sheet = 社区表
wos-badge-theory = 理论
wos-slot-A = 伤害
wos-slot-An = 普通攻击
wos-slot-B = 攻击力
wos-slot-E = 穿透力
wos-slot-F = 敌方防御力降低
wos-slot-G = 敌方所受伤害
wos-slot-CRIT = 双倍打击
wos-slot-C = 生命力
wos-slot-D = 减伤
wos-slot-DEF = 防御力
wos-slot-H = 敌方攻击力降低
wos-slot-I = 敌方穿透力降低
wos-slot-J = 敌方伤害降低
wos-slot-DODGE = 闪避
wos-slot-XD = 兵种伤害
wos-slot-XS = 兵种生存
wos-unscored = 无加成

wos-joiners-title = { $leaders } 的车身英雄
wos-basis-formula = 依据战斗规则的公式
wos-basis-simulation = 与三种常见对手模拟对战
wos-basis-slots = 乘区模型（{ $model }）
wos-source-rally = 集结 { $ratio } · { $basis }
wos-source-defender = 驻防 { $ratio } · { $basis }
wos-swap = 按我们的公式，把 { $from } 换成 { $to } 会强 { $gain }。
wos-four-missing = **推荐的四个英雄中缺少：** { $heroes }。没有空闲成员的该技能达到 { $level } 级。
wos-call-rally = 集结 { $ratio }。首位英雄：{ $joiners }
wos-call-defender = 驻防 { $ratio }。首位英雄：{ $joiners }
wos-four = 模型选出的四个英雄：{ $total }
wos-four-roster = 现有的最佳四个英雄：{ $total }
wos-four-short = 4 个席位中，能派上有用英雄的有 { $count } 个。
wos-slot-view = 乘区模型是较简化的计算方式，英雄排名可能与推荐组合不同。
wos-four-sheet-only = **仅社区表英雄**（{ $total }）：{ $heroes }
wos-four-all = **不限英雄**（{ $total }）：{ $heroes }
wos-four-rival = **{ $model } 模型的结果不同：** { $heroes }
wos-why = 同类加成相加，不同类加成相乘，所以最好的车身英雄能补上车头英雄缺少的加成。
wos-why-crowded = 车头英雄已提供{ $slot } { $bonus }，所以 { $usual } 只有 { $multiplier }。其他类别的加成是相乘而非相加。
wos-legend = { $usual }* 指 { $group } 中任意一个：第一技能相同。
wos-view-summary = 摘要
wos-view-ranking = 排名
wos-view-slots = 乘区
wos-view-leaders = 车头英雄
wos-view-sheet = 社区表
wos-view-chart = 图表
wos-view-assumptions = 假设
wos-view-model = 改用 { $model }
wos-view-simulate = 模拟

wos-sheet-row = 社区表第 { $row } 行
wos-sheet-wins = 与模型不同时，以社区表为准：那是实战经验。
wos-sheet-alternatives = 也不错：{ $heroes }
wos-sheet-leaders = 适用于车头英雄 { $heroes }
wos-sheet-other-mode = 此行是为攻守的另一方写的。
wos-sheet-newer = 晚于第 { $generation } 代：{ $heroes }。若你的王国尚未开放，请加上 `gen:{ $generation }`。
wos-sheet-any = 任意 { $worth } 技能
wos-sheet-ratios = 社区表中这组车头英雄有其他比例：{ $ratios }。
wos-sheet-none = 社区表中没有这组车头英雄。
wos-sheet-more = 另有 { $count } 行符合。填齐三个车头英雄可缩小范围。
wos-sheet-credit = Ton 的表涵盖集结和驻防，不含打熊。对付技能伤害高的敌人，表中建议用 Wu Ming。
wos-flag-meta = 社区表将此标为当前最强。
wos-flag-one-mia = 绝不要派两个 Mia。
wos-flag-no-patrick-with-greg = 车头有 Greg 时不要派 Patrick。
wos-flag-budget-set = Jessie、Seo-yoon 加两个 Patrick 也可以。

wos-column-hero = 英雄
wos-ranking-intro = 各英雄作为第一个车身的价值。同一乘区的第二个英雄价值较低。
wos-ranking-badges = 社区表：表中用到此车身英雄。理论：纸面上不错，但很少有人练满且有空闲。
wos-chart-title = 作为第一个车身的增益
wos-chart-intro = 已突出显示乘区模型选出的四个英雄。
wos-saturated = 已饱和
wos-filling = 渐满
wos-slots-empty = 空乘区：优先选择
wos-slots-sources = 加成来源
wos-slot-sources = **{ $slot }：** { $sources }
wos-source = { $hero } 的技能 { $skill } { $bonus }
wos-slots-own = XD 和 XS 不会饱和：这类技能各自独立相乘。

wos-counted = 计为 { $parts }
wos-fit-dead = { $classes }：无效
wos-fit-weak = { $classes }：偏弱
wos-fit-fine = { $classes }：正常
wos-locked-dead = **无效加成：** { $hero } 的技能 { $skill } 需要{ $classes }，而你派了 { $share }%。
wos-locked-weak = **加成偏弱：** { $hero } 的技能 { $skill } 需要{ $classes }，而你只派了 { $share }%。
wos-widgets-title = 专武
wos-widget-fires = { $hero }，{ $level } 级：{ $stat } { $bonus }
wos-widget-idle = { $hero } 的专武（{ $stat }）在此不生效：仅{ $side }时有效。
wos-widgets-total = **专武 { $total }：** 攻击力 × 穿透力 { $damage }，防御力 × 生命力 { $survival }
wos-widgets-doubled = 同一属性的专武只会相加（{ $stat } { $bonus }），属性不同才会相乘。
wos-widgets-note = 用 `widgets:10,10,8` 填写等级。奇数等级按低一级的偶数计算。专武不影响车身英雄的选择。

wos-assume-model = 游戏未公布公式。这是玩家的模型：用于比较车身英雄，不预测胜负。
wos-assume-sheet = 若社区表有这组车头英雄和比例，就采用表中的四个英雄：那是实战经验。
wos-assume-formula = 其余情况用公式为表中车身英雄的所有四人组合评分。公式使用模拟器的技能数据，因此知道哪些技能不叠加。
wos-assume-simulated = `model:simulated` 让公式选出的最佳组合与三种常见对手交战。兵力和属性为假设值。
wos-assume-classic = **classic** 给出原计算器公布的数值。战报更符合 `model:tested`，它把 Jessie 计为穿透力。
wos-assume-tested = **tested** 以战报为准：Jessie 计为穿透力，Mia 对每个兵种各判定一次，多数追加攻击不计分。
wos-assume-levels = 所有技能按 5 级计算（需 4 星）。使用 `roster:` 时，车身英雄按实际等级计算。
wos-assume-averages = 概率和限时技能按平均值计算。假设普通攻击占总伤害的 { $share }，且盾兵输出最低。
wos-assume-four = 四个英雄从社区表用到的英雄中逐个选出。若前三个都只加伤害，最后一席留给生存类。
wos-assume-generation = 不含第 { $generation } 代之后的英雄。可用 `gen:` 或 `/settings wos` 更改。
wos-assume-game = 游戏中只计每支队伍最左边英雄的第一技能，且只取等级最高的四个；同级则先加入者优先。车身的装备、专武和英雄等级均不计。
wos-assume-unseen = 仅依据技能描述，没有战报可验证：{ $heroes }。

wos-counter-title = 对付 { $enemy } 驻防
wos-counter-title-defender = 对付 { $enemy } 集结
wos-counter-heading = 对付敌方比例
wos-verdict-banned = **不要派 { $attack }。** 这是对 { $defence } 的禁用阵型。
wos-verdict-counter = **{ $attack } 克制 { $defence }。**
wos-verdict-favourable = **有利：** 对方的 { $attack } 是打你的 { $defence } 时的禁用阵型。
wos-verdict-threat = **威胁：** 对方的 { $attack } 克制你的 { $defence }。
wos-verdict-silent = **无结论。** 攻略未提到用 { $attack } 打 { $defence }，这不代表可行。
wos-verdict-no-row = **无结论。** 攻略中没有接近 { $defence } 的驻防，只涵盖 { $known }。
wos-counter-send = 克制 { $defence }（{ $status }）：**{ $ratios }**
wos-counter-none = 尚无已知比例能克制 { $defence }（{ $status }）。
wos-counter-never = 对它禁用：{ $ratios }
wos-counter-heroes = 有助于进攻的英雄：{ $heroes }
wos-counter-rallies = 需要 { $fewest } 到 { $most } 个集结。它们依次交战，兵力不合并。
wos-counter-several = 需要多个集结。它们依次交战，兵力不合并。
wos-counter-hold-with = 用 **{ $ratios }** 防守
wos-counter-no-hold = 攻略未指出此进攻比例对哪种驻防禁用。
wos-counter-do-not-hold = 它克制 { $ratios }
wos-counter-simulated = **模拟：** { $ratio } 的胜率为 { $wins }（兵力差为总兵力的 { $margin }）。
wos-counter-simulated-best = **模拟最佳：{ $ratio }**（兵力差为总兵力的 { $margin }）。
wos-counter-guide-first = 两者不同时，以攻略为准：那是玩家带英雄实战的经验。
wos-counter-note = 比例为盾兵/矛兵/射手。模拟中双方实力相同且不带英雄；`/battle ratio` 可使用你的军队。
wos-counter-date = 攻略日期 { $date }

wos-hero-rare = 稀有
wos-hero-epic = 史诗
wos-hero-legendary = 传说 · 第 { $generation } 代
wos-hero-never-joins = **当车身时绝不要放首位：** 第一技能在战斗中无效，还可能挤掉有用的技能。
wos-hero-joins-sheet = **经实战验证的车身英雄。** 社区表有 { $rows } 行用到此英雄。车身只提供第一技能。
wos-hero-joins-theory = **理论上可当车身：** 社区表未用到此英雄。车身只提供第一技能。
wos-hero-twins = 当车身时可互换：{ $heroes }
wos-hero-leads = 社区表中当车头英雄的行数：{ $rows }
wos-hero-widget = 专武
wos-hero-widget-bonus = { $stat }最高 { $bonus }，仅在担任{ $side }车头时生效。
wos-hero-scored = 计为 { $parts }。{ $evidence }
wos-hero-rolled = { $part }，每个兵种各判定一次
wos-hero-seen = 已用战报验证。
wos-hero-unseen = 仅依据技能描述。
wos-hero-button = 此英雄当车头时的车身

wos-skill-peaceful = 战斗中无效果。
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
        [1] 每回合
       *[other] 每 { $every } 回合
    }
wos-when-attack = { $every ->
        [1] { $classes }每次攻击
       *[other] { $classes }每攻击 { $every } 次
    }
wos-when-attacked = { $every ->
        [1] { $classes }每次受到攻击
       *[other] { $classes }每受到 { $every } 次攻击
    }
wos-when-attack-any = { $every ->
        [1] 每次攻击
       *[other] 每攻击 { $every } 次
    }
wos-when-attacked-any = { $every ->
        [1] 受到攻击时
       *[other] 每受到 { $every } 次攻击
    }
wos-when-first = { $trigger }，从第 { $first } 回合/次起
wos-when-chance = { $chance }% 概率
wos-when-next-turn = 在下一回合
wos-who-foes = 全体敌军
wos-who-foe = 敌方{ $classes }
wos-who-target = 目标
wos-who-attacker = 攻击者
wos-fx = { $who }：{ $what }
wos-fx-separator = ；
wos-fx-atk-up = 攻击力 +{ $v }%
wos-fx-leth-up = 穿透力 +{ $v }%
wos-fx-dmg-up = 伤害 +{ $v }%
wos-fx-normal-up = 普攻伤害 +{ $v }%
wos-fx-skill-up = 技能伤害 +{ $v }%
wos-fx-atk-down = 攻击力 −{ $v }%
wos-fx-leth-down = 穿透力 −{ $v }%
wos-fx-dmg-down = 伤害 −{ $v }%
wos-fx-def-down = 防御力 −{ $v }%
wos-fx-hp-down = 生命力 −{ $v }%
wos-fx-taken-up = 所受伤害 +{ $v }%
wos-fx-def-up = 防御力 +{ $v }%
wos-fx-hp-up = 生命力 +{ $v }%
wos-fx-taken-down = 所受伤害 −{ $v }%
wos-fx-normal-taken-down = 所受普攻伤害 −{ $v }%
wos-fx-skill-taken-down = 所受技能伤害 −{ $v }%
wos-fx-hit = 追加一次 { $v }% 的攻击
wos-fx-strike = 对其标记的目标造成 { $v }% 额外伤害
wos-fx-marked = 对被标记的目标造成 { $v }% 额外伤害
wos-fx-stun = 眩晕
wos-fx-only-normal = 仅限普通攻击
wos-fx-only-skill = 仅限技能伤害
wos-fx-shield = 获得相当于自身攻击力 { $v }% 的护盾
wos-fx-skip = 不攻击
wos-fx-dodge = 闪避该次攻击
wos-fx-ambush = 优先攻击射手
wos-fx-against = 对{ $classes }
wos-fx-delay = { $turns ->
        [1] 从下一回合起
       *[other] { $turns } 回合后
    }
wos-fx-turns = 持续 { $turns } 回合
wos-fx-uses = 持续 { $uses } 次攻击
wos-fx-decay = 每次之后 ×{ $decay }
wos-fx-max = 不可叠加

wos-estimate-note = 数字为第一技能的等级。“?”表示估计值：取英雄星级允许的最高等级，星级也未知则按 1 级。
