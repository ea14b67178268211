typed-wos-infantry = 盾兵, 步兵, 盾
typed-wos-lancers = 矛兵, 槍兵, 矛
typed-wos-marksmen = 射手, 弓兵, 射, 弓
typed-wos-and = 和
typed-wos-nobody = 無, 沒有
typed-wos-tier = 兵階, 階
typed-wos-crystal = 火晶
typed-wos-ten-thousand = 萬
