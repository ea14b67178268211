# The words of an exported sheet. Each must be one that the import knows.
sheet-name = 닉네임
sheet-id = ID
sheet-troops = 병사 레벨
sheet-stars = 성급
sheet-skill = 스킬
roster-owned = 있음
roster-not-owned = 없음

# 이 언어를 쓰는 나라의 인터넷 도메인입니다. 오래된 텍스트 파일의 인코딩을 추정할 때 씁니다.
sheet-country = kr

# Buttons and columns
roster-button-show = 명단 보기
roster-button-export = 내보내기
roster-button-delete = 삭제
roster-button-cancel = 취소
roster-button-undo = 되돌리기
roster-button-redo = 다시 적용
roster-button-back = 뒤로
roster-button-details = 자세히
roster-column-hero = 영웅
roster-column-heroes = 영웅
roster-column-member = 멤버
roster-column-members = 인원
roster-column-roster = 명단
roster-column-skill = 스킬
roster-column-stars = 성급
roster-and-more = { $list } 외 { $count }
roster-marks = `+` 추가 · `~` 변경 · `-` 삭제

# Rosters
roster-list-title = 명단 목록
roster-empty = 아직 아무도 없습니다. 임원은 `/roster import`로 시트를 가져올 수 있고, 누구나 `/me set`으로 등록할 수 있습니다.
roster-count = **멤버 { $count }명**, Discord 연결(@) { $linked }명
roster-show-hint = 멤버별 영웅은 `/roster show member:`, 영웅별 보유자는 `/roster who`로 봅니다.
roster-missing-heroes = (!) 저장은 되어 있지만 현재 영웅 데이터에 없어 계획에서 제외됨: { $list }
roster-is-default = 기본 명단: { $roster }. 따로 지정하지 않으면 이 명단을 씁니다.
roster-created = 만들었습니다. `/roster import`, `/roster add`, `/roster move`에서 이 명단을 지정해 채우세요.
roster-created-first = 기본 명단으로 만들었습니다. `/roster import`나 `/roster add`로 채우세요.
roster-renamed = 이름 변경: { $old } → { $new }
roster-delete-title = { $roster } 명단을 삭제할까요?
roster-delete-warning = **멤버 { $count }명**과 저장된 집결도 함께 삭제됩니다. `/roster undo`로 되살릴 수 있습니다.
roster-deleted = 멤버 { $count }명과 함께 삭제했습니다.
roster-exported = 멤버 { $count }명. 파일을 수정한 뒤 `/roster import`로 다시 가져올 수 있습니다.
roster-who-title = { $hero } 보유자
roster-who-count = { $roster } 명단 { $total }명 중 **{ $count }명**
roster-who-rest = 미보유 { $lacking }명 · 정보 없음 { $unknown }명

# Members
roster-profile-roster = { $roster } 명단
roster-profile-id = ID { $id }
roster-profile-no-heroes = 아직 저장된 영웅이 없습니다.
roster-profile-not-owned = 미보유: { $list }
roster-profile-games = 그 밖의 저장 데이터: { $list }
roster-added = **추가했습니다.**
roster-saved = **저장됨:** { $list }
roster-unchanged = 저장된 내용과 달라진 점이 없습니다.
roster-moved = { $count }명을 { $roster } 명단으로 옮겼습니다
roster-removed = { $count }명을 삭제했습니다
roster-bare-is-skill = 숫자만 적은 값은 스킬 레벨로 읽었습니다. 성급은 4성처럼 적으세요.
roster-diff-name = 닉네임 { $change }
roster-diff-id = ID { $change }
roster-diff-roster = { $change }
roster-diff-user = Discord { $change }
roster-diff-game = { $game } 데이터
roster-form-heroes = 한 줄에 영웅 하나(미보유: 없음, 지우기: ?)
roster-form-example = 제시 4성 5렙, 제셀 3렙, 패트릭 없음

# Own accounts
me-none-title = 아직 연결된 멤버가 없습니다
me-none = 임원이 이미 명단에 올렸다면 `/me link`를 쓰세요. 아니라면 지금 등록하세요.
me-button-join = 명단에 등록
me-button-edit = 텍스트로 편집
me-button-approve = 승인(임원)
me-button-forget = 내 데이터 삭제
me-button-forget-everywhere = 모든 서버에서 삭제
me-pick-hero = 설정할 영웅 선택
me-pick-skill = { $hero }: 첫 번째 원정 스킬
me-pick-stars = { $hero }: 성급
me-pick-account = 계정 전환
me-choice-skill = 스킬 레벨 { $level }
me-choice-stars = { $level }★
me-choice-not-owned = 이 영웅 없음
me-form-name = 게임 닉네임
me-form-id = 게임 ID
me-link-title = 임원 승인 대기 중
me-link-request = { $user } 님이 { $roster } 명단의 **{ $name }** 항목과 연결을 요청했습니다. 임원이 승인하면 그 항목을 바꾸거나 지울 수 있습니다.
me-forget-title = 이 서버의 내 데이터를 삭제할까요?
me-forget-title-everywhere = 모든 서버의 내 데이터를 삭제할까요?
me-forget-accounts = 다음 멤버와 모든 게임의 보유 정보가 삭제됩니다: { $list }.
me-forget-no-accounts = 연결된 멤버가 없습니다. 임원이 올린 항목은 먼저 `/me link`로 연결해야 삭제됩니다.
me-forget-warning = 변경 기록과 이벤트 참가 신청에서도 지워지고, 저장한 부대와 덱이 삭제되며, 언어 설정도 초기화됩니다. **되돌릴 수 없습니다.**
me-forget-elsewhere = 다른 서버 { $count }곳에도 내 데이터가 있습니다.
me-forgotten-title = 내 데이터를 삭제했습니다
me-forgotten = 멤버 { $count }명, 변경 기록 속 내 정보, 언어 설정을 지웠습니다.

# History
history-title = 명단 변경 기록
history-empty = 아직 변경 기록이 없습니다.
history-pick = 변경 내용 자세히 보기
history-kept = 임원과 멤버의 변경을 각각 { $changes }개까지 { $days }일 동안 보관합니다.
history-line = **#{ $number }** { $text }
history-line-undone = **#{ $number }** { $text } (되돌림)
history-forgotten = 삭제된 사용자
history-create = { $roster } 명단 생성
history-default = { $roster } 명단을 기본으로 지정
history-delete = { $roster } 명단과 멤버 { $count }명 삭제
history-add = { $roster } 명단에 멤버 추가
history-remove = 멤버 { $count }명 삭제
history-move = { $count }명을 { $roster } 명단으로 이동
history-set = { $roster } 명단의 멤버 수정
history-link = { $roster } 명단의 Discord 연결 변경
history-import = { $roster } 명단으로 가져오기({ $count }명 반영)
history-holdings = { $count }명의 { $game } 데이터 저장
history-undo = #{ $change } 되돌리기
history-redo = #{ $change } 다시 적용
undo-done = 되돌렸습니다
undo-redone = 다시 적용했습니다
undo-effect = 복구 { $added }명 · 원래대로 { $changed }명 · 삭제 { $removed }명
undo-someone-elses = **다른 사람의 변경이었습니다.** 내 변경을 되돌리려던 것이라면 다시 적용한 뒤 `/roster history`에서 고르세요.

# Import
import-preview-title = { $roster } 명단으로 가져올까요?
import-saved-title = { $roster } 명단으로 가져왔습니다
import-cancelled = 가져오기를 취소했습니다. 바뀐 것은 없습니다
import-not-saved = 확인을 누르기 전에는 저장되지 않습니다.
import-see-names-first = 아직 저장하지 않았습니다. 삭제되는 멤버가 있으니 이름을 먼저 확인하세요.
import-roster-changed = **저장하지 않았습니다. 미리 보기 이후 명단이 바뀌었습니다.** 새 내용을 보고 다시 확인을 누르세요.
import-button-confirm = 확인
import-button-confirm-removal = 확인({ $count }명 삭제)
import-button-changes = 변경 전체 보기
import-button-review = 이름 전체를 보고 계속
import-button-notices = 알림 전체 보기
import-counts = **멤버 { $count }명:** 신규 { $added }명, 변경 { $changed }명, 그대로 { $same }명.
import-to-remove = **삭제 예정({ $count }명):** { $list }
import-removed = **삭제({ $count }명):** { $list }
import-added = **신규:** { $list }
import-changed = 변경
import-notices = 알림
import-notice = { $row }행: { $text }
import-column-row = 행
import-more = …외 { $count }건.
import-kept = 시트에 없는 { $count }명은 그대로 둡니다. 삭제하려면 `replace:true`를 쓰세요.
import-namesakes = **이름은 같고 게임 ID가 다름** ({ $count }): { $list }. 서로 다른 연맹원으로 처리되니 ID를 확인하세요.
import-how-read = 읽은 방식
import-header = 머리글: { $row }행.
import-header-on-tab = "{ $tab }" 탭, 머리글: { $row }행.
import-misspelt-columns = **무시한 열(오타 의심):** { $list }
import-ignored-columns = 무시한 열: { $list }
import-unheaded-columns = 머리글이 없어 무시한 열: { $list }
import-total-rows = 합계로 보고 건너뛴 행: { $list }
import-other-tabs = 읽지 않은 탭(`sheet`로 선택): { $list }
import-code-page = { $name } 인코딩으로 읽었습니다. 이름이 깨져 보이면 xlsx로 저장하세요.
import-unit-stars = 성급
import-unit-skill = 스킬 레벨
import-unit = 숫자만 있는 칸: **{ $unit }**.
import-unit-from-title = 숫자만 있는 칸: 머리글 위 문구에 따라 **{ $unit }**. `unit` 옵션으로 바꿀 수 있습니다.
import-unit-from-headers = 숫자만 있는 칸은 머리글대로: { $list }.
notice-unreadable_value = "{ $value }" 값은 뜻이 분명하지 않아 제외했습니다.
notice-unknown_hero = "{ $value }" 영웅이 없어 제외했습니다.
notice-hero_level_not_skill = "{ $value }" 값은 스킬(1~5)이 아닌 영웅 레벨이라 보유로만 읽었습니다.
notice-skill_needs_4_stars = { $value }: 스킬 5레벨은 4성부터 가능합니다. 적힌 대로 두었습니다.
notice-duplicate = { $value } 항목이 중복되어 나중 것을 씁니다.
notice-missing_name = 닉네임이 없어 건너뛰었습니다.
notice-missing_hero = 영웅 없이 적힌 레벨은 제외했습니다.
notice-unit_assumed = 숫자만 있는 칸은 스킬 레벨로 보았습니다. 성급이라면 `unit:stars`로 가져오세요.
notice-conflicting_values = { $value } 칸들의 값이 서로 맞지 않아 마지막 레벨을 씁니다.
notice-ambiguous_name = { $value } 이름의 멤버가 여럿인데 ID가 없어 건너뛰었습니다.
notice-name_too_long = "{ $value }" 값은 닉네임으로 너무 길어 건너뛰었습니다.

# 연결 요청
claims-title = 연결 요청
claims-none = 대기 중인 요청이 없습니다. 멤버는 `/me link`로 요청합니다.
claims-count = **{ $count }건 대기 중.** 잘못된 요청을 거절한 뒤 나머지를 승인하세요.
claims-line = { $number } · { $user } → **{ $name }**
claims-line-contested = { $number } · { $user } → **{ $name }** (여러 명이 요청함: 잘못된 쪽을 거절하세요)
claims-later = 이후에 표시될 요청: { $count }건.
claims-warning = 연결된 사용자는 해당 항목을 수정하거나 삭제할 수 있습니다.
claims-decline = 요청 거절
claims-button-approve = { $count }건 승인
claims-button-review = 연결 요청 (임원)
claims-approved = **멤버 { $count }명을 연결했습니다.**
claims-skipped = 그사이 처리되었거나 거절되었거나 다른 사람도 요청하여 그대로 둔 요청: { $count }건.

# 병사, 목록, 오래된 동작
roster-profile-troops = 병사: **{ $level }**
roster-diff-troops = 병사 { $change }
roster-from = { $roster }에서: { $list }
roster-button-form = 양식 다시 열기
roster-stale-form-title = 저장하지 않았습니다
roster-stale-form = 양식이 열려 있는 동안 **{ $name }**의 영웅이 바뀌었습니다. 저장하면 그 변경이 사라집니다.
roster-stale-form-typed = 입력한 내용: { $typed }
roster-stale-delete = **삭제하지 않았습니다. 그 버튼이 만들어진 뒤 명단이 바뀌었습니다.** 마지막 변경:
roster-stale-link = 연결하지 않았습니다. 요청 이후 { $name } 항목이 바뀌었습니다. 여전히 맞다면 `/roster link`를 사용하세요.
undo-partly = 이후에 다시 바뀐 내용은 그대로 두었습니다.

# 시트를 읽은 방식
menu-roster-import-message = 명단 가져오기
import-message = 메시지
import-bare-list = 머리글이 없어 각 줄을 이름으로 읽었습니다.
import-no-heroes = **영웅은 읽지 않았습니다.** 저장된 영웅은 그대로 둡니다.
import-doubtful-columns = **다른 수치일 수 있어 제외한 열:** { $list }. 읽으려면 머리글에 영웅 이름과 `성급` 또는 `스킬`만 적으세요.
sheet-total-skipped = { $row }행은 합계로 보고 건너뛰었습니다. “{ $label }”이(가) 멤버라면 이름 앞에 작은따옴표를 붙이세요.
notice-hidden_row = "{ $value }" 행은 숨겨졌거나 필터로 가려져 있어 건너뛰었습니다.
notice-struck_out = "{ $value }"에 취소선이 있어 제외했습니다.
notice-divider = "{ $value }"은(는) 구분 제목으로 보여 건너뛰었습니다.
notice-row_numbers = "{ $value }" 열은 행 번호일 뿐이어서 게임 ID로 읽지 않았습니다.
notice-unclear_dates = { $value }의 날짜는 두 가지로 읽힙니다. 월을 앞으로 보아 이 행을 최신 응답으로 삼았습니다.
