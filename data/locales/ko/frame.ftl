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

# The command line
cli-token-missing = DISCORD_TOKEN이 설정되지 않았습니다. https://discord.com/developers/applications (Bot, Reset Token)에서 토큰을 복사해 환경 변수나 .env에 넣거나, 토큰 없이 실행해 보세요: theorycrab ask '/help'
cli-token-refused = Discord가 DISCORD_TOKEN을 거부했습니다. https://discord.com/developers/applications (Bot, Reset Token)에서 새 토큰을 받아 다시 설정해 주세요.
cli-gateway-closed = Discord가 샤드 { $shard } 연결을 코드 { $code }(으)로 닫았으며 다시 연결할 수 없습니다. 4010과 4011은 THEORYCRAB_SHARDS와 THEORYCRAB_SHARD_RANGE를 확인하고, 그 밖의 코드는 theorycrab을 업그레이드해 주세요.
cli-shard-range = THEORYCRAB_SHARD_RANGE에 “{ $typed }”은(는) 쓸 수 없습니다. 샤드는 0부터 세며 THEORYCRAB_SHARDS에 전체 개수를 적어야 합니다. 예: THEORYCRAB_SHARDS=4 THEORYCRAB_SHARD_RANGE=0-1
cli-dotenv = .env 파일을 읽을 수 없습니다. 각 줄을 NAME=value 형식으로 쓰고, 공백이 있는 값은 따옴표로 감싸 주세요.
cli-wrote = 저장했습니다: { $path }
cli-backup-exists = { $path } 파일이 이미 있습니다. 다른 이름을 써 주세요.
cli-backup-postgres = 이 데이터베이스는 PostgreSQL에 있습니다. pg_dump로 백업하거나 다음 명령으로 SQLite 파일에 복사해 주세요: theorycrab copy-database { $path }
cli-copy-no-source = 복사할 데이터베이스가 없습니다. DATABASE_URL을 봇이 지금 쓰는 데이터베이스로 설정해 주세요.
cli-copy-not-empty = 대상이 비어 있지 않아 아무것도 복사하지 않았습니다. 새 파일이나 빈 데이터베이스를 지정해 주세요.
cli-copied = { $rows }개 행을 복사하고 확인했습니다. 사본을 쓰려면 DATABASE_URL을 그 주소로 설정해 주세요.

chart-numbered = 그림에 표시할 수 없는 이름은 번호로 나타냈습니다: { $names }
