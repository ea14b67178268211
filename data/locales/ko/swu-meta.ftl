# 명령어
cmd-swu-build = 아키타입의 최근 입상 덱으로 만든 추천 리스트와 swudb, Melee용 파일
    .example = /swu build leader:Yellow Boba
    .leader = 리더. 기지를 함께 적어도 됩니다 (옐로 Boba, Lando Lake Country)
    .base = 기지 또는 그 색. 기본은 가장 많이 쓰이는 기지
    .format = 기본은 프리미어, 프리미어에 없는 리더는 이터널
cmd-swu-matchup = 두 아키타입 또는 저장한 덱 중 어느 쪽이 이기는지
    .example = /swu matchup first:Boba Lake Country second:Blue Ahsoka
    .first = 아키타입(옐로 Boba) 또는 저장한 덱
    .second = 상대
    .format = 기본은 프리미어
cmd-swu-pick = 대회에 가져갈 덱: 예상 환경에 가장 강한 아키타입
    .example = /swu pick field:Yellow Boba 30, Ahsoka 20
    .field = 예상하는 덱과 그 수. 기본은 현재 환경
    .format = 기본은 프리미어

# 아키타입
swu-blue = 블루
swu-green = 그린
swu-red = 레드
swu-yellow = 옐로
swu-unknown-base = “{ $typed }”에 해당하는 기지가 없습니다. 영어 이름이나 `옐로` 같은 색을 입력하세요.
swu-suspended-mark = † { $format } 사용 금지
swu-skill-note = 대회 결과로 낸 수치입니다. 잘하는 선수가 리스트도 잘 짜므로 선수의 실력이 섞여 있습니다.
swu-no-matches = { $format } 대회 리스트가 없습니다. 프리미어나 이터널을 선택하세요.
swu-no-lists = { $name }의 최근 대회 리스트가 너무 적습니다. `/swu meta view:archetypes`에서 쓰이는 덱을 볼 수 있습니다.
swu-no-lists-on-base = { $name }의 최근 대회 리스트가 너무 적습니다. 이 리더의 주요 아키타입: { $others }.
swu-archetype-share = 덱 { $decks }개, 전체의 **{ $share }**
swu-leader-on-any-base = { $name } 전체 기지 합계: 승률 { $rate }, 덱 { $decks }개
swu-tables-any-base = 아래 카드와 상성은 기지를 구분하지 않은 리더 전체의 수치입니다.
swu-grid-samples = 각 수치의 경기 수
swu-blend = 이 포맷의 자체 결과는 규모에 따라 { $share }만 반영하고, 나머지는 프리미어 결과로 대신합니다.

# 추천 리스트
swu-build-answer = **메인 { $main }장, 사이드보드 { $side }장, { $format } 사용 가능.** 대회 리스트 { $lists }개로 만들었습니다.
swu-build-few-lists = **믿기에는 리스트가 너무 적습니다.** 출발점으로만 삼으세요.
swu-build-eternal = { $name } 카드는 프리미어에서 쓸 수 없어({ $status }) 이터널용 리스트를 보여 드립니다.
swu-build-barred = { $name } 카드는 { $format }에서 쓸 수 없습니다: { $status }. 다른 리더나 포맷을 고르세요.
swu-build-core = 핵심 ({ $cards })
swu-build-flexible = 선택 ({ $cards })
swu-build-side = 사이드보드 ({ $cards })
swu-build-note = 최근 리스트와 많이 이긴 리스트일수록 크게 반영합니다. 그중 { $share } 이상이 그 장수만큼 넣은 카드가 핵심입니다. 선택 카드에는 그 비율을 표시합니다.
swu-build-accuracy = 추천 리스트는 이후 대회의 리스트 { $lists }개와 평균 { $share } 일치했습니다.
swu-pick-other-base = 같은 리더의 다른 기지
swu-button-results = 성적과 상성
swu-button-build = 추천 리스트
swu-button-build-of = 리스트: { $name }

# 상성
swu-matchup-title = { $first } 대 { $second }
swu-matchup-answer = { $name }의 예상 승률은 **{ $chance }**입니다.
swu-matchup-favoured = 유리합니다. 예상 범위: { $low }에서 { $high }.
swu-matchup-unfavoured = 불리합니다. 예상 범위: { $low }에서 { $high }.
swu-matchup-close = 우열을 가리기 어렵습니다. 예상 범위: { $low }에서 { $high }.
swu-matchup-record = 두 아키타입의 실제 전적은 { $matches }경기 { $wins }승 { $losses }패입니다.
swu-matchup-never-met = 두 아키타입이 맞붙은 기록이 없어 다른 덱과의 성적으로 추정했습니다.
swu-matchup-mirror = 같은 아키타입이므로 리스트의 차이만 반영합니다.
swu-matchup-unseen = { $name }의 카드 중 { $share }는 아직 프리미어 결과가 없어 승률을 50% 쪽으로 보정했습니다.
swu-matchup-partial = 저장한 덱 “{ $name }”에는 리더 1장, 기지 1장, 카드 40장 이상이 필요합니다. 덱을 완성해 다시 저장하세요.

# 가져갈 덱
swu-pick-title = 가져갈 덱
swu-pick-answer = 가장 좋은 덱: **{ $name }**, 예상 승률 **{ $chance }**.
swu-pick-own-field = 입력한 환경: { $field }{ $more ->
        [0] .
       *[other] , 그 외 { $more }개.
    }
swu-pick-current-field = 현재 환경: { $field }{ $more ->
        [0] .
       *[other] , 그 외 { $more }개.
    }
swu-pick-note = 리스트가 20개 이상인 사용 가능한 아키타입만 순위에 넣습니다. 몇 %p 차이는 오차 범위이니 익숙한 덱을 가져가세요.
swu-pick-none = 순위에 필요한 대회 리스트 20개를 채운 사용 가능한 아키타입이 없습니다. `/swu meta`에서 쓰이는 덱을 볼 수 있습니다.
swu-pick-open-build = 추천 리스트 보기
swu-col-chance = 예상
swu-field-too-long = 아키타입은 최대 { $limit }개까지 적을 수 있습니다. 드문 덱은 빼 주세요.
swu-field-no-number = “{ $typed }”에 숫자가 없습니다. `옐로 Boba 30, Ahsoka 20`처럼 모두에 적거나 모두 생략하세요.
swu-field-empty = 환경이 비어 있습니다. `옐로 Boba 30, Ahsoka 20`처럼 예상하는 덱을 적어 주세요.

# 정확도
swu-method-who-wins = 경기 예측
swu-method-matches = 별도의 모델이 각 덱의 리더, 기지, 카드를 평가합니다. 학습하지 않은 { $from } 이후 { $matches }경기에서 우세하다고 본 쪽의 승률은 { $share }였습니다:
swu-method-log-loss = 로그 손실(낮을수록 좋음): { $loss }. 리더 상성표는 { $table }, 동전 던지기는 { $coin }입니다.
swu-col-said = 예측
swu-col-matches = 경기

# 명령줄
swu-matches-refitted = 경기 모델: 새 가중치가 검증을 통과해 적용되었습니다.
swu-matches-rejected = 경기 모델: 새 가중치가 검증을 통과하지 못해 기존 가중치를 유지합니다. 추천 리스트와 전적은 최신입니다.
swu-matches-too-few = 경기 모델: 가중치를 유지합니다. 다시 학습하려면 두 주말 분량의 리스트가 필요하며, 동기화할 때마다 데이터 폴더에 쌓입니다.
swu-calibrate-matches = 이전 대회로 학습한 { $from } 이후 { $matches }경기: 로그 손실 { $loss }, 리더 상성표 { $table }, 동전 { $coin }
swu-calibrate-band = 예측 { $predicted }인 { $matches }경기의 실제 승률 { $won }
swu-calibrate-same = 채택된 모델이 이미 저장된 것과 같아 아무것도 쓰지 않았습니다.
swu-sync-limited = GitHub의 요청 한도에 걸렸습니다. 받은 자료는 보관되며 다음 동기화가 이어서 받습니다. 대기 시간: { $minutes }분.
swu-sync-set-token = THEORYCRAB_GITHUB_TOKEN을 설정하면 한도가 늘어납니다.
swu-sync-bad-token = GitHub가 THEORYCRAB_GITHUB_TOKEN을 거부했습니다. 토큰을 바꾸거나 설정을 지우세요.
swu-predict-unreadable = { $file } 파일을 열 수 없습니다: { $cause }
swu-predict-bad-line = { $file } { $line }번째 줄: { $cause }. 각 줄은 덱 a와 b가 든 JSON 객체여야 하며, 덱에는 leader, base, main, side가 필요합니다.
swu-predict-empty = { $file }에 경기가 없습니다. 한 줄에 하나씩, 덱 a와 b가 든 JSON 객체로 적으세요.
