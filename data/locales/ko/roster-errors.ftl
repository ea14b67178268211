# Finding rosters and members
roster-first-name = 기본
roster-unknown-roster = "{ $typed }" 명단이 없습니다. 이 서버의 명단: { $names }. 임원은 `/roster create`로 새 명단을 만들 수 있습니다.
roster-unknown-roster-none = "{ $typed }" 명단이 없고, 아직 다른 명단도 없습니다. 옵션을 비우거나 `/roster create`로 만드세요.
roster-unknown-member = "{ $typed }" 멤버를 찾을 수 없습니다. `/roster show`에서 명단을 확인하세요.
roster-ambiguous-member = "{ $typed }"에 해당하는 멤버가 여럿입니다. 자동 완성에서 고르거나, 명단을 지정하거나, 다음 중 하나를 입력하세요: { $choices }.
roster-ambiguous-row = { $name } 이름의 멤버가 여럿이라 시트의 행이 누구인지 알 수 없습니다. ID 열을 추가하세요. 바뀐 것은 없습니다.
roster-member-gone = 그 멤버는 더 이상 없습니다. `/roster show`에서 명단을 확인하세요.
roster-not-yours = { $name } 항목은 내 계정에 연결되어 있지 않아 임원만 바꿀 수 있습니다. 본인이라면 `/me link`로 연결을 요청하세요.
roster-own-name-taken = { $name } 항목이 이미 명단에 있지만 내 계정에 연결되어 있지 않습니다. 본인이라면 `/me link`로 요청하고, 아니라면 `/me set name:`으로 내 게임 닉네임을 등록하세요.

# Rules and limits
roster-bad-name = 이름은 1~{ $limit }자여야 합니다.
roster-too-many-rosters = 명단은 서버당 최대 { $limit }개입니다. `/roster delete`로 하나를 삭제하세요.
roster-name-taken = { $roster } 명단이 이미 있습니다. 다른 이름을 쓰거나 `/roster rename`으로 기존 이름을 바꾸세요.
roster-gone = { $roster } 명단은 삭제되었습니다. `/roster history`에서 번호를 찾아 삭제부터 되돌리세요.
roster-full = { $roster } 명단이 최대 인원 { $limit }명을 넘게 됩니다. 멤버를 줄이거나 다른 명단을 쓰세요. 바뀐 것은 없습니다.
roster-member-name-taken = { $roster } 명단에 { $name } 이름의 멤버가 둘이 됩니다. 이름이 같으면 각각 다른 게임 ID가 있어야 합니다. 바뀐 것은 없습니다. 이미 있는 멤버를 바꾸려면 `/roster set`을 사용하세요.
roster-id-taken = { $roster } 명단에 게임 ID가 { $id }인 멤버가 둘이 됩니다({ $name } 포함). 바뀐 것은 없습니다. 이미 있는 멤버를 바꾸려면 `/roster set`을 사용하세요.
roster-holdings-full = { $name } 님의 저장 데이터가 { $limit }KB를 넘게 됩니다. 먼저 일부를 지우세요.

# Files
sheet-empty = "{ $file }" 파일이 비어 있거나 모든 탭이 숨겨져 있습니다. 시트를 다시 저장해서 첨부하세요.
sheet-damaged = "{ $file }" 파일이 손상되었거나 Excel 통합 문서가 아닙니다. .xlsx나 .csv로 다시 저장하세요.
sheet-old-or-locked = "{ $file }" 파일은 예전 .xls 형식이거나 암호가 걸려 있습니다. 암호 없이 .xlsx나 .csv로 저장하세요.
sheet-not-a-sheet = "{ $file }" 파일은 스프레드시트가 아니거나 텍스트가 손상되었습니다. .xlsx, .csv, .tsv 파일을 첨부하세요. 사진과 PDF는 읽을 수 없습니다.
sheet-unclear-separator = "{ $file }" 파일의 열을 구분할 수 없습니다. 머리글 행이 있고 칸이 쉼표, 세미콜론, 탭으로 나뉘어 있어야 합니다. 머리글 위의 줄을 지우거나 xlsx로 저장하세요.
sheet-unclosed-quote = { $row }행에서 연 따옴표가 닫히지 않아 아래 행을 읽을 수 없습니다. 따옴표를 지우거나 닫으세요.
sheet-unpacked-too-large = "{ $file }" 파일은 압축을 풀면 { $limit }MB를 넘습니다. 필요 없는 탭을 지우거나 해당 탭만 CSV로 저장하세요.
sheet-grid-too-large = "{ $file }" 파일이 한도({ $rows }행, { $columns }열, { $cells }셀, 텍스트 { $text }MB)를 넘습니다. 표만 새 파일에 복사하세요.

# Sheets that hold no roster
import-no-header = 머리글 행을 찾지 못했습니다. `닉네임, 제시, 제셀` 또는 `닉네임, 영웅, 스킬`처럼 칸을 나눈 행과 그 아래 멤버가 필요합니다. `/roster export`로 양식을 받을 수 있습니다.
import-no-member-column = { $row }행이 머리글로 보이지만 멤버 열이 없습니다. 멤버를 한 열에 세로로 적고 머리글을 `닉네임`으로 하세요.
import-split-at = 칸은 "{ $separator }" 기준으로 나눴습니다. 맞지 않다면 머리글 위의 줄을 지우거나 xlsx로 저장하세요.
import-tab-key = 탭
import-side-by-side = { $row }행에 표 두 개가 나란히 있습니다. 위아래로 놓거나 하나씩 가져오세요.
import-no-members = { $row }행 머리글 아래에 멤버가 없습니다. 바뀐 것은 없습니다.
import-too-many = 시트의 멤버가 명단 최대 인원인 { $limit }명을 넘습니다. 여러 명단으로 나누세요.
import-unknown-tab = "{ $typed }" 탭이 없거나 숨겨져 있습니다. 있는 탭: { $list }.
import-expired = 이미 저장되었거나 취소 또는 만료된 미리 보기입니다. 필요하면 `/roster import`를 다시 실행하세요.

# Typed values
roster-bad-roster-name = 명단 이름은 #과 숫자만으로 지을 수 없습니다. 글자를 넣으세요.
roster-bad-id = "{ $typed }" 값은 게임 ID가 아닙니다. 게임 프로필의 번호를 복사하거나, 지우려면 `-`를 입력하세요.
roster-heroes-hint = 영웅 이름 뒤에 레벨을 적으세요: `제시 4성 5렙, 제셀 3렙`.
roster-bad-level = { $hero }: "{ $typed }" 값을 읽을 수 없습니다. 성급(0~5)과 스킬(1~5)은 `4성 5렙`처럼 적거나, `있음`, `없음`, 지우려면 `?`를 적으세요.
roster-hero-level = { $hero }: "{ $typed }" 값은 영웅 레벨로 보입니다. 첫 번째 원정 스킬 레벨(1~5)을 적으세요.
roster-hero-needed = `hero` 옵션으로 영웅을 지정하세요.
roster-stars-without-hero = `skill:0`은 미보유라는 뜻이라 성급과 함께 쓸 수 없습니다. 둘 중 하나를 빼세요.

# Own accounts
me-unknown-account = "{ $typed }" 계정은 내 계정이 아닙니다. 명단에 있는 멤버는 `/me link`로 연결하고, 새 계정은 `/me add`로 추가하세요.
me-too-many-accounts = 직접 추가할 수 있는 계정은 { $limit }개까지입니다. 그 이상은 임원이 `/roster add`로 추가할 수 있습니다.
me-already-yours = { $name } 항목은 이미 내 계정에 연결되어 있습니다. `/me show`로 확인하세요.
me-linked-to-another = { $name } 항목은 다른 사용자에게 연결되어 있습니다. 임원이 `/roster link`로 바꿀 수 있습니다.

# Undo
history-unknown = 그 번호의 변경이 기록에 없습니다. 기록은 최대 { $changes }건, { $days }일간 보관됩니다.
undo-nothing = 되돌릴 변경이 없습니다.
undo-already = 이미 되돌린 변경입니다. `/roster history`에서 확인하세요.
undo-overtaken = { $name } 항목이 그 뒤에 또 바뀌어 되돌리면 그 내용이 사라집니다. `/roster history`에서 번호를 찾아 나중 변경부터 되돌리세요. 바뀐 것은 없습니다.
roster-no-longer-there = 그 명단은 더 이상 없습니다. `/roster list`로 명단을 확인하세요.
roster-bad-troops = "{ $typed }"은(는) 병사 레벨이 아닙니다. 티어, 불의 수정 레벨 또는 둘 다 적어 주세요: `T9`, `FC5`, `T11 FC8`.
sheet-too-many-tabs = "{ $file }"에 보이는 탭이 { $limit }개를 넘습니다. 필요한 탭만 새 파일로 복사하세요.
import-lists-too-long = 영웅을 나열한 셀의 텍스트가 1MB를 넘습니다. 오래된 응답을 지우거나 시트를 나누세요.
import-message-empty = 그 메시지에는 파일도 목록도 없습니다. 시트가 첨부되었거나 한 줄에 한 명씩 적힌 메시지를 고르세요.
undo-member-changed = { $name } 항목이 이후에 다시 바뀌어, 되돌리면 그 변경이 사라집니다. 아무것도 바꾸지 않았습니다. `/roster undo change:{ $change } partly:true`는 이후 변경을 남기고 나머지만 되돌립니다.
