# 임원이 만든 시트에 쓰이는 단어입니다. 쉼표로 구분합니다.

# 멤버 이름 열의 머리글
typed-sheet-game-name = 게임 닉네임, 인게임 닉네임, 캐릭터명, 캐릭터 이름
typed-sheet-name = 닉네임, 이름, 멤버, 연맹원, 길드원, 플레이어, 영주, 영주명
typed-sheet-list-title = 닉네임, 이름, 멤버, 연맹원
typed-sheet-name-phrase = 닉네임, 이름

# 플레이어가 아닌 것을 묻는 질문의 단어
typed-sheet-not-player = 연맹 이름, 길드 이름, 영웅, 팀 이름, 실명, 이전, 부캐
typed-sheet-discord = 디스코드, 디코

# 게임 ID 열의 머리글과, ID를 모를 때 쓰는 말
typed-sheet-id = 아이디, 게임 ID, 게임 아이디, 영주 ID, 플레이어 ID
typed-sheet-id-phrase = 게임 ID, 영주 ID
typed-sheet-no-id = 없음, 모름

# 멤버가 아닌 행
typed-sheet-total = 합계, 총계, 평균
typed-sheet-section = 임원, 임원진, 운영진, 일반, 부캐, 연맹원

# 설문에 답한 시각
typed-sheet-timestamp = 타임스탬프, 제출 시간, 응답 일시
typed-sheet-morning = 오전
typed-sheet-afternoon = 오후

# 화이트아웃 서바이벌: 머리글의 모든 단어가 영웅 이름이거나 여기에 있어야 그 열을 읽습니다.
typed-sheet-hero = 영웅, 영웅명
typed-sheet-stars = 성급, 성, 별
typed-sheet-skill = 스킬
typed-sheet-level = 레벨, 렙
typed-sheet-generation = 세대
typed-sheet-filler = 은, 는, 이, 가, 을, 를, 의, 원정, 첫, 번째, 번, 현재, 보유, 보유한, 여부, 중인, 몇, 개수, 수, 이름, 입력, 선택, 모두, 하세요, 해, 주세요, 인가요, 입니까, 무엇
typed-sheet-other-measure = 목표, 필요, 장비, 전용, 무기, 탐험, 조각
typed-sheet-troops = 병사, 병력, 티어

# 화이트아웃 서바이벌: 셀. 내보낸 시트의 단어가 여기에 있어야 합니다.
typed-sheet-owned = 있음, 보유, 예, 네
typed-sheet-not-owned = 없음, 미보유, 아니요, 아니오
typed-sheet-max = 최대
typed-sheet-max-level = 만렙

# 레전드 오브 솔가드: 머리글 어디에서나 찾는 단어
typed-sheet-team = 팀, 공격, 방어
typed-sheet-defence = 방어
typed-sheet-power = 전투력, 파워, 전력
typed-sheet-other-power = 합계, 평균, 이전, 엠블라, 영웅, 주문, 보스, 피해, 목표
