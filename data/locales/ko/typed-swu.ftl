# Words that people type, separated by commas. Every language's words are always accepted.

# 색(소문자)과 성향
typed-swu-blue = 블루, 파랑
typed-swu-green = 그린, 초록
typed-swu-red = 레드, 빨강
typed-swu-yellow = 옐로, 노랑
typed-swu-vigilance = 경계
typed-swu-command = 지휘
typed-swu-aggression = 공격
typed-swu-cunning = 교활
typed-swu-heroism = 영웅
typed-swu-villainy = 악당
typed-swu-neutral = 중립

# 종류와 전장
typed-swu-leader = 리더
typed-swu-base = 기지, 베이스
typed-swu-unit = 유닛
typed-swu-event = 이벤트
typed-swu-upgrade = 업그레이드
typed-swu-ground = 지상
typed-swu-space = 우주

# 덱 리스트의 제목
typed-swu-list-leaders = 두 번째 리더
typed-swu-list-main = 덱, 메인, 메인 덱
typed-swu-list-side = 사이드보드, 사이드, 사이드 덱
typed-swu-list-side-prefix = sb
typed-swu-list-maybe = 후보, 보류
typed-swu-list-group = 지상 유닛, 우주 유닛
typed-swu-list-tokens = 토큰
typed-swu-list-cards = 장, 카드, 합계, 총
typed-swu-token-names = 포스, 보호막, 경험

# 검색 조건
typed-swu-and = 그리고
typed-swu-or = 또는
typed-swu-term-cost = 비용
typed-swu-term-power = 공격력
typed-swu-term-hp = 체력
typed-swu-term-aspect = 성향, 색
typed-swu-term-type = 종류, 전장
typed-swu-term-trait = 특성
typed-swu-term-keyword = 키워드
typed-swu-term-does = 효과
typed-swu-term-when = 시점
typed-swu-term-set = 세트
typed-swu-term-rarity = 희귀도
typed-swu-term-is = 판정
typed-swu-term-name = 이름
