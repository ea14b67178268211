# Shared by the replies
spam-footer = SPAM { $version } · Ticroco와 무관한 비공식 프로젝트입니다. 카드, 그림, 텍스트 © Ticroco 및 작가.
spam-credits = 실제 전적: { $source }({ $date }). 모델의 기본 방법: MetaBot.GG. 경기 규칙: 팬 시뮬레이터와 spamgame-wiki.com.
spam-model-note = 모델 점수이며 실제 승률을 예측하지 않습니다. `/spam method`를 참고하세요.
spam-fan-rules = 팬 시뮬레이터에서 가져온 규칙이며 게임에서 확인하지 않았습니다.
spam-real = 실제 전적: **{ $record }** ({ $source }, { $version })
spam-record = { $games }판 중 { $win }
spam-record-few = 승률을 내기에 부족한 { $games }판
spam-verdict-proven = 검증됨: { $record } 승리
spam-verdict-played = 실전 기록: { $record } 승리
spam-verdict-estimate = 추정치 { $estimate }
spam-rated = **{ $label } { $verdict }** · { $tier } 티어 · { $plan }
spam-results-note = { $version } 버전의 { $date }까지 전적입니다({ $source }). 경기 수가 적으면 덜 반영하며, 플레이어 실력이 섞여 있습니다.
spam-results-partial = 카드별 합계는 일부 덱의 경기를 뺀 값이라 공개된 수치보다 작습니다.
spam-mark-changed = { $mark } { $version } 이후 변경되어 전적이 맞지 않을 수 있습니다.
spam-mark-no-results = { $mark } 아직 전적이 없습니다. 티어는 모델 기준이며 덱에서는 50%로 계산합니다.
spam-talents-by-model = 재능과 톡스 계획은 모델이 고른 것입니다.
spam-damage-mix = 피해 구성: { $shares }
spam-mean-resistances = 평균 저항: { $shares }
spam-art-by = 그림: { $artist }
spam-partly = { $name }: 일부만 반영됩니다. 해석하지 못한 부분: { $parts }.
spam-ranked = **{ $rank }. 강도 { $strength }** · { $tier } 티어 · 지수 { $index } · { $plan }
spam-open-deck = 덱 자세히 보기
spam-open-card = 카드 자세히 보기
spam-pointer = **{ $name }** 카드는 Star Wars Unlimited가 아니라 SPAM의 카드입니다.
spam-pointer-button = /spam card로 보기
spam-hp = HP { $hp }
spam-on-crit = 치명타 시
spam-option = 선택 { $option }

# Mistakes
spam-unknown-card = "{ $typed }"(이)라는 SPAM 카드가 없습니다.
spam-known-cards = 영어나 프랑스어 이름 또는 번호를 입력하세요. 카드는 { $version } 버전 기준입니다.
spam-unknown-number = { $version } 버전에는 { $number }번 카드가 없습니다. 번호를 확인하거나 이름을 입력하세요.
spam-retired-number = { $version } 버전의 { $number }번 카드는 이제 게임에 없습니다.
spam-old-numbers = 일부 번호가 { $current }에 없어 { $version }의 카드 번호로 읽었습니다. 두 버전은 번호가 다릅니다.
spam-left-out = **제외:** { $reason }
spam-repeated-card = { $name } 카드가 두 번 들어 있습니다. 덱의 카드는 모두 달라야 합니다.
spam-deck-size = 덱은 카드 { $size }장인데 { $count }장을 입력했습니다. 이름을 쉼표로 구분하거나 `DECK:2-44.1-56-85` 같은 코드를 붙여 넣으세요.
spam-bad-slot = { $name }에는 "{ $typed }" 재능 슬롯이 없습니다. 슬롯: { $talents }.
spam-slot-or-card = "{ $name } { $number }"은(는) 재능일 수도, 카드 두 장일 수도 있습니다. 재능이면 { $name }.{ $number }처럼 쓰고, 카드면 쉼표로 나눠 주세요.
spam-range-or-cards = "{ $typed }"은(는) 범위일 수도, 카드 두 장일 수도 있습니다. 번호를 쉼표로 나눠 하나씩 적어 주세요.
spam-one-talent = 덱에서 { $name } 카드는 재능을 하나만 쓸 수 있습니다. 슬롯을 하나만 남기세요.
spam-collection-too-small = 덱에는 카드 { $size }장이 필요한데 이 컬렉션에는 { $count }장뿐입니다. `/spam collection add:`로 추가하거나 `/spam best collection:false`로 전체 카드를 검색하세요.
spam-too-many-pins = 덱은 { $size }장이므로 { $count }장을 고정할 수 없습니다. 고정할 카드를 줄이세요.
spam-too-many-excluded = 덱에는 { $size }장이 필요한데 제외하고 나면 { $count }장만 남습니다. 제외할 카드를 줄이세요.
spam-pinned-and-excluded = { $name } 카드가 고정과 제외에 모두 있습니다. 한쪽에서 빼세요.
spam-best-one-source = 검색할 카드를 하나만 고르세요: `cards`, 저장된 컬렉션, 또는 전체 카드(`collection:false`).
spam-next-needs-collection = 다음에 얻을 카드를 찾으려면 먼저 `/spam collection add:`로 카드를 저장하거나 `cards`에 입력하세요.
spam-next-no-seat = 네 장을 모두 고정하면 새 카드가 들어갈 자리가 없습니다. 고정할 카드를 줄이세요.
spam-collection-talents-alone = `talents`는 `add`나 `cards`에 입력한 카드에 적용됩니다. 카드를 함께 입력하세요.
spam-unknown-artist = "{ $typed }"(이)라는 작가가 없습니다. `/spam artists`에서 목록을 보세요.
spam-unknown-version = "{ $typed }" 버전은 데이터에 없습니다. 다음 중에서 고르세요: { $versions }.
spam-same-version = 서로 다른 두 버전이 필요합니다. 데이터에 있는 버전: { $versions }.

# /spam card
spam-card-verdict = **{ $tier } 티어** · 모델 점수 { $score }/100
spam-card-results = **{ $tier } 티어** · 이 카드를 넣은 덱은 **{ $record }** 승리
spam-card-no-results = **모델 기준 { $tier } 티어**입니다. 모델은 승률을 예측하지 못하며, 아직 평가할 실제 전적이 없습니다.
spam-card-changed = 이 전적은 { $version } 버전의 것이며, 그 뒤로 카드가 변경되었습니다.
spam-card-proven = 검증된 덱
spam-card-figures =
    { $rarity } · { $element }
    턴당 피해: **{ $damage }**
    HP: { $hp } (저항 반영 **{ $effective }**)
    턴당 스팸톤: **{ $income }**
spam-card-axes = 각 수치는 이 카드보다 낮은 카드의 비율(%)입니다.
spam-card-talent = 모델의 추천 재능: **{ $name }** ({ $slot }번 슬롯), 최고의 덱에서 { $gain }
spam-card-no-talent = 모델에서 뚜렷한 차이를 내는 재능이 없습니다.
spam-card-decks = 최고의 덱 (상위 { $leaders }개 중 { $held }개에 포함)
spam-card-tox = 기본 톡스
spam-card-talents = 재능
spam-card-talent-counted = **{ $slot }. { $name }**
spam-card-talent-uncounted = **{ $slot }. { $name }** (모델에 반영되지 않음)
spam-card-resistances = 저항
spam-card-ability-damage = 피해: 1회 **{ $cast }**, 턴당 **{ $turn }**
spam-card-before-points = 피해는 속성 포인트를 빼고 평균적인 카드를 상대로 계산한 평균입니다. 스킬 이름과 설명은 게임사의 프랑스어 원문입니다.
spam-income-title = 수입
spam-income = 턴당 스팸톤: **{ $income }**. 카드 평균은 { $mean }입니다.
spam-income-note = 각 상점까지의 누적 수입입니다. 덱은 이 카드와 평균 카드 3장에 라운드 수입을 더한 값입니다.
spam-overtime-title = 연장전
spam-overtime = { $first }라운드부터 매 라운드 최대 HP를 잃습니다. 늘어난 HP가 없다면 **{ $last }**라운드에 쓰러집니다.

# /spam deck
spam-deck-title = 모델 강도 { $strength } · { $tier } 티어
spam-deck-verdict = { $verdict } · { $tier } 티어
spam-deck-played = 운을 감안한 추정치는 **{ $estimate }**입니다.
spam-deck-unplayed = 이 덱은 전적이 없습니다. 추정치는 각 카드 전적의 평균이며 승률이 아닙니다.
spam-deck-figures =
    지수 **{ $index }** (평균 덱 0, 최고의 덱 100)
    피해 { $damage } · 내구력 { $durability }
spam-deck-plan =
    { $plan ->
        [none] 톡스 계획: **구매 안 함**
        [berserk] 톡스 계획: **{ $name }**
        [heart] 톡스 계획: **{ $element } 하트**
        [aoe] 톡스 계획: { $carry }에게 **{ $name }**
        [vampirism] 톡스 계획: { $carry }에게 **{ $name }**
       *[tank] 톡스 계획: { $tank }에게 **{ $name }**
    }
spam-deck-cards = 카드와 재능
spam-deck-swaps = 가장 좋은 한 장 교체
spam-deck-no-swap = 한 장을 바꿔서는 더 강해지지 않습니다.
spam-deck-try-swap = 교체해 보기
spam-deck-as-typed = 입력한 재능만
spam-deck-best-talents = 최적의 재능
spam-deck-sums = 8~12턴 경기 기준: 피해 { $damage }, 회복 { $heal }, 자신의 스킬로 잃는 HP { $harm }. 유효 HP: { $pool }.

# /spam best
spam-best-title-all = 전체 카드 중 최고의 덱
spam-best-title-typed = 입력한 카드 중 최고의 덱
spam-best-title-member = { $name }님의 최고의 덱
spam-best-none-proven = 이 카드들로 만들 수 있는 검증된 덱은 없습니다.
spam-best-one-away = 한 장만 더 있으면
spam-best-estimates = 미검증: 승률이 아닌 추정치
spam-best-losing = { $code } 덱도 만들 수 있지만 { $record }만 이겼습니다.
spam-best-stored = 덱 { $decks }개 전체를 미리 검색한 결과입니다.
spam-best-exhaustive = 모든 계획과 해금된 재능으로 덱 { $decks }개를 계산했습니다.
spam-best-shortlisted = 덱 { $decks }개를 모두 계산하고 상위 { $fitted }개에 재능을 맞췄습니다.
spam-best-no-talents = 해금된 재능이 없어 재능 없이 계산했습니다. `Lums.1.3`처럼 점 뒤에 추가하세요.
spam-best-all-cards = 전체 카드
spam-best-my-cards = 내 컬렉션
spam-pin-not-owned = { $name }: 컬렉션에 없지만 고정했으므로 사용합니다.
spam-next-title = 다음에 얻을 카드
spam-next = **{ $name }** 카드를 얻으면 최고의 덱이 { $today }에서 **{ $strength }**까지 오릅니다.
spam-next-estimate = 추정치 { $estimate }
spam-next-proven = { $name } (검증됨)
spam-next-none = 새 카드 한 장으로는 지금의 최고 덱({ $today })을 넘지 못합니다.
spam-next-note = 없는 카드를 하나씩, 재능 없이, 컬렉션의 모든 세 장 조합과 맞춰 보았습니다.

# /spam collection
spam-collection-title = { $name }님의 SPAM 컬렉션
spam-collection-count = 카드 { $all }장 중 **{ $cards }**장, 해금한 재능 { $talents }개.
spam-collection-start = 최고의 덱을 찾으려면 카드를 { $size }장 이상 저장하세요: `/spam collection add:Pyro, Ephial, Lums, Amber` 또는 편집 버튼.
spam-collection-help = 해금한 재능 슬롯은 점 뒤에 적습니다: `add:Lums.1.3`. `/me forget`은 컬렉션도 지웁니다.
spam-collection-saved = 저장했습니다. 추가 { $added }장, 제거 { $removed }장.
spam-collection-not-replaced = 목록 일부를 읽지 못해 읽은 카드만 추가하고 아무것도 삭제하지 않았습니다.
spam-collection-changed = 입력 창을 연 뒤 컬렉션이 바뀌어 저장하지 않았습니다. 현재 카드는 { $count }장입니다. 편집을 다시 눌러 주세요.
spam-collection-retired = 이 버전에 없어 제외된 저장 카드: { $count }장.
spam-collection-best = 최고의 덱 찾기
spam-collection-edit = 편집
spam-collection-form = SPAM 컬렉션
spam-collection-field = 전체 카드 (재능 슬롯은 점 뒤에)

# /spam hit
spam-hit-title = 피해: { $damage }
spam-hit-roll = 기본 피해
spam-hit-raw = 포인트·치명타·버서크 적용
spam-hit-shield = 보호막 { $shield }% 적용
spam-hit-resistance = 저항 { $resistance }% 적용
spam-hit-capped = 저항은 ±{ $cap }%까지만 적용됩니다.
spam-hit-ether = 에테르와 무속성 피해는 저항을 무시합니다.
spam-hit-negative = 음수 포인트는 0으로 계산합니다.
spam-hit-note = 포인트 1당 10%가 늘어납니다. 단계마다 반올림하며 0.5는 짝수 쪽으로 맞춥니다.

# /spam tiers and /spam artists
spam-tiers-title = 실제 전적으로 본 SPAM 카드 티어
spam-tiers-title-model = 모델로 본 SPAM 카드 티어
spam-tiers-none = 조건에 모두 맞는 카드가 없습니다.
spam-tiers-note = 티어와 모델 점수, 그리고 실제 승률과 경기 수입니다 ({ $source }, { $version }).
spam-tiers-partly = 별표는 일부만 반영된 카드입니다.
spam-artists-title = SPAM 작가 { $count }명
spam-artists-open = 작가의 페이지와 카드 보기
spam-artists-one = { $artist } 작가가 그린 카드: { $count }장
spam-artists-all = 전체 작가

# /spam patch
spam-patch-title = { $from } → { $to }: 신규 { $new }장, 변경 { $changed }장, 삭제 { $removed }장
spam-patch-rose = **상승:** { $cards }
spam-patch-fell = **하락:** { $cards }
spam-patch-renumbered = 번호가 바뀐 카드: { $count }장. 저장된 컬렉션에는 영향이 없습니다. 예전 덱 코드는 끝에 @{ $version }을(를) 붙이세요.
spam-patch-note = 변동은 모델 점수 기준입니다. 다른 카드가 바뀌면 그대로인 카드의 점수도 움직입니다.
spam-change-added = 새 카드
spam-change-removed = 게임에서 삭제됨
spam-change-gains = 추가: { $name }
spam-change-loses = 삭제: { $name }
spam-change-reworked = { $name }: 설명 변경
spam-change-choice = 선택형으로 변경
spam-change-no-choice = 더 이상 선택형이 아님
spam-change-resistance = { $element } 저항
spam-change-talent = 재능 { $slot }:
spam-change-text = 설명만 변경

# /spam method
spam-method-title = SPAM 점수 계산 방법
spam-method-heading-estimate = 실제 전적 기준 순위
spam-method-estimate = 플레이어가 보낸 { $version } 버전의 { $matches }경기로 카드와 덱의 순위를 매깁니다. 적은 경기의 운을 줄이려고 카드 전적에 승률 50%인 { $card_games }판을 더합니다. 덱은 네 카드의 평균을 { $deck_games }판으로 치고 자기 전적을 더합니다. 검증된 덱은 절반 넘게 이긴 덱입니다.
spam-method-heading-real = 얼마나 믿을 수 있나
spam-method-real = 전적이 없는 덱의 추정치는 약한 참고 자료입니다. 각 덱의 자기 경기를 빼고 계산하면 실제 승률 { $deck_count }개와의 순위 상관은 **{ $estimate }**입니다(1은 완전 일치, 0은 우연). 모델은 **{ $decks }**이므로 재능과 톡스 선택, 전적 없는 카드의 평가에만 씁니다. 플레이어 실력이 섞여 있고, 실전 덱 대부분은 같은 속성 카드가 세 장이라 특이한 조합은 검증되지 않았습니다.
spam-method-heading-strength = 모델의 덱 강도
spam-method-strength = 덱은 평균적인 상대와 8~12턴을 치르며 준비된 스킬을 모두 쓰고 한 종류의 톡스를 삽니다. 강도는 피해 × 내구력의 제곱근에 방해 효과로 최대 10%를 더한 값입니다. 지수는 평균 덱({ $mean })이 0, 최고의 덱({ $best })이 100입니다. 티어 기준은 S 80, A 55, B 30, C 0입니다.
spam-method-heading-opponent = 모델의 평균 상대
spam-method-heading-search = 모델의 검색
spam-method-search = 덱 { $scored }개 전부를 모든 톡스 계획으로 재능 없이 계산한 뒤, 상위 { $fitted }개에 모든 재능 조합을 시험합니다. 빔 검색만으로는 상위 { $kept }개 중 { $missed }개를 놓칩니다.
spam-method-heading-cards = 모델의 카드 점수
spam-method-cards = 절반은 카드 자체의 피해, 내구력, 유틸리티이고, 절반은 상위 { $kept }개 덱에 얼마나 자주, 얼마나 높이 들어가는지입니다. S는 상위 10%, A는 다음 20%, B는 다음 40%, C는 다음 20%입니다.
spam-method-heading-limits = 반영하지 않는 것
spam-method-limits = 카드가 죽지 않으므로 대상 선택, 도발, 집중 공격은 반영되지 않고, 약하지만 성장하는 카드는 실제보다 좋아 보입니다. Phoenix나 Reflection 같은 반응형 톡스, 사망·처치·피격으로 발동하는 재능, 적에게 거는 약화, 상대의 구매, 지형도 빠져 있습니다. 장기전용 덱은 낮게 평가됩니다.

# The command line
spam-sync-reading = SPAM 카드를 읽는 중
spam-searching = 모든 SPAM 덱을 계산하는 중
spam-sync-current = SPAM은 최신 상태입니다({ $version } 버전).
spam-sync-done = SPAM { $version }: 카드 { $cards }장, 신규 { $new }장, 변경 { $changed }장, 삭제 { $removed }장, 일부만 반영 { $partly }장. 모든 덱을 다시 계산했습니다.
spam-sync-schema = { $file }의 스키마 { $schema }은(는) 이 빌드에서 읽을 수 없습니다. 기존 카드를 유지합니다. theorycrab을 업데이트하세요.
spam-sync-short = 새 파일의 카드는 { $cards }장, 기존 팩은 { $known }장이어서 파일이 잘린 것으로 보입니다. 기존 카드를 유지합니다.
spam-export-format = SPAM에는 포맷이 없습니다. --format을 빼세요.
spam-results-unknown = 전적에 알 수 없는 카드 ID가 있어 제외했습니다: { $ids }
spam-calibrated =
    SPAM { $version }: 덱 { $scored }개 계산, { $fitted }개에 재능 적용.
    최고: { $best }, { $deck }.
    빔 검색만: { $beam }, 상위 { $kept }개 중 { $missed }개 누락.
    무작위 덱: 평균 { $mean }, 상위 10% 기준 { $tenth }.
    자기 경기를 뺀 실제 덱 { $compared }개에 대한 추정치의 스피어만 상관: { $estimate }.
    실제 승률에 대한 모델의 스피어만 상관: 카드 { $cards }, 덱 { $decks }.
    팩을 저장했습니다.

# Buttons and columns
spam-view-summary = 요약
spam-view-abilities = 스킬
spam-view-chart = 차트
spam-view-rounds = 수입과 연장전
spam-view-turns = 턴별 피해
spam-view-decks = 최고의 덱
spam-view-next = 다음에 얻을 카드
spam-view-changes = 변경 사항
spam-view-scores = 점수 변동
spam-sort-results = 전적 기준
spam-sort-model = 모델 기준
spam-column-round = 라운드
spam-column-turn = 턴
spam-column-card = 카드
spam-column-cards = 카드
spam-column-deck = 덱
spam-column-loss = 감소
spam-column-left = 최대 HP
spam-column-damage = 피해
spam-column-total = 누적
spam-column-talents = 재능
spam-column-gain = 상승
spam-column-tier = 티어
spam-column-score = 점수
spam-column-win = 승률
spam-column-games = 판
spam-column-artist = 작가
