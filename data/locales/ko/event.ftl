area-event = 이벤트
    .about = 모든 게임에 쓸 수 있는 참가 신청, 알림, 출석 기록입니다.

cmd-event = 참가 신청과 알림이 있는 이벤트
cmd-event-create = 이 채널에 참가 신청과 알림을 올리는 이벤트 만들기
    .example = /event create name:요새 when:금 14:00 every:1w remind:30m,5m,0
    .name = 원하는 이름 또는 게임의 정기 이벤트
    .when = 시간대를 적지 않으면 UTC: 2027-01-09 14:00, 토 14:00, 23:00 KST, 90분 후
    .every = 반복 주기 (예: 48h, 2주). 한 번만 열려면 비워 두세요
    .remind = 시작 몇 분 전에 알릴지 (예: 30m,5m,0). 기본값은 30m,5m
    .role = 알림에서 멘션할 역할. 없으면 자리를 배정받은 멤버를 멘션합니다
    .rallies = 계획에 쓸 저장된 집결 (쉼표로 구분)
    .roster = 응답해야 하는 멤버의 명단. 비워 두면 기본 명단
cmd-event-list = 예정된 이벤트 목록 보기
    .example = /event list
cmd-event-show = 이벤트와 신청자 보기
    .example = /event show name:Castle
    .name = 이벤트
cmd-event-edit = 이벤트 수정, 이 채널로 옮기기, 일시 중지된 이벤트 재개
    .example = /event edit name:Castle remind:1h,10m
    .name = 이벤트
    .when = 다음 회차의 새 시각. 이후 회차도 여기에 맞춰집니다
    .every = 반복 주기 (예: 48h, 2주) 또는 없음
    .remind = 시작 몇 분 전에 알릴지 (예: 30m,5m,0) 또는 없음
    .role = 알림에서 멘션할 역할
    .no_role = 역할 대신 자리를 배정받은 멤버를 멘션
    .rallies = 계획에 쓸 저장된 집결 (쉼표로 구분) 또는 없음
    .roster = 응답해야 하는 멤버의 명단
    .rename = 새 이름
    .here = 앞으로 이 채널에 게시
cmd-event-skip = 반복 이벤트의 다음 회차 건너뛰기
    .example = /event skip name:Castle
    .name = 이벤트
cmd-event-cancel = 이벤트와 모든 알림, 반복 취소
    .example = /event cancel name:Castle
    .name = 이벤트
cmd-event-attendance = 최근 회차에 누가 어떻게 응답했는지 보거나 내보내기
    .example = /event attendance name:Castle
    .name = 이벤트. 비워 두면 모든 이벤트
    .last = 표시할 회차 수. 기본값은 8
    .format = 이 형식의 파일로 받기

# Lengths of time
event-weeks = { $count }주
event-days = { $count }일
event-hours = { $count }시간
event-minutes = { $count }분
event-seconds = { $count }초

# An event
event-created = 생성됨: { $name }
event-saved = 저장됨: { $name }
event-starts = **시작:** { $time }
event-repeats = **반복 주기:** { $length }
event-reminders = **알림:** { $list }
event-reminders-none = **알림:** 없음
event-reminder-before = { $length } 전
event-reminder-at-start = 시작할 때
event-pings-role = **알림 멘션:** { $role }
event-pings-seats = **알림 멘션:** 계획에서 자리를 배정받은 멤버만. 역할을 멘션하려면 `role`을 추가하세요.
event-rallies = **집결:** { $list }
event-reminders-past = 시작이 너무 가까워 이 알림은 보내지 않습니다. 시작할 때 알림을 받으려면 `/event edit`에 `remind:0`을 쓰세요.
event-no-channel = 이 이벤트에는 채널이 없어 아무것도 게시되지 않습니다. 채널을 정하려면 Discord에서 `/event edit`에 `here:true`를 쓰세요.
event-language = 게시물은 서버 언어({ $language })로 올라갑니다. `/settings language`로 바꿀 수 있습니다.
event-skipped = **건너뛴 회차:** { $time }
event-next = **다음 회차:** { $time }
event-cancelled = 취소됨: { $name }
event-cancelled-text = 더 이상 알림을 보내지 않습니다. 지난 회차의 출석 기록은 남으며, 같은 이름으로 `/event create`를 하면 이어집니다.
event-over-line = 끝난 이벤트입니다. 마지막 일정: { $time }
event-button-show = 신청 현황
event-button-repeat = { $length }마다 반복
event-button-resume = 이 채널에서 재개
event-button-translate = 내 언어로 보기
event-list-title = 예정된 이벤트
event-list-empty = 예정된 이벤트가 없습니다. 임원이 `/event create`로 추가할 수 있습니다.
event-line = **{ $name }**: { $time }
event-line-repeating = **{ $name }**: { $time }, { $length }마다 반복
event-line-paused = **{ $name }**: { $time }, 봇이 채널에 게시할 수 없어 **일시 중지됨**
event-pick = 이벤트 보기

# Signing up
event-answer-in = 참가
event-answer-maybe = 미정
event-answer-out = 불참
event-counts = 참가 **{ $yes }** · 미정 **{ $maybe }** · 불참 **{ $no }**
event-list-in = **참가 ({ $count }):** { $list }
event-list-maybe = **미정 ({ $count }):** { $list }
event-list-out = **불참 ({ $count }):** { $list }
event-list-unanswered = **무응답 ({ $count }):** { $list }
event-and-more = { $list } 외 { $count }명
event-said-in = 내 응답: **참가**
event-said-maybe = 내 응답: **미정**
event-said-out = 내 응답: **불참**
event-claim-prompt = 응답이 반영되었습니다. **명단에서 본인의 이름은 무엇인가요?** 한 번만 고르면 계획에 포함됩니다.
event-claim-range = { $first } ~ { $last }
event-button-type-name = 내 이름 입력
event-claim-field = 게임 속 이름 또는 ID
event-claim-waiting = **{ $name }** 연결 요청이 임원의 승인을 기다리고 있습니다. 응답은 이미 반영되었습니다.
event-claim-linked = **{ $name }** 멤버와 연결되었습니다.
event-claim-nobody = 이 이벤트의 명단에 없어 계획에서 빠집니다. `/me set`으로 기본 명단에 등록할 수 있습니다.

# Posts
event-reminder-title = 알림: { $name }
event-ping = **{ $name }** 시작: { $countdown }
event-ping-now = **{ $name }** 지금 시작합니다.
event-started = 참가 신청이 마감되었습니다. 시작: { $time }
event-called-off = **취소되었습니다.** 원래 일정: { $time }

# Attendance
event-attendance = 출석
event-attendance-of = 출석: { $name }
event-attendance-none = 아직 열린 이벤트가 없습니다. 임원이 `/event create`로 추가할 수 있습니다.
event-attendance-span = { $count ->
    [1] { $last } 회차의 응답입니다.
   *[other] { $first }부터 { $last }까지 { $count }개 회차의 응답입니다.
}
event-attendance-key = 오래된 순: `+` 참가, `?` 미정, `-` 불참, `.` 무응답. 신청 기록이며, 실제로 누가 참여했는지는 봇이 알 수 없습니다.
event-column-name = 이름
event-column-user = Discord ID
event-button-export = .{ $format } 내보내기

# Refusals and warnings
event-unknown = “{ $typed }” 이벤트는 없습니다. 이 서버의 이벤트: { $names }
event-unknown-none = “{ $typed }” 이벤트는 없습니다. 임원이 `/event create`로 추가할 수 있습니다.
event-gone = 더 이상 없는 이벤트입니다. `/event list`에서 예정된 이벤트를 볼 수 있습니다.
event-post-gone = 너무 오래된 메시지라 다시 표시할 수 없습니다. `/event list`에서 예정된 이벤트를 볼 수 있습니다.
event-over = { $name } 이벤트는 끝났습니다. 같은 이름으로 `/event create`를 하면 새 일정을 정할 수 있습니다.
event-bad-name = 이벤트에는 이름이 필요하며, #과 숫자만으로는 지을 수 없습니다.
event-name-taken = { $name } 이벤트가 이미 있습니다. `/event edit`로 수정하거나 다른 이름을 고르세요.
event-name-kept = 지난 이벤트 { $name }의 출석 기록이 그 이름으로 남아 있습니다. 다른 이름을 고르세요.
event-too-many = 예정된 이벤트는 서버마다 { $limit }개까지입니다. `/event cancel`로 하나를 없애세요.
event-nothing-to-change = 바꿀 내용을 적어 주세요. 예: `when:토 14:00`, `remind:1h,10m`
event-changed-since = 이 버튼이 만들어진 뒤 { $name } 이벤트가 수정되어 아무것도 바꾸지 않았습니다. `/event show`에서 현재 상태를 확인하세요.
event-skip-once = { $name } 이벤트는 반복되지 않습니다. `/event edit`로 시각을 옮기거나 `/event cancel`로 취소하세요.
event-bad-time = “{ $typed }”은(는) 봇이 읽을 수 있는 시각이 아닙니다.
event-unknown-word = “{ $typed }”은(는) 봇이 아는 요일이나 시간대가 아닙니다. 시간대는 `UTC+9` 또는 `Asia/Seoul`처럼 적으세요.
event-past = 이미 지난 시각입니다: { $time }
event-too-far = 이벤트는 최대 { $years }년 뒤까지 정할 수 있습니다.
event-time-examples = `토 14:00`, `14:00`, `90분 후` 또는 `2030-01-19 14:00`처럼 적어 보세요. `23:00 KST`처럼 시간대를 붙이지 않으면 UTC입니다.
event-bad-every = `every`에는 1시간부터 { $weeks }주까지의 기간 하나를 적습니다. “{ $typed }”은(는) 쓸 수 없습니다. 예: `48h`, `2일`, `4주`
event-bad-reminders = `remind`에는 시작 전 시간을 { $limit }개까지, 각각 { $days }일 이내로 적습니다. “{ $typed }”은(는) 쓸 수 없습니다. 예: `30m,5m,0`, `없음`
event-reminder-too-early = 알림은 모두 반복 주기({ $length })보다 짧아야 합니다. 예: `remind:30m,5m`
event-role-everyone = 알림은 모든 사람을 멘션하지 않습니다. 플레이어들이 가진 역할을 고르세요.
event-role-unmentionable = 봇이 { $role } 역할을 멘션할 수 없습니다. 역할 설정에서 누구나 이 역할을 멘션할 수 있게 허용하거나 다른 역할을 고르세요.
event-rights-missing = 봇이 이 채널에 게시할 수 없습니다. 필요한 권한: { $list }. 채널 설정에서 권한을 주거나 다른 채널에서 명령어를 실행하세요.
event-right-view = 채널 보기
event-right-send = 메시지 보내기
event-right-threads = 스레드에서 메시지 보내기
event-right-embed = 링크 첨부
event-paused = 봇이 채널에 게시할 수 없어 **{ $name } 이벤트가 일시 중지되었습니다.** 재개하려면 봇이 게시할 수 있는 채널에서 `/event edit`에 `here:true`를 쓰세요.
event-paused-notice = 봇이 채널에 게시할 수 없어 **이벤트 { $count }개가 일시 중지되었습니다:** { $names }. 재개하려면 봇이 게시할 수 있는 채널에서 `/event edit`에 `here:true`를 쓰세요.
event-signup-over = { $name } 이벤트가 시작되었거나 취소되어 참가 신청이 마감되었습니다.
event-signup-closed = 그 회차는 시작되었거나 건너뛰어 참가 신청이 마감되었습니다. 다음 { $name }: { $time }. `/event show`에서 신청할 수 있습니다.
event-signup-full = 이 참가 신청은 응답 한도({ $limit }개)에 도달했습니다.

# The first steps, in /help
setup-title = 서버 설정: { $count }단계 중 { $done }단계 완료
setup-complete = 서버 설정이 끝났습니다. `/event list`에서 예정된 이벤트를 볼 수 있습니다.
setup-done = ✅ { $step }
setup-next = ➡️ { $step }
setup-later = ⬜ { $step }
setup-officers = 임원 역할 정하기: `/settings officer-role`
setup-roster = 멤버 등록하기: 시트로 `/roster import` 또는 `/roster add`
setup-event = 게시할 채널에서 이벤트 만들기: `/event create`
setup-links = 멤버들이 참가 신청을 하고 이름을 고르면 연결 승인하기: `/roster claims`
