cmd-rally = 집결을 저장하고 누가 어떤 영웅을 보낼지 배정합니다
cmd-rally-save = 집결의 리더, 비율, 집결장을 저장하거나 같은 이름의 집결을 덮어씁니다
    .example = /rally save name:Main leaders:제로니모,미야,알론소 ratio:48/4/48
    .name = 집결 이름
    .leaders = 집결장의 영웅 1~3명 (예: 제로니모,미야,알론소)
    .captain = 집결을 여는 명단의 연맹원
    .ratio = 보병/창병/궁병 비율, 예: 48/4/48 (기본 50/20/30)
    .mode = 집결 공격(기본) 또는 주둔 수비
    .mode-rally = 집결
    .mode-defender = 수비
    .widgets = 리더 순서대로 전용 장비 레벨 0~10 (예: 10,10,8)
cmd-rally-list = 이 서버에 저장된 집결 목록
    .example = /rally list
cmd-rally-show = 저장된 집결의 추천 참여 영웅. 이름이 없으면 현재 배정표
    .example = /rally show name:Main
    .name = 저장된 집결
    .roster = 이 명단의 보유 영웅으로만 계산. 이름이 없으면 이 명단의 배정표
    .enemy = 상성을 확인할 적의 병종 비율
    .model = classic은 공개된 수치, tested는 전투 보고서 기준
cmd-rally-delete = 저장된 집결 삭제
    .example = /rally delete name:Main
    .name = 저장된 집결
cmd-rally-plan = 동시에 여는 최대 10개 집결에 참여자 4명과 예비 인원을 배정합니다
    .example = /rally plan
    .rallies = 쉼표로 구분한 저장된 집결 (기본: 전체)
    .marches = 1인당 행군 수. 집결을 여는 것도 1회입니다 (기본 1)
    .roster = 사용할 명단 (기본: 첫 명단)
    .model = classic은 공개된 수치, tested는 전투 보고서 기준
    .keep_absent = 이전 배정표의 불참자를 계속 제외
cmd-rally-absent = 다른 사람을 옮기지 않고 불참자의 자리를 채웁니다
    .example = /rally absent member:Frostbite
    .member = 불참하는 연맹원. 다른 사람은 임원만 지정할 수 있습니다
    .back = 다시 참여 가능으로 표시
    .roster = 여러 명단에 있을 때 대상 명단
cmd-rally-bear = 곰 사냥에서 연맹원마다 첫 번째로 보낼 영웅
    .example = /rally bear
    .rally = 리더와 비율을 가져올 저장된 집결
    .leaders = 집결장의 영웅 (알고 있다면)
    .ratio = 보병/창병/궁병 비율 (기본 10/30/60)
    .roster = 표시할 명단 (기본: 첫 명단)
    .model = classic은 공개된 수치, tested는 전투 보고서 기준
cmd-rally-mine = 나는 어느 집결에 어떤 영웅을 보내나요?
    .example = /rally mine
    .member = 다른 연맹원, 또는 계정을 연결하지 않았다면 내 게임 닉네임

# Mistakes
rally-none-saved = 저장된 집결이 없습니다. 임원이 `/rally save`로 추가할 수 있습니다.
rally-unknown = “{ $typed }” 이름의 집결이 없습니다. 저장된 집결: { $names }.
rally-bad-name = 집결 이름이 필요하며, 목록을 나누는 쉼표는 쓸 수 없습니다.
rally-full = 저장된 집결이 한도인 { $limit }개입니다. `/rally delete`로 하나를 지워 주세요.
rally-outdated = 현재 영웅 데이터가 리더 { $leaders } 조합과 맞지 않습니다. 집결을 다시 저장해 주세요.
rally-count = 배정표에는 집결을 1~{ $limit }개 넣을 수 있습니다(현재 { $count }개). `rallies:`에 쉼표로 구분해 입력해 주세요.
rally-empty-roster = “{ $roster }” 명단에 참여 가능한 영웅을 가진 사람이 없습니다. `/roster import`나 `/me set`으로 영웅을 등록해 주세요.
rally-leader-busy = { $captain } 님의 { $hero } 영웅이 “{ $first }”, “{ $second }” 집결을 동시에 이끌 수 없습니다. 집결장을 바꾸거나 `rallies:`에 하나만 넣어 주세요.
rally-no-plan = 이 명단에는 아직 배정표가 없습니다. 임원이 `/rally plan`으로 만들 수 있습니다.
rally-not-linked = 연결된 명단 계정이 없습니다. `/rally mine member:`에 게임 닉네임을 넣거나, 임원에게 `/roster link`를 요청하세요.

# Saved rallies
rally-saved = 저장했습니다: { $name }
rally-replaced = 덮어썼습니다: { $name }
rally-deleted = 삭제했습니다: { $name }
rally-deleted-note = 모든 배정표에서도 빠졌습니다.
rally-list-title = 저장된 집결 { $count }개
rally-captain = 집결장: { $name }
rally-no-captain = 집결장 없음
rally-captain-hint = `captain:`을 지정하면 집결장과 리더 영웅이 참여자로 배정되지 않습니다.
rally-widgets = 전용 장비 { $levels }
rally-pick = 집결의 추천 참여 영웅 보기
rally-button-joiners = 추천 참여 영웅
rally-button-list = 집결 목록
rally-button-plan = 새로 배정하기
rally-button-restore = 다시 저장

# Plans
rally-plan-title = 집결 배정표 · { $roster }
rally-gain = 같은 인원이 같은 스킬 레벨의 제시만 보낼 때보다 **집결당 { $gain }%**.
rally-team = { $name } { $planned } (전원 제시 { $usual })
rally-reserves = 예비: { $reserves }
rally-empty-seats = 빈자리: { $count }
rally-risk = **주의:** 레벨만 높은 다른 스킬이 오면 { $held } 스킬이 밀려납니다. 첫 영웅으로 보내면 안 되는 경우: { $by }
rally-absent-list = 불참: { $names }
rally-off = **집결장이나 리더가 없어 취소된 집결:** { $names }
rally-stale = **배정 후에 집결 설정이 바뀌었습니다.** 임원이 다시 배정해 주세요.
rally-page = 집결 { $count }개 중 { $first }~{ $last }번째입니다.
rally-plan-how = 배정된 4명이 그 영웅을 맨 왼쪽에 두고 먼저 참여하고, 나머지는 영웅 없이 보냅니다. 배율은 참여 영웅 모델의 추정치입니다.
rally-plan-inputs = 1인당 행군 { $marches }회 · { $model } · 배정 { $moment }
rally-proven = 이보다 점수가 높은 배정은 없습니다.
rally-absences-cleared = 이전 배정표의 불참 표시 { $count }건을 지웠습니다. 유지하려면 `keep_absent:true`를 쓰세요.
rally-view-plan = 전체 배정표
rally-view-chat = 채팅용 문구
rally-view-picture = 이미지
rally-button-mine = 내 배정 보기
rally-button-page = 집결 { $first }~{ $last }
rally-button-replan = 전체 다시 배정
rally-chat-others = 배정된 영웅은 맨 왼쪽에. 나머지는 영웅 없이 참여.
rally-chat-note = 집결마다 한 줄씩 게임 채팅에 붙여 넣으세요.
rally-picture-title = 집결 배정표
rally-picture-reserve = 예비
rally-column-rally = 집결
rally-column-member = 연맹원
rally-column-send = 보낼 영웅

# Absences
rally-absent-title = 불참: { $name }
rally-back-title = 복귀: { $name }
rally-steps-in = **{ $member }** 님이 { $rally } 집결에 들어갑니다: { $held }
rally-nobody-moves = 다른 사람의 배정은 그대로입니다.
rally-no-seat-changes = 진행하는 집결의 참여자는 그대로입니다.
rally-button-absent = 불참 표시
rally-button-back = 복귀 표시

# /rally mine
rally-mine-title = 내 집결 배정
rally-mine-join = **{ $rally }** 집결에 **{ $hero }** 영웅을 맨 왼쪽에 두고 일찍 참여하세요.
rally-mine-reserve = **{ $rally }** 집결의 예비 인원입니다. 4명 중 빠진 사람이 있으면 **{ $hero }** 영웅을 맨 왼쪽에, 아니면 영웅 없이 보내세요.
rally-mine-troops = { $held } · 병종 비율 { $ratio }
rally-mine-lead = **{ $rally }** 집결장입니다: { $formation }
rally-mine-free = 배정된 자리가 없습니다. 다른 사람의 스킬을 밀어내지 않도록 **영웅 없이** 참여하세요.
rally-mine-absent = 불참으로 표시되어 있습니다.
rally-mine-plan = { $roster } · 배정 { $moment }
rally-mine-estimated = “?”는 추정한 스킬 레벨입니다. `/me set`으로 실제 레벨을 입력해 주세요.

# Bear Trap
rally-bear-title = 곰 사냥 · { $roster }
rally-bear-intro = 참여할 때 이 영웅을 맨 왼쪽에 두세요. 공격형 영웅 보유 { $with }명, 미보유 { $without }명.
rally-bear-no-hero = 영웅 없이
rally-bear-why = 곰은 반격하지 않으므로 피해량만 중요합니다. 다른 첫 스킬은 유용한 스킬을 밀어낼 수 있으니 영웅 없이 보내세요.
rally-bear-no-leaders = 리더 미반영
