# 명령어
cmd-swu-deck = 덱 점검: 사용 가능 여부, 환경 대비 승률, 상성, 교체 제안
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = swudb.com, swubase.com, sw-unlimited-db.com, swustats.net의 덱 링크
    .file = JSON 또는 텍스트 덱 리스트 파일
    .list = 덱 리스트. 아무것도 입력하지 않으면 붙여넣기 창이 열립니다
    .format = 기본은 프리미어, 리더가 둘이면 트윈 선즈
    .view = 모든 카드, 모든 상성 또는 표준 구성과의 차이 보기
    .save = 이 이름으로 저장합니다. 저장한 덱은 본인만 볼 수 있습니다
    .saved = 내가 저장한 덱

# 덱
swu-deck-form = 덱 점검
swu-deck-field = 덱 리스트 또는 링크
swu-deck-field-example = JSON, Melee 내보내기, 픽리스트 또는 3 System Shock 같은 줄
swu-deck-one-source = `link`, `file`, `list`, `saved` 중 하나만 입력하세요.
swu-list-too-long = 덱 하나로 보기에는 너무 깁니다. 최대 { $lines }줄, { $size } KB입니다.
swu-list-bad-json = 덱 JSON의 { $line }번째 줄이 잘못되었습니다. 다시 내보내 전체를 붙여넣거나 파일로 첨부하세요.
swu-list-empty = 덱을 찾지 못했습니다. `3 System Shock`처럼 한 줄에 카드 하나씩 영문으로 쓰거나, 덱 빌더에서 내보낸 내용을 붙여넣으세요.
swu-line-unknown = “{ $line }”에 맞는 카드가 없습니다. 이름이나 번호를 확인하세요.
swu-line-ambiguous = “{ $line }”에는 부제나 세트가 필요합니다: { $choices }
swu-link-unknown = 덱은 { $sites }에서만 가져올 수 있습니다. 다른 사이트라면 `/swu deck`만 실행해 내보낸 내용을 붙여넣으세요.
swu-link-melee = Melee 페이지는 읽을 수 없습니다. 페이지에서 텍스트로 내보낸 뒤 `/swu deck`만 실행해 붙여넣으세요.
swu-link-no-id = 이 { $site } 링크는 덱 주소가 아닙니다. 덱을 열고 주소를 복사하세요.
swu-link-missing = { $site }에 그런 덱이 없습니다. 링크를 확인하세요.
swu-link-private = { $site }에서 거부했습니다. 비공개 덱일 수 있습니다. 공개로 바꾸거나 `/swu deck`만 실행해 내보낸 내용을 붙여넣으세요.
swu-link-failed = { $site }에서 덱을 받지 못했습니다. 나중에 다시 시도하거나 `/swu deck`만 실행해 내보낸 내용을 붙여넣으세요.
swu-deck-legal = **{ $format }에서 사용 가능합니다.**
swu-deck-illegal = **{ $format }에서 사용할 수 없습니다:**
swu-deck-unsure = 읽지 못한 줄이 있어 **{ $format } 사용 가능 여부를 확정할 수 없습니다**:
swu-deck-more = 외 { $count }건
swu-deck-elsewhere = { $formats }에서는 사용 가능합니다.
swu-fault-leaders = 리더가 { $found }장입니다. { $needed }장이어야 합니다.
swu-fault-same-leader = 두 리더는 서로 달라야 합니다.
swu-fault-sides = 영웅 리더와 악당 리더는 함께 쓸 수 없습니다.
swu-fault-bases = 기지가 { $found }장입니다. 1장이어야 합니다.
swu-fault-size = 카드가 { $found }장입니다. { $needed }장 이상이어야 합니다.
swu-fault-sideboard = 사이드보드가 { $found }장입니다. 최대 { $allowed }장입니다.
swu-fault-copies = { $name }: 사이드보드 포함 { $found }장입니다. 최대 { $allowed }장입니다.
swu-fault-misplaced = { $name }: 리더나 기지는 덱에 넣을 수 없습니다.
swu-deck-size = 덱 { $main }장, 사이드보드 { $side }장
swu-deck-kinds = 유닛 { $units }, 이벤트 { $events }, 업그레이드 { $upgrades }. 평균 비용 { $mean }:
swu-deck-off-aspect = 성향이 맞지 않는 카드 (부족한 아이콘마다 비용 +2): { $names }
swu-deck-mean = 카드당 평균 점수: { $score } RE.
swu-swaps-title = 시도해 볼 교체
swu-swaps-none = 대회 결과로 뒷받침되는 교체는 없습니다.

# 버튼과 선택 메뉴
swu-button-every-card = 모든 카드

# 리스트에서 제외된 내용
swu-line-unknown-text = “{ $line }”: 카드도, 알려진 제목도 아닙니다. 지우거나 `Deck`, `Sideboard`, `Maybeboard`로 쓰세요.
swu-line-unknown-key = “{ $line }”: 알 수 없는 키 “{ $name }” 아래에 있습니다. `deck`이나 `sideboard`로 옮기세요.
swu-line-no-count = “{ $line }”: 카드인지 덱 제목인지 알 수 없습니다. 장수를 쓰거나 지우세요.
swu-line-set-aside = 후보 또는 주석이라 세지 않음: “{ $line }”
swu-line-token = 토큰이라 세지 않음: “{ $line }”
swu-link-missing-or-private = { $site }에서 덱을 찾지 못했습니다. 비공개 덱도 이렇게 응답합니다. 공개로 바꾸고 링크를 확인하거나, `/swu deck`만 실행해 내보낸 내용을 붙여넣으세요.
swu-link-missing-or-down = { $site }에서 오류가 났습니다. 없는 덱일 때도 이렇게 응답합니다. 링크를 확인하거나 `/swu deck`만 실행해 내보낸 내용을 붙여넣으세요.
menu-check-deck = 덱 점검
swu-message-no-deck = 이 메시지에는 덱 리스트, 덱 링크, 텍스트나 JSON 파일이 없습니다.

# 환경 대비
swu-deck-chance = 현재 환경 상대 **경기 승률 { $chance }**
swu-deck-best = 유리한 상대: { $matchups }
swu-deck-worst = 불리한 상대: { $matchups }
swu-deck-col-chance = 승률
swu-deck-col-field = 점유
swu-deck-no-review = 승률은 프리미어나 이터널에서 리더 하나, 기지 하나를 갖춘 완성된 덱에만 계산합니다.
swu-deck-unknown-archetype = 이 리더와 기지의 최근 대회 덱이 없어 승률은 대략적인 추정입니다.
swu-deck-unseen = { $count }장은 대회 결과가 없어 평균으로 계산했습니다.
swu-deck-results-to = { $date }까지의 대회 결과
swu-deck-distance = { $name } 표준 구성에서 빠진 카드: { $count }장.
swu-deck-no-build = 비교할 최근 { $name } 리스트가 너무 적습니다 ({ $lists }개).
swu-swaps-note = 새 카드를 넣은 덱의 승률이 더 높습니다. 비율은 이 아키타입의 리스트 { $lists }개 중 그 장수를 쓰는 비중이며, 최근 승리 덱에 가중치를 둡니다.
swu-deck-scores-note = RE는 이 리더와 기지 기준의 개별 카드 점수이고, 덱은 이 리더의 대회 덱 중 채용 비율입니다.
swu-button-changes = 차이
swu-button-open-build = 표준 구성

# 저장한 덱
cmd-swu-decks = 내가 저장한 덱 열기 또는 삭제
    .example = /swu decks
    .delete = 삭제할 덱
swu-saved-title = 내 덱
swu-saved-none = 저장한 덱이 없습니다. `/swu deck save:이름`으로 저장하세요.
swu-saved-private = 어느 서버에서든 본인만 볼 수 있습니다. `/me forget`으로 모두 지울 수 있습니다.
swu-saved-unknown = “{ $name }” 덱이 없습니다.
swu-saved-names = 내 덱: { $names }
swu-saved-bad-name = 덱 이름에는 글자나 숫자가 있어야 하며 최대 { $limit }자입니다.
swu-saved-full = 이미 덱이 { $limit }개라 저장하지 못했습니다. `/swu decks delete:이름`으로 하나를 지우거나 기존 덱에 덮어쓰세요.
swu-saved = “{ $name }” 이름으로 저장했습니다. 본인만 볼 수 있습니다.
swu-saved-replaced = 기존 “{ $name }” 리스트를 덮어썼습니다.
swu-saved-deleted = “{ $name }” 덱을 삭제했습니다.
swu-saved-restored = “{ $name }” 덱을 되돌렸습니다.
swu-saved-changed-since = 그 뒤에 “{ $name }” 덱이 다시 저장되어 아무것도 바꾸지 않았습니다. `/swu decks`에서 여세요.
swu-saved-deleted-since = 그 뒤에 “{ $name }” 덱이 삭제되어 아무것도 바꾸지 않았습니다.
swu-pick-open-deck = 덱 열기
swu-button-delete = 삭제
swu-button-undo = 되돌리기

# 뽑을 확률
cmd-swu-odds = 특정 턴까지 카드를 뽑을 확률 (멀리건 유무별)
    .example = /swu odds copies:3 turn:4
    .copies = 덱에 든 원하는 카드의 장수
    .turn = 몇 턴까지인지. 1은 시작 손패
    .need = 최소 장수. 기본은 1
    .size = 덱의 총 장수. 기본은 50
    .hand = 기지 때문에 6장이 아닐 때의 시작 손패
    .deck = 카드를 셀 저장한 덱
    .cards = 그 덱에서 원하는 카드의 검색 조건: cost<=2 type:unit
swu-odds-title = { $size }장 중 { $copies }장에서 { $need }장 이상
swu-odds-chance = 첫 손패를 유지하면 { $turn }턴까지 **{ $chance }**.
swu-odds-mulligan = { $keep }장 미만인 손패를 멀리건하면 **{ $chance }**.
swu-odds-col-turn = 턴
swu-odds-col-seen = 본 장수
swu-odds-col-keep = 유지
swu-odds-col-mulligan = 멀리건
swu-odds-note = 시작 { $hand }장, 이후 턴마다 2장만 뽑는다고 봅니다. 자원으로 놓은 카드도 뽑은 것으로 셉니다.
swu-odds-which = `/swu odds copies:3 turn:4`처럼 덱에 든 장수를 입력하세요. 또는 `copies` 대신 저장한 `deck`과 `cost<=2 type:unit` 같은 `cards`를 입력하세요.
swu-odds-none = 그 메인 덱에는 “{ $terms }”에 맞는 카드가 없습니다.
swu-odds-too-many = { $size }장 덱에 { $copies }장을 넣을 수 없습니다. `copies`를 줄이거나 `size`를 늘리세요.
swu-odds-too-few = { $copies }장뿐이라 { $need }장을 뽑을 수 없습니다. `need`를 줄이세요.
