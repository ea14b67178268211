# Words that people type, separated by commas. Every language's words are always accepted.
typed-wos-infantry = 보병, 방패병, 보, 방
typed-wos-lancers = 창병, 창
typed-wos-marksmen = 궁병, 궁수, 사수, 궁
typed-wos-and = 및, 퍼센트, 프로
typed-wos-nobody = 없음
typed-wos-tier = 티어
typed-wos-crystal = 불의 수정, 수정
typed-wos-ten-thousand = 만
