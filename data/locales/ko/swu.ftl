# 명령어
cmd-swu = 스타워즈 언리미티드: 덱, 순위, 리더, 메타
cmd-swu-leader = 리더의 성적, 핵심 카드, 상성
    .example = /swu leader name:Boba3
    .name = 리더. 기지를 함께 적어도 됩니다 (옐로 Boba, Lando Lake Country)
    .format = 기본은 프리미어, 프리미어에 없는 리더는 이터널
    .view = 핵심 카드 전체, 상성 전체 또는 차트
cmd-swu-meta = 대회에서 많이 쓰인 리더와 그 성적
    .example = /swu meta
    .format = 기본은 프리미어
    .period = 이전 시즌 (그 시즌을 연 세트)
    .view = 아키타입, 차트 또는 상성표
cmd-swu-method = 카드 채점 방법과 정확도, 한계
    .example = /swu method
    .format = 기본은 프리미어

swu-about = { $set }까지의 카드 { $cards }장, { $last }까지의 대회 덱 { $decks }개.
swu-credits = 카드: swu-db.com. 대회: swumeta.net (melee.gg 자료). 방법: SWU Metrics 참고. 이름과 그림 © Fantasy Flight Games, Lucasfilm.

# 게임 용어
swu-premier = 프리미어
swu-eternal = 이터널
swu-twin-suns = 트윈 선즈
swu-vigilance = 경계
swu-command = 지휘
swu-aggression = 공격
swu-cunning = 교활
swu-heroism = 영웅
swu-villainy = 악당
swu-kind-leader = 리더
swu-kind-base = 기지
swu-kind-unit = 유닛
swu-kind-ground = 지상 유닛
swu-kind-space = 우주 유닛
swu-kind-event = 이벤트
swu-kind-upgrade = 업그레이드
swu-cost = 비용 { $cost }
swu-deploys = 배치 { $cost }
swu-as-pilot = 파일럿 { $stats }
swu-hp = HP { $hp }
swu-base-family = { $aspect } HP { $hp }
swu-status-line = { $subject }: { $status }
swu-status-legal = 사용 가능
swu-status-suspended = { $date }부터 **사용 금지**
swu-status-rotated = { $date }에 로테이션으로 제외
swu-status-unreleased = { $date }부터 사용 가능
swu-status-excluded = 이 포맷에 없음

# 검색
swu-unknown-card = “{ $typed }”에 맞는 스타워즈 언리미티드 카드가 없습니다. 영문 이름이나 `JTL 189` 같은 번호를 입력하세요.
swu-unknown-leader = “{ $typed }”에 맞는 리더가 없습니다. 영문 이름이나 `Boba3` 같은 별칭을 입력하세요.
swu-unknown-set = “{ $typed }” 세트는 없습니다. 다음 중에서 고르세요: { $sets }.
swu-unknown-period = { $set } 시즌의 결과는 없습니다. 다음 중에서 고르세요: { $periods }.
swu-cards-up-to = 카드 목록은 { $set }까지이며, 그 이후의 카드는 없습니다.
swu-colour-is-base = 색은 덱의 기지({ $aspect })로 해석했습니다.

# 카드
swu-grade-exceptional = 탁월함
swu-grade-above = 기준 이상
swu-grade-fair = 적정
swu-grade-below = 기준 이하
swu-grade-overcosted = 비용 과다
swu-row-theoretical = 이론 점수
swu-row-adjusted = 보정 점수
swu-leader-no-decks = 이 리더에는 비교할 대회 덱이 없습니다.

# 대회 자료
swu-no-results = 아직 대회 결과가 없습니다.
swu-record = 승률 **{ $rate }** ({ $matches }경기, ±{ $margin })
swu-sample = { $format } 대회 { $events }개의 덱 { $decks }개, { $first } – { $last }
swu-stand-in = { $asked } 결과가 부족해 { $used } 결과로 대신합니다.
swu-results-predate = { $sets } 발매 이전의 결과입니다.
swu-few-matches = ? { $count }경기 미만: 운의 영향이 큽니다.
swu-col-decks = 덱
swu-col-play = 채용
swu-col-won = 승률
swu-col-record = 승-패

# 리더와 메타
swu-lifts-title = 점수를 가장 높여 주는 카드
swu-no-lifts = 텍스트상 특별히 유리해지는 카드가 없습니다.
swu-favours = 유리한 요소: { $things }
swu-staples-title = 핵심 카드
swu-matchups-title = 상성
swu-no-matchups = 다른 리더와의 경기 기록이 없습니다.
swu-chart-matchups = { $name }: 상대별 승률
swu-meta-title = { $format } 메타: { $period } 시즌
swu-chart-meta = 점유율 (승률)
swu-chart-grid = 승률 (행이 열을 상대로)
swu-grid-about = 행의 리더가 열의 리더를 이긴 비율입니다. 빈칸은 미러전이거나 { $count }경기 미만입니다.

# 순위와 비교
swu-row-forecast = 채용 예측

# 곡선과 방법
swu-method-title = 카드 채점 방법
swu-method-unit = 점수는 카드가 주는 가치에서 그 비용으로 기대되는 가치를 뺀 값입니다. 1 RE는 능력치 2점, 자원 약 1개입니다.
swu-method-scores = **이론 점수**는 곡선 대비 능력치, 키워드, 능력의 합입니다. **보정 점수**는 여기에 대회 성적을 반영합니다. **지면 예측**은 인쇄된 내용만으로 채용도를 예측하고, **채용 예측**은 지금까지의 채용 실적을 더합니다.
swu-method-grades = +2 이상 탁월함, +1 이상 기준 이상, -0.5 이상 적정, -1.5 이하 비용 과다.
swu-method-accuracy = 정확도
swu-col-rank = 순위
swu-col-top = 상위
swu-col-duds = 미채용
swu-row-paper = 지면 예측
swu-row-play-rate = 과거 채용률만
swu-method-gates = 순위: 실제 채용 순서와의 일치도 (스피어만, 0은 우연, 1은 완전 일치). 상위: 점수 상위 10% 중 채용도도 상위 10%인 비율 (우연이면 10%). 미채용: 그중 거의 쓰이지 않은 비율.
swu-method-no-leaks = 이론 점수와 지면 예측은 학습에서 뺀 카드로, 보정 점수와 채용 예측은 학습 이후의 대회로 측정했습니다.
swu-method-coverage = 규칙 문장 { $sentences }개 중 { $share }를 채점합니다. 채점하지 못한 문장은 해당 카드에 표시됩니다.
swu-method-limits = 한계
swu-method-handled = 반영: 능력치, 키워드, 효과, 발동 시점, 조건, 추가 비용, 대상의 소속과 수, 누가 고르는지.
swu-method-partly = 일부만 반영: 시너지, 메타에서의 위치, 치우친 능력치.
swu-method-missed = 미반영: 여러 장의 콤보, 심리전, 포맷의 속도, 순수한 방어적 운영.
swu-method-no-odds = 카드 점수로 경기 결과를 예측할 수는 없습니다. 경기 예측은 덱 전체의 성적을 쓰는 `/swu matchup`을 이용하세요.

# 버튼과 선택 메뉴
swu-pick-other = 같은 이름의 다른 카드
swu-pick-open-leader = 리더 보기
swu-button-card = 카드
swu-button-chart = 차트
swu-button-overview = 개요
swu-button-staples = 핵심 카드
swu-button-matchups = 상성
swu-button-leaders = 리더
swu-button-archetypes = 아키타입

# 동기화
swu-sync-reading = 저장된 파일 읽는 중
swu-sync-cards = 세트 받는 중
swu-sync-events = 대회 받는 중
swu-sync-calibrating = 점수 보정 중
swu-sync-done = 스타워즈 언리미티드: 읽은 세트 { $sets }개, 새 카드 { $cards }장, 새 대회 { $events }개.
swu-sync-refitted = { $format }: { $score } 점수를 다시 보정했습니다.
swu-sync-fit-kept = { $format }: 새 { $score } 점수가 검증 기준을 통과하지 못해 기존 점수를 유지합니다.
swu-sync-more = 다음 동기화로 넘긴 대회: { $events }개.
swu-sync-problems = 다음 항목은 받지 못했습니다. 기존 자료는 유지되며 다음 동기화 때 다시 시도합니다:
swu-sync-bad-file = 저장된 파일을 사용할 수 없어 아무것도 바꾸지 않았습니다: { $cause }
swu-sync-empty-folder = { $folder }에 세트 파일(예: cards/jtl.json)이나 tournaments 폴더가 없습니다.
