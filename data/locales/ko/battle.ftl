# Commands
cmd-battle = 화이트아웃 서바이벌 전투를 턴 단위로 시뮬레이션
cmd-battle-army = 전투 보고서의 수치로 부대를 저장하거나 저장한 부대 보기
    .example = /battle army name:Main troops:480k/40k/480k tier:T10 FC5 stats:1250/1180/905/890 leaders:Jeronimo,Mia,Alonso
    .name = 부대 이름. 새 이름만 입력하면 입력 창이 열립니다
    .troops = 보병, 창병, 궁병 수 (예: 480000/40000/480000)
    .tier = 티어와 불의 수정 레벨 (예: T10 FC5). 병종별로도 입력 가능
    .stats = 보고서의 보너스 12개: 병종별 공격력, 방어력, 파괴력, 체력
    .leaders = 영웅 최대 3명. 스킬이 5레벨 미만이면 미야 5/4/3처럼 입력
    .joiners = 영웅 최대 4명 또는 없음
    .action = 수정은 입력 창 열기, 교체는 생략한 항목 비우기, 삭제는 부대 지우기
    .action-edit = 수정
    .action-replace = 교체
    .action-delete = 삭제
cmd-battle-armies = 이 서버에 저장된 부대 목록
    .example = /battle armies
cmd-battle-fight = 두 부대의 전투를 반복 실행: 승률, 생존 병력, 턴별 병력
    .example = /battle fight army:Jeronimo,Mia,Alonso enemy:Logan,Philly,Zinman enemy_ratio:60/40/0
    .army = 저장한 부대, 저장한 집결 또는 리더 영웅 (예: 제로니모, 미야, 알론소)
    .enemy = 같은 방식으로 지정하는 적. 생략하면 내 부대의 복사본입니다
    .ratio = 내 보병/창병/궁병 비율 (예: 50/20/30)
    .joiners = 내 참여 영웅 (최대 4명) 또는 없음
    .enemy_ratio = 적의 비율 (예: 60/40/0)
    .enemy_joiners = 적의 참여 영웅 (최대 4명) 또는 없음
    .mode = 집결 공격인지 주둔 수비인지
    .mode-rally = 집결
    .mode-defender = 수비
    .widgets = 리더의 전용 장비 레벨 (예: 10,10,8). 저장한 부대의 능력치에는 이미 포함됩니다
    .runs = 전투 횟수: 기본 4,000회, 최대 20,000회
cmd-battle-joiners = 추천 참여 영웅 4명을 적과의 시뮬레이션으로 검증
    .example = /battle joiners army:Jeronimo,Mia,Alonso ratio:48/4/48
    .army = 저장한 부대, 저장한 집결 또는 리더 영웅 (예: 제로니모, 미야, 알론소)
    .enemy = 같은 방식으로 지정하는 적. 생략하면 내 부대의 복사본입니다
    .ratio = 내 보병/창병/궁병 비율 (예: 50/20/30)
    .joiners = 내 참여 영웅 (최대 4명) 또는 없음
    .enemy_ratio = 적의 비율 (예: 60/40/0)
    .enemy_joiners = 적의 참여 영웅 (최대 4명) 또는 없음
    .mode = 집결 공격인지 주둔 수비인지
    .mode-rally = 집결
    .mode-defender = 수비
    .widgets = 리더의 전용 장비 레벨 (예: 10,10,8). 저장한 부대의 능력치에는 이미 포함됩니다
    .gen = 서버의 최신 영웅 세대
    .pool = 참여 후보: 커뮤니티 시트의 영웅(기본값) 또는 모든 영웅
    .pool-sheet = 시트
    .pool-all = 전체
    .repeats = 리더와 같은 영웅이나 중복 영웅의 참여 허용 여부
    .runs = 상위 후보마다 실행할 횟수: 기본 4,000회, 최대 20,000회
cmd-battle-ratio = 적을 상대로 가장 좋은 병력 비율과 히트맵
    .example = /battle ratio army:Jeronimo,Mia,Alonso enemy:Logan,Philly,Zinman enemy_ratio:60/40/0
    .army = 저장한 부대, 저장한 집결 또는 리더 영웅 (예: 제로니모, 미야, 알론소)
    .enemy = 같은 방식으로 지정하는 적. 생략하면 내 부대의 복사본입니다
    .ratio = 최적 비율과 비교할 내 비율 (예: 50/20/30)
    .joiners = 내 참여 영웅 (최대 4명) 또는 없음
    .enemy_ratio = 적의 비율 (예: 60/40/0)
    .enemy_joiners = 적의 참여 영웅 (최대 4명) 또는 없음
    .mode = 집결 공격인지 주둔 수비인지
    .mode-rally = 집결
    .mode-defender = 수비
    .widgets = 리더의 전용 장비 레벨 (예: 10,10,8). 저장한 부대의 능력치에는 이미 포함됩니다
    .runs = 상위 후보마다 실행할 횟수: 기본 4,000회, 최대 20,000회
cmd-battle-bear = 보유 병력 안에서 곰 사냥에 가장 좋은 비율과 참여 영웅
    .example = /battle bear army:Jeronimo,Mia,Alonso troops:90k/60k/80k march:150000
    .army = 저장한 부대, 저장한 집결 또는 리더 영웅 (예: 제로니모, 미야, 알론소)
    .troops = 보유한 보병, 창병, 궁병 수 (예: 90k/60k/80k)
    .march = 행군 한 번에 보낼 수 있는 병력 수
    .trap = 함정의 공격력 보너스(%): 기본 25
    .widgets = 리더의 전용 장비 레벨 (예: 10,10,8). 저장한 부대의 능력치에는 이미 포함됩니다
    .gen = 서버의 최신 영웅 세대
    .pool = 참여 후보: 커뮤니티 시트의 영웅(기본값) 또는 모든 영웅
    .pool-sheet = 시트
    .pool-all = 전체
    .repeats = 같은 영웅의 중복 참여 허용 (기본: 허용)
    .runs = 상위 후보마다 실행할 횟수: 기본 4,000회, 최대 20,000회

# Shared by the replies
battle-about = 전투 시뮬레이터: 병력 데이터 기준일 { $date }. 규칙은 piddlyminx의 wos-simulator를 바탕으로 플레이어들이 재구성한 것입니다.
battle-footer = 데이터 기준일 { $date } · 규칙 출처: piddlyminx의 시뮬레이터
battle-not-a-forecast = 예측이 아니라 선택지 비교입니다. 이 규칙은 소규모 시험 전투와는 잘 맞지만, 실제 집결 9회 중 4회만 승자를 맞혔습니다.
battle-provisional = 12티어는 잠정치입니다. 소수의 창병 전투에서 추정한 값입니다.
battle-untested = { $mark } 실제 전투로 검증되지 않은 스킬: { $skills }.
battle-effort = 총 { $battles }회, 최종 후보마다 { $runs }회를 같은 난수로 실행했습니다. 95% 오차 범위 안의 차이는 동률입니다.
battle-army-heading = { $mode ->
    [defender] 내 주둔군
   *[rally] 내 집결
}
battle-enemy-heading = { $mode ->
    [defender] 적 주둔군
   *[rally] 적 집결
}
battle-line-troops = 병력 { $total }, { $ratio }, { $tier }
battle-line-leaders = 리더: { $heroes }
battle-line-joiners = 참여 영웅: { $heroes }
battle-nobody = 없음
battle-source-report = 저장한 부대 “{ $name }” ({ $date }).
battle-source-assumed = 병력과 능력치는 **가정한 값**입니다. 실제 값은 `/battle army`로 저장하세요.
battle-source-borrowed = 병력 수, 티어, 능력치가 저장한 부대와 같다고 가정했습니다.
battle-source-mirror = 내 부대의 복사본으로 가정했습니다. 다른 적은 `enemy:`로 지정하세요.
battle-assumed-joiners = 참여 영웅을 지정하지 않은 쪽에는 `/joiners`의 추천 4명을 넣었습니다.
battle-widgets-ignored = 보고서의 능력치에 이미 포함되어 있어 `widgets`는 적용하지 않았습니다.
battle-stat-attack = 공격
battle-stat-defence = 방어
battle-stat-lethality = 파괴
battle-stat-health = 체력
battle-class-i = 보병
battle-class-l = 창병
battle-class-m = 궁병
battle-verdict-best = 승률 { $wins }, 생존 병력 차이 { $margin }
battle-verdict-tie = 승률 { $wins }, 최고와 **동률**
battle-verdict-behind = 승률 { $wins }, 병력 { $gap } ± { $noise } 뒤짐
battle-button-joiners = 최적 참여 영웅
battle-button-ratio = 최적 비율
battle-button-fight = 최적 구성으로 전투
battle-button-all = 모든 영웅으로 찾기
battle-button-sheet = 시트 영웅만

# One fight
battle-fight-title = 전투 시뮬레이션
battle-fight-wins = { $runs }회 중 **승률 { $wins }** (95% 구간: { $low } ~ { $high })
battle-fight-won = **승리합니다.** 확률 요소가 없는 전투입니다.
battle-fight-lost = **패배합니다.** 확률 요소가 없는 전투입니다.
battle-fight-drawn = **무승부입니다.** 확률 요소가 없는 전투입니다.
battle-fight-left = 내 생존 병력: **{ $mean }**
battle-fight-enemy-left = 적 생존 병력: **{ $mean }**
battle-fight-range = (평균, 10회 중 9회는 { $low } ~ { $high })
battle-fight-turns = 턴 수: { $turns }
battle-fight-stalled = { $turns }턴이 지나면 전투를 멈추고, 병력이 더 많이 남은 쪽을 승자로 봅니다.
battle-chart-turns = 턴별 평균 병력
battle-chart-own = 아군
battle-chart-enemy = 적군

# Joiners
battle-joiners-title = 시뮬레이션으로 찾은 참여 영웅
battle-four = **{ $label }:** { $heroes }
battle-four-best = 이 적에게 더 강한 조합
battle-joiners-agree = `/joiners`의 4명이며, 시뮬레이션에서 뚜렷이 더 강한 조합은 없었습니다.
battle-joiners-differ = 첫 조합은 적을 가리지 않는 `/joiners`의 4명입니다. 둘째 조합은 시뮬레이터와 이 적만을 기준으로 합니다.
battle-four-given = 내 구성
battle-pool-sheet = { $generation }세대까지의 시트 영웅을 중복 포함하여 탐색했습니다.
battle-pool-sheet-once = { $generation }세대까지의 시트 영웅을 중복 없이 탐색했습니다.
battle-pool-all = { $generation }세대까지의 모든 영웅을 중복 포함하여 탐색했습니다.
battle-pool-all-once = { $generation }세대까지의 모든 영웅을 중복 없이 탐색했습니다.

# Ratio
battle-ratio-title = 시뮬레이션으로 찾은 병력 비율
battle-ratio-best = **최고: { $ratio }** ({ $counts })
battle-ratio-ties = 동률: { $ratios }
battle-ratio-given = **내 비율: { $ratio }**
battle-ratio-map = 비율은 보병/창병/궁병 순입니다. 히트맵은 대략적인 값으로, 내 생존 병력에서 적 생존 병력을 뺀 값을 내 병력 대비 %로 나타냅니다. 나머지는 궁병입니다.
battle-chart-ratio = 병력 차이: 보병 % ↓, 창병 % →

# Bear Trap
battle-bear-title = 곰 사냥 시뮬레이션
battle-bear-ratio = **최적 비율: { $ratio }**
battle-bear-joiners = 참여 영웅
battle-bear-score = 모델상 피해량: { $score }
battle-bear-common = 흔히 쓰는 구성(내 병력으로는 { $ratio }): { $gap }
battle-bear-other = { $heroes }: { $gap }
battle-bear-tie = 동률
battle-bear-behind = { $gap } 낮음
battle-bear-everything = 이 병력은 한 행군에 모두 들어가므로 전부 보내세요. 보유 병력 전체는 `troops:`로 입력합니다.
battle-bear-any-troops = 모든 병종이 충분하다고 가정했습니다. 보유 병력은 `troops:`로 입력하세요.
battle-bear-march = 행군 규모를 { $march }명으로 가정했습니다. 실제 값은 `march:`로 입력하세요.
battle-bear-trap = { $tier }, 함정 공격력 +{ $trap }%
battle-bear-unchecked = 예측이 아니라 선택지 간의 비교입니다. 곰 모델은 실제 보고서로 검증된 적이 없습니다.

# Saved armies
battle-form-title = 전투 보고서의 부대
battle-form-troops = 보병 / 창병 / 궁병
battle-form-tier = 티어와 불의 수정 레벨
battle-form-stats = 병종별 공격력/방어력/파괴력/체력 %
battle-form-leaders = 리더 (5레벨 미만이면 스킬 레벨 포함)
battle-form-leaders-example = 제로니모, 미야 5/4/3, 알론소
battle-form-joiners = 참여 영웅 (최대 4명)
battle-form-joiners-example = 제시, 서윤, 패트릭, 필리
battle-army-title = 부대: { $name }
battle-army-saved = 저장됨: { $name }
battle-army-next = { $date }에 저장했습니다. `/battle fight`의 `army:` 또는 `enemy:`에 이 이름을 입력하세요.
battle-army-edit = 수정
battle-army-delete = 삭제
battle-army-deleted = 삭제됨: { $name }
battle-army-undo-hint = 아래 버튼을 누르면 저장했던 사람의 부대로 복원됩니다.
battle-army-restored = 복원됨: { $name }
battle-army-gone = “{ $name }” 부대는 더 이상 보관되어 있지 않아 복원할 수 없습니다. `/battle army`로 다시 저장해 주세요.
battle-army-taken = 그사이 “{ $name }” 이름으로 부대가 저장되어 아무것도 바꾸지 않았습니다. 복원하려면 그 부대를 먼저 삭제해 주세요.
battle-army-stale = 변경되지 않음: { $name }
battle-army-since-saved = 열어 둔 사이 { $date }에 이 부대가 다시 저장되었습니다. 현재 상태는 아래와 같습니다.
battle-army-since-deleted = 열어 둔 사이 이 부대가 삭제되었습니다.
battle-army-again = 입력한 내용 다시 열기
battle-army-undo = 되돌리기
battle-army-not-saved = 부대를 저장하지 못했습니다
battle-army-fix = 고치기
battle-army-name = 부대 이름에는 글자나 숫자가 하나 이상 있어야 합니다.
battle-army-missing = “{ $name }” 이름으로 저장된 부대가 없습니다. `/battle armies`로 목록을 확인하세요.
battle-army-not-theirs = “{ $name }” 부대는 다른 사람이 저장했으므로 그 사람이나 임원만 바꿀 수 있습니다. 다른 이름으로 저장하세요.
battle-army-rally-name = “{ $name }” 이름은 저장된 집결이 쓰고 있어 임원만 부대에 붙일 수 있습니다. 다른 이름으로 저장하세요.
battle-army-guild-full = 이 서버의 부대가 한도인 { $most }개에 이르렀습니다. 먼저 하나를 삭제하세요.
battle-army-member-full = 저장한 부대가 한도인 { $most }개에 이르렀습니다. 먼저 하나를 삭제하세요.
battle-armies-title = 저장한 부대
battle-armies-none = 아직 없습니다. `/battle army name:Main`을 입력하면 전투 보고서의 수치를 적는 창이 열립니다.
battle-armies-saved = 저장일
battle-armies-name = 이름
battle-armies-pick = 부대 보기

# Errors
battle-unknown-army = “{ $typed }” 이름의 부대나 집결이 없어(`/battle armies` 참고) 리더 목록으로 읽었습니다. { $fault }
battle-error-empty = 부대에 병력이 없습니다. 한 병종 이상에 0보다 큰 수를 입력하세요.
battle-error-too-large = 부대의 병력은 최대 { $most }명입니다.
battle-error-tier = { $tier }티어는 전투 수치가 알려져 있지 않아 시뮬레이션할 수 없습니다. 1~{ $most }티어를 입력하세요.
battle-error-crystal = 불의 수정 { $level }레벨의 수치는 알려져 있지 않습니다. 0~{ $most }레벨을 입력하세요.
battle-error-stat = 능력치 { $typed } 값은 쓸 수 없습니다. 능력치는 음수가 아닌 0~{ $most } 사이의 백분율입니다.
battle-error-level = 스킬 { $level }레벨은 없습니다. 0~{ $most } 사이로 입력하세요.
battle-error-leaders = 리더는 최대 { $most }명입니다.
battle-error-joiners = 참여 영웅은 { $most }명까지만 적용됩니다. 나머지는 빼 주세요.
battle-error-tier-form = “{ $typed }” 값을 티어로 읽을 수 없습니다. `T10`, 불의 수정 레벨을 붙여 `T10 FC5`, 또는 병종별로 `T11 FC8 / T10 FC8 / T11 FC9`처럼 입력하세요.
battle-error-levels-form = “{ $typed }” 값을 스킬 레벨로 읽을 수 없습니다. `미야 5/4/3`처럼 이름 뒤에 최대 3개를 입력하세요.
battle-number-unreadable = `{ $option }`: “{ $typed }” 값은 숫자가 아닙니다.
battle-number-negative = `{ $option }`에는 음수를 쓸 수 없습니다.
battle-number-fraction = `{ $option }`에는 정수만 쓸 수 있습니다.
battle-number-too-large = `{ $option }`에 너무 큰 수가 있습니다.
battle-number-ambiguous = `{ $option }`: “{ $typed }” 값은 두 가지로 읽힙니다. 천 단위 구분 기호를 빼 주세요.
battle-number-count = `{ $option }`의 숫자 개수({ $count }개)가 맞지 않습니다.
battle-troops-hint = `480000/40000/480000`처럼 보병, 창병, 궁병 수를 입력하세요.
battle-stats-hint = 보병, 창병, 궁병 순으로 공격력, 방어력, 파괴력, 체력 12개를 입력하세요. `1250/1180/905/890`처럼 4개만 입력하면 모든 병종에 적용됩니다.

# theorycrab simulate
battle-file-range = { $flag } 값은 1~{ $most } 사이여야 합니다.
battle-file-unreadable = { $path } 파일을 읽을 수 없습니다: { $cause }
battle-file-too-large = { $path } 파일이 한도인 { $most }MB보다 큽니다. 파일을 나누세요.
battle-file-empty = 파일에 전투가 없습니다. 한 줄에 JSON 객체를 하나씩 쓰세요.
battle-file-line = { $line }번째 줄: { $fault }
battle-file-more = 그 밖에 거부된 줄: { $count }개.
battle-file-json = { $column }번째 열: { $cause }. 각 줄은 att와 def가 있는 JSON 객체 하나이며, 병력과 능력치는 숫자여야 합니다.
battle-file-count = { $typed } 값은 병력 수가 될 수 없습니다. 음수가 아닌 정수를 쓰세요.
battle-file-no-stats = “{ $class }” 병종의 병력은 있지만 stats가 없습니다.
battle-file-hero = ID가 “{ $typed }”인 영웅이 없습니다.
battle-file-levels = “{ $typed }”의 스킬 레벨이 3개를 넘습니다.
battle-file-done = 전투 { $battles }건, { $seconds }초 동안 { $runs }회 실행 (초당 { $speed }회).
battle-file-accuracy = 관측 { $count }건, 평균 오차 { $error }, 1% 이내 { $close }건, 승자 적중 { $winners }건.
