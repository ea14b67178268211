# The command line, which only an operator sees.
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
cli-lacks = { $language }에 없는 문구 { $count }개는 영어로 표시됩니다.
cli-lacks-file = { $file }: 파일 전체({ $count })
cli-lacks-keys = { $file }: { $keys }

# theorycrab doctor
doctor-ok = [정상] { $check }: { $detail }
doctor-warning = [주의] { $check }: { $detail }
doctor-failed = [실패] { $check }: { $detail }
doctor-check =
    .token = 토큰
    .install = 설치 설정
    .commands = 명령어
    .database = 데이터베이스
    .data = 데이터 폴더
    .fonts = 글꼴
    .pack = 팩
    .publisher = 배포처
doctor-summary = 점검 { $count }개가 실패했습니다. 고친 뒤 theorycrab doctor를 다시 실행해 주세요.
doctor-token-ok = Discord에 등록된 이름은 { $name }입니다. 초대 링크: { $invite }
doctor-unreachable = { $cause }. 네트워크를 확인하고, DISCORD_API_URL을 설정했다면 그것도 확인해 주세요.
doctor-few-logins = 오늘 남은 로그인이 { $count }회뿐이며 다 쓰면 Discord가 토큰을 초기화합니다. 봇을 계속 재시작하는 원인을 멈춰 주세요.
doctor-install-ok = 서버와 사용자 모두 설치할 수 있습니다.
doctor-install-missing = Discord 개발자 포털의 Installation에서 User Install과 Guild Install을 모두 선택해 주세요. 그러지 않으면 Discord가 명령어를 거부합니다.
doctor-install-unknown = Discord가 알려 주지 않았습니다. 개발자 포털의 Installation에서 User Install과 Guild Install이 모두 선택되어 있어야 합니다.
doctor-install-endpoint = Discord가 명령어를 다른 주소로 보내고 있어 봇이 받을 수 없습니다. 개발자 포털의 General Information에서 Interactions Endpoint URL을 비워 주세요.
doctor-install-code-grant = 초대 링크가 작동할 수 없습니다. 개발자 포털의 Bot에서 Requires OAuth2 Code Grant를 꺼 주세요.
doctor-commands-ok = 모두 등록되어 있습니다.
doctor-commands-none = 아직 등록된 것이 없습니다. 봇을 시작하면 등록됩니다.
doctor-commands-differ = 이 버전과 다른 명령어: { $names }. 봇을 시작하면 다시 등록됩니다.
doctor-database-failed = { $cause }. DATABASE_URL을 확인해 주세요.
doctor-data-failed = { $path }에 쓸 수 없습니다: { $cause }. 봇 사용자에게 그 폴더의 권한을 주거나 THEORYCRAB_DATA에 다른 폴더를 지정해 주세요.
doctor-fonts-ok = 그림에 중국어, 아랍어, 태국어, 이모지를 표시할 수 있습니다.
doctor-fonts-missing = { $letters }을(를) 그릴 글꼴이 없어 그런 이름은 그림에 번호로 표시됩니다. Debian에서는 fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji를 설치해 주세요.
doctor-pack-age = { $file }은(는) { $days }일 전인 { $date } 자료입니다.
doctor-pack-sync = 새로 받으려면: theorycrab sync { $game }
doctor-pack-upgrade = 새 버전에는 더 최신 자료가 있을 수 있습니다.
doctor-pack-bad = { $cause }. 파일을 고치거나 지울 때까지 내장 팩을 사용합니다.
doctor-publisher-skipped = THEORYCRAB_SYNC가 off여서 { $address }은(는) 확인하지 않았습니다.
doctor-publisher-failed = { $address }: { $cause }. 현재 팩을 계속 사용합니다. 네트워크를 확인하거나 { $setting }에 다른 주소를 지정해 주세요.
