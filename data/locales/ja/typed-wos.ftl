typed-wos-infantry = 盾兵, 盾, 歩兵
typed-wos-lancers = 槍兵, 槍
typed-wos-marksmen = 弓兵, 弓
typed-wos-and = と, パーセント
typed-wos-nobody = なし, 無し
typed-wos-tier = ティア
typed-wos-crystal = 火晶
typed-wos-ten-thousand = 万
