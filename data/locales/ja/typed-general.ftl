typed-yes = はい, オン
typed-no = いいえ, オフ
typed-none = なし, 無し
typed-and = と
