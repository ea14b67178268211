## Lines of a breakdown.

swu-line-stats = 능력치 { $points }, 기준 { $expected }
swu-line-assumed-stats = 능력치 미상: { $points } 가정, 기준 { $expected }
swu-line-cost = 비용 { $cost }
swu-line-skew = 치우친 능력치
swu-line-triggered = { $triggers }: { $effect }
swu-line-noted = { $effect } ({ $notes })
swu-line-targets = 대상 { $count }개
swu-line-any-number = 원하는 만큼
swu-line-for-opponent = 상대가 받음
swu-line-alternative = 대신
swu-line-declined = 선택 사항이라 손해 없음
swu-line-leader = 리더: { $favoured }
swu-line-cheap-events = 이벤트
swu-line-off-aspect = 성향 페널티 ×{ $icons }
swu-line-waived = 리더가 성향 페널티 ×{ $icons } 면제
swu-line-waived-action = 리더의 행동으로 성향 페널티 ×{ $icons } 면제
swu-line-waived-once = 기지가 게임당 한 번 성향 페널티 ×{ $icons } 면제
swu-unscored-quoted = 채점하지 못해 점수가 어긋날 수 있는 문장: “{ $sentence }”
swu-unscored-numbered = 키워드를 뺀 { $of }개 문장 중 { $number }번째 문장은 채점하지 못해 점수가 어긋날 수 있습니다.

## What decks want apart from effects.

swu-trend-unit-cost = 이 비용의 기대치
swu-trend-effect-size = 이 비용의 평균 추가 가치
swu-trend-space = 우주 유닛
swu-trend-event = 이벤트 보정
swu-trend-upgrade = 업그레이드 보정
swu-trend-versatility = 다용도

## Triggers.

swu-factor-played = 사용 시
swu-factor-piloted = 파일럿 탑승 시
swu-factor-attack = 공격 시
swu-factor-attack-ends = 공격 후
swu-factor-defense = 방어 시
swu-factor-defeated = 파괴 시
swu-factor-deployed = 배치 시
swu-factor-action = 행동
swu-factor-bounty = 현상금
swu-factor-regroup = 매 라운드
swu-factor-you-play = 내 카드 사용 시
swu-factor-reaction = 반응

## Circumstances.

swu-factor-conditional = 조건부
swu-factor-granted = 부여
swu-factor-hostile = 적 유닛에 부착
swu-factor-fortified = 기지에 부여
swu-factor-temporary = 일시적
swu-factor-delayed = 지연
swu-factor-borrowed = 한시적
swu-factor-opponent-picks = 선택권 없음
swu-factor-one-arena = 한 전장
swu-factor-narrowed = 대상 제한
swu-factor-each = 각각
swu-factor-shared = 양쪽 모두

## Keywords.

swu-effect-ambush = 매복
swu-effect-bounty = 현상금
swu-effect-coordinate = 협동
swu-effect-exploit = 착취
swu-effect-fortify = 요새화
swu-effect-grit = 투지
swu-effect-hidden = 은신
swu-effect-overwhelm = 압도
swu-effect-piloting = 조종
swu-effect-plot = 음모
swu-effect-raid = 습격
swu-effect-restore = 복구
swu-effect-saboteur = 파괴 공작
swu-effect-sentinel = 파수
swu-effect-shielded = 보호막 장착
swu-effect-smuggle = 밀수
swu-effect-support = 지원

## Effects. A number may follow each.

swu-effect-defeat = 유닛 파괴
swu-effect-capture = 유닛 포획
swu-effect-take-control = 유닛 탈취
swu-effect-bounce = 유닛을 손으로
swu-effect-defeat-upgrade = 업그레이드 제거
swu-effect-defeat-resource = 자원 제거
swu-effect-mass-defeat = 전체 제거
swu-effect-mass-damage = 전체 피해
swu-effect-mass-enemy-damage = 적 전체 피해
swu-effect-mass-shrink = 전체 능력치 감소
swu-effect-unit-damage = 유닛 피해
swu-effect-base-damage = 기지 피해
swu-effect-divided-damage = 분배 피해
swu-effect-extra-damage = 추가 피해
swu-effect-unpreventable = 막을 수 없는 피해
swu-effect-indirect-damage = 간접 피해
swu-effect-shrink = 능력치 감소
swu-effect-weaken = 공격력 감소
swu-effect-weakness = 약화 토큰
swu-effect-exhaust = 유닛 소진
swu-effect-lose-abilities = 능력 제거
swu-effect-forbid = 상대 행동 제한
swu-effect-tax = 상대 비용 증가
swu-effect-discard = 상대 손 버리기
swu-effect-mill = 덱에서 버리기
swu-effect-see-hand = 손 보기
swu-effect-exhaust-resource = 자원 소진
swu-effect-draw = 카드 뽑기
swu-effect-search = 탐색
swu-effect-scry = 카드 미리 보기
swu-effect-recover = 손 밖의 카드 확보
swu-effect-heal-base = 기지 회복
swu-effect-heal-unit = 유닛 회복
swu-effect-shield = 보호막
swu-effect-prevent = 피해 방지
swu-effect-protect = 보호
swu-effect-experience = 경험치
swu-effect-advantage = 우위 토큰
swu-effect-own-power = 자신 공격력
swu-effect-own-hp = 자신 체력
swu-effect-power = 공격력 부여
swu-effect-hp = 체력 부여
swu-effect-set-stat = 능력치 변경
swu-effect-strike-first = 선제 피해
swu-effect-reach = 공격 범위 확대
swu-effect-gain-trait = 특성 획득
swu-effect-copy-abilities = 능력 복사
swu-effect-token-unit = 토큰 유닛
swu-effect-credit = 크레딧
swu-effect-force = 포스 획득
swu-effect-ready-self = 자신 준비
swu-effect-ready-unit = 유닛 준비
swu-effect-attack = 즉시 공격
swu-effect-extra-action = 추가 행동
swu-effect-move = 카드 이동
swu-effect-repeat = 능력 재사용
swu-effect-rescue = 구출
swu-effect-win = 게임 승리
swu-effect-resource = 추가 자원
swu-effect-ready-resource = 자원 준비
swu-effect-play = 카드 사용
swu-effect-own-discount = 자신 비용 할인
swu-effect-discount = 비용 할인
swu-effect-free = 무료
swu-effect-ignore-aspects = 성향 무시
swu-effect-pay = 지불
swu-effect-use-force = 포스 사용
swu-effect-disclose = 공개
swu-effect-exhaust-own = 내 카드 소진
swu-effect-damage-own = 내 유닛 피해
swu-effect-damage-own-base = 내 기지 피해
swu-effect-sacrifice = 내 카드 파괴
swu-effect-capture-own = 내 유닛 포획
swu-effect-bounce-own = 내 카드를 손으로
swu-effect-discard-own = 내 손 버리기
swu-effect-weaken-own = 내 유닛 약화
swu-effect-forbid-own = 내 행동 제한
swu-effect-give-control = 상대에게 넘김
swu-effect-attach-only = 장착 대상 제한
swu-effect-lose = 게임 패배

## Calibration.

swu-calibrate-format = { $format }: 카드 { $cards }장, 덱 { $decks }개({ $periods }), 교차 검증
swu-calibrate-stand-in = 자체 결과가 없어 다른 포맷의 결과로 대신합니다.
swu-calibrate-gates = 스피어만 { $spearman }(사용 카드 { $played }), 상위 10% 적중 { $top }, 미사용 { $zero }
swu-calibrate-accepted = { $score }: 채택. { $gates }
swu-calibrate-rejected = { $score }: 기각, 이전 모델 유지. { $gates }
swu-calibrate-old = 이전 모델: { $gates }
swu-calibrate-new-cards = 출시 전 자료로 학습한 신규 카드 { $cards }장: theoretical { $theoretical }, paper { $paper }
swu-calibrate-later = 이전 대회로 학습한 최근 덱 { $decks }개: adjusted { $adjusted }, forecast { $forecast }, 시너지 밀도 포함 { $density }, 사용률만 { $rate }
swu-calibrate-unplayed = 최상 등급이지만 미사용: { $cards }
swu-calibrate-saved = 채택된 모델을 저장했습니다.
swu-calibrate-unchanged = 모델은 그대로입니다.
swu-export-format = { $typed } 포맷은 없습니다. premier 또는 eternal을 쓰세요.
