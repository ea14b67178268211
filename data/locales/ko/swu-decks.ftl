# 명령어
cmd-swu-deck = 덱 점검: 사용 가능 여부, 비용 곡선, 약한 카드, 승리 덱의 교체 카드
    .example = /swu deck list:1 JTL_009 1 JTL_019 3 JTL_133 2 JTL_143
    .link = swudb.com, swubase.com, sw-unlimited-db.com, swustats.net의 덱 링크
    .file = JSON 또는 텍스트 덱 리스트 파일
    .list = 덱 리스트. 아무것도 입력하지 않으면 붙여넣기 창이 열립니다
    .format = 기본은 프리미어, 리더가 둘이면 트윈 선즈
    .view = 개요 대신 모든 카드의 점수 보기

# 덱
swu-deck-form = 덱 점검
swu-deck-field = 덱 리스트 또는 링크
swu-deck-field-example = JSON, Melee 내보내기, 픽리스트 또는 3 System Shock 같은 줄
swu-deck-one-source = `link`, `file`, `list` 중 하나만 입력하세요.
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
swu-deck-kinds = 유닛 { $units }, 이벤트 { $events }, 업그레이드 { $upgrades }
swu-deck-off-aspect = 성향이 맞지 않는 카드 (부족한 아이콘마다 비용 +2): { $names }
swu-deck-curve = 비용 곡선 (평균 { $mean })
swu-deck-weakest = 가장 약한 카드
swu-deck-mean = 카드당 평균 점수: { $score } RE.
swu-deck-no-odds = 점수는 이 리더와 기지 기준의 개별 카드 평가이며, 경기의 승패를 알려 주지 않습니다.
swu-swaps-title = 승리 덱의 교체 카드
swu-swaps-none = 없습니다. 이미 승리 덱과 비슷합니다.
swu-swaps-no-sample = 이 리더의 승리 덱 기록이 { $count }개 미만이라 참고하기 어렵습니다.
swu-swaps-one-leader = 교체 제안은 리더가 하나인 덱에만 제공됩니다.
swu-swaps-same-base = 리더와 기지 종류가 같고 승이 패보다 많았던 덱 { $count }개 기준입니다.
swu-swaps-any-base = 기지와 상관없이 리더가 같고 승이 패보다 많았던 덱 { $count }개 기준입니다.

# 버튼과 선택 메뉴
swu-button-every-card = 모든 카드
