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
roster-name-taken = { $roster }명단이 이미 있습니다. 다른 이름을 쓰거나 `/roster rename`으로 기존 이름을 바꾸세요.
roster-gone = { $roster }명단은 삭제되었습니다. `/roster history`에서 번호를 찾아 삭제부터 되돌리세요.
roster-full = { $roster }명단이 최대 인원 { $limit }명을 넘게 됩니다. 멤버를 줄이거나 다른 명단을 쓰세요. 바뀐 것은 없습니다.
roster-member-name-taken = { $roster }명단에 { $name } 이름의 멤버가 둘이 됩니다. 이름이 같으면 각각 다른 게임 ID가 있어야 합니다. 바뀐 것은 없습니다.
roster-id-taken = { $roster }명단에 게임 ID가 { $id }인 멤버가 둘이 됩니다({ $name } 포함). 바뀐 것은 없습니다.
roster-holdings-full = { $name } 님의 저장 데이터가 { $limit }KB를 넘게 됩니다. 먼저 일부를 지우세요.

# Files
sheet-empty = "{ $file }" 파일이 비어 있거나 모든 탭이 숨겨져 있습니다. 시트를 다시 저장해서 첨부하세요.
sheet-damaged = "{ $file }" 파일이 손상되었거나 Excel 통합 문서가 아닙니다. .xlsx나 .csv로 다시 저장하세요.
sheet-old-or-locked = "{ $file }" 파일은 예전 .xls 형식이거나 암호가 걸려 있습니다. 암호 없이 .xlsx나 .csv로 저장하세요.
sheet-not-a-sheet = "{ $file }" 파일은 스프레드시트가 아니거나 텍스트가 손상되었습니다. .xlsx, .csv, .tsv 파일을 첨부하세요. 사진과 PDF는 읽을 수 없습니다.
sheet-unclosed-quote = { $row }행에서 연 따옴표가 닫히지 않아 아래 행을 읽을 수 없습니다. 따옴표를 지우거나 닫으세요.
sheet-unpacked-too-large = "{ $file }" 파일은 압축을 풀면 { $limit }MB를 넘습니다. 필요 없는 탭을 지우거나 해당 탭만 CSV로 저장하세요.
sheet-grid-too-large = "{ $file }" 파일이 한도({ $rows }행, { $columns }열, { $cells }셀)를 넘습니다. 표만 새 파일에 복사하세요.
