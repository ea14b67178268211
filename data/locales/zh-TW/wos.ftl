cmd-joiners = 你的集結或駐防該用哪四個車身英雄，以及原因
    .example = /joiners leaders:Jeronimo,Mia,Alonso ratio:48/4/48
    .leaders = 車頭的 1 到 3 個英雄，如 Jeronimo,Mia,Alonso
    .ratio = 盾兵/矛兵/射手，如 48/4/48（預設：社群表中這組車頭英雄的比例）
    .mode = 集結進攻（預設）或駐防防守
    .mode-rally = 集結
    .mode-defender = 駐防
    .widgets = 專武等級 0 到 10，按車頭英雄的順序，如 10,10,8
    .gen = 你所在伺服器最新的英雄世代
    .enemy = 敵方兵種比例，用來檢驗你的比例
    .model = 先查社群表再用公式（預設）、模擬，或乘區模型
    .procs = 在乘區模型中，把追加攻擊類技能全部算作一般傷害，或全部不算
    .repeats = 是否允許與車頭英雄相同，或同一英雄加入兩次（預設允許，乘區模型除外）
    .roster = 只用此名冊成員擁有的英雄，按其實際等級
    .captain = 配合名冊使用：擔任車頭、因此不能當車身的成員
    .view = 要顯示結果的哪個部分
    .view-summary = 摘要
    .view-ranking = 排名
    .view-slots = 乘區
    .view-leaders = 車頭英雄
    .view-sheet = 社群表
    .view-assumptions = 假設
    .view-chart = 圖表
    .view-simulation = 模擬
cmd-hero = Whiteout Survival 英雄的技能、專武及當車身的作用
    .example = /hero name:Mia
    .name = 英雄
cmd-counter = 針對敵方的兵種比例，該派什麼比例，哪些絕不能派
    .example = /counter enemy:60/40/0
    .enemy = 敵方的盾兵/矛兵/射手，如 60/40/0
    .ratio = 你自己的比例，用於評判
    .mode = 你是進攻（預設）還是防守
    .mode-rally = 集結
    .mode-defender = 駐防
cmd-settings-wos = 本伺服器的英雄世代和車身模型
    .example = /settings wos gen:8 model:tested
    .gen = 你所在王國最新的世代；0 表示跟隨各集結的車頭英雄
    .model = 先查社群表再用公式（預設）、模擬，或乘區模型
wos-settings-note = 指令未另行指定時使用這些設定。`gen:0` 表示跟隨各集結的車頭英雄。
wos-about-data = 共 { $count } 個英雄，截至第 { $generation } 代，資料日期 { $heroes }。社群表日期 { $sheet }。
wos-about-credits = 參考 Ton 的社群表、alhena105 的計算器和 piddlyminx 的模擬器。遊戲歸 Century Games 所有。
wos-dates = 英雄 { $heroes } · 社群表 { $sheet }

wos-unknown-hero = 沒有名為「{ $typed }」的英雄。
wos-leader-count = 請填 1 到 3 個車頭英雄，如 `Jeronimo,Mia,Alonso`。你填了 { $count } 個。
wos-leader-twice = { $hero } 填了兩次。每個車頭英雄只能填一次。
wos-same-class = { $first } 和 { $second } 屬於同一兵種（{ $class }）。一支隊伍中，盾兵、矛兵、射手英雄各限一個。
wos-ratio-not-a-number = 比例「{ $typed }」含有非數字內容。請按盾兵/矛兵/射手填寫，如 `48/4/48`。
wos-ratio-negative = 比例「{ $typed }」含有負數。請用 0 或以上的數，如 `60/40/0`。
wos-ratio-zero = 比例「{ $typed }」總和為零。至少一個兵種要有兵，如 `60/40/0`。
wos-ratio-not-three = 比例「{ $typed }」需要三個數：盾兵/矛兵/射手，如 `48/4/48`。只有 60/40、70/30、50/50、49/49 和 40/60 可以只寫兩個。
wos-ratio-class = 「{ $typed }」不是數字或兵種。請寫盾兵、矛兵或射手，如 `60 infantry 40 lancers`。
wos-ratio-pairs = 比例「{ $typed }」中每個兵種只能寫一次，且各配一個數字，如 `60 infantry 40 lancers`。
wos-widget-level = 「{ $typed }」不是專武等級。請用 0 到 { $max } 的整數，如 `10,10,8`。
wos-widget-count = 專武等級（{ $levels } 個）多於車頭英雄（{ $leaders } 個）。請按英雄順序各填一個。
wos-widget-missing = 未填專武等級的車頭英雄按 0 級計算。
wos-widget-ignored = { $hero } 沒有專武，已忽略該等級。

wos-either = { $one } 或 { $other }
wos-generation = 第 { $generation } 代
wos-mode-rally = 集結
wos-mode-defender = 駐防
wos-class-i = 盾兵
wos-class-l = 矛兵
wos-class-m = 射手
wos-class-all = 全軍
wos-badge-sheet = 社群表
wos-badge-theory = 理論
wos-slot-A = 傷害
wos-slot-An = 普通攻擊
wos-slot-B = 攻擊力
wos-slot-E = 殺傷力
wos-slot-F = 敵方防禦力降低
wos-slot-G = 敵方所受傷害
wos-slot-CRIT = 雙倍打擊
wos-slot-C = 生命力
wos-slot-D = 減傷
wos-slot-DEF = 防禦力
wos-slot-H = 敵方攻擊力降低
wos-slot-I = 敵方殺傷力降低
wos-slot-J = 敵方傷害降低
wos-slot-DODGE = 閃避
wos-slot-XD = 兵種傷害
wos-slot-XS = 兵種生存
wos-unscored = 無加成

wos-joiners-title = { $leaders } 的車身英雄
wos-basis-formula = 依據戰鬥規則的公式
wos-basis-simulation = 與三種常見對手模擬對戰
wos-basis-slots = 乘區模型（{ $model }）
wos-source-rally = 集結 { $ratio } · { $basis }
wos-source-defender = 駐防 { $ratio } · { $basis }
wos-swap = 按我們的公式，把 { $from } 換成 { $to } 會強 { $gain }。
wos-four-missing = **推薦的四個英雄中缺少：** { $heroes }。沒有空閒成員的該技能達到 { $level } 級。
wos-call-rally = 集結 { $ratio }。首位英雄：{ $joiners }
wos-call-defender = 駐防 { $ratio }。首位英雄：{ $joiners }
wos-four = 模型選出的四個英雄：{ $total }
wos-four-roster = 現有的最佳四個英雄：{ $total }
wos-four-short = 4 個席位中，能派上有用英雄的有 { $count } 個。
wos-slot-view = 乘區模型是較簡化的計算方式，英雄排名可能與推薦組合不同。
wos-four-sheet-only = **僅社群表英雄**（{ $total }）：{ $heroes }
wos-four-all = **不限英雄**（{ $total }）：{ $heroes }
wos-four-rival = **{ $model } 模型的結果不同：** { $heroes }
wos-why = 同類加成相加，不同類加成相乘，所以最好的車身英雄能補上車頭英雄缺少的加成。
wos-why-crowded = 車頭英雄已提供{ $slot } { $bonus }，所以 { $usual } 只有 { $multiplier }。其他類別的加成是相乘而非相加。
wos-legend = { $usual }* 指 { $group } 中任意一個：第一技能相同。
wos-view-summary = 摘要
wos-view-ranking = 排名
wos-view-slots = 乘區
wos-view-leaders = 車頭英雄
wos-view-sheet = 社群表
wos-view-chart = 圖表
wos-view-assumptions = 假設
wos-view-model = 改用 { $model }
wos-view-simulate = 模擬

wos-sheet-row = 社群表第 { $row } 列
wos-sheet-wins = 與模型不同時，以社群表為準：那是實戰經驗。
wos-sheet-alternatives = 也不錯：{ $heroes }
wos-sheet-leaders = 適用於車頭英雄 { $heroes }
wos-sheet-other-mode = 此列是為攻守的另一方寫的。
wos-sheet-newer = 晚於第 { $generation } 代：{ $heroes }。若你的王國尚未開放，請加上 `gen:{ $generation }`。
wos-sheet-any = 任意 { $worth } 技能
wos-sheet-ratios = 社群表中這組車頭英雄有其他比例：{ $ratios }。
wos-sheet-none = 社群表中沒有這組車頭英雄。
wos-sheet-more = 另有 { $count } 列符合。填齊三個車頭英雄可縮小範圍。
wos-sheet-credit = Ton 的表涵蓋集結和駐防，不含打熊。對付技能傷害高的敵人，表中建議用 Wu Ming。
wos-flag-meta = 社群表將此標為目前最強。
wos-flag-one-mia = 絕不要派兩個 Mia。
wos-flag-no-patrick-with-greg = 車頭有 Greg 時不要派 Patrick。
wos-flag-budget-set = Jessie、Seo-yoon 加兩個 Patrick 也可以。

wos-column-hero = 英雄
wos-ranking-intro = 各英雄作為第一個車身的價值。同一乘區的第二個英雄價值較低。
wos-ranking-badges = 社群表：表中用到此車身英雄。理論：紙面上不錯，但很少有人練滿且有空閒。
wos-chart-title = 作為第一個車身的增益
wos-chart-intro = 已突出顯示乘區模型選出的四個英雄。
wos-saturated = 已飽和
wos-filling = 漸滿
wos-slots-empty = 空乘區：優先選擇
wos-slots-sources = 加成來源
wos-slot-sources = **{ $slot }：** { $sources }
wos-source = { $hero } 的技能 { $skill } { $bonus }
wos-slots-own = XD 和 XS 不會飽和：這類技能各自獨立相乘。

wos-counted = 計為 { $parts }
wos-fit-dead = { $classes }：無效
wos-fit-weak = { $classes }：偏弱
wos-fit-fine = { $classes }：正常
wos-locked-dead = **無效加成：** { $hero } 的技能 { $skill } 需要{ $classes }，而你派了 { $share }%。
wos-locked-weak = **加成偏弱：** { $hero } 的技能 { $skill } 需要{ $classes }，而你只派了 { $share }%。
wos-widgets-title = 專武
wos-widget-fires = { $hero }，{ $level } 級：{ $stat } { $bonus }
wos-widget-idle = { $hero } 的專武（{ $stat }）在此不生效：僅{ $side }時有效。
wos-widgets-total = **專武 { $total }：** 攻擊力 × 殺傷力 { $damage }，防禦力 × 生命力 { $survival }
wos-widgets-doubled = 同一屬性的專武只會相加（{ $stat } { $bonus }），屬性不同才會相乘。
wos-widgets-note = 用 `widgets:10,10,8` 填寫等級。奇數等級按低一級的偶數計算。專武不影響車身英雄的選擇。

wos-assume-model = 遊戲未公布公式。這是玩家的模型：用於比較車身英雄，不預測勝負。
wos-assume-sheet = 若社群表有這組車頭英雄和比例，就採用表中的四個英雄：那是實戰經驗。
wos-assume-formula = 其餘情況用公式為表中車身英雄的所有四人組合評分。公式使用模擬器的技能資料，因此知道哪些技能不疊加。
wos-assume-simulated = `model:simulated` 讓公式選出的最佳組合與三種常見對手交戰。兵力和屬性為假設值。
wos-assume-classic = **classic** 給出原計算器公布的數值。戰報更符合 `model:tested`，它把 Jessie 計為殺傷力。
wos-assume-tested = **tested** 以戰報為準：Jessie 計為殺傷力，Mia 對每個兵種各判定一次，多數追加攻擊不計分。
wos-assume-levels = 所有技能按 5 級計算（需 4 星）。使用 `roster:` 時，車身英雄按實際等級計算。
wos-assume-averages = 機率和限時技能按平均值計算。假設普通攻擊佔總傷害的 { $share }，且盾兵輸出最低。
wos-assume-four = 四個英雄從社群表用到的英雄中逐個選出。若前三個都只加傷害，最後一席留給生存類。
wos-assume-generation = 不含第 { $generation } 代之後的英雄。可用 `gen:` 或 `/settings wos` 更改。
wos-assume-game = 遊戲中只計每支隊伍最左邊英雄的第一技能，且只取等級最高的四個；同級則先加入者優先。車身的裝備、專武和英雄等級均不計。
wos-assume-unseen = 僅依據技能描述，沒有戰報可驗證：{ $heroes }。

wos-counter-title = 對付 { $enemy } 駐防
wos-counter-title-defender = 對付 { $enemy } 集結
wos-counter-heading = 對付敵方比例
wos-verdict-banned = **不要派 { $attack }。** 這是對 { $defence } 的禁用陣型。
wos-verdict-counter = **{ $attack } 剋制 { $defence }。**
wos-verdict-favourable = **有利：** 對方的 { $attack } 是打你的 { $defence } 時的禁用陣型。
wos-verdict-threat = **威脅：** 對方的 { $attack } 剋制你的 { $defence }。
wos-verdict-silent = **無結論。** 攻略未提到用 { $attack } 打 { $defence }，這不代表可行。
wos-verdict-no-row = **無結論。** 攻略中沒有接近 { $defence } 的駐防，只涵蓋 { $known }。
wos-counter-send = 剋制 { $defence }（{ $status }）：**{ $ratios }**
wos-counter-none = 尚無已知比例能剋制 { $defence }（{ $status }）。
wos-counter-never = 對它禁用：{ $ratios }
wos-counter-heroes = 有助於進攻的英雄：{ $heroes }
wos-counter-rallies = 需要 { $fewest } 到 { $most } 個集結。它們依次交戰，兵力不合併。
wos-counter-several = 需要多個集結。它們依次交戰，兵力不合併。
wos-counter-hold-with = 用 **{ $ratios }** 防守
wos-counter-no-hold = 攻略未指出此進攻比例對哪種駐防禁用。
wos-counter-do-not-hold = 它剋制 { $ratios }
wos-counter-simulated = **模擬：** { $ratio } 的勝率為 { $wins }（兵力差為總兵力的 { $margin }）。
wos-counter-simulated-best = **模擬最佳：{ $ratio }**（兵力差為總兵力的 { $margin }）。
wos-counter-guide-first = 兩者不同時，以攻略為準：那是玩家帶英雄實戰的經驗。
wos-counter-note = 比例為盾兵/矛兵/射手。模擬中雙方實力相同且不帶英雄；`/battle ratio` 可使用你的軍隊。
wos-counter-date = 攻略日期 { $date }

wos-hero-rare = 稀有
wos-hero-epic = 史詩
wos-hero-legendary = 傳說 · 第 { $generation } 代
wos-hero-never-joins = **當車身時絕不要放首位：** 第一技能在戰鬥中無效，還可能擠掉有用的技能。
wos-hero-joins-sheet = **經實戰驗證的車身英雄。** 社群表有 { $rows } 列用到此英雄。車身只提供第一技能。
wos-hero-joins-theory = **理論上可當車身：** 社群表未用到此英雄。車身只提供第一技能。
wos-hero-twins = 當車身時可互換：{ $heroes }
wos-hero-leads = 社群表中當車頭英雄的列數：{ $rows }
wos-hero-widget = 專武
wos-hero-widget-bonus = { $stat }最高 { $bonus }，僅在擔任{ $side }車頭時生效。
wos-hero-scored = 計為 { $parts }。{ $evidence }
wos-hero-rolled = { $part }，每個兵種各判定一次
wos-hero-seen = 已用戰報驗證。
wos-hero-unseen = 僅依據技能描述。
wos-hero-button = 此英雄當車頭時的車身

wos-skill-peaceful = 戰鬥中無效果。
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
        [1] 每回合
       *[other] 每 { $every } 回合
    }
wos-when-attack = { $every ->
        [1] { $classes }每次攻擊
       *[other] { $classes }每攻擊 { $every } 次
    }
wos-when-attacked = { $every ->
        [1] { $classes }每次受到攻擊
       *[other] { $classes }每受到 { $every } 次攻擊
    }
wos-when-attack-any = { $every ->
        [1] 每次攻擊
       *[other] 每攻擊 { $every } 次
    }
wos-when-attacked-any = { $every ->
        [1] 受到攻擊時
       *[other] 每受到 { $every } 次攻擊
    }
wos-when-first = { $trigger }，從第 { $first } 回合/次起
wos-when-chance = { $chance }% 機率
wos-when-next-turn = 在下一回合
wos-who-foes = 全體敵軍
wos-who-foe = 敵方{ $classes }
wos-who-target = 目標
wos-who-attacker = 攻擊者
wos-fx = { $who }：{ $what }
wos-fx-separator = ；
wos-fx-atk-up = 攻擊力 +{ $v }%
wos-fx-leth-up = 殺傷力 +{ $v }%
wos-fx-dmg-up = 傷害 +{ $v }%
wos-fx-normal-up = 普攻傷害 +{ $v }%
wos-fx-skill-up = 技能傷害 +{ $v }%
wos-fx-atk-down = 攻擊力 −{ $v }%
wos-fx-leth-down = 殺傷力 −{ $v }%
wos-fx-dmg-down = 傷害 −{ $v }%
wos-fx-def-down = 防禦力 −{ $v }%
wos-fx-hp-down = 生命力 −{ $v }%
wos-fx-taken-up = 所受傷害 +{ $v }%
wos-fx-def-up = 防禦力 +{ $v }%
wos-fx-hp-up = 生命力 +{ $v }%
wos-fx-taken-down = 所受傷害 −{ $v }%
wos-fx-normal-taken-down = 所受普攻傷害 −{ $v }%
wos-fx-skill-taken-down = 所受技能傷害 −{ $v }%
wos-fx-hit = 追加一次 { $v }% 的攻擊
wos-fx-strike = 對其標記的目標造成 { $v }% 額外傷害
wos-fx-marked = 對被標記的目標造成 { $v }% 額外傷害
wos-fx-stun = 暈眩
wos-fx-only-normal = 僅限普通攻擊
wos-fx-only-skill = 僅限技能傷害
wos-fx-shield = 獲得相當於自身攻擊力 { $v }% 的護盾
wos-fx-skip = 不攻擊
wos-fx-dodge = 閃避該次攻擊
wos-fx-ambush = 優先攻擊射手
wos-fx-against = 對{ $classes }
wos-fx-delay = { $turns ->
        [1] 從下一回合起
       *[other] { $turns } 回合後
    }
wos-fx-turns = 持續 { $turns } 回合
wos-fx-uses = 持續 { $uses } 次攻擊
wos-fx-decay = 每次之後 ×{ $decay }
wos-fx-max = 不可疊加

wos-estimate-note = 數字為第一技能的等級。「?」表示估計值：取英雄星級允許的最高等級，星級也未知則按 1 級。
