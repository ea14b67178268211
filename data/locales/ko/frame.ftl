# Errors that any command can meet
error-internal = 죄송합니다. 봇에 문제가 생겼습니다. 다시 시도해 주세요.
error-database = 봇의 데이터베이스가 사용 중이거나 가득 차서 처리하지 못했습니다. 잠시 후 다시 시도하고, 계속되면 봇 운영자에게 알려 주세요.
error-stale = 오래된 버튼 또는 명령어입니다. 명령어를 다시 실행해 주세요.
error-guild-only = 봇이 추가된 서버에서만 사용할 수 있습니다.
error-officers-only = 임원만 할 수 있습니다. 서버 관리 권한이나 `/settings officer-role`에서 정한 역할이 필요합니다.
error-busy = 봇이 다른 계산을 처리하고 있습니다. 몇 초 뒤에 다시 시도해 주세요.
error-too-fast = 무거운 요청이 너무 잦습니다. { $seconds }초 뒤에 다시 시도해 주세요.
error-file-too-large = “{ $file }” 파일이 한도인 { $limit }MB보다 큽니다. 그림과 쓰지 않는 탭을 지우거나 CSV로 저장해 주세요.
error-file-unreadable = “{ $file }” 파일을 열 수 없습니다. 파일을 확인하고 다시 첨부해 주세요.
error-form-needed = 입력이 더 필요합니다. 다음 옵션과 함께 다시 실행해 주세요:
error-command-unknown = “{ $typed }” 명령어는 없습니다. `/help`에서 전체 목록을 볼 수 있습니다.
error-subcommand = `/{ $command }` 뒤에 다음 중 하나를 붙여 주세요: { $choices }.
error-option-missing = `{ $option }` 옵션이 필요합니다. `/help { $command }`에 예시가 있습니다.
error-option-unknown = “{ $typed }”에 해당하는 옵션이 없습니다. `/help { $command }`에서 옵션을 확인해 주세요.
error-option-repeated = `{ $option }` 옵션이 두 번 입력되었습니다. 하나만 남겨 주세요.
error-option-too-long = `{ $option }` 값이 너무 깁니다. { $limit }자까지 입력할 수 있습니다.
error-option-integer = `{ $option }`에는 { $min }~{ $max } 사이의 정수를 넣어 주세요. 입력한 값: “{ $typed }”
error-option-number = `{ $option }`에는 { $min }~{ $max } 사이의 숫자를 넣어 주세요. 입력한 값: “{ $typed }”
error-option-choice = `{ $option }`에 “{ $typed }” 값은 쓸 수 없습니다. 다음 중에서 골라 주세요: { $choices }.
error-option-mention = `{ $option }`에는 멘션이나 Discord ID를 넣어 주세요. 입력한 값: “{ $typed }”

# Names
name-corrected = “{ $typed }” → { $name }(으)로 읽었습니다.
name-suggestions = 찾으시는 이름이 있나요? { $names }
name-data-date = 데이터 기준일은 { $date }이며, 그 뒤에 나온 것은 없습니다.

# Replies
page-previous = 이전
page-next = 다음
reply-cut = 나머지는 한 메시지에 들어가지 않습니다.

chart-numbered = 그림에 표시할 수 없는 이름은 번호로 나타냈습니다: { $names }
