typed-wos-infantry = 盾兵, 步兵, 盾
typed-wos-lancers = 矛兵, 枪兵, 矛
typed-wos-marksmen = 射手, 弓兵, 射, 弓
typed-wos-and = 和
typed-wos-nobody = 无, 没有
typed-wos-tier = 兵阶, 阶
typed-wos-crystal = 火晶
typed-wos-ten-thousand = 万
