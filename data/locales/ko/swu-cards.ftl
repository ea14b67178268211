# 명령어
cmd-card = 스타워즈 언리미티드 카드의 채용도, 채용 덱, 사용 가능 여부, 점수
    .example = /card name:Boba Fett
    .name = 영문 이름, 카드 번호(JTL 189) 또는 별칭(Boba3, ECL)
    .leader = 이 리더 또는 리더와 기지 기준으로 평가합니다 (Yellow Boba)
    .format = 기본은 프리미어, 프리미어에 없는 카드는 이터널
    .view = 채용 덱, 차트 또는 점수 내역 보기
cmd-swu-top = 비용, 성향, 전장, 종류, 세트, 리더별로 가장 많이 쓰이는 카드
    .example = /swu top cost:2 aspect:cunning arena:ground
    .cost = 이 비용의 카드만
    .aspect = 이 성향의 카드만
    .aspect-vigilance = 경계 (파랑)
    .aspect-command = 지휘 (초록)
    .aspect-aggression = 공격 (빨강)
    .aspect-cunning = 교활 (노랑)
    .aspect-heroism = 영웅
    .aspect-villainy = 악당
    .arena = 이 전장의 유닛만
    .arena-ground = 지상
    .arena-space = 우주
    .type = 유닛, 이벤트, 업그레이드 중 하나만
    .type-unit = 유닛
    .type-event = 이벤트
    .type-upgrade = 업그레이드
    .set = 이 세트의 카드만
    .leader = 이 리더의 성향에 맞는 카드만, 리더 기준으로 채점
    .underplayed = 채용률이 낮은 카드만
    .format = 기본은 프리미어
    .sort = 순위 기준. 기본은 채용률
    .sort-adjusted = 보정 점수
    .sort-theoretical = 이론 점수
    .sort-forecast = 채용 예측
    .sort-played = 채용률
cmd-swu-compare = 카드 두세 장을 나란히 비교
    .example = /swu compare first:JTL 189 second:LAW 214
    .first = 첫 번째 카드
    .second = 비교할 카드
    .third = 세 번째 카드
    .leader = 이 리더 기준으로 채점
    .format = 기본은 프리미어, 프리미어에 없는 카드가 있으면 이터널
    .sort = 비교 기준. 기본은 채용률
    .sort-adjusted = 보정 점수
    .sort-theoretical = 이론 점수
    .sort-forecast = 채용 예측
    .sort-played = 채용률
cmd-swu-curve = 실제로 쓰이는 유닛의 비용별 능력치
    .example = /swu curve
    .format = 기본은 프리미어
    .view = 표 대신 차트 보기

# 카드
swu-row-results = 대회 성적
swu-row-for-leader = { $leader } 기준
swu-note-unit = 1 RE는 능력치 2점, 자원 약 1개입니다. 0이면 비용에 맞는 카드입니다.
swu-note-fallback = 이 비용대에서 쓰이는 유닛이 너무 적어, 더 엄격한 설계 기준선과 능력치를 비교했습니다.
swu-note-stats-unknown = 카드 자료에 이 카드의 능력치가 없어 점수에서 제외했습니다.
swu-forecast = 예측: 전체 카드의 { $percentile }보다 많이 쓰일 전망.
swu-forecast-little = 예측: 거의 쓰이지 않을 전망.
swu-leader-shift = { $name } 기준 점수: **{ $score } RE** (리더와 기지 효과 { $shift })
swu-leader-any-base = 카드마다 맞는 기지를 쓴다고 가정합니다. 색으로 지정할 수 있습니다: `leader:Yellow Boba`
swu-leader-plays = { $name } 덱의 **{ $share }**가 채용 ({ $of }개 중 { $decks }개)
swu-leader-ignored = 리더와 기지에는 점수가 없어 `leader` 옵션은 적용되지 않습니다.
swu-namesakes = 이름이 { $name }인 카드 { $count }장
swu-barred-mark = † { $format }에서 사용 불가
swu-printings = 수록: { $printings }
swu-detail-paper = **{ $value }** 지면 예측: 인쇄된 내용만으로 예측한 채용도. 0은 미채용, 5는 필수 카드.
swu-detail-forecast = **{ $value }** 채용 예측: 지금까지의 성적까지 반영한 값.
swu-detail-package = **{ $value }** 시너지 밀도: 특정 카드들과 함께 쓰입니다.
swu-detail-flexible = **{ $value }** 시너지 밀도: 여러 덱에 두루 쓰입니다.
swu-chart-score = { $name } (RE)
swu-chart-share = { $name }: 시즌별 점유율

# 대회 자료
swu-unplayed = 덱 { $decks }개 중 채용한 덱이 없습니다.
swu-share = 점유율 **{ $share }** (덱 { $of }개 중 { $decks }개)
swu-copies = 덱당 { $copies }장, 그중 { $main }는 메인 덱
swu-usual-bases = 기지: { $names }
swu-archetypes = 채용하는 덱
swu-partners-title = 함께 쓰는 카드
swu-col-score = 점수

# 순위와 비교
swu-top-title = { $format } 카드 순위
swu-top-count = { $count }장
swu-top-underplayed = 채용률 { $share } 미만
swu-top-none = 조건에 맞는 사용 가능 카드가 없습니다. 조건을 줄이거나 `format:eternal`로 찾아보세요. 카드 목록은 { $set }까지입니다.
swu-top-by-adjusted = 보정 RE 순: 능력치, 텍스트, 대회 성적.
swu-top-by-theoretical = 인쇄된 카드만 본 RE 순. 실제로는 잘 쓰이지 않는 카드도 많습니다.
swu-top-by-forecast = 채용 예측 순: 0은 미채용, 5는 필수 카드.
swu-top-by-played = 대회 덱 채용률 순 (사이드보드 포함). 점수 단위는 RE이며 1은 자원 약 1개입니다.
swu-top-for-leader = 채용률은 해당 메인 덱 기준이며, 점수에는 리더 효과가 포함됩니다.
swu-compare-title = { $format } 카드 비교
swu-compare-ahead = **{ $name }** 쪽이 { $rival }보다 { $gap }점 높습니다.
swu-compare-close = **우열을 가리기 어렵습니다**: { $name }, { $rival }의 점수 차이는 { $gap }입니다.
swu-compare-same = 두 이름 모두 같은 카드({ $name })입니다. `Boba Fett LAW`처럼 부제나 세트를 덧붙이세요.
swu-compare-doubt = { $name }의 일부는 채점하지 못했습니다.
swu-compare-leader = 채용률과 리더 효과는 { $leader } 기준입니다.
swu-row-cost = 비용
swu-row-stats = 능력치
swu-row-shift = 리더 효과
swu-row-share = 채용률
swu-row-won = 승률
swu-row-matches = 경기 수

# 곡선과 방법
swu-curve-title = { $format } 비용 곡선
swu-curve-about = 실제 덱에 쓰인 유닛의 공격력 + HP입니다. 해당 줄보다 높으면 RE를 얻습니다.
swu-curve-fallback = † 이 비용대에서 쓰이는 유닛이 너무 적어 설계 기준선을 표시합니다.
swu-curve-line = 설계 기준선은 지상 2 + 2 × 비용, 우주는 그보다 1 낮습니다. 실제 유닛은 능력에 비용을 쓰므로 기준선보다 낮습니다.
swu-col-ground = 지상
swu-col-space = 우주
swu-curve-designers = 설계 기준선 (지상)
swu-chart-curve = 비용별 공격력 + HP

# 버튼과 선택 메뉴
swu-pick-leader = 리더 기준으로 채점
swu-pick-open-card = 카드 보기
swu-button-details = 상세
swu-button-table = 표
swu-button-leader = 핵심 카드와 상성

# 판정
swu-verdict-staple = 필수 카드
swu-verdict-played = 자주 쓰임
swu-verdict-niche = 일부만 채용
swu-verdict-unplayed = 미채용
swu-verdict-untested = 검증 전
swu-play = **{ $verdict }**: { $format } 덱의 { $share }가 채용, 보통 { $copies }장
swu-play-sideboard = **{ $verdict }**: { $format } 덱의 { $share }가 채용, 보통 { $copies }장, 주로 사이드보드
swu-play-rare = **{ $verdict }**: { $format } 덱 { $of }개 중 { $decks }개
swu-play-untested = **{ $verdict }**: 발매 이후의 대회 결과가 없습니다
swu-play-share = { $format } 덱의 **{ $share }**
swu-past-format = { $period } 시즌 { $format }
swu-run-by = 채용하는 덱: { $names }
swu-printed = 인쇄된 카드의 등급: { $grade } ({ $score } RE).
swu-printed-plays-better = 보기보다 실전에서 강합니다. 인쇄된 카드의 등급은 { $grade }({ $score } RE)이지만, 수치에 드러나지 않는 이유로 채용됩니다.
swu-printed-plays-worse = 보기만큼 쓰이지 않습니다. 인쇄된 카드의 등급은 { $grade }({ $score } RE)이지만, 채용하는 덱이 적습니다.
swu-namesakes-below = 이름이 { $name }인 카드가 { $count }장 더 있습니다. 아래에서 고르세요.

# 점수
swu-button-score = 점수
swu-score-line = 대회 성적 반영 **{ $score } RE**: { $format } 카드의 { $percentile }보다 높음
swu-no-score = 리더와 기지에는 점수가 없습니다.
swu-row-formula = 능력치와 텍스트
swu-row-trends = 이런 카드에 대한 선호 경향
swu-row-printed = 인쇄된 카드
swu-row-pull = 0 쪽으로 보정
swu-note-pull = 0 쪽 보정은 평가가 아닙니다. 인쇄 점수의 { $weight }를 덜어 대회 성적으로 채웁니다.

# 어느 카드가 나은가
swu-top-untested = 아직 대회 결과가 없어 채용 예측 순으로 표시합니다.
swu-compare-played = **{ $name }** 쪽이 더 많이 쓰입니다: 채용률 { $share }, { $rival } 쪽은 { $other }.
swu-compare-proven = **{ $name }** 쪽은 채용률 { $share }로 검증되었습니다. { $rival } 쪽은 아직 결과가 없습니다.
swu-compare-legal = 사용할 수 있는 카드는 **{ $name }**뿐입니다.
swu-compare-ahead-level = 점수만 보면 **{ $name }**: 채용률이 비슷한 { $rival }보다 { $gap } RE 높습니다.
swu-compare-ahead-untested = 점수만 보면 **{ $name }**: { $rival }보다 { $gap } RE 높습니다. 아직 대회 결과로는 가릴 수 없습니다.

# 검색
cmd-swu-search = 비용, 성향, 특성, 키워드, 효과로 카드 찾기
    .example = /swu search query:cost<=3 aspect:cunning does:draw
    .query = 검색어. 예: cost<=3 aspect:cunning trait:rebel keyword:ambush does:draw
    .format = 이 포맷에서 사용 가능한 카드만
swu-search-found = **{ $count }장**, 그중 { $format } 사용 가능 { $legal }장. 채용률 순입니다.
swu-search-none = 모든 조건에 맞는 카드가 없습니다. 조건을 줄여 보세요. 카드 목록은 { $set }까지입니다.
swu-search-cut = 처음 { $count }장만 표시합니다. 조건을 더해 좁혀 보세요.
swu-search-too-long = 검색 조건과 값은 최대 { $limit }개입니다.
swu-search-unknown = “{ $term }” 조건을 이해하지 못했습니다.
swu-search-help-terms = 조건은 `cost`, `power`, `hp`, `aspect`, `type`, `arena`, `trait`, `keyword`, `does`, `when`, `set`, `rarity`, `is`, `name`입니다. 빼기는 제외(`-trait:rebel`), 쉼표는 또는(`aspect:red,blue`)을 뜻합니다.
swu-search-help-number = 숫자를 입력하세요: `cost:3`, `cost<=3`, `power>4`, `hp:2-4`
swu-search-help-aspect = 색 또는 다음 중 하나를 입력하세요: `vigilance`, `command`, `aggression`, `cunning`, `heroism`, `villainy`, `neutral`
swu-search-help-type = 다음 중에서 고르세요: `leader`, `base`, `unit`, `event`, `upgrade`, `ground`, `space`
swu-search-help-trait = 그런 특성의 카드가 없습니다. 영문으로 입력하세요. 예: `trait:rebel`, `trait:bounty hunter`
swu-search-help-keyword = 검색할 수 있는 키워드: `ambush`, `bounty`, `exploit`, `fortify`, `grit`, `hidden`, `overwhelm`, `piloting`, `plot`, `raid`, `restore`, `saboteur`, `sentinel`, `shielded`, `smuggle`, `support`
swu-search-help-does = 토큰(`shield`), 부여하는 키워드(`sentinel`) 또는 다음 중 하나를 입력하세요: `draw`, `search`, `discard`, `mill`, `damage`, `indirect`, `defeat`, `capture`, `bounce`, `steal`, `removal`, `wipe`, `exhaust`, `ready`, `attack`, `heal`, `buff`, `debuff`, `recover`, `ramp`, `discount`, `create`
swu-search-help-when = 다음 중에서 고르세요: `played`, `piloted`, `attack`, `attack-ends`, `defense`, `defeated`, `deployed`, `action`, `bounty`, `regroup`, `you-play`
swu-search-help-set = 세트 코드를 입력하세요. 예: `set:JTL`
swu-search-help-rarity = 다음 중에서 고르세요: `common`, `uncommon`, `rare`, `legendary`, `special`
swu-search-help-is = 다음 중에서 고르세요: `unique`, `staple`, `played`, `niche`, `unplayed`, `untested`
swu-search-help-name = 단어만 쓰면 카드 이름에서 찾는데, 맞는 이름이 없습니다. 다른 조건은 이렇게 쓰세요: `trait:rebel`, `keyword:ambush`, `does:draw`

# 메시지 속 카드
menu-look-up-cards = 카드 찾기
swu-mentions-title = 이 메시지의 카드
swu-mentions-none = 이 메시지에는 카드 이름이 없습니다. 이름을 `[[Boba Fett]]`처럼 대괄호 두 겹으로 감싸세요.
swu-mentions-more = 처음 { $limit }개 이름만 찾았습니다. 제외된 이름: { $count }개.
