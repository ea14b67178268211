cmd-joiners = 집결이나 주둔에 참여할 영웅 4명과 그 이유
    .example = /joiners leaders:제로니모,미야,알론소 ratio:48/4/48
    .leaders = 집결장의 영웅 1~3명 (예: 제로니모,미야,알론소)
    .ratio = 보병/창병/궁병 비율, 예: 48/4/48 (기본: 시트의 비율)
    .mode = 집결 공격(기본) 또는 주둔 수비
    .mode-rally = 집결
    .mode-defender = 수비
    .widgets = 리더 순서대로 전용 장비 레벨 0~10 (예: 10,10,8)
    .gen = 서버의 최신 영웅 세대
    .enemy = 상성을 확인할 적의 병종 비율
    .model = 시트와 공식(기본), 시뮬레이션 또는 슬롯 모델
    .procs = 슬롯 모델에서 추가 타격 스킬을 모두 피해량으로 계산(all)하거나 따로 계산(none)
    .repeats = 리더와 같은 영웅이나 중복 영웅의 참여 허용(슬롯 모델 외에는 기본 허용)
    .roster = 이 명단의 연맹원이 보유한 영웅과 레벨로만 계산
    .captain = 명단 사용 시 참여자에서 제외할 집결장
    .view = 표시할 내용
    .view-summary = 요약
    .view-ranking = 순위
    .view-slots = 슬롯
    .view-leaders = 리더
    .view-sheet = 시트
    .view-assumptions = 가정
    .view-chart = 차트
    .view-simulation = 시뮬레이션
cmd-hero = 화이트아웃 서바이벌 영웅의 스킬, 전용 장비와 참여 가치
    .example = /hero name:미야
    .name = 영웅 이름
cmd-counter = 적의 병종 비율에 맞설 비율과 피해야 할 비율
    .example = /counter enemy:60/40/0
    .enemy = 적의 보병/창병/궁병 비율 (예: 60/40/0)
    .ratio = 판정받을 아군의 비율
    .mode = 공격(기본) 또는 수비
    .mode-rally = 집결
    .mode-defender = 수비
cmd-settings-wos = 이 서버의 영웅 세대와 참여 영웅 계산 모델
    .example = /settings wos gen:8 model:tested
    .gen = 왕국의 최신 세대. 0이면 각 집결의 리더 기준
    .model = 시트와 공식(기본), 시뮬레이션 또는 슬롯 모델
wos-settings-note = 명령어에서 따로 정하지 않을 때 적용됩니다. `gen:0`은 각 집결의 리더를 따릅니다.
wos-about-data = { $generation }세대까지 영웅 { $count }명 ({ $heroes } 기준). 커뮤니티 시트는 { $sheet } 기준입니다.
wos-about-credits = Ton의 커뮤니티 시트, alhena105의 계산기, piddlyminx의 시뮬레이터를 참고했습니다. 게임의 권리는 Century Games에 있습니다.
wos-dates = 영웅 { $heroes } · 시트 { $sheet }

# Mistakes
wos-unknown-hero = “{ $typed }”에 해당하는 영웅이 없습니다.
wos-leader-count = 리더는 `제로니모,미야,알론소`처럼 1~3명을 입력해 주세요. 입력한 수: { $count }
wos-leader-twice = { $hero } 영웅이 두 번 입력되었습니다. 한 번만 입력해 주세요.
wos-same-class = { $first }, { $second } 모두 { $class } 영웅입니다. 리더는 보병, 창병, 궁병에서 한 명씩만 가능합니다.
wos-ratio-not-a-number = 비율 “{ $typed }”에 숫자가 아닌 값이 있습니다. `48/4/48`처럼 보병/창병/궁병 순으로 입력해 주세요.
wos-ratio-negative = 비율 “{ $typed }”에 음수가 있습니다. `60/40/0`처럼 0 이상으로 입력해 주세요.
wos-ratio-zero = 비율 “{ $typed }”의 합이 0입니다. `60/40/0`처럼 한 병종 이상에 병력을 넣어 주세요.
wos-ratio-not-three = 비율 “{ $typed }”에는 `48/4/48`처럼 보병/창병/궁병 숫자 3개가 필요합니다. 2개로 줄여 쓸 수 있는 것은 60/40, 70/30, 50/50, 49/49, 40/60뿐입니다.
wos-ratio-class = “{ $typed }”은(는) 숫자도 병종도 아닙니다. `보병 60 창병 40`처럼 보병, 창병, 궁병으로 적어 주세요.
wos-ratio-pairs = 비율 “{ $typed }”에는 `보병 60 창병 40`처럼 병종마다 한 번씩, 숫자를 하나씩 적어야 합니다.
wos-widget-level = “{ $typed }” 값은 전용 장비 레벨이 아닙니다. `10,10,8`처럼 0~{ $max } 사이의 정수를 입력해 주세요.
wos-widget-count = 전용 장비 레벨({ $levels }개)이 리더({ $leaders }명)보다 많습니다. 리더 순서대로 하나씩 입력해 주세요.
wos-widget-missing = 전용 장비 레벨을 입력하지 않은 리더는 0레벨로 계산합니다.
wos-widget-ignored = { $hero } 영웅은 전용 장비가 없어 입력한 레벨을 무시합니다.

# The game's terms
wos-either = { $one } 또는 { $other }
wos-generation = { $generation }세대
wos-mode-rally = 집결
wos-mode-defender = 수비
wos-class-i = 보병
wos-class-l = 창병
wos-class-m = 궁병
wos-class-all = 전 부대
wos-badge-sheet = 시트
wos-badge-theory = 이론
wos-slot-A = 피해량
wos-slot-An = 일반 공격
wos-slot-B = 공격력
wos-slot-E = 파괴력
wos-slot-F = 적 방어력 감소
wos-slot-G = 적 받는 피해 증가
wos-slot-CRIT = 2배 타격
wos-slot-C = 체력
wos-slot-D = 받는 피해 감소
wos-slot-DEF = 방어력
wos-slot-H = 적 공격력 감소
wos-slot-I = 적 파괴력 감소
wos-slot-J = 적 피해량 감소
wos-slot-DODGE = 회피
wos-slot-XD = 병종 피해량
wos-slot-XS = 병종 생존력
wos-unscored = 제외

# /joiners
wos-joiners-title = { $leaders } 조합의 참여 영웅
wos-basis-formula = 전투 규칙에서 얻은 공식
wos-basis-simulation = 흔한 상대 셋과의 시뮬레이션
wos-basis-slots = 슬롯 모델({ $model })
wos-source-rally = 집결 { $ratio } · { $basis }
wos-source-defender = 수비 { $ratio } · { $basis }
wos-swap = 공식상으로는 { $from } 대신 { $to } 영웅을 보내면 { $gain } 더 강합니다.
wos-four-missing = **추천 4명 중 없는 영웅:** { $heroes }. 해당 스킬이 { $level }레벨 이상인 여유 연맹원이 없습니다.
wos-call-rally = 집결 { $ratio }. 첫 번째 영웅: { $joiners }
wos-call-defender = 수비 { $ratio }. 첫 번째 영웅: { $joiners }
wos-four = 모델 추천 4명: { $total }
wos-four-roster = 보유 영웅 중 추천 4명: { $total }
wos-four-short = 4자리 중 { $count }자리만 도움이 되는 영웅으로 채울 수 있습니다.
wos-slot-view = 슬롯 모델은 더 단순한 계산법이라 추천 4명과 순위가 다를 수 있습니다.
wos-four-sheet-only = **시트 영웅만** ({ $total }): { $heroes }
wos-four-all = **모든 영웅 포함** ({ $total }): { $heroes }
wos-four-rival = **{ $model } 모델의 추천은 다릅니다:** { $heroes }
wos-why = 같은 종류의 효과는 더해지고 다른 종류는 곱해지므로, 리더에게 없는 효과가 가장 좋습니다.
wos-why-crowded = 리더가 이미 { $slot } { $bonus } 효과를 주므로 { $usual }의 가치는 { $multiplier }에 그칩니다. 다른 종류의 효과는 더해지지 않고 곱해집니다.
wos-legend = { $usual }*: 첫 스킬이 같은 { $group } 중 아무나.
wos-view-summary = 요약
wos-view-ranking = 순위
wos-view-slots = 슬롯
wos-view-leaders = 리더
wos-view-sheet = 시트
wos-view-chart = 차트
wos-view-assumptions = 가정
wos-view-model = { $model } 모델로
wos-view-simulate = 시뮬레이션

wos-sheet-row = 커뮤니티 시트 { $row }행
wos-sheet-wins = 모델과 다르면 실전 경험인 시트를 따르세요.
wos-sheet-alternatives = 대체 가능: { $heroes }
wos-sheet-leaders = 기준 리더: { $heroes }
wos-sheet-other-mode = 이 행은 공격과 수비가 반대인 상황을 기준으로 합니다.
wos-sheet-newer = { $generation }세대 이후 영웅: { $heroes }. 아직 없다면 `gen:{ $generation }` 옵션을 넣으세요.
wos-sheet-any = { $worth } 스킬 아무나
wos-sheet-ratios = 커뮤니티 시트에는 이 리더 조합이 다른 비율로 실려 있습니다: { $ratios }.
wos-sheet-none = 커뮤니티 시트에 이 리더 조합은 없습니다.
wos-sheet-more = 일치하는 행이 { $count }개 더 있습니다. 리더 3명을 모두 입력해 좁혀 보세요.
wos-sheet-credit = Ton의 시트는 집결과 수비용이며 곰 사냥은 다루지 않습니다. 무명(Wu Ming)은 스킬 피해가 큰 적을 상대할 때의 대안입니다.
wos-flag-meta = 시트에서 현재 최고 조합으로 표시한 행입니다.
wos-flag-one-mia = 미야는 한 명만 보내세요.
wos-flag-no-patrick-with-greg = 그렉이 리더일 때는 패트릭을 보내지 마세요.
wos-flag-budget-set = 제시, 서윤, 패트릭 2명 조합도 가능합니다.

wos-column-hero = 영웅
wos-ranking-intro = 각 영웅이 첫 참여자일 때의 가치입니다. 같은 슬롯의 두 번째 영웅은 가치가 줄어듭니다.
wos-ranking-badges = 시트: 커뮤니티 시트가 쓰는 참여 영웅. 이론: 계산상 좋지만 만렙으로 여유 있게 가진 사람이 적습니다.
wos-chart-title = 첫 참여자일 때의 상승률
wos-chart-intro = 슬롯 모델의 4명을 강조했습니다.
wos-saturated = 포화
wos-filling = 차는 중
wos-slots-empty = 빈 슬롯: 가장 먼저 채울 곳
wos-slots-sources = 효과의 출처
wos-slot-sources = **{ $slot }:** { $sources }
wos-source = { $hero } { $skill }스킬 { $bonus }
wos-slots-own = XD와 XS는 포화되지 않으며, 스킬마다 따로 곱해집니다.

wos-counted = 계산: { $parts }
wos-fit-dead = { $classes }: 무효
wos-fit-weak = { $classes }: 약함
wos-fit-fine = { $classes }: 정상
wos-locked-dead = **무효:** { $hero } { $skill }스킬은 { $classes } 대상인데 비율이 { $share }%입니다.
wos-locked-weak = **약함:** { $hero } { $skill }스킬은 { $classes } 대상인데 비율이 { $share }%뿐입니다.
wos-widgets-title = 전용 장비
wos-widget-fires = { $hero } { $level }레벨: { $stat } { $bonus }
wos-widget-idle = { $hero }의 전용 장비({ $stat })는 { $side } 전용이라 발동하지 않습니다.
wos-widgets-total = **전용 장비 { $total }:** 공격력·파괴력 { $damage }, 방어력·체력 { $survival }
wos-widgets-doubled = 같은 능력치의 전용 장비는 더해지기만 합니다({ $stat } { $bonus }). 능력치가 다르면 곱해집니다.
wos-widgets-note = 레벨은 `widgets:10,10,8`로 입력합니다. 홀수 레벨은 바로 아래 짝수 레벨과 같고, 참여 영웅 순위에는 영향이 없습니다.

wos-assume-model = 게임은 공식을 공개하지 않습니다. 이것은 유저들이 만든 모델로, 참여 영웅을 비교할 뿐 승패를 예측하지 않습니다.
wos-assume-sheet = 커뮤니티 시트에 이 리더와 비율의 행이 있으면 실전 경험인 시트의 4명을 따릅니다.
wos-assume-formula = 그 밖에는 공식이 시트 영웅의 모든 4명 조합을 계산합니다. 시뮬레이터의 스킬 데이터를 쓰므로 중첩되지 않는 스킬도 반영합니다.
wos-assume-simulated = `model:simulated`는 공식의 상위 조합을 흔한 상대 셋과 싸워 봅니다. 병력과 능력치는 가정값입니다.
wos-assume-classic = **classic**은 원본 계산기의 공개 수치를 따릅니다. 전투 보고서는 제시를 파괴력으로 보는 `model:tested`에 더 가깝습니다.
wos-assume-tested = **tested**는 전투 보고서를 따릅니다. 제시는 파괴력으로, 미야는 병종마다 한 번씩 판정하며, 추가 타격은 대부분 계산하지 않습니다.
wos-assume-levels = 모든 스킬은 5레벨(4성 필요)로 가정합니다. `roster:`를 쓰면 참여 영웅은 실제 레벨로 계산합니다.
wos-assume-averages = 확률형·주기형 스킬은 평균값으로 계산합니다. 일반 공격은 전체 피해의 { $share }, 보병은 피해량이 가장 낮은 병종으로 봅니다.
wos-assume-four = 4명은 시트가 쓰는 영웅 중에서 한 명씩 고릅니다. 앞의 3명이 모두 공격형이면 마지막 자리는 생존형에게 줍니다.
wos-assume-generation = { $generation }세대 이후 영웅은 제외했습니다. `gen:`이나 `/settings wos`로 바꿀 수 있습니다.
wos-assume-game = 게임에서는 각 행군의 맨 왼쪽 영웅의 첫 스킬만, 그중 레벨이 높은 4개만 적용됩니다(같으면 먼저 온 순서). 참여자의 장비, 전용 장비, 영웅 레벨은 적용되지 않습니다.
wos-assume-unseen = 전투 보고서 검증 없이 스킬 설명만으로 계산한 영웅: { $heroes }.

# /counter
wos-counter-title = { $enemy } 수비 공략
wos-counter-title-defender = { $enemy } 집결 방어
wos-counter-heading = 적 비율과의 상성
wos-verdict-banned = **{ $attack } 비율은 보내지 마세요.** { $defence } 상대로 금지된 편성입니다.
wos-verdict-counter = **{ $attack } 비율은 { $defence } 수비의 카운터입니다.**
wos-verdict-favourable = **유리:** 적의 { $attack } 비율은 아군 { $defence } 상대로 금지된 편성입니다.
wos-verdict-threat = **위험:** 적의 { $attack } 비율은 아군 { $defence } 수비의 카운터입니다.
wos-verdict-silent = **판정 없음.** 가이드에 { $attack } 대 { $defence } 내용이 없으며, 괜찮다는 뜻은 아닙니다.
wos-verdict-no-row = **판정 없음.** 가이드에 { $defence } 비율과 비슷한 수비가 없습니다. 수록된 비율: { $known }.
wos-counter-send = { $defence } 카운터 ({ $status }): **{ $ratios }**
wos-counter-none = { $defence } 수비의 카운터는 알려지지 않았습니다 ({ $status }).
wos-counter-never = 금지 편성: { $ratios }
wos-counter-heroes = 공격에 도움이 되는 영웅: { $heroes }
wos-counter-rallies = 집결 { $fewest }~{ $most }개가 필요합니다. 집결은 합쳐지지 않고 차례로 싸웁니다.
wos-counter-several = 집결이 여러 개 필요합니다. 집결은 합쳐지지 않고 차례로 싸웁니다.
wos-counter-hold-with = 추천 수비: **{ $ratios }**
wos-counter-no-hold = 가이드에는 이 공격에 유리한 수비가 없습니다.
wos-counter-do-not-hold = 피해야 할 수비: { $ratios }
wos-counter-simulated = **시뮬레이션:** { $ratio } 비율의 승률은 { $wins }입니다(병력 차이 { $margin }).
wos-counter-simulated-best = **시뮬레이션 최적: { $ratio }** (병력 차이 { $margin }).
wos-counter-guide-first = 둘이 다르면 실제 영웅으로 얻은 유저들의 경험인 가이드를 따르세요.
wos-counter-note = 비율은 보병/창병/궁병 순입니다. 시뮬레이션은 영웅 없는 동일한 부대 기준이며, 내 영웅은 `/battle ratio`로 넣을 수 있습니다.
wos-counter-date = 가이드 { $date }

# /hero
wos-hero-rare = 레어
wos-hero-epic = 에픽
wos-hero-legendary = 레전드 · { $generation }세대
wos-hero-never-joins = **참여 시 첫 번째로 보내지 마세요:** 첫 스킬이 전투에 쓸모없고, 유용한 스킬을 밀어낼 수 있습니다.
wos-hero-joins-sheet = **검증된 참여 영웅.** 커뮤니티 시트 { $rows }개 행에 나옵니다. 참여 시에는 1스킬만 적용됩니다.
wos-hero-joins-theory = **이론상의 참여 영웅:** 커뮤니티 시트에는 나오지 않습니다. 참여 시에는 1스킬만 적용됩니다.
wos-hero-twins = 참여 효과가 같은 영웅: { $heroes }
wos-hero-leads = 시트에서 리더로 나오는 행: { $rows }개
wos-hero-widget = 전용 장비
wos-hero-widget-bonus = { $side } 리더일 때만 { $stat } 최대 { $bonus }.
wos-hero-scored = 계산: { $parts }. { $evidence }
wos-hero-rolled = { $part }, 병종마다 판정
wos-hero-seen = 전투 보고서로 검증했습니다.
wos-hero-unseen = 스킬 설명만으로 해석했습니다.
wos-hero-button = 이 리더의 참여 영웅

# Skill descriptions
wos-skill-peaceful = 전투 효과가 없습니다.
wos-skill-when = { $condition } → { $effects }
wos-when-turn = { $every ->
    [1] 매 턴
    *[other] { $every }턴마다
    }
wos-when-attack = { $every ->
    [1] { $classes } 공격 시
    *[other] { $classes } 공격 { $every }회마다
    }
wos-when-attacked = { $every ->
    [1] { $classes } 피격 시
    *[other] { $classes } 피격 { $every }회마다
    }
wos-when-attack-any = { $every ->
    [1] 공격 시
    *[other] 공격 { $every }회마다
    }
wos-when-attacked-any = { $every ->
    [1] 피격 시
    *[other] 피격 { $every }회마다
    }
wos-when-first = { $trigger }({ $first }번째부터)
wos-when-chance = { $chance }% 확률
wos-when-next-turn = 그다음 턴에
wos-who-foes = 적 전체
wos-who-foe = 적 { $classes }
wos-who-target = 대상
wos-who-attacker = 공격자
wos-fx = { $who } { $what }
wos-fx-separator = {", "}
wos-fx-atk-up = 공격력 +{ $v }%
wos-fx-leth-up = 파괴력 +{ $v }%
wos-fx-dmg-up = 피해량 +{ $v }%
wos-fx-normal-up = 일반 공격 피해 +{ $v }%
wos-fx-skill-up = 스킬 피해 +{ $v }%
wos-fx-atk-down = 공격력 −{ $v }%
wos-fx-leth-down = 파괴력 −{ $v }%
wos-fx-dmg-down = 피해량 −{ $v }%
wos-fx-def-down = 방어력 −{ $v }%
wos-fx-hp-down = 체력 −{ $v }%
wos-fx-taken-up = 받는 피해 +{ $v }%
wos-fx-def-up = 방어력 +{ $v }%
wos-fx-hp-up = 체력 +{ $v }%
wos-fx-taken-down = 받는 피해 −{ $v }%
wos-fx-normal-taken-down = 받는 일반 공격 피해 −{ $v }%
wos-fx-skill-taken-down = 받는 스킬 피해 −{ $v }%
wos-fx-hit = 추가 타격 { $v }%
wos-fx-strike = 표식을 남긴 대상에게 추가 피해 { $v }%
wos-fx-marked = 표식 대상에게 피해량 +{ $v }%
wos-fx-stun = 기절
wos-fx-only-normal = 일반 공격만
wos-fx-only-skill = 스킬 피해만
wos-fx-shield = 공격력 { $v }%의 보호막
wos-fx-skip = 공격 중단
wos-fx-dodge = 회피
wos-fx-ambush = 궁병 우선 공격
wos-fx-against = { $classes } 상대
wos-fx-delay = { $turns }턴 뒤부터
wos-fx-turns = { $turns }턴간
wos-fx-uses = { $uses }회
wos-fx-decay = 매회 ×{ $decay }
wos-fx-max = 중첩 불가

# Rosters
wos-estimate-note = 숫자는 첫 스킬 레벨입니다. “?”는 추정치로, 성급에서 가능한 최고 레벨(성급도 모르면 1)입니다.
