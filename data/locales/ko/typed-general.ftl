# Words that people type, separated by commas. Every language's words are always accepted.
typed-yes = 예, 네, 켜기
typed-no = 아니요, 아니오, 끄기
typed-none = 없음, 해제
typed-and = 그리고, 및
